"""Two ways to a better filter from training labels: the refined classifier, and tuning topics and θ."""

from PySide6.QtWidgets import QWidget

from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import (
    Choice,
    Number,
    button,
    card,
    column,
    growing,
    help_text,
    label,
    row,
    tooltip,
)
from floodgui.gui.widgets.table import TextTable
from floodgui.i18n import number, percent, tr
from floodgui.progress import Progress
from floodgui.project.state import Method
from floodgui.relevance.goal import Aim, Goal
from floodgui.relevance.refined import FEWEST_LABELS, FEWEST_OF_EACH
from floodgui.relevance.tuning import Option, Origin
from floodgui.workflow.labelling import can_refine
from floodgui.workflow.methods import use_method
from floodgui.workflow.models import describe_spec
from floodgui.workflow.quality_text import without_interval
from floodgui.workflow.refining import Proposal, adopt_refined, propose_refined
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.tuning import Tuning, adopt_rule, search_rules


class RefinedCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lane = session.new_lane()
        self._lane.failed.connect(self._forget)
        self._proposed_for: object = None
        self.proposal: Proposal | None = None
        self.status = label(wrap=True)
        self.status.setToolTip(
            tooltip(tr("Cross-validated: each label is judged by a classifier that has not seen it."))
        )
        self.use = button("", self.adopt)
        self.go_back = button(
            tr("Go back to topics and θ"), lambda: session.act(use_method, session.query, Method.TOPICS)
        )
        explanation = tr("It learns from your labels which topics, words and keyword passages matter.")
        line = row(self.status, self.use, self.go_back)
        line.setStretch(0, 1)
        heading = row(
            label(tr("Refined classifier"), "heading"), label(explanation, "muted"), None, spacing=12
        )
        self.setLayout(column(card(heading, line)))

    def display(self, snapshot: Snapshot) -> None:
        """Retrains in the background whenever the labels have changed. The filter changes only on a click."""
        is_in_use = snapshot.state.method is Method.REFINED
        self.go_back.setVisible(is_in_use)
        self.use.setText(
            tr("Update it with the new labels") if is_in_use else tr("Use the refined classifier")
        )
        self.use.setVisible(not (is_in_use and snapshot.has_learned(Method.REFINED)))
        inputs = (snapshot.state.model, snapshot.rule, snapshot.training_fingerprint, snapshot.basis)
        if inputs == self._proposed_for:
            return
        self._proposed_for, self.proposal = inputs, None
        self.use.setEnabled(False)
        if snapshot.has_filter and can_refine(snapshot):
            self.status.setText(tr("Learning from your labels…"))
            self._lane.start(
                lambda progress: propose_refined(self._session.study, snapshot, progress), self._offer
            )
        else:
            self._lane.cancel()
            self.status.setText(
                tr(
                    "It needs up-to-date topics and {count} training labels, at least {each} of each kind."
                ).format(count=FEWEST_LABELS, each=FEWEST_OF_EACH)
            )

    def _forget(self) -> None:
        self._proposed_for = None
        self.status.clear()

    def _offer(self, proposal: Proposal) -> None:
        self.proposal = proposal
        self.use.setEnabled(True)
        self.status.setText(
            tr(
                "Cross-validated on your {count} training labels: F1 {refined}, against {topics} for topics and θ. "
                "That is a guide, not a test result."
            ).format(
                count=number(proposal.topics.total),
                refined=without_interval(proposal.validation.confusion.f1),
                topics=without_interval(proposal.topics.f1),
            )
        )

    def adopt(self) -> None:
        if (proposal := self.proposal) is not None:
            self._session.run_on_snapshot(
                tr("Refined classifier"),
                lambda snapshot, progress: adopt_refined(
                    self._session.study, snapshot, proposal, True, progress
                ),
            )


class TuningCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._tuning: Tuning | None = None
        aims = {
            Aim.F1: tr("Best F1"),
            Aim.BALANCED: tr("Balanced precision and recall"),
            Aim.PRECISION: tr("Precision first"),
            Aim.RECALL: tr("Recall of at least"),
        }
        self.aim = Choice(tr("Goal"), aims, lambda aim: self.recall.setVisible(aim is Aim.RECALL))
        self.recall = Number(tr("Recall of at least"), 50, 100)
        self.recall.setSuffix(" %")
        self.recall.setValue(90)
        self.search = button(tr("Search"), self._search)
        self.use = button(tr("Use the selected"), self._adopt)
        titles = [tr("Candidate"), "θ", tr("Precision"), tr("Recall"), tr("F1"), tr("Kept"), tr("Coherence")]
        self.options = TextTable(
            tr("Candidates"),
            titles,
            6,
            tr("Search tries LDA and NMF, several numbers of topics, both keyword rules and θ."),
        )
        self.options.horizontalHeader().setToolTip(
            tooltip(tr("Coherence: how well each topic's top words go together, from −1 to 1."))
        )
        self.steadiness = help_text()
        foot = row(self.steadiness, self.use)
        foot.setStretch(0, 1)
        head = row(label(tr("Tune topics and θ"), "heading"), None, self.aim, self.recall, self.search)
        self.setLayout(column(growing(card(head, self.options, foot))))
        self.recall.hide()
        self._show(None)

    def display(self, snapshot: Snapshot) -> None:
        assert snapshot.model is not None
        if self._tuning and (
            self._tuning.fitted.groundwork != snapshot.model.record.groundwork or not snapshot.has_filter
        ):
            self._show(None)

    def _search(self) -> None:
        goal = Goal(self.aim.value, self.recall.value() / 100)
        self._session.run_on_snapshot(
            tr("Tuning"),
            lambda snapshot, progress: search_rules(self._session.study, snapshot, goal, progress),
            self._show,
        )

    def _show(self, tuning: Tuning | None) -> None:
        self._tuning = tuning
        self.use.setEnabled(tuning is not None)
        self.options.show_rows([_option_row(tuning, option) for option in tuning.options] if tuning else [])
        self.steadiness.clear()
        if tuning:
            self.options.point_at(0)
            self.steadiness.setText(
                tr(
                    "The first should do best on all articles. Figures are on the training labels, so they are no test. "
                    "With {seeds} other seeds, its kept stories overlap by {low} to {high}."
                ).format(
                    seeds=len(tuning.stability.seeds),
                    low=percent(min(tuning.stability.overlaps)),
                    high=percent(max(tuning.stability.overlaps)),
                )
            )

    def _adopt(self) -> None:
        tuning = self._tuning
        assert tuning is not None
        option = tuning.options[self.options.current or 0]

        def adopt(snapshot: Snapshot, progress: Progress) -> None:
            adopt_rule(self._session.study, snapshot, tuning.fitted, option.candidate, option.rule, progress)

        self._session.run_on_snapshot(
            tr("Tuning"),
            adopt,
            lambda _: self._session.announced.emit(tr("The tuned topics and θ are now the filter.")),
        )


def _option_row(tuning: Tuning, option: Option) -> list[str]:
    origin = {
        Origin.AUTOMATIC: tr("topics picked by floodgui"),
        Origin.RANK: tr("keyword in the top {k} words").format(k=number(option.setting or 0)),
        Origin.PROBABILITY: tr("keyword probability of {gamma} or more").format(
            gamma=percent(option.setting or 0, 2)
        ),
    }[option.origin]
    spec, training = tuning.fitted.candidates[option.candidate].model.spec, option.training
    return [
        f"{describe_spec(spec)}: {origin} ({len(option.rule.topics)})",
        number(option.rule.theta, 3),
        *map(without_interval, (training.precision, training.recall, training.f1)),
        percent(option.share_kept),
        number(option.coherence, 2),
    ]


class ImproveTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.refined, self.tuning = RefinedCard(session), TuningCard(session)
        self.setLayout(column(self.refined, growing(self.tuning), spacing=10))

    def display(self, snapshot: Snapshot) -> None:
        self.refined.display(snapshot)
        self.tuning.display(snapshot)
