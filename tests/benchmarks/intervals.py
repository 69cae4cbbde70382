"""How often the 95% intervals cover the true value, over simulated test samples.

Run: python -m tests.benchmarks.intervals
"""

import sys
from itertools import product

import numpy as np

from floodgui.relevance.evaluation import Confusion

MUST = 0.93
SAMPLES = 1000
FIGURES = ("precision", "recall", "f1")
SIZES = (30, 50, 100, 200, 400)
SHARES_RELEVANT = (0.05, 0.2, 0.5, 0.95)
RECALLS = (0.5, 0.8, 0.95, 0.995)
FALSE_ALARM_RATES = (0.002, 0.05, 0.3)


def coverage(size, share_relevant, recall, false_alarm_rate, rng):
    """For each figure, the share of its intervals that hold the true value."""
    found, missed = share_relevant * recall, share_relevant * (1 - recall)
    false_alarms = (1 - share_relevant) * false_alarm_rate
    truths = (found / (found + false_alarms), recall, 2 * found / (2 * found + missed + false_alarms))
    chances = [found, false_alarms, missed, 1 - share_relevant - false_alarms]
    samples = [Confusion(*cells) for cells in rng.multinomial(size, chances, SAMPLES).tolist()]
    covered = []
    for figure, truth in zip(FIGURES, truths, strict=True):
        estimates = filter(None, (getattr(sample, figure) for sample in samples))
        covered.append(np.mean([estimate.low <= truth <= estimate.high for estimate in estimates]))
    return covered


def main():
    rng = np.random.default_rng(0)
    cases = list(product(SHARES_RELEVANT, RECALLS, FALSE_ALARM_RATES))
    print(
        f"Lowest (and mean) coverage over {len(cases)} filters, with {SAMPLES} samples each. Must: {MUST}.\n"
    )
    print("| Test labels | Precision | Recall | F1 |\n|---|---|---|---|")
    lowest = 1.0
    for size in SIZES:
        covered = np.array([coverage(size, *case, rng) for case in cases])
        lowest = min(lowest, covered.min())
        print(f"| {size} |", *(f"{column.min():.3f} ({column.mean():.3f}) |" for column in covered.T))
    return int(lowest < MUST)


if __name__ == "__main__":
    sys.exit(main())
