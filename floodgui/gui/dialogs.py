"""Messages, questions and file pickers. Whatever they are given shows as plain text."""

import re
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLayout,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from floodgui import __version__
from floodgui.errors import UserError
from floodgui.gui import preferences
from floodgui.gui.widgets.basics import add_all, button
from floodgui.i18n import tr

Icon = QMessageBox.Icon
Role = QMessageBox.ButtonRole


def _box(parent: QWidget | None, icon: Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "floodgui", text, parent=parent and parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget, text: str, details: str = "") -> None:
    box = _box(parent, Icon.Information, text)
    box.setDetailedText(details)
    box.open()


def show_error(parent: QWidget | None, error: BaseException) -> None:
    if isinstance(error, UserError):
        _box(parent, Icon.Warning, str(error)).open()
        return
    if isinstance(error, MemoryError):
        _box(
            parent, Icon.Warning, tr("The computer ran out of memory. Close other programs, and try again.")
        ).open()
        return
    details = f"floodgui {__version__}\n{''.join(traceback.format_exception(error))}"
    box = _box(
        parent,
        Icon.Critical,
        tr(
            "Something went wrong inside floodgui. Your project is saved up to your last change. "
            "If this happens again, please send the details to the developers."
        ),
    )
    box.setDetailedText(details)
    box.addButton(tr("Copy the details"), Role.ActionRole).clicked.connect(
        lambda: QApplication.clipboard().setText(details)
    )
    box.addButton(QMessageBox.StandardButton.Close)
    box.open()


def ask(parent: QWidget, question: str, answers: dict[str, Callable[[], object]]) -> None:
    """Each answer is a button, beside Cancel."""
    box = _box(parent, Icon.Question, question)
    for text, action in answers.items():
        answer = box.addButton(text, Role.AcceptRole)
        box.finished.connect(
            lambda _, answer=answer, action=action: box.clickedButton() is answer and action()
        )
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()


class Form(QDialog):
    """A dialog with one button that goes ahead, and Cancel."""

    def __init__(self, parent: QWidget, title: str, go_ahead: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go_ahead = QPushButton(go_ahead)
        self.go_ahead.setProperty("role", "main")
        self._buttons.addButton(self.go_ahead, QDialogButtonBox.ButtonRole.AcceptRole)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def offer(self, text: str, action: Callable[[], object]) -> None:
        self.other_way = button(text, action)
        self._buttons.addButton(self.other_way, QDialogButtonBox.ButtonRole.ActionRole)

    def fill(self, *parts: QWidget | QLayout) -> None:
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        add_all(layout, (*parts, self._buttons))


def choose_files(parent: QWidget, title: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(preferences.last_folder()))
    return [_noting_folder(name) for name in names]


def choose_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(preferences.last_folder()), kinds)
    return _noting_folder(name) if name else None


def choose_folder(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(preferences.last_folder()))
    return _noting_folder(name) if name else None


def choose_destination(
    parent: QWidget, title: str, stem: str, kinds: Sequence[tuple[str, str]], may_replace: bool = True
) -> Path | None:
    """The kinds are pairs of a name and an extension. The first is the default."""
    filters = {f"{name} (*{suffix})": suffix for name, suffix in kinds}
    proposal = preferences.last_folder() / (re.sub(r'[\\/:*?"<>|]', " ", stem) + kinds[0][1])
    options = QFileDialog.Option(0) if may_replace else QFileDialog.Option.DontConfirmOverwrite
    name, chosen = QFileDialog.getSaveFileName(
        parent, title, str(proposal), ";;".join(filters), options=options
    )
    if not name:
        return None
    path = _noting_folder(name)
    if path.suffix.lower() not in filters.values():
        path = path.with_name(path.name + filters.get(chosen, kinds[0][1]))
        may_replace = False  # The picker asked about the name as typed, which is not this one.
    if path.exists() and not may_replace:
        tell(parent, tr("“{name}” exists already. Choose another name.").format(name=path.name))
        return None
    return path


def _noting_folder(name: str) -> Path:
    preferences.remember("folder", str(Path(name).parent))
    return Path(name)
