"""Each story's chance of being relevant, once labels have corrected the label-free evidence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from floodgui.arrays import Floats, Integers
from floodgui.relevance.evidence import MIXED_SHARE, Evidence
from floodgui.relevance.search import LOG_ODDS_AT_THETA

if TYPE_CHECKING:
    from floodgui.relevance.candidates import Candidate

# Log odds of relevance for each unit of strength, before any label.
SLOPE = 4.0
# How far the labels can be expected to move the log odds: of all stories, with strength, and by topic.
LEVEL_SPREAD = 1.0
SLOPE_SPREAD = 0.7
TOPIC_SPREAD = 3.0


def learn_chances(candidates: Sequence[Candidate], evidence: Evidence, labels: Integers) -> Floats:
    """Logistic regression on the topics of all models, whose weights are shrunk towards the evidence.

    Picking topics straight from a few dozen labels fits their accidents, and does worse than no labels.
    """
    topics = np.sqrt(np.nan_to_num(np.hstack([candidate.posteriors for candidate in candidates])))
    topics = (topics - topics.mean(axis=0)) * (TOPIC_SPREAD / len(candidates) ** 0.5)
    features = np.column_stack([np.full(len(labels), LEVEL_SPREAD), SLOPE_SPREAD * evidence.strength, topics])
    expected = SLOPE * evidence.margins(MIXED_SHARE) + LOG_ODDS_AT_THETA
    labelled = labels >= 0
    known, start, signs = features[labelled], expected[labelled], 2.0 * labels[labelled] - 1

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        margins = signs * (start + known @ weights)
        penalties, pulls = weights**2 / 2, weights.copy()
        # The first two have Cauchy priors: the evidence is usually close, but can be wrong altogether.
        penalties[:2], pulls[:2] = np.log1p(penalties[:2]), pulls[:2] / (1 + penalties[:2])
        return penalties.sum() - log_expit(margins).sum(), pulls - (signs * expit(-margins)) @ known

    weights = minimize(loss_and_gradient, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B").x
    return np.where(labelled, labels, expit(expected + features @ weights))
