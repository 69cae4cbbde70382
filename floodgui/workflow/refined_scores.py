"""Using a stored refined classifier."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from floodgui.arrays import Floats, Integers
from floodgui.progress import Progress
from floodgui.project.state import Method
from floodgui.workflow.models import Groundwork, load_vocabulary
from floodgui.workflow.scoring import Scored, read_documents, score_documents
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.relevance.explanation import Reason
    from floodgui.relevance.features import FeatureSpace
    from floodgui.relevance.refined import Refined


@dataclass(frozen=True)
class StoredRefined:
    groundwork: Groundwork
    space: int
    weights: int
    """These two are numbers of stored items."""


def _load(study: Study, number: int) -> tuple[Vocabulary, FeatureSpace, Refined]:
    from floodgui.relevance.features import FeatureSpace
    from floodgui.relevance.refined import Refined

    def load() -> tuple[Vocabulary, FeatureSpace, Refined]:
        shelves = study.project.shelves
        stored = shelves.get(number, StoredRefined)
        vocabulary = load_vocabulary(study, stored.groundwork)
        return vocabulary, shelves.get(stored.space, FeatureSpace), shelves.get(stored.weights, Refined)

    return study.remember("refined", number, load)


def score_with_refined(study: Study, number: int, rows: Integers, progress: Progress) -> Iterator[Scored]:
    from floodgui.relevance.features import feature_matrix
    from floodgui.relevance.refined import refined_scores

    vocabulary, space, refined = _load(study, number)

    def score(documents: Documents, progress: Progress) -> Floats:
        return refined_scores(refined, feature_matrix(space, documents, progress))

    return score_documents(study, vocabulary, rows, score, progress)


def explain_story(study: Study, snapshot: Snapshot, story: int, progress: Progress) -> tuple[Reason, ...]:
    from floodgui.relevance.explanation import explain
    from floodgui.relevance.features import feature_matrix

    vocabulary, space, refined = _load(study, snapshot.state.classifiers[Method.REFINED].number)
    documents = read_documents(study, vocabulary, snapshot.selection.leaders[[story]], progress)
    explanation = explain(space, refined, feature_matrix(space, documents, progress), vocabulary)
    return explanation.reasons if explanation else ()
