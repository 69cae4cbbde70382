"""How much the kept stories depend on the seed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.progress import Progress, part
from floodgui.relevance.candidates import Candidate, fit_candidates, other_seed
from floodgui.relevance.goal import Goal
from floodgui.relevance.rule import rule_scores
from floodgui.relevance.tuning import Option, tune

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary

OTHER_SEEDS = 3


@dataclass(frozen=True)
class Stability:
    seeds: tuple[int, ...]
    overlaps: tuple[float, ...]
    """For each other seed: of the stories kept with it or with the original seed, the share kept by both."""


def stability(
    candidates: Sequence[Candidate],
    option: Option,
    documents: Documents,
    vocabulary: Vocabulary,
    labels: Integers,
    goal: Goal,
    progress: Progress,
) -> Stability:
    """Train the option's model again with other seeds, and tune each in its place in the same way."""
    spec = candidates[option.candidate].model.spec
    specs = [replace(spec, seed=other_seed(spec.seed, step)) for step in range(1, OTHER_SEEDS + 1)]
    original = _kept(candidates, option)
    overlaps = []
    for done, refitted in enumerate(fit_candidates(documents, specs, part(progress, 0, 0.8))):
        swapped = list(candidates)
        swapped[option.candidate] = refitted
        stretch = part(part(progress, 0.8, 1), done / OTHER_SEEDS, (done + 1) / OTHER_SEEDS)
        options = tune(swapped, documents, vocabulary, labels, goal, stretch, among=[option.candidate])
        # If the keyword rule finds no topic in this model, nothing is kept.
        alike = [other for other in options if other.origin is option.origin]
        kept = _kept(swapped, alike[0]) if alike else np.zeros_like(original)
        either = np.count_nonzero(original | kept)
        overlaps.append(np.count_nonzero(original & kept) / either if either else 1.0)
    return Stability(tuple(each.seed for each in specs), tuple(map(float, overlaps)))


def _kept(candidates: Sequence[Candidate], option: Option) -> Flags:
    return rule_scores(candidates[option.candidate].posteriors, option.rule) >= option.rule.theta
