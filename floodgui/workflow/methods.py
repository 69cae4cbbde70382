"""The ways of scoring stories, behind one door."""

from dataclasses import replace

import numpy as np

from floodgui.arrays import Floats
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.project.state import Classifier, Method, QueryState
from floodgui.relevance.rule import rule_scores
from floodgui.relevance.vote import MAJORITY, vote
from floodgui.workflow.models import describe_spec
from floodgui.workflow.refined_scores import score_with_refined
from floodgui.workflow.scoring import stored_scores
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


def method_name(method: Method) -> str:
    return {
        Method.TOPICS: tr("Topics and θ"),
        Method.REFINED: tr("Refined classifier"),
        Method.EMBEDDING: tr("Embedding classifier"),
        Method.LLM: tr("Language model (LLM)"),
        Method.VOTE: tr("Majority vote"),
    }[method]


def describe_method(snapshot: Snapshot, method: Method) -> str:
    if method is Method.TOPICS:
        return describe_spec(snapshot.model.record.spec) if snapshot.model else ""
    if method is Method.VOTE:
        return "; ".join(map(method_name, snapshot.state.voters))
    classifier = snapshot.state.classifiers.get(method)
    return classifier.description if classifier else ""


def method_scores(
    study: Study, snapshot: Snapshot, method: Method, progress: Progress
) -> tuple[Floats, float]:
    """Each story's score, NaN where it has none, and the threshold from which it is relevant."""
    assert snapshot.model is not None
    if method is Method.TOPICS:
        return rule_scores(snapshot.model.posteriors, snapshot.rule), snapshot.rule.theta
    if method is Method.VOTE:
        return vote(
            [method_scores(study, snapshot, voter, progress) for voter in snapshot.state.voters]
        ), MAJORITY
    classifier = snapshot.state.classifiers[method]
    return classifier_scores(study, snapshot, method, classifier, progress), classifier.threshold


def classifier_scores(
    study: Study, snapshot: Snapshot, method: Method, classifier: Classifier, progress: Progress
) -> Floats:
    """Only the refined classifier is stored whole. The others leave articles added later without a score."""

    def load() -> Floats:
        scores = stored_scores(
            study,
            classifier.number,
            snapshot.selection.leaders,
            1,
            lambda rows: (
                score_with_refined(study, classifier.number, rows, progress)
                if method is Method.REFINED
                else iter(())
            ),
        )
        return scores[:, 0].astype(np.float64)

    return study.remember(f"{method} scores", (classifier.number, snapshot.selection.fingerprint), load)


def keep_classifier(study: Study, query: int, method: Method, classifier: Classifier, use: bool) -> None:
    def edit(state: QueryState) -> QueryState:
        classifiers = {**state.classifiers, method: classifier}
        return replace(state, classifiers=classifiers, method=method if use else state.method)

    study.project.queries.change(query, method_name(method), edit)


def use_method(study: Study, query: int, method: Method) -> None:
    study.change(query, tr("Change the method"), method=method)
