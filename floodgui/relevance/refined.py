"""The refined classifier: logistic regression that starts from the label-free evidence.

Labels are 1 (relevant), 0 (not) or -1 (none), one for each row of the pool's feature matrix.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.special import expit

from floodgui.arrays import Floats, Integers
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress, part
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.goal import Goal
from floodgui.relevance.logistic import fit_logistic
from floodgui.relevance.search import THETAS, best_step, merits

if TYPE_CHECKING:
    from floodgui.relevance.features import FeatureSpace

FEWEST_LABELS = 20
FEWEST_OF_EACH = 5
FOLDS = 5
# What is expected before any label, in log odds: the label-free guess counts for this much,
TRUST_IN_GUESS = 2.0
# and the labels may well change that trust, the base rate, and a story's own score by this much.
LEEWAY_FOR_TRUST = 0.6
LEEWAY_FOR_BASE_RATE = 3.0
LEEWAY_FOR_STORIES = 4.0


@dataclass(frozen=True, eq=False)
class Refined:
    weights: Floats
    intercept: float
    threshold: float
    """The default. A story is relevant if its score is at least this."""


@dataclass(frozen=True, eq=False)
class CrossValidation:
    scores: Floats
    """For each labelled story, its score from a classifier that had not seen its label. NaN for the rest."""
    confusion: Confusion
    """Of those classifiers, each at its own default threshold."""


def enough_labels(labels: Integers) -> bool:
    counts = np.count_nonzero(labels == 1), np.count_nonzero(labels == 0)
    return bool(sum(counts) >= FEWEST_LABELS and min(counts) >= FEWEST_OF_EACH)


def fit_refined(space: FeatureSpace, matrix: csr_array, labels: Integers, progress: Progress) -> Refined:
    _require_enough(labels)
    return fit_draft(space, matrix, labels, progress)


def fit_draft(space: FeatureSpace, matrix: csr_array, labels: Integers, progress: Progress) -> Refined:
    """From any number of labels, even none. Good for picking what to label next, but not yet for filtering.

    Classes are not balanced, so that scores stay chances even where the labelled stories were picked.
    """
    from floodgui.relevance.features import spreading

    labelled = np.flatnonzero((labels >= 0) & (np.diff(matrix.indptr) > 0))
    stories = matrix[labelled]
    spread = spreading(space.measures) * LEEWAY_FOR_STORIES
    guess = stories @ space.guess - space.centre @ space.guess
    overall = np.column_stack([LEEWAY_FOR_TRUST * guess, np.full(len(labelled), LEEWAY_FOR_BASE_RATE)])
    design = hstack([csr_array(overall), stories @ spread], format="csr")
    centre = np.concatenate([[0, 0], space.centre @ spread])
    found = fit_logistic(design, centre, labels[labelled].astype(float), TRUST_IN_GUESS * guess, progress)
    weights = (TRUST_IN_GUESS + LEEWAY_FOR_TRUST * found[0]) * space.guess + spread @ found[2:]
    intercept = float(LEEWAY_FOR_BASE_RATE * found[1] - space.centre @ weights)

    weights = weights.astype(np.float32)
    scores = refined_scores(Refined(weights, intercept, 0.0), matrix)
    # The threshold that promises the best F1 over the whole pool, taking the scores at their word.
    threshold = float(THETAS[best_step(merits(scores, scores, Goal()))])
    progress(1.0)
    return Refined(weights, intercept, threshold)


def refined_scores(refined: Refined, matrix: csr_array) -> Floats:
    """Each story's estimated chance of being relevant. NaN for a story without known words."""
    scores = expit((matrix @ refined.weights).astype(float) + refined.intercept)
    return np.where(np.diff(matrix.indptr) > 0, scores, np.nan)


def cross_validate(
    space: FeatureSpace, matrix: csr_array, labels: Integers, seed: int, progress: Progress
) -> CrossValidation:
    """Fair figures from the training labels, which the classifier itself knows nearly by heart.

    They are no test result: labels picked by the program are the hard cases, not a random sample.
    """
    _require_enough(labels)
    shuffled = np.random.default_rng(seed).permutation(np.flatnonzero(labels >= 0))
    by_class = shuffled[np.argsort(labels[shuffled], kind="stable")]
    scores, kept = np.full(len(labels), np.nan), np.zeros(len(labels), bool)
    for fold in range(FOLDS):
        held_out = by_class[fold::FOLDS]
        others = labels.copy()
        others[held_out] = -1
        refined = fit_draft(space, matrix, others, part(progress, fold / FOLDS, (fold + 1) / FOLDS))
        scores[held_out] = refined_scores(refined, matrix[held_out])
        kept[held_out] = scores[held_out] >= refined.threshold
    return CrossValidation(scores, Confusion.of(labels[by_class] == 1, kept[by_class]))


def _require_enough(labels: Integers) -> None:
    if enough_labels(labels):
        return
    message = tr(
        "The refined classifier needs at least {fewest} training labels, of which at least {each} are "
        "relevant and {each} are not. So far there are {relevant} relevant and {other} not relevant. "
        "Label more articles, or keep filtering by topics."
    )
    raise UserError(
        message.format(
            fewest=number(FEWEST_LABELS),
            each=number(FEWEST_OF_EACH),
            relevant=number(int(np.sum(labels == 1))),
            other=number(int(np.sum(labels == 0))),
        )
    )
