"""The classifiers side by side, on the same test labels."""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.progress import Progress
from floodgui.project.labels import Purpose
from floodgui.project.state import Method
from floodgui.relevance.evaluation import Confusion
from floodgui.workflow.decisions import without_unticked
from floodgui.workflow.methods import method_scores
from floodgui.workflow.quality import gather_evidence
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


@dataclass(frozen=True, eq=False)
class Contender:
    kept: Flags
    undecided: Flags
    """These two are by story."""
    test: Confusion
    seconds: float


@dataclass(frozen=True, eq=False)
class Comparison:
    contenders: dict[Method, Contender]
    """Only those that are trained and up to date."""
    disputed: Integers
    """The stories that one classifier keeps and another drops."""


def compare(study: Study, snapshot: Snapshot, progress: Progress) -> Comparison:
    contenders = {}
    kept, dropped = np.zeros((2, len(snapshot.selection.leaders)), np.bool_)
    for method in filter(snapshot.is_ready, Method):
        scores, threshold = method_scores(study, snapshot, method, progress)
        undecided = np.isnan(scores) & ~snapshot.unticked_only
        scores = without_unticked(scores, snapshot.unticked_only)
        test = gather_evidence(snapshot, Purpose.TEST, scores).confusion(threshold)
        contenders[method] = Contender(scores >= threshold, undecided, test, _seconds(snapshot, method))
        kept |= scores >= threshold
        dropped |= scores < threshold
    return Comparison(contenders, np.flatnonzero(kept & dropped))


def _seconds(snapshot: Snapshot, method: Method) -> float:
    if method is Method.VOTE:
        return sum(_seconds(snapshot, voter) for voter in snapshot.state.voters)
    if method is Method.TOPICS:
        return snapshot.current_filter()[0].record.groundwork.seconds
    return snapshot.state.classifiers[method].seconds
