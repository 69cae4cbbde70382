import pytest

from floodgui.relevance.agreement import agreement


def test_two_labels_worked_by_hand():
    # 20 values, 14 noughts and 6 ones, with 4 disputes: α = 1 - 19 * 4 / (14 * 6).
    result = agreement("0100000010", "1110010000")
    assert result.alpha == pytest.approx(0.095, abs=5e-4)
    assert result.raw.value == 0.6
    assert result.disputed == (0, 2, 5, 8)


def test_five_labels_worked_by_hand():
    # 24 values, used 4, 6, 6, 6 and 2 times, with 3 disputes: α = 1 - 23 * 6 / (576 - 128).
    assert agreement("aabbdcccedda", "babbbccceddd").alpha == pytest.approx(0.692, abs=5e-4)


def test_stories_that_a_coder_left_open_are_left_out():
    result = agreement([None, True, False, True, False], [True, True, False, None, True])
    assert (result.pairs, result.disputed) == (3, (4,))
    assert result.alpha == agreement([True, False, False], [True, False, True]).alpha


def test_extremes():
    assert agreement("0101", "0101").alpha == 1
    assert agreement("0101", "1010").alpha < 0


def test_alpha_is_undefined_without_variation():
    assert agreement("111", "111").alpha is None
    assert agreement("111", "111").raw.value == 1
    assert agreement([None], [1]).raw is None
