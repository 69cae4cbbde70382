"""Labels by story. A label is stored on the article that was read, and holds for its reprints too."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Integers
from floodgui.i18n import tr
from floodgui.project.labels import Coder, Label, Purpose, Verdict
from floodgui.workflow.cleaning import Selection

UNLABELLED = -1


@dataclass(frozen=True)
class Verdicts:
    training: dict[int, Verdict]
    test: dict[int, Verdict]
    """The first coder's, or what the two coders settled on."""
    by_coder: dict[Coder, dict[int, Verdict]]
    """Test labels only."""
    mentions_count: bool

    @property
    def labelled(self) -> set[int]:
        return set(self.training).union(*self.by_coder.values())

    def given(self, purpose: Purpose, coder: Coder) -> dict[int, Verdict]:
        return self.training if purpose is Purpose.TRAINING else self.by_coder[coder]

    def decided(self, purpose: Purpose) -> dict[int, bool]:
        """Whether each story is relevant, without the unsure ones."""
        verdicts = self.training if purpose is Purpose.TRAINING else self.test
        truths = {story: verdict.is_relevant(self.mentions_count) for story, verdict in verdicts.items()}
        return {story: truth for story, truth in sorted(truths.items()) if truth is not None}

    def for_learning(self, stories: Integers) -> Integers:
        """1, 0 or UNLABELLED for these stories."""
        decided = self.decided(Purpose.TRAINING)
        labels = np.full(len(stories), UNLABELLED, np.int8)
        labelled = np.flatnonzero(np.isin(stories, list(decided)))
        labels[labelled] = [decided[story] for story in stories[labelled].tolist()]
        return labels


def by_story(labels: Iterable[Label], selection: Selection, mentions_count: bool) -> Verdicts:
    training: dict[int, Verdict] = {}
    by_coder: dict[Coder, dict[int, Verdict]] = {coder: {} for coder in Coder}
    for label in labels:
        story = selection.story_of(label.row)
        if story is not None:
            (training if label.purpose is Purpose.TRAINING else by_coder[label.coder])[story] = label.verdict
    # Added articles can join two stories into one. Once learned from, it is no longer a fair test.
    for verdicts in by_coder.values():
        for story in training.keys() & verdicts.keys():
            del verdicts[story]
    return Verdicts(training, by_coder[Coder.FIRST] | by_coder[Coder.SETTLED], by_coder, mentions_count)


def verdict_names() -> dict[Verdict, str]:
    return {
        Verdict.MAIN: tr("Main subject"),
        Verdict.MENTION: tr("Mention"),
        Verdict.RELEVANT: tr("Relevant"),
        Verdict.IRRELEVANT: tr("Not relevant"),
        Verdict.UNSURE: tr("Unsure"),
    }
