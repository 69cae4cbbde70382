import numpy as np
import pytest

from floodgui.errors import UserError
from floodgui.progress import silent
from floodgui.relevance.automatic import choose
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.goal import Aim, Goal
from floodgui.relevance.rule import topics_by_probability, topics_by_rank
from floodgui.relevance.search import THETAS, best_step, merits
from floodgui.relevance.stability import stability
from floodgui.relevance.tuning import Origin, tune, with_labels
from floodgui.topics.model import Kind
from tests.relevance.invented_news import news


def test_options_cover_the_models_and_rules_and_state_true_figures():
    stories = news(empty=5)
    labels = stories.labels(60)
    options = tune(*stories.pool, labels, Goal(), silent)
    assert {option.origin for option in options} == set(Origin)
    assert {stories.candidates[option.candidate].model.spec.kind for option in options} == set(Kind)
    assert Confusion.of(stories.truth, stories.kept(options[0])).f1.value >= 0.95
    for option in options:
        kept, model = stories.kept(option), stories.candidates[option.candidate].model
        assert option.share_kept == kept.mean()
        assert option.training == Confusion.of(stories.truth[labels >= 0], kept[labels >= 0])
        if option.origin is not Origin.AUTOMATIC:
            pick = topics_by_rank if option.origin is Origin.RANK else topics_by_probability
            assert option.rule.topics == pick(model, stories.vocabulary, option.setting)


def test_labels_overrule_the_keywords_when_the_user_wants_something_else():
    stories = news()
    wanted = np.isin(stories.subjects, [0, 3])
    choice = with_labels(*stories.pool, stories.labels(80, wanted), silent)
    assert Confusion.of(wanted, stories.kept(choice)).f1.value >= 0.9


def test_each_goal_places_theta_its_own_way():
    chances = np.linspace(0, 1, 2001)
    goals = Goal(Aim.RECALL, 0.99), Goal(Aim.F1), Goal(Aim.BALANCED), Goal(Aim.PRECISION)
    thetas = [THETAS[best_step(merits(chances, chances, goal))] for goal in goals]
    assert thetas == pytest.approx([0.1, 0.382, 0.5, 0.610], abs=0.01)


def test_a_wanted_recall_holds_on_the_labels():
    stories = news()
    labels = stories.labels(40)
    labels[np.flatnonzero(stories.subjects == 2)[:3]] = 1
    options = tune(*stories.pool, labels, Goal(Aim.RECALL, 0.95), silent)
    assert min(option.training.recall.value for option in options) >= 0.95


@pytest.mark.parametrize(
    ("label", "words"), [(1, "what to drop"), (0, "what to keep"), (-1, "needs training")]
)
def test_labels_of_one_class_give_a_clear_message(label, words):
    with pytest.raises(UserError, match=words):
        tune(*news().pool, np.full(150, label, np.int8), Goal(), silent)


def test_the_default_with_no_labels_is_the_automatic_choice():
    assert with_labels(*news().pool, news().labels(0), silent) == choose(*news().pool, silent)


def test_the_default_with_one_class_only_places_theta():
    stories = news()
    automatic = choose(*stories.pool, silent)
    choice = with_labels(*stories.pool, stories.labels(30, np.ones(150, bool)), silent)
    assert (choice.candidate, choice.rule.topics) == (automatic.candidate, automatic.rule.topics)
    assert stories.kept(choice).mean() >= 0.95


def test_clear_subjects_are_stable_across_seeds_and_arbitrary_labels_are_less_so():
    stories = news()
    results = []
    for truth in stories.truth, np.arange(150) % 3 == 0:
        labels = stories.labels(150, truth)
        best = tune(*stories.pool, labels, Goal(Aim.PRECISION), silent)[0]
        result = stability(stories.candidates, best, *stories.pool[1:], labels, Goal(Aim.PRECISION), silent)
        assert len({stories.candidates[best.candidate].model.spec.seed, *result.seeds}) == 4
        results.append(sum(result.overlaps) / len(result.overlaps))
    assert results[0] >= 0.95
    assert results[1] < 0.8
