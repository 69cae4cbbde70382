"""The decision: ticked topics, a way to combine their posteriors, and a threshold θ."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Floats, Integers

if TYPE_CHECKING:
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.topics.model import TopicModel


class Combine(StrEnum):
    ANY = "any"
    SUM = "sum"


@dataclass(frozen=True)
class Rule:
    topics: tuple[int, ...]
    theta: float
    combine: Combine


def rule_scores(posteriors: Floats, rule: Rule) -> Floats:
    """Each story's score, which makes it relevant if it is at least θ. NaN where there is no posterior."""
    # Double precision, so that comparing with θ gives the same answer here, in the project and in Excel.
    scores = np.where(np.isnan(posteriors[:, 0]), np.nan, 0.0)
    combine = np.maximum if rule.combine is Combine.ANY else np.add
    # One topic at a time, so that rounding does not depend on how many stories are scored together.
    for topic in sorted(rule.topics):
        combine(scores, posteriors[:, topic], out=scores)
    return np.minimum(scores, 1.0)


def keyword_probabilities(model: TopicModel, vocabulary: Vocabulary) -> Floats:
    """Topics by keywords: a keyword's probability is the sum over its ticked forms."""
    probabilities = np.zeros((len(model.topic_terms), len(vocabulary.keyword_terms)))
    for keyword, terms in enumerate(vocabulary.keyword_terms):
        probabilities[:, keyword] = model.topic_terms[:, list(terms)].sum(axis=1)
    return probabilities


def keyword_columns(vocabulary: Vocabulary) -> Integers:
    """The terms that belong to any keyword, each once."""
    return np.array(sorted({term for terms in vocabulary.keyword_terms for term in terms}), dtype=np.intp)


def keyword_ranks(model: TopicModel, vocabulary: Vocabulary, deepest: int) -> Floats:
    """Each topic's best place for a keyword among its terms, from 1. Infinite if beyond the deepest."""
    top = [model.top_terms(topic, deepest) for topic in range(len(model.topic_terms))]
    is_keyword = np.isin(top, keyword_columns(vocabulary))
    return np.where(is_keyword.any(axis=1), is_keyword.argmax(axis=1) + 1, np.inf)


def topics_by_rank(model: TopicModel, vocabulary: Vocabulary, k: int) -> tuple[int, ...]:
    """The topics that have a keyword among their top k terms."""
    return tuple(np.flatnonzero(keyword_ranks(model, vocabulary, k) <= k).tolist())


def topics_by_probability(model: TopicModel, vocabulary: Vocabulary, gamma: float) -> tuple[int, ...]:
    """The topics that give some keyword a probability of at least γ."""
    reached = (keyword_probabilities(model, vocabulary) >= gamma).any(axis=1)
    return tuple(np.flatnonzero(reached).tolist())
