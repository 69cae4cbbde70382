import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn import metrics

from floodgui.relevance.evaluation import Confusion, errors_by_group, precision_recall_curve, share
from tests.benchmarks.intervals import MUST, coverage


def flags(digits):
    return np.array([digit == "1" for digit in digits], dtype=bool)


def test_figures_worked_by_hand():
    confusion = Confusion.of(truth=flags("1111100000"), kept=flags("1110010000"))
    assert confusion == Confusion(true_positives=3, false_positives=1, false_negatives=2, true_negatives=4)
    assert confusion.precision.value == 3 / 4
    assert confusion.recall.value == 3 / 5
    assert confusion.f1.value == pytest.approx(2 / 3)
    assert confusion.keeping_everything() == Confusion.of(flags("1111100000"), flags("1111111111"))


def test_undefined_figures_are_none():
    nothing_kept = Confusion.of(flags("110"), flags("000"))
    assert nothing_kept.precision is None
    assert nothing_kept.recall.value == nothing_kept.f1.value == 0
    assert Confusion.of(flags("00"), flags("10")).recall is None
    assert Confusion.of(flags("00"), flags("00")).f1 is None


@pytest.mark.parametrize(("hits", "total"), [(0, 1), (0, 30), (7, 30), (30, 30), (399, 400)])
def test_interval_is_the_exact_binomial_one(hits, total):
    estimate = share(hits, total)
    assert (estimate.low, estimate.high) == pytest.approx(tuple(binomtest(hits, total).proportion_ci()))


@pytest.mark.parametrize(
    "case", [(30, 0.05, 0.8, 0.05), (30, 0.95, 0.995, 0.3), (100, 0.5, 0.8, 0.3), (400, 0.2, 0.95, 0.002)]
)
def test_intervals_cover_the_true_value(case):
    assert min(coverage(*case, np.random.default_rng(0))) >= MUST


def test_curve_agrees_with_scikit_learn_also_on_tied_scores():
    rng = np.random.default_rng(0)
    scores = rng.random(200).round(1)
    truth = rng.random(200) < scores
    curve = precision_recall_curve(truth, scores)
    precision, recall, thresholds = metrics.precision_recall_curve(truth, scores)
    np.testing.assert_allclose(curve.thresholds, thresholds)
    np.testing.assert_allclose(curve.precision, precision[:-1])
    np.testing.assert_allclose(curve.recall, recall[:-1])
    np.testing.assert_allclose(curve.f1, [metrics.f1_score(truth, scores >= at) for at in thresholds])


def test_unscored_relevant_story_is_a_miss_at_every_threshold():
    curve = precision_recall_curve(flags("1100"), np.array([np.nan, 0.9, 0.2, np.nan]))
    assert curve.thresholds.tolist() == [0.2, 0.9]
    assert curve.recall.tolist() == [0.5, 0.5]
    assert curve.precision.tolist() == [0.5, 1]


@pytest.mark.parametrize(("truth", "scores"), [("00", [0.1, 0.2]), ("1", [np.nan]), ("", [])])
def test_curve_is_empty_where_nothing_can_be_said(truth, scores):
    assert len(precision_recall_curve(flags(truth), np.array(scores)).recall) == 0


def test_errors_by_group():
    by_year = errors_by_group(flags("11001"), flags("10101"), ["2021", "2002", "2002", "", "2021"])
    assert list(by_year.items()) == [
        ("", Confusion(0, 0, 0, 1)),
        ("2002", Confusion(0, 1, 1, 0)),
        ("2021", Confusion(2, 0, 0, 0)),
    ]
    assert errors_by_group(flags(""), flags(""), []) == {}
