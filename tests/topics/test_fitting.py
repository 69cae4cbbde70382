import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import nnls
from scipy.sparse import csr_array, hstack, vstack
from sklearn.feature_extraction.text import TfidfTransformer
from threadpoolctl import threadpool_limits

from floodgui.errors import Cancelled, UserError
from floodgui.progress import silent
from floodgui.topics import fitting, nmf, workers
from floodgui.topics.fitting import default_passes, fit, posteriors
from floodgui.topics.model import Kind, ModelSpec
from tests.topics.corpora import TOPICS, planted

COUNTS, TRUE_TOPICS, TRUE_MIXES = planted()
NO_WORDS = csr_array((1, COUNTS.shape[1]))


@pytest.fixture(params=Kind)
def spec(request):
    return ModelSpec(request.param, 2 * TOPICS, default_passes(request.param, COUNTS.shape[0]), seed=0)


def assert_distributions(rows):
    assert rows.dtype == np.float32
    assert (rows >= 0).all()
    np.testing.assert_allclose(rows.sum(axis=1), 1, atol=1e-5)


def test_finds_the_planted_topics_and_mixes(spec):
    model = fit(COUNTS, spec, silent)
    mixes = posteriors(model, COUNTS, silent)

    assert_distributions(model.topic_terms)
    assert_distributions(mixes)
    nearest = (np.sqrt(model.topic_terms) @ np.sqrt(TRUE_TOPICS).T).argmax(axis=1)
    merged = mixes @ np.eye(TOPICS)[nearest]
    assert (merged.argmax(axis=1) == TRUE_MIXES.argmax(axis=1)).mean() > 0.9


def test_the_seed_decides_the_result(spec):
    first = fit(COUNTS, spec, silent).topic_terms
    assert np.array_equal(first, fit(COUNTS, spec, silent).topic_terms)
    assert not np.allclose(first, fit(COUNTS, replace(spec, seed=1), silent).topic_terms)


def test_the_number_of_threads_changes_nothing(spec, monkeypatch):
    counts = planted(documents=600, terms=9000)[0]
    results = []
    for threads in 1, 2, 5:
        monkeypatch.setattr(workers, "thread_count", lambda threads=threads: threads)
        with threadpool_limits(min(threads, 2)):
            model = fit(counts, replace(spec, topics=20, passes=4), silent)
            results.append((model.topic_terms.tobytes(), posteriors(model, counts, silent).tobytes()))
    assert len(set(results)) == 1


def test_a_posterior_does_not_depend_on_its_batch(spec, monkeypatch):
    model = fit(COUNTS, spec, silent)
    whole = posteriors(model, COUNTS, silent)
    monkeypatch.setattr(fitting, "DOCUMENTS_PER_BATCH", 70)

    for rows in [7], [299, 0, 150], np.random.default_rng(0).permutation(300):
        assert np.array_equal(posteriors(model, COUNTS[rows], silent), whole[rows])
    assert posteriors(model, COUNTS[:0], silent).shape == (0, spec.topics)


def test_empty_documents_change_nothing_and_are_not_scored(spec):
    with_empty = vstack([NO_WORDS, COUNTS, NO_WORDS], format="csr")
    model = fit(with_empty, spec, silent)
    mixes = posteriors(model, with_empty, silent)

    assert np.array_equal(model.topic_terms, fit(COUNTS, spec, silent).topic_terms)
    assert np.isnan(mixes[[0, -1]]).all()
    assert_distributions(mixes[1:-1])
    assert np.isnan(posteriors(model, NO_WORDS, silent)).all()


def test_a_single_word_is_scored_exactly_if_training_saw_it(spec):
    mixes = posteriors(fit(COUNTS, spec, silent), csr_array(np.eye(COUNTS.shape[1])), silent)
    seen = COUNTS.sum(axis=0) > 0

    assert not seen.all()
    assert np.isnan(mixes[~seen]).all()
    assert_distributions(mixes[seen])


def test_no_lda_topic_starves_among_articles_of_very_different_lengths():
    counts = vstack([planted(150, words=words)[0] for words in (5, 500)], format="csr")
    model = fit(counts, ModelSpec(Kind.LDA, 10, 10, 0), silent)

    assert model.topic_mass.min() > 0.005 * counts.sum()


def test_lda_keeps_a_rare_word():
    counts = planted(documents=1000, words=2000)[0]
    rare = csr_array(([1, 1], ([0, 1], [0, 0])), shape=(1000, 1))
    model = fit(hstack([rare, counts], format="csr"), ModelSpec(Kind.LDA, 20, 5, 0), silent)

    assert model.topic_terms[:, 0] @ model.topic_mass == pytest.approx(2 + 1, rel=0.01)  # The prior adds 1.


def test_nmf_weights_are_the_least_squares_fit_scaled_by_mass():
    model = fit(COUNTS, ModelSpec(Kind.NMF, 8, 20, 0), silent)
    tfidf = TfidfTransformer(sublinear_tf=True).fit_transform(COUNTS).toarray()
    factor = model.topic_terms * model.topic_mass[:, None]

    weights = np.array([nnls(factor.T, row)[0] for row in tfidf]) * model.topic_mass

    expected = weights / weights.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(posteriors(model, COUNTS, silent), expected, atol=1e-3)


def test_nmf_in_steps_equals_nmf_in_one_go(monkeypatch):
    spec = ModelSpec(Kind.NMF, 8, 12, 0)
    whole = fit(COUNTS, spec, silent)
    monkeypatch.setattr(nmf, "WORK_PER_STEP", 1)
    assert np.array_equal(fit(COUNTS, spec, silent).topic_terms, whole.topic_terms)


@pytest.mark.parametrize(
    "counts",
    [np.ones((20, 20)), np.eye(20), np.arange(1, 400_001).reshape(10, -1) % 7, np.eye(12) * 1e6 + 1],
    ids=["identical", "one word each", "very long", "huge counts"],
)
def test_odd_corpora_give_valid_results(spec, counts):
    model = fit(csr_array(counts), replace(spec, passes=5), silent)
    mixes = posteriors(model, csr_array(counts), silent)

    assert_distributions(model.topic_terms)
    scored = ~np.isnan(mixes).all(axis=1)
    assert scored.any()
    assert_distributions(mixes[scored])


@pytest.mark.parametrize("prior", [fitting.SMALLEST_PRIOR, fitting.LARGEST_PRIOR])
def test_the_most_extreme_priors_work(prior):
    model = fit(COUNTS, ModelSpec(Kind.LDA, 40, 5, 0, alpha=prior, eta=prior), silent)
    assert_distributions(model.topic_terms)
    assert_distributions(posteriors(model, COUNTS, silent))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"topics": 1}, "at least 2 topics"),
        ({"topics": 10**9}, "at most"),
        ({"passes": 0}, "at least 1 pass"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**32}, "seed"),
        ({"alpha": 0.0}, "priors must lie"),
        ({"eta": -1.0}, "priors must lie"),
        ({"alpha": float("nan")}, "priors must lie"),
        ({"alpha": 0.1, "learn_priors": True}, "either set or learned"),
    ],
)
def test_impossible_settings_are_explained(spec, change, message):
    with pytest.raises(UserError, match=message):
        fit(COUNTS, replace(spec, **change), silent)


@pytest.mark.parametrize("counts", [np.zeros((0, 5)), np.zeros((9, 0)), np.zeros((30, 30)), np.ones((30, 1))])
def test_too_little_text_is_explained(spec, counts):
    with pytest.raises(UserError, match="too few"):
        fit(csr_array(counts), spec, silent)


def test_counts_from_another_vocabulary_are_refused(spec):
    with pytest.raises(ValueError, match="vocabulary"):
        posteriors(fit(COUNTS, spec, silent), COUNTS[:, :-1], silent)


def test_progress_rises_to_one(spec):
    heard = []
    fit(COUNTS, spec, lambda fraction, activity="": heard.append(fraction))
    assert heard == sorted(heard)
    assert any(0 < fraction < 1 for fraction in heard)
    assert heard[-1] == 1


def test_cancel_ends_an_endless_training(spec, monkeypatch):
    monkeypatch.setattr(nmf, "WORK_PER_STEP", 1)

    def cancel_once_begun(fraction, activity=""):
        if fraction > 0:
            raise Cancelled

    with pytest.raises(Cancelled):
        fit(COUNTS, replace(spec, passes=10**9), cancel_once_begun)


def test_cancel_does_not_wait_for_a_running_task():
    started, release, finished = threading.Event(), threading.Event(), threading.Event()

    def slow_task():
        started.set()
        release.wait(20)
        finished.set()

    def cancel_once_started(fraction, activity=""):
        if started.is_set():
            raise Cancelled

    with pytest.raises(Cancelled), workers.Workers(cancel_once_started) as pool:
        pool.call(slow_task)
    assert not finished.is_set()
    release.set()


def test_importing_loads_no_heavy_library():
    code = "import sys, floodgui.topics.fitting, floodgui.topics.coherence; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"gensim", "sklearn", "numba"} & set(loaded.split())
