import numpy as np
import pytest

from floodgui.relevance.vote import MAJORITY, vote

YES, NO, SILENT = 0.9, 0.1, np.nan


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ((YES, YES, YES), True),
        ((YES, NO, YES), True),
        ((SILENT, YES, YES), True),
        ((NO, NO, YES), False),
        ((NO, SILENT, NO), False),
        ((YES, NO, SILENT), None),
        ((YES, SILENT, SILENT), None),
        ((SILENT, SILENT, NO), None),
        ((SILENT, SILENT, SILENT), None),
    ],
)
def test_two_of_three_decide(scores, expected):
    (share,) = vote([(np.array([score]), 0.5) for score in scores])
    assert (None if np.isnan(share) else share >= MAJORITY) == expected


def test_each_voter_goes_by_its_own_threshold_and_reaching_it_is_enough():
    scores = np.array([0.04, 0.05, 0.5, 0.9])
    assert vote([(scores, 0.05), (scores, 0.5), (scores, 0.9)]).tolist() == [0, 1 / 3, 2 / 3, 1]
