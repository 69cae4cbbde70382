import numpy as np
import pytest

from floodgui.relevance.picking import pick_next

SCORES = np.linspace(0, 1, 500)
EVERY = np.ones(500, bool)


def labels(relevant=0, other=0):
    return np.repeat(np.int8([0, -1, 1]), [other, 500 - relevant - other, relevant])


@pytest.mark.parametrize("given", [labels(), labels(5, 30)])
def test_picks_lie_near_the_threshold(given):
    picked = pick_next(SCORES, 0.3, given, EVERY, seed=0, count=10)
    assert len(set(picked)) == 10
    assert np.abs(SCORES[picked] - 0.3).max() < 0.1


def test_looks_further_out_for_a_class_that_is_lacking():
    assert np.median(SCORES[pick_next(SCORES, 0.5, labels(0, 10), EVERY, 0, 5)]) > 0.9
    assert np.median(SCORES[pick_next(SCORES, 0.5, labels(10, 0), EVERY, 0, 5)]) < 0.1


def test_never_picks_test_stories_labelled_ones_or_unscored_ones():
    positions = np.arange(500)
    scores = np.where(positions % 3 == 0, np.nan, SCORES)
    picked = pick_next(scores, 0.5, labels(10, 10), positions % 2 == 0, seed=0, count=500)
    assert sorted(picked) == [at for at in range(10, 490, 2) if at % 3]


def test_nothing_left_to_pick():
    assert len(pick_next(SCORES, 0.5, labels(), ~EVERY, 0)) == 0
    assert len(pick_next(np.full(500, np.nan), 0.5, labels(), EVERY, 0)) == 0


def test_equal_scores_are_picked_by_the_seed_and_not_by_their_order():
    first, again, other = (pick_next(np.zeros(500), 0.5, labels(), EVERY, seed, 20) for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()
    assert np.ptp(first) > 300
