"""The stories whose labels would teach the refined classifier most."""

import numpy as np

from floodgui.arrays import Flags, Floats, Integers
from floodgui.relevance.refined import FEWEST_OF_EACH

# Picks scatter over about this share of the stories, so that they are not all of one kind.
SCATTER = 0.02


def pick_next(
    scores: Floats, threshold: float, labels: Integers, eligible: Flags, seed: int, count: int = 1
) -> Integers:
    """Positions of up to `count` unlabelled, eligible stories, most informative first.

    Scores and threshold are best taken from `fit_draft`, above all where few stories are relevant. The topic
    rule's will do until that is ready. Labels are 1, 0 or -1 (none). Unscored stories are never picked.
    """
    random = np.random.default_rng(seed)
    # Drawn for every story, so that its luck stays the same from one call to the next.
    ties, luck = random.random(len(scores)), random.gumbel(size=len(scores))
    scored = np.flatnonzero(~np.isnan(scores))
    if len(scored) == 0:
        return scored
    # Ranks, since the scale of the scores differs from one classifier to another.
    ranked = scored[np.lexsort((ties[scored], scores[scored]))]
    places = (np.arange(len(ranked)) + 0.5) / len(ranked)
    target = _target(float(np.mean(scores[ranked] < threshold)), labels)
    order = ranked[np.argsort(np.abs(places - target) - SCATTER * luck[ranked], kind="stable")]
    return order[(eligible & (labels < 0))[order]][:count]


def _target(cut: float, labels: Integers) -> float:
    """Where to look, from 0 (lowest score) to 1: at the cut, or towards a class that is still lacking."""
    relevant, other = np.count_nonzero(labels == 1), np.count_nonzero(labels == 0)
    if min(relevant, other) >= FEWEST_OF_EACH:
        return cut
    end = 1.0 if relevant < other else 0.0
    return end + (cut - end) * 0.75 ** abs(relevant - other)
