"""Training the refined classifier. It is proposed first, and becomes the filter only when adopted."""

import time
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, vstack

from floodgui.i18n import counted, tr
from floodgui.progress import Progress, part
from floodgui.project.state import Classifier, Method
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.features import FeatureSpace, build_features, feature_matrix
from floodgui.relevance.refined import CrossValidation, Refined, cross_validate, fit_refined, refined_scores
from floodgui.relevance.rule import rule_scores
from floodgui.workflow.methods import classifier_scores, keep_classifier
from floodgui.workflow.pool import Pool, gather_pool, tried_specs
from floodgui.workflow.refined_scores import StoredRefined
from floodgui.workflow.scoring import Scored, store_scores
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


@dataclass(frozen=True, eq=False)
class Features:
    pool: Pool
    space: FeatureSpace
    matrix: csr_array
    seed: int


@dataclass(frozen=True, eq=False)
class Proposal:
    features: Features
    refined: Refined
    validation: CrossValidation
    topics: Confusion
    """The topic rule on the same labels."""
    basis: str
    labels: str
    seconds: float


def pool_features(study: Study, snapshot: Snapshot, progress: Progress) -> Features:
    """Slow the first time. After that, only labelled stories outside the fitted sample cost anything."""
    pool = gather_pool(study, snapshot, tried_specs(snapshot), part(progress, 0, 0.4))
    fitted = pool.fitted
    seed = fitted.groundwork.training.seed
    describing = part(progress, 0.4, 1, tr("Studying the passages around the keywords"))

    def build() -> tuple[FeatureSpace, csr_array]:
        space = build_features(
            fitted.documents, fitted.vocabulary, fitted.candidates, seed, part(describing, 0, 0.8)
        )
        return space, feature_matrix(space, fitted.documents, part(describing, 0.8, 1))

    space, matrix = study.remember("features", fitted.groundwork.sample, build)
    if pool.added:
        matrix = vstack([matrix, feature_matrix(space, pool.added, part(progress, 1, 1))], format="csr")
    return Features(pool, space, matrix, seed)


def is_refined_current(study: Study, snapshot: Snapshot) -> bool:
    """Whether it knows all the training labels, and rests on the present training run with its seed."""
    if not snapshot.has_learned(Method.REFINED):
        return False
    stored = study.project.shelves.get(snapshot.state.classifiers[Method.REFINED].number, StoredRefined)
    return stored.groundwork == snapshot.current_filter()[0].record.groundwork


def propose_refined(study: Study, snapshot: Snapshot, progress: Progress) -> Proposal:
    started = time.monotonic()
    features = pool_features(study, snapshot, part(progress, 0, 0.8))
    space, matrix, labels = features.space, features.matrix, features.pool.labels
    refined = fit_refined(space, matrix, labels, part(progress, 0.8, 0.85))
    validation = cross_validate(space, matrix, labels, features.seed, part(progress, 0.85, 1))
    labelled = np.flatnonzero(labels >= 0)
    posteriors = snapshot.current_filter()[0].posteriors[features.pool.stories[labelled]]
    topics = Confusion.of(
        labels[labelled] == 1, rule_scores(posteriors, snapshot.rule) >= snapshot.rule.theta
    )
    seconds = time.monotonic() - started
    return Proposal(
        features,
        refined,
        validation,
        topics,
        snapshot.basis,
        snapshot.training_fingerprint,
        seconds,
    )


def adopt_refined(
    study: Study, snapshot: Snapshot, proposal: Proposal, use: bool, progress: Progress
) -> None:
    shelves, features = study.project.shelves, proposal.features
    groundwork = features.pool.fitted.groundwork
    shelf = f"feature spaces/{groundwork.sample}"
    space = next(iter(shelves.numbers(shelf)), None) or shelves.add(shelf, features.space)
    number = shelves.add(
        "classifiers", StoredRefined(groundwork, space, shelves.add("weights", proposal.refined))
    )
    # It knows its training stories nearly by heart, so they show the score from before it saw their label.
    held_out, scores = proposal.validation.scores, refined_scores(proposal.refined, features.matrix)
    store_scores(
        study, number, Scored(features.pool.documents.rows, np.where(np.isnan(held_out), scores, held_out))
    )
    count = int((features.pool.labels >= 0).sum())
    classifier = Classifier(
        number,
        round(proposal.refined.threshold, 3),
        proposal.basis,
        counted(count, tr("{n} training label"), tr("{n} training labels")),
        proposal.seconds,
        proposal.labels,
    )
    classifier_scores(study, snapshot, Method.REFINED, classifier, progress)
    keep_classifier(study, snapshot.query, Method.REFINED, classifier, use)
