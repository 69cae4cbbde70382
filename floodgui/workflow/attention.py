"""Attention over time: how many articles there are in each period, before and after filtering."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.workflow.outcomes import BY_THRESHOLD, is_relevant
from floodgui.workflow.snapshot import Snapshot

NEARBY_THETA = 0.25
"""The band shows the counts for a θ that is this share lower and higher."""


class Period(StrEnum):
    DAY = "D"
    WEEK = "W"
    MONTH = "M"
    YEAR = "Y"


@dataclass(frozen=True)
class Counting:
    period: Period = Period.MONTH
    stories: bool = False
    """Count each story once, on the date of its earliest article."""
    source: str | None = None


@dataclass(frozen=True, eq=False)
class Attention:
    edges: np.ndarray
    """The first day of each period, and of the one after the last."""
    before: Integers
    """What passed cleaning."""
    after: Integers
    fewest: Integers
    most: Integers
    undated_before: int
    undated_after: int
    rows: Integers
    bins: Integers
    relevant: Flags
    """The last three have an entry for each counted article. An undated one is in bin -1."""

    def relevant_rows(self, period: int) -> Integers:
        return self.rows[(self.bins == period) & self.relevant]


def suitable_period(snapshot: Snapshot) -> Period:
    days = snapshot.catalogue.day[snapshot.selection.leaders]
    days = days[~np.isnat(days)]
    span = int((days[-1] - days[0]).astype(int)) if len(days) else 0
    if span <= 90:
        return Period.DAY
    return Period.WEEK if span <= 540 else Period.MONTH if span <= 3700 else Period.YEAR


def count_attention(snapshot: Snapshot, counting: Counting) -> Attention:
    selection, catalogue = snapshot.selection, snapshot.catalogue
    counted = selection.stays
    if counting.source is not None:
        is_source = np.array([source == counting.source for source in catalogue.sources], np.bool_)
        counted = counted & is_source[catalogue.source[selection.rows]]
    positions = np.flatnonzero(counted)
    if counting.stories:
        earliest_first = positions[np.argsort(catalogue.day[selection.rows[positions]], kind="stable")]
        positions = earliest_first[np.unique(selection.story[earliest_first], return_index=True)[1]]
    rows, outcomes = selection.rows[positions], snapshot.article_outcomes[positions]
    edges, bins = _periods(catalogue.day[rows], counting.period)

    def by_period(flags: Flags) -> Integers:
        return np.bincount(bins[flags & (bins >= 0)], minlength=max(0, len(edges) - 1))

    def relevant_at(factor: float) -> Flags:
        if snapshot.decisions is None:
            return relevant
        is_open = np.isin(outcomes, BY_THRESHOLD)
        scores = snapshot.decisions.scores[selection.story[positions]]
        return np.where(is_open, scores >= snapshot.decisions.threshold * factor, relevant)

    relevant = is_relevant(outcomes)
    return Attention(
        edges,
        before=by_period(np.ones(len(rows), np.bool_)),
        after=by_period(relevant),
        fewest=by_period(relevant_at(1 + NEARBY_THETA)),
        most=by_period(relevant_at(1 - NEARBY_THETA)),
        undated_before=int((bins < 0).sum()),
        undated_after=int((relevant & (bins < 0)).sum()),
        rows=rows,
        bins=bins,
        relevant=relevant,
    )


def _periods(days: np.ndarray, period: Period) -> tuple[np.ndarray, Integers]:
    is_dated = ~np.isnat(days)
    bins = np.full(len(days), -1)
    if not is_dated.any():
        return np.empty(0, "datetime64[D]"), bins
    # numpy's weeks start on a Thursday.
    shift = np.timedelta64(3 if period is Period.WEEK else 0, "D")
    periods = (days[is_dated] + shift).astype(f"datetime64[{period}]")
    bins[is_dated] = (periods - periods.min()).astype(int)
    return (periods.min() + np.arange(bins.max() + 2)).astype("datetime64[D]") - shift, bins
