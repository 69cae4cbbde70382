"""From chosen or dropped paths to imported files, asking about columns on the way."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from floodgui.errors import UserError
from floodgui.gui import dialogs
from floodgui.gui.session import Session
from floodgui.gui.steps.articles.columns_dialog import ColumnsDialog
from floodgui.gui.steps.articles.split_dialog import SplitDialog
from floodgui.i18n import counted, tr
from floodgui.importing.records import ReadOptions
from floodgui.importing.tables.articles import TablePreview
from floodgui.progress import Progress
from floodgui.project.articles import ImportedFile
from floodgui.workflow.intake import Intake, Pending, find_again, find_files, import_files, problems
from floodgui.workflow.previews import TableGroup, group_tables, lines_of, table_preview


class Importer(QObject):
    problems_found = Signal()

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session, self._page = session, page

    def choose_files(self) -> None:
        self.add(dialogs.choose_files(self._page, tr("Add files")))

    def choose_folder(self) -> None:
        if folder := dialogs.choose_folder(self._page, tr("Add a folder")):
            self.add([folder])

    def add(self, paths: Sequence[Path]) -> None:
        def look(progress: Progress) -> tuple[list[Pending], list[TableGroup]]:
            pending = find_files(paths, ReadOptions(), progress)
            return pending, group_tables(pending, progress)

        if paths:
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
        query = self._session.query
        dialog.accepted.connect(lambda: self._import(query, [dialog.corrected()], [file.number]))
        dialog.open()

    def _confirm_columns(self, query: int, pending: list[Pending], groups: list[TableGroup]) -> None:
        if not groups:
            self._import(query, pending, [])
            return
        positions = groups[0].positions
        dialog = ColumnsDialog(
            self._page,
            self._session.dialog_lane,
            pending[positions[0]],
            groups[0].preview,
            len(positions) - 1,
        )

        def go_on() -> None:
            for position in positions:
                pending[position] = replace(pending[position], options=dialog.corrected().options)
            self._confirm_columns(query, pending, groups[1:])

        dialog.accepted.connect(go_on)
        dialog.open()

    def _import(self, query: int, pending: list[Pending], replacing: list[int]) -> None:
        study = self._session.study
        self._session.run(
            tr("Import"),
            lambda progress: import_files(study, query, pending, progress, replacing),
            self._report,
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
