"""The ways of scoring stories, behind one door."""

from floodgui.arrays import Floats
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.project.state import Method
from floodgui.relevance.rule import rule_scores
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


def method_name(method: Method) -> str:
    return {Method.TOPICS: tr("Topics and θ"), Method.REFINED: tr("Refined classifier")}[method]


def method_scores(
    study: Study, snapshot: Snapshot, method: Method, progress: Progress
) -> tuple[Floats, float]:
    """Each story's score, and the threshold from which it is relevant."""
    assert snapshot.model is not None
    return rule_scores(snapshot.model.posteriors, snapshot.rule), snapshot.rule.theta
