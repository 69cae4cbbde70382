"""Step 5."""

from dataclasses import dataclass

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedWidget

from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.steps.check.compare_tab import CompareTab
from floodgui.gui.steps.check.improve_tab import ImproveTab
from floodgui.gui.steps.check.labeller import Labeller, Round
from floodgui.gui.steps.check.labels_tab import LabelsTab
from floodgui.gui.steps.check.quality_tab import QualityTab
from floodgui.gui.steps.step import Step, tabs
from floodgui.i18n import number, tr
from floodgui.progress import Progress
from floodgui.project.labels import Purpose
from floodgui.project.state import Method
from floodgui.relevance.quick_check import QUICK_CHECK_STORIES
from floodgui.workflow import choices
from floodgui.workflow.comparing import Comparison, compare
from floodgui.workflow.description import format_theta
from floodgui.workflow.labelling import can_refine, supported_theta
from floodgui.workflow.quality import Assessment, assess
from floodgui.workflow.snapshot import Snapshot

FEWEST_TO_SUPPORT = 15


@dataclass(frozen=True)
class _Findings:
    snapshot: Snapshot
    assessment: Assessment | None
    comparison: Comparison


class CheckStep(Step):
    def __init__(self, session: Session) -> None:
        help_line = tr(
            "Read and label some articles, to make the filter better and to find out how good it is."
        )
        super().__init__(session, Place.CHECK, help_line)
        self._lane = session.new_lane()
        self._placing_lane = session.new_lane()
        self._has_just_labelled = False
        self.labels, self.quality = LabelsTab(session), QualityTab(session)
        self.improve, self.compare = ImproveTab(session), CompareTab(session, self.quality.reveal)
        self.tabs = tabs(
            tr("Check"),
            {
                self.labels: tr("Labels"),
                self.improve: tr("Improve"),
                self.quality: tr("Quality"),
                self.compare: tr("Compare"),
            },
        )
        self.labeller = Labeller(session)
        self.labels.round_ready.connect(self._begin)
        self.labeller.finished.connect(self._end)
        self._views = QStackedWidget()
        self._views.addWidget(self.tabs)
        self._views.addWidget(self.labeller)
        self.fill(self._views)

    def display(self, snapshot: Snapshot) -> None:
        current = self.labeller.round
        if current is not None:
            if (current.snapshot.query, current.snapshot.selection.fingerprint) == (
                snapshot.query,
                snapshot.selection.fingerprint,
            ):
                self.main_button.hide()
                self.banner.say("")
                return
            self.labeller.end()
        if len(snapshot.verdicts.training) < QUICK_CHECK_STORIES and not snapshot.verdicts.test:
            self.set_main(tr("Start the quick check"), self.labels.start_quick_check)
        self.labels.display(snapshot)
        self.improve.display(snapshot)
        study = self.session.study

        def examine(progress: Progress) -> _Findings:
            return _Findings(snapshot, assess(study, snapshot), compare(study, snapshot, progress))

        self._lane.start(examine, self._show_findings)
        if snapshot.verdicts.training and snapshot.uses_topics and snapshot.has_filter:
            self._placing_lane.start(lambda _: supported_theta(snapshot), self._suggest)
        else:
            self._placing_lane.cancel()
            if (
                snapshot.state.method is Method.REFINED
                and self.banner.isHidden()
                and not snapshot.has_learned(Method.REFINED)
            ):
                self._point_to_improve(tr("The refined classifier has not learned your newest labels yet."))

    def _show_findings(self, findings: _Findings) -> None:
        self.quality.display(findings.snapshot, findings.assessment)
        self.compare.display(findings.snapshot, findings.comparison, findings.assessment)

    def _suggest(self, theta: float) -> None:
        snapshot = self.snapshot
        assert snapshot.decisions is not None
        # Each click would move θ further on the same labels, so it is offered once for each set of them.
        is_placed = (
            snapshot.state.placed_with.get(snapshot.current_filter()[0].number)
            == snapshot.training_fingerprint
        )
        if theta != snapshot.decisions.threshold and not is_placed:
            text = tr("Your labels suggest θ = {theta}, which keeps {new} articles instead of {old}.").format(
                theta=format_theta(theta),
                new=number(snapshot.decisions.kept_at(theta)),
                old=number(snapshot.decisions.kept),
            )
            self.banner.say(
                text,
                (tr("Use this θ"), lambda: self.session.act(choices.place_theta, snapshot, theta)),
                "note",
            )
        elif len(snapshot.verdicts.decided(Purpose.TRAINING)) < FEWEST_TO_SUPPORT and self._has_just_labelled:
            self.banner.say(
                tr("There are too few labels yet to tell whether θ is in the right place."), role="note"
            )
        elif can_refine(snapshot) and self._has_just_labelled:
            self._point_to_improve(
                tr("Your labels support the present θ, and are enough for the refined classifier.")
            )
        elif self._has_just_labelled:
            self.banner.say(tr("Your labels support the present θ."), role="note")

    def _point_to_improve(self, text: str) -> None:
        self.banner.say(
            text,
            (tr("Go to {step}").format(step=tr("Improve")), lambda: self.tabs.setCurrentWidget(self.improve)),
            "note",
        )

    def _begin(self, new_round: Round) -> None:
        if not self.isVisible() or new_round.snapshot.query != self.session.query:
            return
        for lane in (self._lane, self._placing_lane):
            lane.cancel()
        self._has_just_labelled = new_round.purpose is Purpose.TRAINING
        self.main_button.hide()
        self.banner.say("")
        self._views.setCurrentWidget(self.labeller)
        self.labeller.begin(new_round)

    def _end(self) -> None:
        self._views.setCurrentWidget(self.tabs)
        self.session.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._has_just_labelled = False
            self.labeller.end()
