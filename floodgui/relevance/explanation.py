"""The topics and words that decided one story's refined score."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array

from floodgui.i18n import tr
from floodgui.relevance.features import Block, FeatureSpace, block_widths
from floodgui.relevance.refined import Refined
from floodgui.topics.model import TopicModel

if TYPE_CHECKING:
    from floodgui.corpus.vocabulary import Vocabulary

TERMS_IN_NAME = 3


@dataclass(frozen=True)
class Reason:
    text: str
    weight: float
    """Above 0 it speaks for the story's being relevant, below 0 against."""


@dataclass(frozen=True)
class Explanation:
    """The baseline and all the weights add up to the log odds of the story's score."""

    baseline: float
    """The same for every story."""
    reasons: tuple[Reason, ...]
    """Weightiest first."""


def explain(
    space: FeatureSpace, refined: Refined, row: csr_array, vocabulary: Vocabulary
) -> Explanation | None:
    """Explain a feature matrix of one row. None for a story that could not be scored."""
    if row.nnz == 0:
        return None
    widths = block_widths(space.measures)
    cuts = np.cumsum(list(widths.values()))[:-1]
    effects = dict(zip(widths, np.split(row.toarray()[0] * refined.weights, cuts), strict=True))
    usual = dict(zip(widths, np.split(space.centre * refined.weights, cuts), strict=True))

    # Every story has some emphasis on the keywords, so only more or less than usual is a reason.
    usual_emphasis = usual[Block.EMPHASIS].sum()
    totals: dict[str, float] = defaultdict(float)
    totals[tr("How often the keywords occur, and whether in the title")] = (
        effects.pop(Block.EMPHASIS).sum() - usual_emphasis
    )
    for block, values in effects.items():
        for column in np.flatnonzero(values).tolist():
            totals[_describe(block, column, space, vocabulary)] += values[column]
    reasons = (Reason(text, float(weight)) for text, weight in totals.items())
    return Explanation(
        float(refined.intercept + usual_emphasis), tuple(sorted(reasons, key=lambda each: -abs(each.weight)))
    )


def _describe(block: Block, column: int, space: FeatureSpace, vocabulary: Vocabulary) -> str:
    """Columns with the same description make one reason."""
    if block is Block.TOPICS:
        terms = _top_terms(space.measures.models, column)
        return tr("Topic of the article: {words}").format(words=", ".join(vocabulary.terms[t] for t in terms))
    if block is Block.PASSAGE_TOPICS:
        terms = space.measures.passage_terms[_top_terms(space.measures.passage_models, column)].tolist()
        return tr("Topic around the keywords: {words}").format(
            words=", ".join(vocabulary.terms[t] for t in terms)
        )
    term = vocabulary.form_terms[column] if block is Block.FORMS else column
    return tr("Word: {word}").format(word=vocabulary.terms[term])


def _top_terms(models: Sequence[TopicModel], column: int) -> list[int]:
    model, topic = [(model, topic) for model in models for topic in range(model.spec.topics)][column]
    return model.top_terms(topic, TERMS_IN_NAME).tolist()
