"""One table widget for all lists. It asks for cells as they come into view, so length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from floodgui.gui.theme import colours
from floodgui.gui.widgets.basics import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Align = Qt.AlignmentFlag
ROOT = QModelIndex()


@dataclass(frozen=True)
class Field:
    """A column. Its functions take the number of an item, whichever row that is sorted into."""

    title: str
    text: Callable[[int], str]
    width: int = 0
    """In characters, and never less than the title needs. 0 shares the room that is left."""
    is_number: bool = False
    hint: str = ""
    sort_keys: Callable[[], Any] | None = None
    bar: Callable[[int], tuple[float, str]] | None = None
    """A length from 0 to 1, and a colour."""
    is_ticked: Callable[[int], bool] | None = None
    on_tick: Callable[[int, bool], object] | None = None
    on_edit: Callable[[int, str], object] | None = None


class _Model(QAbstractTableModel):
    def __init__(self, fields: Sequence[Field], parent: QTableView) -> None:
        super().__init__(parent)
        self.fields = fields
        self.items = np.empty(0, np.int64)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.fields)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.fields):
            return None
        field = self.fields[section]
        if role == Role.TextAlignmentRole:
            return _alignment(field)
        return {Role.DisplayRole: field.title, Role.ToolTipRole: tooltip(field.hint)}.get(Role(role))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        field, item = self.fields[index.column()], int(self.items[index.row()])
        if role in (Role.DisplayRole, Role.EditRole):
            return " ".join(field.text(item)[:300].split())
        if role == Role.ToolTipRole and not field.is_number:
            return tooltip(field.text(item)[:600])
        if role == Role.TextAlignmentRole:
            return _alignment(field)
        if role == Role.CheckStateRole and field.is_ticked:
            return Qt.CheckState.Checked if field.is_ticked(item) else Qt.CheckState.Unchecked
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        field, flags = self.fields[index.column()], super().flags(index)
        if field.on_tick:
            flags |= Qt.ItemFlag.ItemIsUserCheckable
        return flags | Qt.ItemFlag.ItemIsEditable if field.on_edit else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        field, item = self.fields[index.column()], int(self.items[index.row()])
        if role == Role.CheckStateRole and field.on_tick:
            field.on_tick(item, Qt.CheckState(value) == Qt.CheckState.Checked)
        elif role == Role.EditRole and field.on_edit and value != field.text(item):
            field.on_edit(item, value)
        self.dataChanged.emit(index, index)
        return True


def _alignment(field: Field) -> Align:
    return Align.AlignVCenter | (Align.AlignRight if field.is_number else Align.AlignLeft)


class _BarDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        model = index.model()
        assert isinstance(model, _Model)
        if bar := model.fields[index.column()].bar:
            length, colour = bar(int(model.items[index.row()]))
            area = QRectF(option.rect).adjusted(
                6, 7, -option.fontMetrics.horizontalAdvance("00.00%") - 10, -7
            )
            area.setWidth(area.width() * length)
            painter.fillRect(area, QColor(colour))


class Table(QTableView):
    picked = Signal(int)
    """The user moved to this item."""

    def __init__(self, name: str, fields: Sequence[Field], when_empty: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.when_empty = when_empty
        self._model = _Model(fields, self)
        self._sorting: tuple[int, bool] | None = None
        self._is_updating = False
        self.setModel(self._model)
        self.setItemDelegate(_BarDelegate(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.selectionModel().currentRowChanged.connect(self._moved)
        self.clicked.connect(self._moved)
        self.set_fields(fields)

    def set_fields(self, fields: Sequence[Field]) -> None:
        self._model.beginResetModel()
        self._model.fields, self._model.items = fields, np.empty(0, np.int64)
        self._model.endResetModel()
        metrics, header = self.fontMetrics(), self.horizontalHeader()
        for section, field in enumerate(fields):
            if field.width:
                wanted = max(
                    field.width * metrics.horizontalAdvance("0"), metrics.horizontalAdvance(field.title)
                )
                header.resizeSection(section, wanted + 20)
            else:
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)

    @property
    def items(self) -> np.ndarray:
        return self._model.items

    @property
    def current(self) -> int | None:
        selected = self.selectionModel().hasSelection() and self.currentIndex().isValid()
        return int(self.items[self.currentIndex().row()]) if selected else None

    def show_items(self, items: Any) -> None:
        """Keeps the order chosen, and the current item if it is still there."""
        items = np.asarray(items, np.int64)
        if self._sorting and (sort_keys := self._model.fields[self._sorting[0]].sort_keys):
            order = np.argsort(np.asarray(sort_keys())[items], kind="stable")
            items = items[order[::-1] if self._sorting[1] else order]
        if not np.array_equal(items, self.items):
            current = self.current
            self._model.beginResetModel()
            self._model.items = items
            self._model.endResetModel()
            self.point_at(current)
        self.viewport().update()

    def point_at(self, item: int | None) -> None:
        """Select an item, or none, without emitting `picked`."""
        self._is_updating = True
        rows = np.flatnonzero(self.items == (-1 if item is None else item))
        if len(rows):
            self.setCurrentIndex(self._model.index(int(rows[0]), max(0, self.currentIndex().column())))
        else:
            self.clearSelection()
        self._is_updating = False

    def fit_height(self, rows: int) -> None:
        height = (
            self.horizontalHeader().sizeHint().height() + rows * self.verticalHeader().defaultSectionSize()
        )
        self.setFixedHeight(height + 2 * self.frameWidth() + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space ticks and F2 edits, whichever cell of the row has the focus."""
        keys = {Qt.Key.Key_Space: "on_tick", Qt.Key.Key_F2: "on_edit"}
        if (ability := keys.get(Qt.Key(event.key()))) and self.currentIndex().isValid():
            for section, field in enumerate(self._model.fields):
                if getattr(field, ability):
                    self.setCurrentIndex(self.currentIndex().siblingAtColumn(section))
        super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not len(self.items):
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(16, 0, -16, 0)
                painter.drawText(area, Align.AlignCenter | Qt.TextFlag.TextWordWrap, self.when_empty)

    def _moved(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_updating:
            self.picked.emit(int(self.items[index.row()]))

    def _sort_by(self, section: int) -> None:
        field = self._model.fields[section]
        if field.sort_keys:
            is_again = self._sorting is not None and self._sorting[0] == section
            descending = not self._sorting[1] if self._sorting and is_again else field.is_number
            self._sorting = section, descending
            self.horizontalHeader().setSortIndicatorShown(True)
            self.show_items(self.items)
        if self._sorting:
            order = Qt.SortOrder.DescendingOrder if self._sorting[1] else Qt.SortOrder.AscendingOrder
            self.horizontalHeader().setSortIndicator(self._sorting[0], order)


class TextTable(Table):
    """For a few rows that are already text. The first column is a name, and the others are figures."""

    def __init__(self, name: str, titles: Sequence[str], width: int = 8, when_empty: str = "") -> None:
        self._rows: Sequence[Sequence[str]] = []

        def field(section: int, title: str) -> Field:
            return Field(title, lambda item: self._rows[item][section], width * bool(section), bool(section))

        super().__init__(name, [field(section, title) for section, title in enumerate(titles)], when_empty)

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self._rows = rows
        self.show_items(range(len(rows)))
