"""Random samples of stories, and how large they have to be."""

import math
from bisect import bisect_left

import numpy as np

from floodgui.arrays import Integers
from floodgui.relevance.evaluation import share


def random_order(keys: Integers, seed: int) -> Integers:
    """The positions of these 64-bit story keys in a random order. The first n are a random sample.

    A story's place depends only on its key and the seed. So import order changes nothing, a sample is
    extended by reading on, and stories added later slot in without reordering the others.
    """
    salt = _scramble(np.array([seed % 2**64], dtype=np.uint64))
    return np.argsort(_scramble(_scramble(keys.astype(np.uint64)) ^ salt), kind="stable")


def _scramble(values: Integers) -> Integers:
    """SplitMix64's one-to-one mixing. Written out, as numpy's generators may change between versions."""
    values = values + np.uint64(0x9E3779B97F4A7C15)
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def labels_needed(margin: float, share_kept: float, stories: int) -> int:
    """How many test labels give precision and recall to within about ± margin. At most all the stories.

    Precision rests on the kept stories of a sample and recall on the relevant ones, of which there are taken
    to be as many. It allows for the worst case, a figure of 50%; figures nearer 100% come out more exact.
    """

    def narrow_enough(size: int) -> bool:
        estimate = share(size // 2, size)
        return estimate is not None and estimate.high - estimate.low <= 2 * margin

    if share_kept <= 0:
        return stories
    kept_needed = bisect_left(range(stories), True, key=narrow_enough)
    return min(stories, math.ceil(kept_needed / share_kept))
