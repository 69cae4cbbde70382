"""The majority of several classifiers."""

from collections.abc import Sequence

import numpy as np

from floodgui.arrays import Floats

MAJORITY = 0.5


def vote(voters: Sequence[tuple[Floats, float]]) -> Floats:
    """The share of cast votes that say relevant, from each voter's scores and threshold.

    A voter without a score abstains. Without a majority of all the voters, the story is undecided (NaN).
    """
    ayes = np.sum([scores >= threshold for scores, threshold in voters], axis=0)
    noes = np.sum([scores < threshold for scores, threshold in voters], axis=0)
    has_majority = 2 * np.maximum(ayes, noes) > len(voters)
    return np.where(has_majority, ayes / np.maximum(ayes + noes, 1), np.nan)
