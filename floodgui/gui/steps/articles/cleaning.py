"""The cleaning rules, each with the number of articles that it removes."""

from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from floodgui.errors import UserError
from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import Number, card, label, line_edit, row, scrolling, tick_box, tooltip
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import number, tr
from floodgui.importing.dates import parse_date
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.snapshot import Snapshot

MOST_WORDS = 1_000_000


class CleaningTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._sources: tuple[str, ...] = ()
        self._source_counts = np.empty(0, np.int64)
        self._excluded: set[str] = set()
        self.ticks = {
            name: tick_box(text, lambda ticked, name=name: self._change(**{name: ticked}))  # type: ignore[misc]
            for name, text in {
                "drop_duplicates": tr("Drop duplicates"),
                "group_reprints": tr("Group reprints into stories"),
                "require_text": tr("Remove articles without text"),
                "require_keyword": tr("Remove articles without a keyword"),
                "require_language": tr("Remove other languages"),
            }.items()
        }
        for name, hint in {
            "drop_duplicates": tr(
                "The same record again: the same document number, or source, date and text."
            ),
            "group_reprints": tr("Nearly the same text elsewhere. Reprints stay in, and share one decision."),
            "require_text": tr("Otherwise they are judged by their title. A stock notice counts as no text."),
            "require_keyword": tr("For an import that mixes several searches."),
        }.items():
            self.ticks[name].setToolTip(tooltip(hint))
        self.min_words = Number(
            tr("Fewest words"),
            1,
            MOST_WORDS,
            lambda: self._change(min_words=self.min_words.whole),
            0,
            tr("no limit"),
        )
        self.max_words = Number(
            tr("Most words"),
            1,
            MOST_WORDS,
            lambda: self._change(max_words=self.max_words.whole),
            0,
            tr("no limit"),
        )
        self.first_date, self.last_date = line_edit(tr("First date")), line_edit(tr("Last date"))
        for edit, name in ((self.first_date, "first_date"), (self.last_date, "last_date")):
            edit.setPlaceholderText(tr("no limit"))
            edit.setMaximumWidth(110)
            edit.editingFinished.connect(lambda edit=edit, name=name: self._change_date(edit, name))

        self.counts = {outcome: label() for outcome in Outcome}
        self._imported, self._left, self._stories = label(role="heading"), label(role="heading"), label()
        self._without_text = label(role="muted")
        lines: list[tuple[QWidget | QLayout, QWidget]] = [
            (label(tr("Imported"), "heading"), self._imported),
            (self.ticks["drop_duplicates"], self.counts[Outcome.DUPLICATE]),
            (row(self.ticks["require_text"], self._without_text, None), self.counts[Outcome.NO_TEXT]),
            (self.ticks["require_keyword"], self.counts[Outcome.NO_KEYWORD]),
            (self.ticks["require_language"], self.counts[Outcome.OTHER_LANGUAGE]),
            (row(label(tr("Fewest words")), self.min_words, None), self.counts[Outcome.TOO_SHORT]),
            (row(label(tr("Most words")), self.max_words, None), self.counts[Outcome.TOO_LONG]),
            (
                row(label(tr("Period")), self.first_date, label("–"), self.last_date, None),
                self.counts[Outcome.OUT_OF_PERIOD],
            ),
            (label(tr("Sources unticked on the right")), self.counts[Outcome.EXCLUDED_SOURCE]),
            (label(tr("Left for filtering"), "heading"), self._left),
            (self.ticks["group_reprints"], self._stories),
        ]
        grid = QGridLayout()
        grid.setVerticalSpacing(12)
        grid.setColumnStretch(0, 1)
        for position, (rule, count) in enumerate(lines):
            grid.addLayout(row(rule), position, 0)
            grid.addWidget(count, position, 1, Qt.AlignmentFlag.AlignRight)
        self.sources = Table(
            tr("Sources"),
            [
                Field(
                    tr("Source"),
                    lambda item: self._sources[item] or tr("No source"),
                    sort_keys=lambda: [source.casefold() for source in self._sources],
                    is_ticked=lambda item: self._sources[item] not in self._excluded,
                    on_tick=self._tick_source,
                ),
                Field(
                    tr("Articles"),
                    lambda item: number(self._source_counts[item]),
                    9,
                    True,
                    sort_keys=lambda: self._source_counts,
                ),
            ],
        )
        layout = row(scrolling(row(card(grid, None))), self.sources, spacing=10)
        layout.setStretch(0, 3)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def display(self, snapshot: Snapshot) -> None:
        cleaning, selection, catalogue = snapshot.state.cleaning, snapshot.selection, snapshot.catalogue
        for name, tick in self.ticks.items():
            tick.setChecked(getattr(cleaning, name))
        self.min_words.show_value(cleaning.min_words)
        self.max_words.show_value(cleaning.max_words)
        for edit, date in ((self.first_date, cleaning.first_date), (self.last_date, cleaning.last_date)):
            if not edit.isModified():
                edit.setText(date)
        for outcome, count in selection.counts.items():
            self.counts[outcome].setText(f"− {number(count)}" if count else "0")
        self._imported.setText(number(len(selection.rows)))
        self._left.setText(number(selection.counts[Outcome.UNDECIDED]))
        self._stories.setText(tr("Stories: {count}").format(count=number(len(selection.leaders))))
        without_text = int((~catalogue.has_text[selection.rows]).sum())
        self._without_text.setText(tr("({count} found)").format(count=number(without_text)))
        self._sources, self._excluded = catalogue.sources, set(cleaning.excluded_sources)
        self._source_counts = np.bincount(catalogue.source[selection.rows], minlength=len(self._sources))
        order = np.argsort(-self._source_counts, kind="stable")
        self.sources.show_items(order[self._source_counts[order] > 0])

    def _change(self, **rules: Any) -> None:
        self._session.change(
            tr("Change the cleaning"), cleaning=replace(self._session.state.cleaning, **rules)
        )

    def _change_date(self, edit: QLineEdit, name: str) -> None:
        if not edit.isModified():
            return
        edit.setModified(False)
        typed = edit.text().strip()
        date = parse_date(typed) if typed else None
        if typed and date is None:
            message = tr("“{typed}” is not a date. Type it like 31.12.2020 or 2020-12-31.")
            self._session.failed.emit(UserError(message.format(typed=typed)))
            self._session.refresh()
        else:
            self._change(**{name: date.isoformat() if date else ""})

    def _tick_source(self, item: int, ticked: bool) -> None:
        (self._excluded.discard if ticked else self._excluded.add)(self._sources[item])
        self._change(excluded_sources=tuple(sorted(self._excluded)))
