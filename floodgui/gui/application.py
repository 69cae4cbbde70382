"""Starting the window."""

import gc
import os
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from floodgui.gui import dialogs
from floodgui.gui.window import MainWindow

# Each time the GUI thread needs Python back from a worker, it waits this long at most.
SWITCH_SECONDS = 0.0005
COLLECT_MS = 500
FULL_COLLECTION_EVERY = 120


class Application(QApplication):
    def __init__(self) -> None:
        # Given the real arguments, Qt does not take them for files that macOS wants opened.
        super().__init__(sys.argv)
        self.setApplicationName("floodgui")
        self.window = MainWindow()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # How macOS hands over a double-clicked project.
            self.window.open_project(Path(event.file()))
        return super().event(event)


def keep_responsive(parent: QObject) -> None:
    """Also moves garbage collection to the GUI thread: in a worker it could destroy widgets, and crash."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.disable()
    timer = QTimer(parent, interval=COLLECT_MS)
    timer.timeout.connect(lambda: gc.collect(2 if gc.get_count()[2] >= FULL_COLLECTION_EVERY else 1))
    timer.start()


def _lacks_screen() -> bool:
    """Qt would abort the process, with a message that blames a missing library."""
    return sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def run(project: Path | None, sample: bool, self_test: bool) -> int:
    if self_test:
        from floodgui.gui.self_test import run_self_test

        if _lacks_screen():
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        return run_self_test()
    if _lacks_screen():
        sys.exit("floodgui: there is no screen for the window. To work without one, see floodgui --help.")
    application = Application()
    keep_responsive(application)
    window = application.window

    def show_unexpected(
        _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        dialogs.show_error(window, error)

    sys.excepthook = show_unexpected
    window.show()
    if project is not None:
        window.open_project(project)
    elif sample:
        window.open_sample()
    return application.exec()
