"""From chosen or dropped paths to imported files, asking about columns on the way."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from floodgui.errors import UserError
from floodgui.gui import dialogs, preferences
from floodgui.gui.session import Session
from floodgui.gui.steps.articles.columns_dialog import ColumnsDialog
from floodgui.gui.steps.articles.split_dialog import SplitDialog
from floodgui.i18n import counted, number, tr
from floodgui.importing.records import ReadOptions
from floodgui.importing.tables.articles import TablePreview
from floodgui.progress import Progress
from floodgui.project.articles import ImportedFile
from floodgui.workflow.intake import Intake, Pending, find_again, find_files, import_files, problems
from floodgui.workflow.previews import TableGroup, group_tables, lines_of, table_preview
from floodgui.workflow.queries import share_files, with_same_files
from floodgui.workflow.rereading import Rereading, read_again


class Importer(QObject):
    problems_found = Signal()
    own_project_needed = Signal(list)

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session, self._page = session, page

    def choose_files(self) -> None:
        self.add(dialogs.choose_files(self._page, tr("Add files")))

    def choose_folder(self) -> None:
        if folder := dialogs.choose_folder(self._page, tr("Add a folder")):
            self.add([folder])

    def add(self, paths: Sequence[Path]) -> None:
        def look(progress: Progress) -> tuple[dict[int, Pending], list[TableGroup]]:
            pending = find_files(paths, ReadOptions(), progress)
            return dict(enumerate(pending)), group_tables(pending, progress)

        if paths and self._session.study.project.path == preferences.sample_project():
            self.own_project_needed.emit(list(paths))  # Real articles must never mix with invented ones.
        elif paths:
            query = self._session.query
            self._session.run(tr("Import"), look, lambda found: self._confirm_columns(query, *found))

    def correct_columns(self, file: ImportedFile) -> None:
        def look(progress: Progress) -> tuple[Pending, TablePreview]:
            pending = find_again(file, progress)
            preview = table_preview(pending)
            if preview is None:
                raise UserError(tr("“{name}” is not a table, so it has no columns.").format(name=file.name))
            return pending, preview

        lane = self._session.dialog_lane
        self._session.run(
            tr("Import"), look, lambda found: self._replace(file, ColumnsDialog(self._page, lane, *found, 0))
        )

    def split(self, file: ImportedFile) -> None:
        def look(progress: Progress) -> tuple[Pending, list[str]]:
            pending = find_again(file, progress)
            return pending, lines_of(pending, progress)

        lane = self._session.dialog_lane
        self._session.run(
            tr("Import"), look, lambda found: self._replace(file, SplitDialog(self._page, lane, *found))
        )

    def _replace(self, file: ImportedFile, dialog: ColumnsDialog | SplitDialog) -> None:
        session, query = self._session, self._session.query

        def report(result: Rereading) -> None:
            self._report(result.intake)
            if result.left_behind:
                text = tr(
                    "Labelled or hand-decided articles that are no longer there: {count}. Undo brings them back."
                )
                dialogs.tell(self._page, text.format(count=number(result.left_behind)))

        def go_ahead() -> None:
            pending = dialog.corrected()
            session.run(
                tr("Import"),
                lambda progress: read_again(session.study, query, file, pending, progress),
                report,
            )

        dialog.accepted.connect(go_ahead)
        dialog.open()

    def _confirm_columns(self, query: int, pending: dict[int, Pending], groups: list[TableGroup]) -> None:
        if not groups:
            self._import(query, list(pending.values()))
            return
        positions, lane = groups[0].positions, self._session.dialog_lane
        dialog = ColumnsDialog(self._page, lane, pending[positions[0]], groups[0].preview, len(positions) - 1)
        others = {position: each for position, each in pending.items() if position not in positions}

        def go_on() -> None:
            options = dialog.corrected().options
            corrected = {position: replace(pending[position], options=options) for position in positions}
            self._confirm_columns(query, pending | corrected, groups[1:])

        def leave_out() -> None:
            dialog.reject()
            self._confirm_columns(query, others, groups[1:])

        dialog.accepted.connect(go_on)
        if others:
            dialog.offer(tr("Leave out"), leave_out)
        dialog.open()

    def _import(self, query: int, pending: list[Pending]) -> None:
        session = self._session
        alike = with_same_files(session.study, query)

        def report(intake: Intake) -> None:
            self._report(intake)
            if alike and intake.files:
                question = tr(
                    "Other queries had the same files as this one. Should they get the new ones too?"
                )
                dialogs.ask(
                    self._page,
                    question,
                    {
                        tr("Add to them too"): lambda: session.act(share_files, query, alike),
                        tr("Only to this query"): int,
                    },
                )

        session.run(
            tr("Import"), lambda progress: import_files(session.study, query, pending, progress), report
        )

    def _report(self, intake: Intake) -> None:
        count = sum(file.count for file in intake.files)
        sentences = [counted(count, tr("Imported {n} article."), tr("Imported {n} articles."))]
        if intake.repeated:
            sentences.append(
                counted(
                    len(intake.repeated),
                    tr("{n} file was already there, and added nothing."),
                    tr("{n} files were already there, and added nothing."),
                )
            )
        self._session.announced.emit(" ".join(sentences))
        if any(problems(file) for file in intake.files):
            self.problems_found.emit()
