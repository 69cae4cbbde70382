"""The scatter plot's numbers, worked out away from the GUI thread."""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Floats, Integers
from floodgui.project.labels import Purpose
from floodgui.relevance.rule import Combine
from floodgui.workflow.outcomes import BY_THRESHOLD, is_relevant
from floodgui.workflow.snapshot import Snapshot

MOST_DOTS = 4000
DENSITY_BINS = (240, 160)
HISTOGRAM_BINS = 40
UNDATED_STRIP = 0.06


@dataclass(frozen=True, eq=False)
class Cloud:
    """A point for each story that has a score. Shares are square-rooted, and dates are in days."""

    stories: Integers
    x: Floats
    y: Floats
    scores: Floats
    kept: Flags
    follows_theta: Flags
    """False where a label or the user has decided."""
    x_range: tuple[float, float]
    is_dated: bool
    first_day: float
    has_undated: bool
    has_theta_line: bool
    y_is_score: bool
    labelled: dict[bool, Integers]
    """The points with a training label, by whether it says relevant. Test labels stay hidden."""
    histogram: Integers
    density: tuple[Floats, Floats] | None
    """Of all points and of the kept ones, where there are too many for dots."""

    def nearest(self, x: float, y: float, pixel_size: tuple[float, float], reach: float) -> int | None:
        if not len(self.stories):
            return None
        distances = ((self.x - x) / pixel_size[0]) ** 2 + ((self.y - y) / pixel_size[1]) ** 2
        point = int(distances.argmin())
        return int(self.stories[point]) if distances[point] <= reach**2 else None


def make_cloud(snapshot: Snapshot, x_topic: int | None, y_topic: int | None) -> Cloud:
    """Without a topic, x is the date and y the score."""
    assert snapshot.model is not None and snapshot.decisions is not None
    decisions, posteriors = snapshot.decisions, snapshot.model.posteriors
    stories = np.flatnonzero(~np.isnan(decisions.filter_scores) & ~np.isnan(posteriors[:, 0]))
    scores, outcomes = decisions.scores[stories], decisions.outcomes[stories]
    y = np.sqrt(scores if y_topic is None else posteriors[stories, y_topic])
    if x_topic is None:
        x, x_range, first_day, has_undated = _along_time(snapshot, stories)
    else:
        x, x_range, first_day, has_undated = np.sqrt(posteriors[stories, x_topic]), (0.0, 1.0), 0.0, False
    # Colouring a test story by its label would show the filter's errors before the test results are opened.
    follows_theta = np.isin(outcomes, BY_THRESHOLD) | np.isin(stories, list(snapshot.verdicts.test))
    kept = np.where(follows_theta, scores >= decisions.threshold, is_relevant(outcomes))
    labels = snapshot.verdicts.decided(Purpose.TRAINING)
    density = None
    if len(stories) > MOST_DOTS:
        cells = _bins((x - x_range[0]) / (x_range[1] - x_range[0]), DENSITY_BINS[0]) * DENSITY_BINS[1]
        cells += _bins(y, DENSITY_BINS[1])
        everything, only_kept = (
            np.bincount(each, minlength=DENSITY_BINS[0] * DENSITY_BINS[1]).reshape(DENSITY_BINS).astype(float)
            for each in (cells, cells[kept])
        )
        density = everything, only_kept
    rule = snapshot.rule
    return Cloud(
        stories=stories,
        x=x,
        y=y,
        scores=scores,
        kept=kept,
        follows_theta=follows_theta,
        x_range=x_range,
        is_dated=x_topic is None,
        first_day=first_day,
        has_undated=has_undated,
        has_theta_line=y_topic is None
        or (snapshot.uses_topics and y_topic in rule.topics and rule.combine is Combine.ANY),
        y_is_score=y_topic is None,
        labelled={
            wanted: np.flatnonzero(
                np.isin(stories, [story for story, truth in labels.items() if truth == wanted])
            )
            for wanted in (True, False)
        },
        histogram=np.bincount(_bins(y, HISTOGRAM_BINS), minlength=HISTOGRAM_BINS),
        density=density,
    )


def _bins(shares: Floats, count: int) -> Integers:
    return np.clip((shares * count).astype(np.int64), 0, count - 1)


def _along_time(snapshot: Snapshot, stories: Integers) -> tuple[Floats, tuple[float, float], float, bool]:
    """Stories of one day are spread across it, and undated ones across a strip on the left."""
    days = snapshot.catalogue.day[snapshot.selection.leaders[stories]]
    spread = snapshot.selection.keys[stories] % 1000 / 1000
    is_undated = np.isnat(days)
    if is_undated.all():
        return spread, (0.0, 1.0), np.inf, True
    x = days.astype(np.int64) + spread
    first, last = np.floor(x[~is_undated].min()), np.floor(x[~is_undated].max()) + 1
    strip = UNDATED_STRIP * (last - first) * is_undated.any()
    x[is_undated] = first - strip * (0.5 + spread[is_undated])
    return x, (first - 1.5 * strip, last), first, bool(is_undated.any())
