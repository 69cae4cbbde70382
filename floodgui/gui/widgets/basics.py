"""Small widgets and layouts. Text given to them is never read as markup, and every control has a name."""

import html
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

T = TypeVar("T")
Action = Callable[[], object]
Part = QWidget | QLayout | None
"""None is empty space that stretches."""


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def without_shortcut(text: str) -> str:
    return text.replace("&", "&&")


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def help_text(text: str = "") -> QLabel:
    return label(text, "muted", wrap=True)


def button(text: str, action: Action, role: str = "", hint: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.setToolTip(tooltip(hint))
    widget.clicked.connect(lambda: action())
    return widget


def menu_button(text: str, actions: Mapping[str, Action]) -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", "menu")
    menu = QMenu(widget)
    for name, action in actions.items():
        menu.addAction(name).triggered.connect(lambda _=False, action=action: action())
    widget.setMenu(menu)
    return widget


def tick_box(text: str, on_click: Callable[[bool], object] = bool) -> QCheckBox:
    widget = QCheckBox(text)
    widget.clicked.connect(lambda: on_click(widget.isChecked()))
    return widget


def line_edit(name: str, placeholder: str = "") -> QLineEdit:
    widget = QLineEdit()
    widget.setAccessibleName(name)
    widget.setPlaceholderText(placeholder)
    return widget


def search_box(name: str) -> QLineEdit:
    widget = line_edit(name, name)
    widget.setClearButtonEnabled(True)
    return widget


class Choice(QComboBox, Generic[T]):
    """A drop-down of values. It calls back only for the user's own picks."""

    def __init__(self, name: str, options: Mapping[T, str], on_pick: Callable[[T], object] = id) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        self._values: list[T] = []
        self.offer(options)
        self.activated.connect(lambda index: on_pick(self._values[index]))

    def offer(self, options: Mapping[T, str]) -> None:
        if list(options.items()) != [(value, self.itemText(n)) for n, value in enumerate(self._values)]:
            earlier = self._values[self.currentIndex() : self.currentIndex() + 1]
            self._values = list(options)
            self.clear()
            self.addItems(list(options.values()))
            for value in earlier:
                self.show_value(value)

    def narrow(self, characters: int) -> None:
        """Keeps a long entry from widening the window."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(characters)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(600, self.view().sizeHintForColumn(0) + 40))
        super().showPopup()

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def show_value(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)


class Number(QDoubleSpinBox):
    """Takes a decimal comma or point alike. With `unset`, the step below the lowest value means None."""

    def __init__(
        self, name: str, low: float, high: float, on_change: Action = int, decimals: int = 0, unset: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setDecimals(decimals)
        self.setRange(low - 10**-decimals if unset else low, high)
        self.setSingleStep(10 ** -max(0, decimals - 1))
        self.setSpecialValueText(unset)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(lambda _: on_change())

    def validate(self, text: str, position: int) -> Any:
        if self.decimals():
            point = self.locale().decimalPoint()
            text = text.replace(",", point).replace(".", point)
        return super().validate(text, position)

    @property
    def optional(self) -> float | None:
        return None if self.specialValueText() and self.value() == self.minimum() else self.value()

    @property
    def whole(self) -> int | None:
        return None if self.optional is None else round(self.optional)

    def show_value(self, value: float | None) -> None:
        with QSignalBlocker(self):
            self.setValue(self.minimum() if value is None else value)


def add_all(layout: QBoxLayout, parts: Iterable[Part]) -> None:
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            policy = part.sizePolicy()
            along = policy.horizontalPolicy() if isinstance(layout, QHBoxLayout) else policy.verticalPolicy()
            layout.addWidget(part, int(along == QSizePolicy.Policy.Expanding))


def _lay_out(layout: QBoxLayout, parts: Iterable[Part], spacing: int, margin: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    add_all(layout, parts)
    return layout


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _lay_out(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _lay_out(QVBoxLayout(), parts, spacing, margin)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(*parts: Part) -> QFrame:
    return panel(column(*parts, margin=14), "card")


def growing(widget: QWidget) -> QWidget:
    widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return widget


def captioned(control: QWidget) -> QBoxLayout:
    caption = label(control.accessibleName(), "muted")
    caption.setBuddy(control)
    return row(caption, control, spacing=5)


def side_by_side(shares: Mapping[QWidget, int]) -> QSplitter:
    splitter = QSplitter()
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(10)
    for widget in shares:
        splitter.addWidget(widget)
    splitter.setSizes([share * 1000 for share in shares.values()])
    growing(splitter)
    return splitter


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(panel(layout))
    return area


class Fold(QWidget):
    """Expert settings, out of sight until they are asked for."""

    def __init__(self, title: str, content: QLayout) -> None:
        super().__init__()
        self.toggle = QToolButton()
        self.toggle.setText(title)
        self.toggle.setProperty("role", "fold")
        self.toggle.setCheckable(True)
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._content = card(content)
        self.toggle.toggled.connect(self._unfold)
        self.setLayout(column(self.toggle, self._content, spacing=2))
        self._unfold(False)

    def _unfold(self, is_open: bool) -> None:
        self._content.setVisible(is_open)
        self.toggle.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)


class Banner(QFrame):
    """A line that needs attention, perhaps with the button that deals with it."""

    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self._action: Action = int
        self.button = button("", lambda: self._action())
        layout = row(self.text, self.button)
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, offer: tuple[str, Action] | None = None, role: str = "warning") -> None:
        set_role(self, role)
        self.text.setText(text)
        self.button.setVisible(offer is not None)
        if offer:
            self.button.setText(offer[0])
            self._action = offer[1]
        self.setVisible(bool(text))
