"""Starting the window."""

import gc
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
        super().__init__(["floodgui"])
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


def run(project: Path | None, sample: bool, self_test: bool) -> int:
    if self_test:
        from floodgui.gui.self_test import run_self_test

        return run_self_test()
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
