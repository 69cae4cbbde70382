"""From scores, labels and the user's own decisions to an outcome for every article."""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Floats, Integers
from floodgui.project.labels import Purpose
from floodgui.workflow.cleaning import Selection
from floodgui.workflow.outcomes import BY_THRESHOLD, Outcome, is_relevant, tally
from floodgui.workflow.verdicts import Verdicts


@dataclass(frozen=True, eq=False)
class Decisions:
    """Arrays are by story, unless they say otherwise."""

    scores: Floats
    threshold: float
    filter_scores: Floats
    """NaN also for a story that its word forms rule out. Quality figures go by these alone."""
    outcomes: Integers
    article_outcomes: Integers
    counts: dict[Outcome, int]
    """Of articles."""
    ranked: Integers
    """The stories that the threshold decides, lowest score first."""
    ranked_scores: Floats
    kept_from: Integers
    """How many articles are relevant when the threshold lies at each place in the ranking."""

    @property
    def kept(self) -> int:
        return self.kept_at(self.threshold)

    @property
    def filtered(self) -> int:
        """Articles that are either relevant or excluded."""
        return sum(count for outcome, count in self.counts.items() if outcome > Outcome.NOT_SCORED)

    def place(self, threshold: float) -> int:
        return int(np.searchsorted(self.ranked_scores, threshold))

    def kept_at(self, threshold: float) -> int:
        """Takes no longer for a million articles than for ten, so it can follow a drag."""
        return int(self.kept_from[self.place(threshold)])


def without_unticked(scores: Floats, unticked_only: Flags) -> Floats:
    return np.where(unticked_only, np.nan, scores)


def decide(
    scores: Floats,
    threshold: float,
    selection: Selection,
    unticked_only: Flags,
    verdicts: Verdicts,
    overrules: dict[int, bool],
) -> Decisions:
    outcomes = np.where(scores >= threshold, Outcome.REACHES_THRESHOLD, Outcome.BELOW_THRESHOLD).astype(
        np.uint8
    )
    outcomes[np.isnan(scores)] = Outcome.NOT_SCORED
    outcomes[unticked_only] = Outcome.UNTICKED_FORMS
    for purpose in Purpose:
        for story, relevant in verdicts.decided(purpose).items():
            outcomes[story] = Outcome.LABELLED_IN if relevant else Outcome.LABELLED_OUT
    for row, keep in overrules.items():
        if (overruled := selection.story_of(row)) is not None:
            outcomes[overruled] = Outcome.OVERRULED_IN if keep else Outcome.OVERRULED_OUT

    article_outcomes = selection.removal.copy()
    article_outcomes[selection.stays] = outcomes[selection.story[selection.stays]]
    is_open = np.isin(outcomes, BY_THRESHOLD)
    ranked = np.flatnonzero(is_open)[np.argsort(scores[is_open], kind="stable")]
    settled = selection.sizes[~is_open & is_relevant(outcomes)].sum()
    kept_from = settled + np.append(np.cumsum(selection.sizes[ranked][::-1])[::-1], 0)
    return Decisions(
        scores,
        threshold,
        without_unticked(scores, unticked_only),
        outcomes,
        article_outcomes,
        tally(article_outcomes),
        ranked,
        scores[ranked],
        kept_from,
    )
