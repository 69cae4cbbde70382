"""Each imported file, with its format, count and problems."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from floodgui.gui.session import Session
from floodgui.gui.steps.articles.importer import Importer
from floodgui.gui.widgets.basics import button, column, row
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import number, tr
from floodgui.project.articles import ImportedFile
from floodgui.workflow import choices
from floodgui.workflow.intake import problems


class FilesTab(QWidget):
    def __init__(self, session: Session, importer: Importer) -> None:
        super().__init__()
        self._session = session
        self._files = files = session.study.project.articles.files
        self.table = Table(
            tr("Files"),
            [
                Field(tr("File"), lambda item: files[item].name, 30),
                Field(tr("Format"), lambda item: files[item].format or tr("Not read"), 20),
                Field(tr("Articles"), lambda item: number(files[item].count), 8, True),
                Field(tr("Skipped"), lambda item: number(len(files[item].skipped)), 7, True),
                Field(tr("Problems"), lambda item: " ".join(problems(files[item])[:3])),
            ],
        )
        self.table.picked.connect(lambda _: self._show_details())
        self.details = QPlainTextEdit(readOnly=True)
        self.details.setAccessibleName(tr("Problems"))
        self.details.setFixedHeight(130)
        self.columns = button(tr("Correct the columns…"), lambda: importer.correct_columns(self._current))
        self.split = button(tr("Split at lines like this one…"), lambda: importer.split(self._current))
        self.remove = button(
            tr("Remove"), lambda: session.act(choices.remove_files, session.query, [self._current.number])
        )
        self.setLayout(
            column(self.table, row(self.columns, self.split, self.remove, None), column(self.details))
        )

    @property
    def _current(self) -> ImportedFile:
        assert self.table.current is not None
        return self._files[self.table.current]

    def display(self, files: tuple[ImportedFile, ...]) -> None:
        worst_first = sorted(files, key=lambda file: (not file.error, not problems(file)))
        is_new = worst_first[0].number not in self.table.items
        self.table.show_items([file.number for file in worst_first])
        if is_new or self.table.current is None:
            self.table.point_at(worst_first[0].number)
        self._show_details()

    def _show_details(self) -> None:
        self.details.setPlainText(
            "\n".join(problems(self._current)) or tr("This file was read without problems.")
        )
