"""A searchable table of a query's articles, beside a reader."""

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from floodgui.arrays import Integers
from floodgui.gui.session import Session
from floodgui.gui.widgets.article_list import heading_reader, title_field
from floodgui.gui.widgets.basics import Choice, column, label, panel, row, search_box, side_by_side
from floodgui.gui.widgets.reader import Reader
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import counted, number, tr
from floodgui.progress import Progress
from floodgui.workflow.outcomes import Outcome, outcome_names
from floodgui.workflow.searching import search
from floodgui.workflow.snapshot import Snapshot

TYPING_PAUSE_MS = 250


class Browser(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lane = session.new_lane()
        self._snapshot: Snapshot | None = None
        self.search = search_box(tr("Search the articles"))
        self._typing = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._find)
        self.search.textChanged.connect(lambda _: self._typing.start())
        self.outcome = Choice[Outcome | None](tr("Show only"), {}, lambda _: self._find())
        self.outcome.narrow(20)
        self.count = label(role="muted")
        heading, index = heading_reader(session), session.study.index
        self.table = Table(
            tr("Articles"),
            [
                title_field(heading, tr("Title")),
                Field(tr("Date"), lambda item: heading(item).date, 10, sort_keys=lambda: index.catalogue.day),
                Field(tr("Source"), lambda item: heading(item).source, 15, sort_keys=self._source_ranks),
            ],
            tr("No article matches."),
        )
        self.reader = Reader(session, tr("Click an article to read it."))
        self.table.picked.connect(self.reader.open)
        left = panel(column(row(self.search, self.outcome), self.table, self.count, spacing=6))
        self.setLayout(column(side_by_side({left: 3, self.reader: 2})))

    def display(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        names = outcome_names()
        present = {outcome: f"{names[outcome]} ({number(n)})" for outcome, n in snapshot.counts.items() if n}
        self.outcome.offer({None: tr("All articles")} | present)
        self.reader.reload()
        self._find()

    def _find(self) -> None:
        snapshot, wanted, outcome = self._snapshot, self.search.text(), self.outcome.value
        assert snapshot is not None
        study, rows = self._session.study, snapshot.selection.rows

        def find(progress: Progress) -> Integers:
            found = study.remember(
                "search", (snapshot.state.files, wanted), lambda: search(study, rows, wanted, progress)
            )
            return rows[found if outcome is None else found & (snapshot.article_outcomes == outcome)]

        if wanted:
            self.count.setText(tr("Searching"))
        self._lane.start(find, self._show_rows)

    def _show_rows(self, rows: Integers) -> None:
        self.table.show_items(rows)
        self.count.setText(counted(len(rows), tr("{n} article"), tr("{n} articles")))
        if self.table.current is None:
            first = int(self.table.items[0]) if len(rows) else None
            self.table.point_at(first)
            self.reader.open(first)

    def _source_ranks(self) -> Integers:
        catalogue = self._session.study.index.catalogue
        return np.argsort(np.argsort([source.casefold() for source in catalogue.sources]))[catalogue.source]
