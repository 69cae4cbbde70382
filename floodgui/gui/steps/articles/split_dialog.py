"""Splitting a file of an unknown layout at lines like one that the user points to."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from floodgui.articles import Article
from floodgui.errors import UserError
from floodgui.gui.dialogs import Form
from floodgui.gui.jobs import Lane
from floodgui.gui.widgets.basics import help_text, label, side_by_side
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import counted, tr
from floodgui.importing.records import ReadOptions
from floodgui.progress import Progress
from floodgui.workflow.intake import Pending
from floodgui.workflow.previews import articles_in


class SplitDialog(Form):
    def __init__(self, parent: QWidget, lane: Lane, pending: Pending, lines: list[str]) -> None:
        super().__init__(parent, tr("Split at lines like this one"), tr("Import"))
        self._lane, self._pending, self._texts = lane, pending, lines
        self._articles: list[Article] = []
        self.lines = Table(tr("Lines of the file"), [Field(tr("Lines of the file"), lines.__getitem__)])
        self.lines.show_items([position for position, line in enumerate(lines) if line.strip()])
        self.lines.picked.connect(self._try_line)
        fields = [
            Field(tr("Title"), lambda item: self._articles[item].title),
            Field(tr("Date"), lambda item: self._articles[item].date, 10),
            Field(tr("Source"), lambda item: self._articles[item].source, 12),
            Field(tr("Text"), lambda item: self._articles[item].text),
        ]
        self.found = Table(tr("The articles that this gives"), fields, tr("Click a line on the left."))
        self.count = label(wrap=True)
        explanation = tr("Click a line that stands once in every article, at its start or at its end.")
        self.fill(
            label(pending.source.name, "heading", wrap=True),
            help_text(explanation),
            side_by_side({self.lines: 2, self.found: 3}),
            self.count,
        )
        self.offer(tr("It is one article"), self._keep_whole)
        self.go_ahead.setEnabled(False)
        self.finished.connect(lambda _: lane.cancel())
        self.resize(1050, 560)

    def corrected(self) -> Pending:
        return self._pending

    def _keep_whole(self) -> None:
        self._pending = replace(self._pending, options=ReadOptions(one_article=True))
        self.accept()

    def _try_line(self, line: int) -> None:
        self._pending = pending = replace(self._pending, options=ReadOptions(split_like=self._texts[line]))

        def split(progress: Progress) -> tuple[list[Article], str]:
            try:
                articles = articles_in(pending, progress)
            except UserError as error:
                return [], str(error)
            return articles, counted(len(articles), tr("{n} article"), tr("{n} articles"))

        self.go_ahead.setEnabled(False)
        self._lane.start(split, self._show_articles)

    def _show_articles(self, result: tuple[list[Article], str]) -> None:
        self._articles, summary = result
        self.found.show_items(range(len(self._articles)))
        self.count.setText(summary)
        self.go_ahead.setEnabled(bool(self._articles))
