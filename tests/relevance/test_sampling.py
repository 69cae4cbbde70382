import numpy as np
import pytest
from scipy.stats import chisquare

from floodgui.relevance.evaluation import share
from floodgui.relevance.sampling import labels_needed, random_order

KEYS = np.random.default_rng(0).integers(-(2**63), 2**63, 500)


def in_order(keys, seed=1):
    return keys[random_order(keys, seed)].tolist()


def test_order_depends_on_the_seed_but_not_on_import_order():
    assert sorted(in_order(KEYS)) == sorted(KEYS)
    assert in_order(KEYS[::-1]) == in_order(KEYS)
    assert len(set(in_order(KEYS, 2)[:50]) & set(in_order(KEYS, 1)[:50])) < 15


def test_added_stories_leave_the_order_of_the_others():
    earlier = set(KEYS[:300].tolist())
    assert [key for key in in_order(KEYS) if key in earlier] == in_order(KEYS[:300])


def test_signed_and_unsigned_keys_give_the_same_order():
    assert random_order(KEYS, -3).tolist() == random_order(KEYS.view(np.uint64), -3).tolist()


def test_every_story_is_as_likely_to_be_drawn_even_with_consecutive_keys():
    drawn = np.concatenate([random_order(np.arange(50), seed)[:5] for seed in range(2000)])
    assert chisquare(np.bincount(drawn)).pvalue > 0.01


@pytest.mark.parametrize(("margin", "textbook"), [(0.1, 97), (0.05, 385)])
def test_labels_needed_give_the_margin(margin, textbook):
    needed = labels_needed(margin, share_kept=1, stories=10**6)
    worst = share(needed // 2, needed)
    assert worst.high - worst.low <= 2 * margin
    assert textbook <= needed <= 1.1 * textbook
    assert labels_needed(margin, share_kept=0.25, stories=10**6) == 4 * needed


@pytest.mark.parametrize(("share_kept", "stories"), [(0, 80), (0.01, 900), (1, 80), (0.5, 0)])
def test_never_more_labels_than_stories(share_kept, stories):
    assert labels_needed(0.1, share_kept, stories) == stories
