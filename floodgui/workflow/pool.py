"""The stories that a model was fitted on, together with all that have a training label."""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Integers
from floodgui.corpus.documents import Documents, stack
from floodgui.progress import Progress, part
from floodgui.project.labels import Purpose
from floodgui.project.state import Training
from floodgui.relevance.candidates import Candidate
from floodgui.topics.fitting import posteriors
from floodgui.topics.model import ModelSpec
from floodgui.workflow.scoring import read_documents
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study
from floodgui.workflow.training import Fitted, refit, specs_for


@dataclass(frozen=True, eq=False)
class Pool:
    fitted: Fitted
    added: Documents | None
    """Labelled stories outside the fitted sample. They come last."""
    stories: Integers
    """-1 for one that cleaning has removed since."""
    labels: Integers

    @property
    def documents(self) -> Documents:
        return stack([self.fitted.documents, self.added]) if self.added else self.fitted.documents

    def candidates(self, progress: Progress) -> list[Candidate]:
        if not self.added:
            return self.fitted.candidates
        return [
            Candidate(
                each.model, np.vstack([each.posteriors, posteriors(each.model, self.added.counts, progress)])
            )
            for each in self.fitted.candidates
        ]


def tried_specs(snapshot: Snapshot) -> list[ModelSpec]:
    return list(snapshot.current_filter()[0].record.groundwork.tried)


def wide_specs(snapshot: Snapshot) -> list[ModelSpec]:
    """Both kinds of model and several K, whatever the expert settings were, and those too."""
    groundwork = snapshot.current_filter()[0].record.groundwork
    usual = specs_for(Training(seed=groundwork.training.seed), groundwork.sample_size)
    return list(dict.fromkeys([*groundwork.tried, *usual]))


def gather_pool(study: Study, snapshot: Snapshot, specs: list[ModelSpec], progress: Progress) -> Pool:
    fitted = refit(study, snapshot.current_filter()[0].record.groundwork, specs, part(progress, 0, 0.95))
    stories = snapshot.selection.stories_of(fitted.documents.rows)
    labelled = np.array(list(snapshot.verdicts.decided(Purpose.TRAINING)), np.int64)
    # A story that its word forms rule out never reaches a classifier, so it has nothing to teach one.
    outside = np.setdiff1d(labelled[~snapshot.unticked_only[labelled]], stories)
    added = None
    if len(outside):
        added = read_documents(
            study, fitted.vocabulary, snapshot.selection.leaders[outside], part(progress, 0.95, 1)
        )
    stories = np.concatenate([stories, outside])
    return Pool(fitted, added, stories, snapshot.verdicts.for_learning(stories))
