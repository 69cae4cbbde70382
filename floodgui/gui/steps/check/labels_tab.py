"""The kinds of label, each with its count and the ways to add more."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from floodgui.gui import dialogs
from floodgui.gui.session import Session
from floodgui.gui.steps.check.labeller import Round
from floodgui.gui.widgets.basics import (
    Choice,
    button,
    card,
    column,
    help_text,
    label,
    menu_button,
    row,
    scrolling,
)
from floodgui.i18n import number, tr
from floodgui.progress import Progress
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.relevance.quick_check import QUICK_CHECK_STORIES
from floodgui.workflow import labelling
from floodgui.workflow.holdout import count_set_aside, labels_missing, labels_wanted, next_for_testing
from floodgui.workflow.label_files import LabelImport, export_labels, match_labels, save_labels
from floodgui.workflow.methods_text import agreement_statement
from floodgui.workflow.refresh import take_snapshot
from floodgui.workflow.snapshot import Snapshot

MARGINS = (0.15, 0.1, 0.05, 0.03)
USUAL_MARGIN = 0.1
PICKED_AT_ONCE = 2
PICKED_FOR_EXCEL = 50
SHOWN_PROBLEMS = 6

Picker = Callable[[Snapshot, Progress], list[int]]


class LabelsTab(QWidget):
    round_ready = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._margin = USUAL_MARGIN
        self.quick = button(tr("Start the quick check"), self.start_quick_check)
        self.training = button(tr("Label for training"), self._start_training)
        self.test = button(
            tr("Label for testing"),
            lambda: self._start(tr("Test labels"), Purpose.TEST, Coder.FIRST, self._test_stories),
        )
        self.second = button(
            tr("Label as second coder"),
            lambda: self._start(tr("Second coder"), Purpose.TEST, Coder.SECOND, self._second_stories),
        )
        self.settle = button(
            tr("Settle differences"),
            lambda: self._start(
                tr("Differences"), Purpose.TEST, Coder.SETTLED, lambda s, _: labelling.unsettled(s)
            ),
        )
        margins = {
            margin: tr("± {points} percentage points").format(points=round(100 * margin))
            for margin in MARGINS
        }
        self.margin = Choice(tr("Wanted margin"), margins, self._choose_margin)
        self.margin.show_value(self._margin)
        self.training_more = self._further_actions(Purpose.TRAINING, Coder.FIRST, self._training_stories)
        self.test_more = self._further_actions(Purpose.TEST, Coder.FIRST, self._test_stories)
        self.second_more = self._further_actions(Purpose.TEST, Coder.SECOND, self._second_stories)
        self.quick_status, self.training_status = label(wrap=True), label(wrap=True)
        self.test_status, self.second_status = label(wrap=True), label(wrap=True)
        cards = [
            (
                tr("Quick check: place θ"),
                tr(
                    "Read about 20 articles, and floodgui suggests where θ belongs. They count as training labels."
                ),
                self.quick_status,
                row(self.quick),
            ),
            (
                tr("Training labels: make the filter better"),
                tr(
                    "floodgui picks the articles it can learn most from. About 50 make a clearly better filter."
                ),
                self.training_status,
                row(self.training, self.training_more),
            ),
            (
                tr("Test labels: find out how good it is"),
                tr("A random sample that the filter never learns from. Only these give figures for a paper."),
                self.test_status,
                row(self.margin, self.test, self.test_more),
            ),
            (
                tr("Second coder: show that the labels hold"),
                tr("A colleague labels the same test sample, without seeing your labels."),
                self.second_status,
                row(self.settle, self.second, self.second_more),
            ),
        ]
        rows = []
        for heading, explanation, status, buttons in cards:
            line = row(
                column(label(heading, "heading"), help_text(explanation), status, spacing=4),
                buttons,
                spacing=20,
            )
            line.setStretch(0, 1)
            rows.append(card(line))
        self.setLayout(row(scrolling(column(*rows, None))))

    def display(self, snapshot: Snapshot) -> None:
        verdicts = snapshot.verdicts
        done = min(len(verdicts.training), QUICK_CHECK_STORIES)
        self.quick_status.setText(tr("Read: {done} of {count}.").format(done=done, count=QUICK_CHECK_STORIES))
        truths = list(verdicts.decided(Purpose.TRAINING).values())
        self.training_status.setText(
            tr("Relevant: {relevant}. Not relevant: {irrelevant}. Unsure: {unsure}.").format(
                relevant=number(sum(truths)),
                irrelevant=number(len(truths) - sum(truths)),
                unsure=number(len(verdicts.training) - len(truths)),
            )
        )
        needed, set_aside = labels_wanted(snapshot, self._margin), count_set_aside(snapshot)
        status = tr("Labelled: {done}. For this margin you need at most about {needed}.")
        if needed > set_aside:
            status = tr("Labelled: {done} of the {set_aside} set aside. This margin may need about {needed}.")
        self.test_status.setText(
            status.format(done=number(len(verdicts.test)), needed=number(needed), set_aside=number(set_aside))
        )
        self.second_status.setText(agreement_statement(snapshot) or tr("No labels from a second coder yet."))
        self.second.setEnabled(bool(labelling.for_second_coder(snapshot)))
        self.second_more.setEnabled(bool(verdicts.test))
        self.settle.setVisible(bool(labelling.unsettled(snapshot)))

    def _choose_margin(self, margin: float) -> None:
        self._margin = margin
        self._session.with_snapshot(self.display)

    def start_quick_check(self) -> None:
        def pick(snapshot: Snapshot, _: Progress) -> list[int]:
            missing = QUICK_CHECK_STORIES - len(snapshot.verdicts.training)
            count = missing if missing > 0 else QUICK_CHECK_STORIES
            return labelling.for_quick_check(self._session.study, snapshot, count)

        self._start(tr("Quick check"), Purpose.TRAINING, Coder.FIRST, pick)

    def _start_training(self) -> None:
        study, query = self._session.study, self._session.query

        def pick_more(so_far: Collection[int], progress: Progress) -> list[int]:
            snapshot = take_snapshot(study, query, progress)
            return labelling.most_informative(study, snapshot, so_far, PICKED_AT_ONCE, progress)

        self._start(
            tr("Training labels"), Purpose.TRAINING, Coder.FIRST, lambda _, p: pick_more((), p), pick_more
        )

    def _start(
        self,
        title: str,
        purpose: Purpose,
        coder: Coder,
        pick: Picker,
        pick_more: Callable[[Collection[int], Progress], list[int]] | None = None,
    ) -> None:
        def prepare(snapshot: Snapshot, progress: Progress) -> Round:
            return Round(
                title, snapshot, purpose, coder, labelling.at_least_one(pick(snapshot, progress)), pick_more
            )

        self._session.run_on_snapshot(tr("Picking articles"), prepare, self.round_ready.emit)

    def _training_stories(self, snapshot: Snapshot, progress: Progress) -> list[int]:
        return labelling.most_informative(self._session.study, snapshot, (), PICKED_FOR_EXCEL, progress)

    def _test_stories(self, snapshot: Snapshot, _: Progress) -> list[int]:
        return next_for_testing(self._session.study, snapshot, labels_missing(snapshot, self._margin))

    def _second_stories(self, snapshot: Snapshot, _: Progress) -> list[int]:
        return labelling.for_second_coder(snapshot)

    def _further_actions(self, purpose: Purpose, coder: Coder, pick: Picker) -> QWidget:
        def unlabelled(snapshot: Snapshot, progress: Progress) -> dict[int, Verdict | None]:
            return dict.fromkeys(labelling.at_least_one(pick(snapshot, progress)))

        def labelled(snapshot: Snapshot, _: Progress) -> dict[int, Verdict | None]:
            return dict(snapshot.verdicts.given(purpose, coder))

        actions = {
            tr("Save articles to label…"): partial(self._export, tr("Articles to label"), unlabelled),
            tr("Save the labels so far…"): partial(self._export, tr("Labels"), labelled),
            tr("Read labels from a file…"): partial(self._import, purpose, coder),
            tr("Review the labels so far"): partial(
                self._start,
                tr("Review"),
                purpose,
                coder,
                lambda snapshot, _: list(snapshot.verdicts.given(purpose, coder)),
            ),
        }
        return menu_button(tr("More"), actions)

    def _export(self, stem: str, labels: Callable[[Snapshot, Progress], dict[int, Verdict | None]]) -> None:
        kinds = [(tr("Excel workbook"), ".xlsx"), ("CSV", ".csv")]
        if path := dialogs.choose_destination(self, stem, stem, kinds):
            self._session.run_on_snapshot(
                stem,
                lambda snapshot, progress: export_labels(
                    self._session.study, snapshot, labels(snapshot, progress), path, progress
                ),
                lambda _: self._session.announced.emit(tr("Saved {path}").format(path=path)),
            )

    def _import(self, purpose: Purpose, coder: Coder) -> None:
        def ask_or_save(result: LabelImport) -> None:
            question = tr(
                "The file would replace labels that are already there ({count}). This cannot be undone."
            )
            if result.replaced:
                dialogs.ask(
                    self,
                    question.format(count=number(result.replaced)),
                    {tr("Replace them"): lambda: save(result)},
                )
            else:
                save(result)

        def save(result: LabelImport) -> None:
            self._session.act(save_labels, result)
            summary = tr("Labels read: {count}.").format(count=number(result.count))
            self._session.announced.emit(summary)
            if result.problems:
                dialogs.tell(
                    self,
                    "\n\n".join([summary, *result.problems[:SHOWN_PROBLEMS]]),
                    "\n".join(result.problems[SHOWN_PROBLEMS:]),
                )

        if path := dialogs.choose_file(
            self, tr("Labels"), tr("Tables") + " (*.xlsx *.xls *.ods *.csv *.tsv *.txt)"
        ):
            self._session.run_on_snapshot(
                tr("Labels"),
                lambda snapshot, progress: match_labels(
                    self._session.study, snapshot, path, purpose, coder, progress
                ),
                ask_or_save,
            )
