"""How good the filter is. The figures go by its own decisions, never by labels that overrule it."""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Floats, Integers
from floodgui.i18n import counted, number, tr
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.relevance.agreement import Agreement, agreement
from floodgui.relevance.evaluation import Confusion, Estimate, errors_by_group, share
from floodgui.workflow.holdout import current_look, gaps, looks, record_look
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

FEW_TEST_LABELS = 50


@dataclass(frozen=True, eq=False)
class Evidence:
    """Labelled stories beside their scores. One that was ruled out or not scored has NaN, and is never kept."""

    stories: Integers
    truth: Flags
    is_main: Flags
    scores: Floats
    unsure: int

    def confusion(self, threshold: float) -> Confusion:
        return Confusion.of(self.truth, self.scores >= threshold)

    def main_kept(self, threshold: float) -> Estimate | None:
        return share(int((self.scores[self.is_main] >= threshold).sum()), int(self.is_main.sum()))

    def false_positives(self, threshold: float) -> Integers:
        return self.stories[~self.truth & (self.scores >= threshold)]

    def false_negatives(self, threshold: float) -> Integers:
        return self.stories[self.truth & ~(self.scores >= threshold)]


@dataclass(frozen=True, eq=False)
class Assessment:
    """The filter on the test labels."""

    evidence: Evidence
    threshold: float
    caveats: tuple[str, ...]
    was_seen: bool
    """Whether exactly these results have been shown before."""
    is_spent: bool
    """Whether the filter changed after results were seen."""

    @property
    def confusion(self) -> Confusion:
        return self.evidence.confusion(self.threshold)


def gather_evidence(snapshot: Snapshot, purpose: Purpose, scores: Floats) -> Evidence:
    verdicts = snapshot.verdicts.training if purpose is Purpose.TRAINING else snapshot.verdicts.test
    decided = snapshot.verdicts.decided(purpose)
    stories = np.array(list(decided), np.int64)
    return Evidence(
        stories,
        np.array(list(decided.values()), np.bool_),
        np.array([verdicts[story] is Verdict.MAIN for story in decided], np.bool_),
        scores[stories],
        len(verdicts) - len(decided),
    )


def assess(study: Study, snapshot: Snapshot) -> Assessment | None:
    """None without a filter or test labels. Whoever shows the figures calls `reveal` instead."""
    if snapshot.decisions is None or not snapshot.verdicts.decided(Purpose.TEST):
        return None
    evidence = gather_evidence(snapshot, Purpose.TEST, snapshot.decisions.filter_scores)
    now, earlier = current_look(snapshot), looks(study, snapshot)
    caveats = []
    versions = len({look.filter for look in [*earlier, now]})
    if versions > 1:
        caveats.append(
            tr(
                "The filter was changed after test results had been seen ({versions} versions on the same "
                "labels), so these figures may be too good."
            ).format(versions=number(versions))
        )
    revised = {
        row for look in earlier for row, old in look.verdicts.items() if now.verdicts.get(row, old) != old
    }
    if revised:
        caveats.append(
            counted(
                len(revised),
                tr("{n} test label was changed after results had been seen."),
                tr("{n} test labels were changed after results had been seen."),
            )
        )
    if gaps(study, snapshot):
        caveats.append(
            tr(
                "The test labels are not exactly floodgui's own random sample: labels were imported, or the "
                "articles changed. The figures hold only if the labelled articles are a random sample."
            )
        )
    if len(evidence.stories) < FEW_TEST_LABELS:
        caveats.append(tr("There are few test labels, so go by the intervals and not by the figures alone."))
    return Assessment(evidence, snapshot.decisions.threshold, tuple(caveats), now in earlier, versions > 1)


def reveal(study: Study, snapshot: Snapshot) -> Assessment | None:
    if snapshot.decisions is not None:
        record_look(study, snapshot)
    return assess(study, snapshot)


def errors_by_year(snapshot: Snapshot, evidence: Evidence, threshold: float) -> dict[str, Confusion]:
    years = snapshot.catalogue.day[snapshot.selection.leaders[evidence.stories]].astype("datetime64[Y]")
    names = [tr("No date") if np.isnat(year) else str(year) for year in years]
    return errors_by_group(evidence.truth, evidence.scores >= threshold, names)


def errors_by_source(snapshot: Snapshot, evidence: Evidence, threshold: float) -> dict[str, Confusion]:
    sources = snapshot.catalogue.source[snapshot.selection.leaders[evidence.stories]]
    names = [snapshot.catalogue.sources[source] or tr("No source") for source in sources]
    return errors_by_group(evidence.truth, evidence.scores >= threshold, names)


def coder_agreement(snapshot: Snapshot) -> tuple[Agreement, list[int]] | None:
    """Agreement on relevant or not, and the stories on which the two coders differ."""
    verdicts = snapshot.verdicts
    first, second = verdicts.by_coder[Coder.FIRST], verdicts.by_coder[Coder.SECOND]
    both = sorted(first.keys() & second.keys())
    if not both:
        return None
    result = agreement(
        *([coder[story].is_relevant(verdicts.mentions_count) for story in both] for coder in (first, second))
    )
    return result, [both[position] for position in result.disputed]
