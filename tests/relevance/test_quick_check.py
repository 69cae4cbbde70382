import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from floodgui.relevance.quick_check import pick_stories, place_theta
from tests.benchmarks.unlabelled import only

SCORES = np.random.default_rng(0).permutation(np.arange(1000) / 1000)
EVERY = np.ones(1000, bool)


def checked(truth, theta):
    return place_theta(SCORES, theta, only(truth, pick_stories(SCORES, theta, EVERY, 0)))


def test_picks_are_seeded_and_span_both_sides_of_theta():
    picked = pick_stories(SCORES, 0.9, EVERY, 3)
    assert picked.tolist() == pick_stories(SCORES, 0.9, EVERY, 3).tolist()
    assert picked.tolist() != pick_stories(SCORES, 0.9, EVERY, 4).tolist()
    assert (len(set(picked)), np.sum(SCORES[picked] >= 0.9)) == (20, 10)
    assert SCORES[picked].min() < 0.1
    assert SCORES[picked].tolist() != sorted(SCORES[picked])


def test_stories_set_aside_or_unscored_are_never_picked():
    scores = np.where(np.arange(1000) % 2, np.nan, SCORES)
    assert sorted(pick_stories(scores, 0.5, np.arange(1000) < 12, 0)) == [0, 2, 4, 6, 8, 10]
    assert len(pick_stories(scores, 0.5, ~EVERY, 0)) == 0


@pytest.mark.parametrize("theta", [0.0, 0.003, 0.998, 1.0])
def test_a_short_side_is_made_up_from_the_other(theta):
    assert len(set(pick_stories(SCORES, theta, EVERY, 0))) == 20


def test_theta_stays_without_labels_or_when_they_agree_with_it():
    assert place_theta(SCORES, 0.4567, np.full(1000, -1, np.int8)) == 0.4567
    assert checked(SCORES >= 0.4567, 0.4567) == 0.4567


def test_one_odd_label_moves_nothing():
    labels = only(SCORES >= 0.5, pick_stories(SCORES, 0.5, EVERY, 0))
    labels[SCORES.argmin()] = 1
    assert place_theta(SCORES, 0.5, labels) == 0.5


@pytest.mark.parametrize(("theta", "right"), [(0.7, 0.25), (0.2, 0.7), (0.0, 0.6)])
def test_a_wrong_theta_moves_to_where_the_labels_change(theta, right):
    assert checked(right <= SCORES, theta) == pytest.approx(right, abs=0.12)


def test_all_relevant_keeps_nearly_everything():
    assert checked(EVERY, 0.6) <= 0.02


def test_none_relevant_raises_theta_but_keeps_the_likeliest():
    assert 0.5 < checked(~EVERY, 0.3) < 0.99


def test_labels_picked_in_another_way_work_too():
    labels = only(SCORES >= 0.3, np.arange(60))
    assert place_theta(SCORES, 0.8, labels) == pytest.approx(0.3, abs=0.08)


@given(
    st.lists(
        st.tuples(st.floats(0, 1) | st.just(np.nan), st.sampled_from([-1, 0, 1])), min_size=1, max_size=30
    ),
    st.floats(0, 1),
)
def test_theta_moves_only_towards_a_mistake(stories, theta):
    scores, labels = (np.array(column) for column in zip(*stories, strict=True))
    placed = place_theta(scores, theta, labels)
    assert 0 <= placed <= 1
    assert placed >= theta or (scores[labels == 1] < theta).any()
    assert placed <= theta or (scores[labels == 0] >= theta).any()
