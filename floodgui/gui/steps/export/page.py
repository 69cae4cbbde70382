"""Step 6."""

from datetime import datetime

from PySide6.QtCore import Signal

from floodgui.gui import dialogs
from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.steps.export.options import OptionsPanel
from floodgui.gui.steps.export.saving import SavedBanner, export_articles, save_report
from floodgui.gui.steps.step import Step, tabs
from floodgui.gui.widgets.basics import (
    Banner,
    button,
    card,
    column,
    growing,
    help_text,
    label,
    line_edit,
    panel,
    row,
    scrolling,
)
from floodgui.gui.widgets.table import TextTable
from floodgui.gui.widgets.timeline import Timeline
from floodgui.i18n import counted, number, tr
from floodgui.project.state import Provenance
from floodgui.workflow.export_history import ExportRecord, earlier_exports, restore
from floodgui.workflow.outcomes import CLEANED, EXCLUDED, Outcome
from floodgui.workflow.quality import Assessment, assess
from floodgui.workflow.quality_text import quality_statement
from floodgui.workflow.snapshot import Snapshot

SIDE_CHARACTERS = 42


class ExportStep(Step):
    quick_check_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(
            session, Place.EXPORT, tr("Save the relevant articles, and a report on how they were chosen.")
        )
        self._lane = session.new_lane()
        self._exports: list[ExportRecord] = []
        self.timeline = Timeline(session)
        self.saved = SavedBanner()
        self.total, self.flow, self.quality = label(role="heading", wrap=True), help_text(), Banner()
        self.options = OptionsPanel()
        side = scrolling(column(card(self.total, self.flow, self.quality, self.options, None)))
        side.setFixedWidth(SIDE_CHARACTERS * self.fontMetrics().averageCharWidth() + 30)

        self.provenance = [
            line_edit(tr("Database"), tr("For example: wiso")),
            line_edit(tr("Database query"), tr("Exactly as you typed it there")),
            line_edit(tr("Date of the search")),
        ]
        for edit in self.provenance:
            edit.editingFinished.connect(self._save_provenance)
        self.report = button(tr("Save the methods report…"), self._save_report)
        explanation = tr(
            "The report has a methods paragraph for your paper, the flow of articles, every setting and the quality "
            "figures. It holds no article's text, so you can share it. Say here where the articles came from."
        )
        fields = (part for edit in self.provenance for part in (label(edit.accessibleName()), edit))
        report_tab = panel(column(card(help_text(explanation), *fields, row(self.report, None), None)))

        self.history = TextTable(
            tr("Earlier exports"),
            [tr("File"), tr("Time"), tr("Relevant")],
            16,
            tr("Nothing has been exported yet."),
        )
        self.restore = button(tr("Restore this export's filter"), self._restore)
        self.history.picked.connect(lambda _: self.restore.setEnabled(True))
        note = help_text(
            tr(
                "This brings back that export's files, keywords, model, θ and hand decisions. Newer labels stay."
            )
        )
        history_tab = panel(column(self.history, note, row(self.restore, None)))
        self.tabs = tabs(
            tr("Export"),
            {
                panel(row(growing(self.timeline), side, spacing=10)): tr("Articles"),
                report_tab: tr("Methods report"),
                history_tab: tr("Earlier exports"),
            },
        )
        self.fill(column(self.saved, growing(self.tabs)))

    def display(self, snapshot: Snapshot) -> None:
        assert snapshot.decisions is not None
        self.set_main(tr("Export to Excel…"), self._export)
        self.main_button.setEnabled(snapshot.has_filter)
        self.report.setEnabled(snapshot.has_filter)
        counts, study = snapshot.counts, self.session.study
        self.total.setText(
            counted(snapshot.decisions.kept, tr("{n} relevant article"), tr("{n} relevant articles"))
        )
        self.flow.setText(
            tr(
                "Imported: {imported}\nRemoved in cleaning: {cleaned}\nNot scored: {not_scored}\nExcluded: {excluded}"
            ).format(
                imported=number(len(snapshot.selection.rows)),
                cleaned=number(sum(counts[outcome] for outcome in CLEANED)),
                not_scored=number(counts[Outcome.NOT_SCORED]),
                excluded=number(sum(counts[outcome] for outcome in EXCLUDED)),
            )
        )
        self.timeline.display([snapshot])
        self.restore.setEnabled(False)
        for edit, text in zip(self.provenance, vars(snapshot.state.provenance).values(), strict=True):
            if not edit.isModified():
                edit.setText(text)
        self._lane.start(
            lambda _: (assess(study, snapshot), earlier_exports(study, snapshot.query)),
            lambda found: self._show(*found),
        )

    def _show(self, assessment: Assessment | None, exports: list[ExportRecord]) -> None:
        if assessment is None or assessment.was_seen:
            self.quality.say(quality_statement(assessment), role="note" if assessment else "warning")
        else:
            self.quality.say(tr("The workbook and the report will show the test results."), role="note")
        self._exports = exports[::-1]
        self.history.show_rows(
            [
                (each.file_name, f"{datetime.fromisoformat(each.time):%Y-%m-%d %H:%M}", number(each.relevant))
                for each in self._exports
            ]
        )
        self.restore.setEnabled(self.history.current is not None)

    def _export(self) -> None:
        if self.snapshot.verdicts.labelled or self._exports:
            self._choose_file()
            return
        question = tr(
            "Nobody has checked this filter yet. In the quick check you read about 20 articles, which shows "
            "whether θ is in the right place. It takes five minutes."
        )
        dialogs.ask(
            self,
            question,
            {
                tr("Start the quick check"): self.quick_check_wanted.emit,
                tr("Export unchecked"): self._choose_file,
            },
        )

    def _choose_file(self) -> None:
        options = self.options.chosen(self.timeline.counting)
        export_articles(
            self, self.session, [self.session.query], self.snapshot.name, options, self.saved.show_file
        )

    def _save_report(self) -> None:
        self._save_provenance()
        save_report(self, self.session, [self.session.query], self.snapshot.name, self.saved.show_file)

    def _save_provenance(self) -> None:
        if any(edit.isModified() for edit in self.provenance):
            for edit in self.provenance:
                edit.setModified(False)
            provenance = Provenance(*(edit.text().strip() for edit in self.provenance))
            self.session.change(tr("Describe the search"), provenance=provenance)

    def _restore(self) -> None:
        self.session.act(restore, self.session.query, self._exports[self.history.current or 0])
        self.session.announced.emit(tr("The filter of that export is back."))
