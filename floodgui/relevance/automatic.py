"""The choice of model, topics and θ with no labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Floats
from floodgui.progress import Progress
from floodgui.relevance.rule import Combine, Rule, keyword_columns

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.relevance.candidates import Candidate


@dataclass(frozen=True)
class Choice:
    candidate: int
    rule: Rule


def _standardised(values: Floats) -> Floats:
    return (values - values.mean()) / (values.std() or 1.0)


def choose(
    candidates: Sequence[Candidate],
    documents: Documents,
    vocabulary: Vocabulary,
    progress: Progress,
    among: Sequence[int] | None = None,
) -> Choice:
    """The plain rule on one model that agrees best with what all the models suggest together."""
    scored = ~np.isnan(candidates[0].posteriors[:, 0])
    emphasis = _standardised((np.log1p(documents.forms.sum(axis=1)) + documents.in_title)[scored])
    signal = 0.5 * emphasis
    for candidate in candidates:
        mix = candidate.posteriors[scored]
        predicted = mix @ candidate.model.topic_terms[:, keyword_columns(vocabulary)].sum(axis=1)
        typical = mix @ (emphasis @ mix / (mix.sum(axis=0) + 1))
        signal += (_standardised(np.log(predicted + 1e-6)) + _standardised(typical)) / len(candidates)
    positive = signal >= signal.mean()
    found = []
    for index in range(len(candidates)) if among is None else among:
        progress(index / len(candidates))
        mix = candidates[index].posteriors[scored]
        order = np.argsort(-(positive @ mix) / (mix.sum(axis=0) + 1))
        for size in range(1, len(order) + 1):
            scores = mix[:, order[:size]].sum(axis=1)
            for theta in np.arange(1, 19) / 20:
                kept = scores >= theta
                agreement = 2 * (kept & positive).sum() / (kept.sum() + positive.sum())
                rule = Rule(tuple(sorted(order[:size].tolist())), float(theta), Combine.SUM)
                found.append((agreement, Choice(index, rule)))
    return max(found, key=lambda each: each[0])[1]
