"""How good a filter is, judged by labels.

Intervals are exact (Clopper-Pearson). The narrower Wilson and bootstrap intervals cover too seldom just where
users are: few labels, and values near 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import betaincinv

from floodgui.arrays import Flags, Floats, Integers

_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    """A figure from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float


def share(hits: int, total: int) -> Estimate | None:
    """The share of hits in a random sample, or None where the sample is empty."""
    if total == 0:
        return None
    misses = total - hits
    low = betaincinv(hits, misses + 1, _TAIL) if hits else 0.0
    high = betaincinv(hits + 1, misses, 1 - _TAIL) if misses else 1.0
    return Estimate(hits / total, float(low), float(high))


@dataclass(frozen=True)
class Confusion:
    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int

    @classmethod
    def of(cls, truth: Flags, kept: Flags) -> "Confusion":
        cells = np.bincount(_cells(truth, kept), minlength=4)
        return cls(*cells.tolist())

    @property
    def relevant(self) -> int:
        return self.true_positives + self.false_negatives

    @property
    def kept(self) -> int:
        return self.true_positives + self.false_positives

    @property
    def errors(self) -> int:
        return self.false_positives + self.false_negatives

    @property
    def total(self) -> int:
        return self.true_positives + self.true_negatives + self.errors

    @property
    def precision(self) -> Estimate | None:
        return share(self.true_positives, self.kept)

    @property
    def recall(self) -> Estimate | None:
        return share(self.true_positives, self.relevant)

    @property
    def f1(self) -> Estimate | None:
        # F1 is 2J / (1 + J), where J is a plain share, so J's exact interval carries over.
        overlap = share(self.true_positives, self.true_positives + self.errors)
        if overlap is None:
            return None
        return Estimate(*(2 * j / (1 + j) for j in (overlap.value, overlap.low, overlap.high)))

    def keeping_everything(self) -> "Confusion":
        """The same labels with no filter: the baseline that a filter has to beat."""
        return Confusion(self.relevant, self.total - self.relevant, 0, 0)


def _cells(truth: Flags, kept: Flags) -> Integers:
    """Each story's position among the fields of Confusion."""
    return 2 * np.logical_not(kept).astype(np.intp) + np.logical_not(truth)


def errors_by_group(truth: Flags, kept: Flags, groups: Sequence[str]) -> dict[str, Confusion]:
    """A confusion matrix for each year or source, in sorted order."""
    names, members = np.unique(np.asarray(groups, dtype=str), return_inverse=True)
    cells = np.bincount(4 * members + _cells(truth, kept), minlength=4 * len(names)).reshape(-1, 4)
    return {name: Confusion(*row) for name, row in zip(names.tolist(), cells.tolist(), strict=True)}


@dataclass(frozen=True)
class Curve:
    """The figures on keeping every story that scores at least each threshold. Thresholds ascend."""

    thresholds: Floats
    precision: Floats
    recall: Floats
    f1: Floats


def precision_recall_curve(truth: Flags, scores: Floats) -> Curve:
    """One point for each distinct score, and none without a relevant story, since recall is then undefined.

    A story that could not be scored (NaN) is never kept, so a relevant one is a miss at every threshold.
    """
    truth = np.asarray(truth, dtype=bool)
    relevant = np.count_nonzero(truth)
    scored = ~np.isnan(scores) & (relevant > 0)
    thresholds, level = np.unique(scores[scored], return_inverse=True)
    kept = np.bincount(level)[::-1].cumsum()[::-1]
    found = np.bincount(level, weights=truth[scored])[::-1].cumsum()[::-1]
    return Curve(thresholds, found / kept, found / relevant, 2 * found / (kept + relevant))
