import numpy as np
import pytest

from floodgui.progress import silent
from floodgui.relevance.automatic import choose
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.rule import rule_scores
from tests.benchmarks.datasets import load
from tests.benchmarks.unlabelled import figures, train
from tests.relevance.invented_news import news


@pytest.mark.parametrize(
    "corpus",
    [
        {},
        {"titles": False},
        {"sizes": (4, 4, 4, 4, 4)},
        {"sizes": (6, 6, 50, 50, 50)},
        {"without_keyword": 0.5},
        {"empty": 5},
    ],
    ids=["mixed", "no titles", "twenty stories", "mostly noise", "half without keyword", "some empty"],
)
def test_false_friends_are_dropped_without_any_label(corpus):
    stories = news(**corpus)
    choice = choose(*stories.pool, silent)
    assert Confusion.of(stories.truth, stories.kept(choice)).f1.value >= 0.9
    assert choice.rule.theta == round(choice.rule.theta, 3)


def test_a_clean_corpus_stays_whole():
    stories = news(sizes=(50, 50, 0, 0, 0))
    assert stories.kept(choose(*stories.pool, silent)).all()


def test_with_no_keyword_in_any_story_nothing_is_dropped():
    stories = news(without_keyword=1.0)
    assert stories.kept(choose(*stories.pool, silent)).all()


def test_the_pick_can_be_limited_and_one_model_is_enough():
    stories = news()
    assert choose(*stories.pool, silent, among=[1]).candidate == 1
    alone = choose(stories.candidates[:1], stories.documents, stories.vocabulary, silent)
    assert np.mean(stories.kept(alone) == stories.truth) >= 0.9


def test_real_flood_news_is_filtered_well(shared):
    articles = load(shared, "de_flood")
    candidates, documents, vocabulary = train(articles, range(len(articles.labels)), seed=0)
    choice = choose(candidates, documents, vocabulary, silent)
    scores = rule_scores(candidates[choice.candidate].posteriors, choice.rule)
    precision, _, f1 = figures(scores >= choice.rule.theta, articles.labels)
    assert precision >= 0.70
    assert f1 >= 0.74
