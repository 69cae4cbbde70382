"""The handful of small topic models from which the filter is chosen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from floodgui.arrays import Floats
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress, part
from floodgui.topics.fitting import LARGEST_SEED, default_passes, fit, posteriors
from floodgui.topics.model import Kind, ModelSpec, TopicModel

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents

TOPIC_COUNTS = (10, 20, 40)
FEWEST_STORIES_PER_TOPIC = 4
# Models of more stories than this differ little from seed to seed, and take longer.
MANY_STORIES = 4000


@dataclass(frozen=True)
class Candidate:
    model: TopicModel
    posteriors: Floats
    """Stories of the pool by topics."""


def candidate_specs(
    n_documents: int,
    seed: int,
    kind: Kind | None = None,
    topics: int | None = None,
    passes: int | None = None,
) -> list[ModelSpec]:
    """The models to try. Given values are fixed; with all three given there is exactly one model."""
    if kind is not None and topics is not None and passes is not None:
        return [ModelSpec(kind, topics, passes, seed)]
    seeds = [seed] if n_documents > MANY_STORIES else [seed, other_seed(seed, 1000)]
    return [
        ModelSpec(
            each_kind, count, default_passes(each_kind, n_documents) if passes is None else passes, each_seed
        )
        for each_seed in seeds
        for each_kind in (Kind if kind is None else [kind])
        for count in (_topic_counts(n_documents) if topics is None else [topics])
    ]


def other_seed(seed: int, step: int) -> int:
    return (seed + step) % (LARGEST_SEED + 1)


def _topic_counts(n_documents: int) -> list[int]:
    most = max(2, n_documents // FEWEST_STORIES_PER_TOPIC)
    shrink = min(1.0, most / TOPIC_COUNTS[-1])
    return sorted({max(2, round(count * shrink)) for count in TOPIC_COUNTS})


def fit_candidates(documents: Documents, specs: Sequence[ModelSpec], progress: Progress) -> list[Candidate]:
    """Train the models. One with more topics than the words allow is left out, if a smaller one worked."""
    candidates: list[Candidate] = []
    total, done = sum(spec.topics for spec in specs), 0
    for position, spec in enumerate(specs, start=1):
        activity = tr("Training model {number} of {count}").format(
            number=number(position), count=number(len(specs))
        )
        stretch = part(progress, done / total, (done + spec.topics) / total, activity)
        done += spec.topics
        try:
            model = fit(documents.counts, spec, part(stretch, 0, 0.9))
        except UserError:
            if any(other.model.spec.topics < spec.topics for other in candidates):
                continue
            raise
        candidates.append(Candidate(model, posteriors(model, documents.counts, part(stretch, 0.9, 1))))
    return candidates
