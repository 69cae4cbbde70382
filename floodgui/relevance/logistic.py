"""Logistic regression that starts from a guess, which scikit-learn's cannot."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from floodgui.arrays import Floats
from floodgui.progress import Progress


def fit_logistic(
    design: csr_array, centre: Floats, targets: Floats, guess: Floats, progress: Progress
) -> Floats:
    """The likeliest weights, with log odds of guess + (design - centre) @ weights and a standard prior.

    Targets lie from 0 to 1. A column's scale sets how freely its weight moves.
    """
    from scipy.optimize import minimize

    design = design.astype(float)
    transposed = design.T
    done = 0.0

    def forward(weights: Floats) -> Floats:
        return design @ weights - centre @ weights

    def backward(residuals: Floats) -> Floats:
        nonlocal done
        done += (1 - done) / 30
        progress(done)
        return transposed @ residuals - centre * residuals.sum()

    def loss(weights: Floats) -> tuple[float, Floats]:
        log_odds = guess + forward(weights)
        value = np.logaddexp(0, log_odds).sum() - targets @ log_odds + weights @ weights / 2
        return value, backward(expit(log_odds) - targets) + weights

    def curvature(weights: Floats, direction: Floats) -> Floats:
        chances = expit(guess + forward(weights))
        return backward(chances * (1 - chances) * forward(direction)) + direction

    start = np.zeros(design.shape[1])
    return minimize(loss, start, method="trust-ncg", jac=True, hessp=curvature, options={"gtol": 0.01}).x
