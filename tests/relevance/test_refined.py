import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.sparse import csr_array, vstack
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from floodgui.errors import Cancelled, UserError
from floodgui.progress import silent
from floodgui.relevance import features
from floodgui.relevance.candidates import candidate_specs, fit_candidates
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.explanation import explain
from floodgui.relevance.features import build_features, feature_matrix
from floodgui.relevance.logistic import fit_logistic
from floodgui.relevance.picking import pick_next
from floodgui.relevance.refined import cross_validate, enough_labels, fit_draft, fit_refined, refined_scores
from tests.benchmarks.datasets import prepare

SUBJECTS = {
    "river": ("river rain dyke sandbag cellar rescue mud bridge pump valley", ["floodwater", "flooding"]),
    "sport": (
        "match goal stadium referee striker league coach pitch penalty fan",
        ["floodlight", "floodlit"],
    ),
    "trade": ("market price import tariff steel export factory profit bank cargo", ["flooded"]),
}
FILLER = "mayor village morning spokesman council weekend street neighbour office garden school visitor"


def invent(keywords="*flood*", **sizes):
    """Stories on the given subjects, and last of all one without known words."""
    rng = np.random.default_rng(0)
    subjects = rng.permutation(np.repeat(list(sizes), list(sizes.values())))
    texts = []
    for subject in subjects:
        words, forms = SUBJECTS[subject]
        parts = (
            rng.choice(words.split(), 6),
            rng.choice(FILLER.split(), 5),
            rng.choice(forms, rng.integers(1, 3)),
        )
        texts.append(" ".join(rng.permutation(np.concatenate(parts))))
    documents, vocabulary = prepare([""] * (len(texts) + 1), [*texts, "xyzzy"], keywords, "en")
    candidates = fit_candidates(documents, candidate_specs(len(documents), 0, topics=4), silent)
    space = build_features(documents, vocabulary, candidates, 0, silent)
    return SimpleNamespace(
        subjects=np.append(subjects, "none"),
        documents=documents,
        vocabulary=vocabulary,
        candidates=candidates,
        space=space,
        matrix=feature_matrix(space, documents, silent),
    )


@pytest.fixture(scope="module")
def news():
    return invent(river=60, sport=60, trade=60)


def first_labels(truth, count=30):
    return np.where(np.arange(len(truth)) < count, truth, -1).astype(np.int8)


def kept_after(news, labels):
    refined = fit_refined(news.space, news.matrix, labels, silent)
    return refined_scores(refined, news.matrix) >= refined.threshold


@pytest.mark.parametrize("wanted", SUBJECTS)
def test_learns_whichever_subject_the_labels_ask_for(news, wanted):
    truth = news.subjects == wanted
    assert Confusion.of(truth, kept_after(news, first_labels(truth))).f1.value > 0.95


@pytest.mark.parametrize("wanted", [10, 190])
def test_picked_labels_cope_with_a_lopsided_corpus(wanted):
    news = invent(river=wanted, sport=(200 - wanted) // 2, trade=(200 - wanted) // 2)
    truth = news.subjects == "river"
    labels = np.full(len(truth), -1, np.int8)
    for _ in range(30):
        draft = fit_draft(news.space, news.matrix, labels, silent)
        story = pick_next(refined_scores(draft, news.matrix), draft.threshold, labels, labels < 0, seed=0)
        labels[story] = truth[story]
    assert Confusion.of(truth, kept_after(news, labels)).errors <= 1


def test_story_without_known_words_has_no_score_and_its_label_teaches_nothing(news):
    labels = first_labels(news.subjects == "river")
    refined = fit_refined(news.space, news.matrix, labels, silent)
    assert np.flatnonzero(np.isnan(refined_scores(refined, news.matrix))).tolist() == [180]
    assert explain(news.space, refined, news.matrix[[180]], news.vocabulary) is None
    labels[180] = 1
    np.testing.assert_array_equal(
        fit_refined(news.space, news.matrix, labels, silent).weights, refined.weights
    )
    assert cross_validate(news.space, news.matrix, labels, 0, silent).confusion.false_negatives == 1


def test_features_do_not_depend_on_the_batch(news):
    batches = np.split(np.arange(181), [1, 1, 100, 180])
    parts = [feature_matrix(news.space, news.documents.take(batch), silent) for batch in batches]
    np.testing.assert_array_equal(vstack(parts).toarray(), news.matrix.toarray())


def test_same_seed_gives_the_same_features(news):
    again = build_features(news.documents, news.vocabulary, news.candidates, 0, silent)
    np.testing.assert_array_equal(again.guess, news.space.guess)


def test_large_models_are_left_out_but_never_all(news, monkeypatch):
    monkeypatch.setattr(features, "MOST_MODEL_BYTES", 1)
    space = build_features(news.documents, news.vocabulary, news.candidates, 0, silent)
    assert (len(space.measures.models), len(news.space.measures.models)) == (1, 2)


@pytest.mark.parametrize("keywords", ["avalanche", "xyzzy", "floodlight"])
def test_works_where_few_or_no_stories_have_a_keyword(keywords):
    news = invent(keywords, river=40, sport=40)
    truth = news.subjects == "river"
    assert Confusion.of(truth, kept_after(news, first_labels(truth))).errors <= 1


def test_reasons_add_up_to_the_score_and_name_the_telling_words(news):
    refined = fit_refined(news.space, news.matrix, first_labels(news.subjects == "river"), silent)
    scores = refined_scores(refined, news.matrix)
    weights = {}
    for story in range(40, 70):
        explanation = explain(news.space, refined, news.matrix[[story]], news.vocabulary)
        total = explanation.baseline + sum(reason.weight for reason in explanation.reasons)
        assert expit(total) == pytest.approx(scores[story], rel=1e-4)
        sizes = [abs(reason.weight) for reason in explanation.reasons]
        assert sizes == sorted(sizes, reverse=True)
        weights |= {reason.text: reason.weight for reason in explanation.reasons}
    assert weights["Word: floodlight"] < 0 < weights["Word: floodwater"]
    best_topic = max((text for text in weights if text.startswith("Topic of the article")), key=weights.get)
    assert "flood" in best_topic or any(word in best_topic for word in SUBJECTS["river"][0].split())


def test_cross_validation_is_not_fooled_by_labels_learnt_by_heart(news):
    meaningless = first_labels(np.random.default_rng(1).random(181) < 0.5, 60)
    checked = cross_validate(news.space, news.matrix, meaningless, 0, silent)
    known = meaningless >= 0
    np.testing.assert_array_equal(~np.isnan(checked.scores), known)
    by_heart = Confusion.of(meaningless[known] == 1, kept_after(news, meaningless)[known])
    assert checked.confusion.total == 60
    assert checked.confusion.errors > max(20, 1.5 * by_heart.errors)
    real = first_labels(news.subjects == "river", 60)
    assert cross_validate(news.space, news.matrix, real, 0, silent).confusion.errors == 0


@pytest.mark.parametrize(("relevant", "other"), [(0, 0), (30, 0), (0, 30), (4, 40), (10, 9)])
def test_too_few_labels_are_explained(news, relevant, other):
    labels = np.repeat(np.int8([1, 0, -1]), [relevant, other, 181 - relevant - other])
    assert not enough_labels(labels)
    with pytest.raises(UserError, match=f"{relevant} relevant and {other} not relevant. Label more"):
        fit_refined(news.space, news.matrix, labels, silent)
    with pytest.raises(UserError, match="at least 20"):
        cross_validate(news.space, news.matrix, labels, 0, silent)


def test_twenty_labels_with_five_of_each_are_enough():
    assert enough_labels(np.repeat([1, 0], [5, 15]))


def test_asking_for_enough_labels_loads_nothing_heavy():
    heavy = {"sklearn", "numba", "gensim", "scipy.optimize"}
    code = f"import sys, floodgui.relevance.refined; sys.exit(sorted({heavy} & set(sys.modules)) or 0)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_progress_rises_to_one_and_can_cancel(news):
    heard = []
    build_features(news.documents, news.vocabulary, news.candidates, 0, lambda done, _="": heard.append(done))
    assert heard[-1] == 1
    assert np.diff(heard).min() > -1e-9

    def cancel(fraction, activity=""):
        raise Cancelled

    with pytest.raises(Cancelled):
        fit_refined(news.space, news.matrix, first_labels(news.subjects == "river"), cancel)


def test_logistic_regression_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    design, centre = rng.normal(size=(80, 6)), rng.normal(size=6)
    targets = (design[:, 0] + rng.normal(size=80) > 0).astype(float)
    expected = LogisticRegression(fit_intercept=False, tol=1e-8).fit(design - centre, targets).coef_[0]
    found = fit_logistic(csr_array(design), centre, targets, np.zeros(80), silent)
    np.testing.assert_allclose(found, expected, atol=0.01)
