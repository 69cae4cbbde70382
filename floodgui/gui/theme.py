"""Light and dark looks. Kept and dropped differ in lightness, and labels in shape, not in hue alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Colours:
    window: str
    sidebar: str
    surface: str
    line: str
    control: str
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str
    dropped: str
    theta: str
    keyword: str
    warning: str
    relevant: str
    irrelevant: str


LIGHT = Colours(
    window="#f5f7fa",
    sidebar="#e9eef4",
    surface="#ffffff",
    line="#d5dce4",
    control="#7d8996",
    text="#1b2530",
    muted="#566372",
    accent="#0b66b3",
    on_accent="#ffffff",
    tint="#dcebf9",
    dropped="#b0b8c2",
    theta="#c25400",
    keyword="#ffe49c",
    warning="#fff4d6",
    relevant="#00805e",
    irrelevant="#b8327e",
)
DARK = Colours(
    window="#1a1f26",
    sidebar="#14181e",
    surface="#232a33",
    line="#39434f",
    control="#8391a0",
    text="#e6ebf0",
    muted="#a3afbc",
    accent="#62b2f5",
    on_accent="#0b1724",
    tint="#27425c",
    dropped="#5f6b79",
    theta="#ffab4a",
    keyword="#6b5513",
    warning="#43391a",
    relevant="#3fd6a8",
    irrelevant="#f58fc7",
)
SERIES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a8a8a")
"""Okabe and Ito's colours, which colour-blind readers can tell apart."""

_STYLE = """
QLabel[role="title"] {{ font-size: {title}pt; font-weight: 600; }}
QLabel[role="heading"] {{ font-size: {heading}pt; font-weight: 600; }}
QLabel[role="muted"] {{ color: {muted}; }}
QFrame[role="card"] {{ background: {surface}; border: 1px solid {line}; border-radius: 8px; }}
QFrame[role="warning"] {{ background: {warning}; border-radius: 6px; }}
QFrame[role="note"] {{ background: {tint}; border-radius: 6px; }}
QFrame[role="sidebar"] {{ background: {sidebar}; border-right: 1px solid {line}; }}
QFrame[role="ruled"] {{ border-bottom: 1px solid {line}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QFrame[role="footer"] {{ border-top: 1px solid {line}; }}
QPushButton {{ background: {surface}; border: 1px solid {dropped}; border-radius: 6px; padding: 5px 12px; }}
QPushButton:hover, QPushButton:checked {{ background: {tint}; }}
QPushButton:focus, QPushButton:checked {{ border-color: {accent}; }}
QPushButton:focus {{ background: {tint}; }}
QPushButton:disabled {{ color: {dropped}; border-color: {line}; }}
QPushButton::menu-indicator {{ subcontrol-position: right center; right: 4px; }}
QPushButton[role="menu"] {{ padding-right: 20px; }}
QPushButton[role="main"] {{ background: {accent}; color: {on_accent}; border: 2px solid {accent};
    font-weight: 600; padding: 7px 18px; }}
QPushButton[role="main"]:focus, QPushButton[role="main"]:hover {{ border-color: {text}; }}
QPushButton[role="main"]:disabled {{ background: {line}; border-color: {line}; color: {muted}; }}
QToolButton[role="fold"] {{ border: 1px solid transparent; color: {muted}; padding: 2px; }}
QToolButton[role="fold"]:focus {{ border-color: {accent}; border-radius: 4px; }}
QPushButton[role="step"] {{ background: transparent; border: 1px solid transparent; padding: 0; }}
QPushButton[role="step"]:hover {{ border-color: {dropped}; }}
QPushButton[role="step"]:checked {{ background: {surface}; border-color: {line}; }}
QPushButton[role="step"]:focus {{ border-color: {accent}; }}
QLabel[role="badge"] {{ border: 1px solid {control}; border-radius: 12px; color: {muted}; }}
QLabel[role="done"] {{ background: {accent}; border-radius: 12px; color: {on_accent}; font-weight: 600; }}
QTableView, QTextEdit, QPlainTextEdit, QListView {{ background: {surface}; border: 1px solid {line};
    border-radius: 6px; }}
QTableView:focus, QTextEdit:focus, QPlainTextEdit:focus, QListView:focus {{ border-color: {accent}; }}
QTableView {{ selection-background-color: {tint}; selection-color: {text}; }}
QTableView::item {{ padding: 0 3px; }}
QTableView::item:selected {{ background: {tint}; color: {text}; }}
QTextEdit[role="flat"] {{ border-color: transparent; border-radius: 0; }}
QTextEdit[role="flat"]:focus {{ border-color: transparent; border-left-color: {accent}; }}
QCheckBox::indicator, QTableView::indicator {{ width: 13px; height: 13px; border: 1px solid {control};
    border-radius: 3px; background: {surface}; }}
QCheckBox::indicator:checked, QTableView::indicator:checked {{ background: {ticked}; border-color: {ticked};
    image: url("{icons}/tick.svg"); }}
QCheckBox::indicator:disabled {{ background: {line}; border-color: {line}; }}
QCheckBox:focus {{ color: {accent}; }}
QLineEdit {{ background: {surface}; border: 1px solid {dropped}; border-radius: 5px; padding: 3px 4px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QDoubleSpinBox, QComboBox {{ background: {surface}; border: 1px solid {dropped}; border-radius: 5px; padding: 3px 6px; }}
QDoubleSpinBox:focus, QComboBox:focus {{ border-color: {accent}; }}
QDoubleSpinBox:disabled, QComboBox:disabled {{ border-color: {line}; }}
QDoubleSpinBox::up-button, QDoubleSpinBox::down-button, QComboBox::drop-down {{ border: none; width: 18px; }}
QDoubleSpinBox::up-arrow {{ image: url("{icons}/up.svg"); width: 9px; }}
QDoubleSpinBox::down-arrow, QComboBox::down-arrow {{ image: url("{icons}/down.svg"); width: 9px; }}
QComboBox {{ combobox-popup: 0; }}
QAbstractSpinBox QLineEdit, QComboBox QLineEdit {{ border: none; padding: 0; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{ background: transparent; color: {muted}; border: none;
    border-bottom: 1px solid {line}; padding: 4px 6px; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {line}; }}
QTabBar::tab {{ padding: 8px 14px; color: {muted}; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QSplitter::handle {{ background: transparent; }}
QScrollArea {{ border: none; }}
QProgressBar {{ background: {line}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {dropped}; border-radius: 4px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""

_current = LIGHT


def colours() -> Colours:
    return _current


@contextmanager
def on_paper() -> Iterator[None]:
    """What is drawn meanwhile takes the light colours, whatever the window has."""
    global _current
    on_screen, _current = _current, LIGHT
    try:
        yield
    finally:
        _current = on_screen


def apply_theme(appearance: str) -> None:
    """The appearance is "light", "dark", or anything else for the system's."""
    global _current
    hints = QGuiApplication.styleHints()
    schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    hints.setColorScheme(schemes.get(appearance, Qt.ColorScheme.Unknown))
    _current = DARK if schemes.get(appearance, hints.colorScheme()) == Qt.ColorScheme.Dark else LIGHT
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    application.setPalette(_palette(_current))
    size = application.font().pointSizeF()
    icons = Path(str(files("floodgui.resources") / "controls")).as_posix()
    extras = {"title": size * 1.65, "heading": size * 1.15, "icons": icons, "ticked": LIGHT.accent}
    application.setStyleSheet(_STYLE.format(**extras, **asdict(_current)))


def _palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.surface), QColor(scheme.window))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), scheme.surface),
        ((role.AlternateBase,), scheme.window),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), scheme.text),
        ((role.PlaceholderText,), scheme.muted),
        ((role.Highlight, role.Link, role.Accent), scheme.accent),
        ((role.HighlightedText,), scheme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.dropped))
    return palette
