from types import SimpleNamespace

import numpy as np
import pytest

from floodgui.relevance.rule import (
    Combine,
    Rule,
    keyword_probabilities,
    rule_scores,
    topics_by_probability,
    topics_by_rank,
)
from floodgui.topics.model import Kind, ModelSpec, TopicModel

POSTERIORS = np.array([[0.25, 0.5, 0.25], [np.nan] * 3, [0, 0, 1]], np.float32)
MODEL = TopicModel(
    ModelSpec(Kind.NMF, 3, 1, 0),
    np.array([[0.5, 0.25, 0.125, 0.125], [0.125, 0.125, 0.5, 0.25], [0, 0, 0.25, 0.75]], np.float32),
)
# The first keyword has two forms, the second shares one of them, and the third matched nothing.
VOCABULARY = SimpleNamespace(keyword_terms=((0, 1), (1,), ()))


@pytest.mark.parametrize(
    ("topics", "combine", "expected"),
    [
        ((0, 1), Combine.ANY, [0.5, np.nan, 0]),
        ((0, 1), Combine.SUM, [0.75, np.nan, 0]),
        ((), Combine.ANY, [0, np.nan, 0]),
        ((), Combine.SUM, [0, np.nan, 0]),
    ],
)
def test_scores_combine_the_ticked_topics_and_leave_unscored_stories_unscored(topics, combine, expected):
    np.testing.assert_array_equal(rule_scores(POSTERIORS, Rule(topics, 0.1, combine)), expected)


def test_a_score_depends_neither_on_the_batch_nor_on_the_order_of_ticking():
    posteriors = np.random.default_rng(0).dirichlet(np.ones(40), 50).astype(np.float32)
    together = rule_scores(posteriors, Rule(tuple(range(40)), 0.1, Combine.SUM))
    backwards = Rule(tuple(reversed(range(40))), 0.1, Combine.SUM)
    assert [rule_scores(row[None], backwards)[0] for row in posteriors] == together.tolist()
    assert together.max() <= 1


def test_a_keywords_probability_is_the_sum_over_its_forms():
    assert keyword_probabilities(MODEL, VOCABULARY).tolist() == [[0.75, 0.25, 0], [0.25, 0.125, 0], [0, 0, 0]]


@pytest.mark.parametrize(("k", "topics"), [(1, (0,)), (2, (0,)), (3, (0, 1, 2)), (99, (0, 1, 2))])
def test_topics_with_a_keyword_among_their_top_terms(k, topics):
    assert topics_by_rank(MODEL, VOCABULARY, k) == topics


@pytest.mark.parametrize(("gamma", "topics"), [(0.8, ()), (0.75, (0,)), (0.25, (0, 1))])
def test_topics_that_give_a_keyword_enough_probability(gamma, topics):
    assert topics_by_probability(MODEL, VOCABULARY, gamma) == topics
