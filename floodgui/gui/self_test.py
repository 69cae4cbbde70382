"""floodgui --self-test: the main job on the sample, through the real window, leaving nothing behind."""

import importlib
import pkgutil
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import load_workbook
from PySide6.QtCore import QCoreApplication, QEventLoop, QSettings, QTimer
from PySide6.QtWidgets import QMessageBox

import floodgui
from floodgui import __version__
from floodgui.gui.application import Application, keep_responsive
from floodgui.gui.manual import Manual
from floodgui.gui.places import Place
from floodgui.gui.window import MainWindow
from floodgui.i18n import tr
from floodgui.progress import silent

PATIENCE_SECONDS = 600
POLL_MS = 20
# One starts the program, and the other needs the embeddings extra.
NOT_TO_IMPORT = ("floodgui.__main__", "floodgui.relevance.sentence_encoder")
# What is read only from formats that the sample does not have.
RTF = rb"{\rtf1\ansi Deich h\'e4lt\par 3. M\'e4rz 2021\par Der Pegel sinkt.\par}"


class SelfTestError(Exception):
    pass


def run_self_test() -> int:
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    with TemporaryDirectory(prefix="floodgui-") as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        application = Application()
        keep_responsive(application)
        try:
            summary = _SelfTest(application.window, Path(folder), errors).run()
        except Exception as error:
            errors.append(error)
        application.window.shut_workspace()
    if errors:
        print(f"floodgui {__version__} self-test FAILED")
        traceback.print_exception(errors[0])
        return 1
    print(f"floodgui {__version__} self-test passed: {summary}")
    return 0


def _expect(condition: object, what: str) -> None:
    if not condition:
        raise SelfTestError(f"Expected {what}.")


def _import_everything() -> None:
    """Finds a library that an installation lacks, also where the main job does not need it."""
    for module in pkgutil.walk_packages(floodgui.__path__, "floodgui."):
        if module.name not in NOT_TO_IMPORT:
            importlib.import_module(module.name)


class _SelfTest:
    def __init__(self, window: MainWindow, folder: Path, errors: list[BaseException]) -> None:
        self._window, self._folder, self._errors = window, folder, errors

    def run(self) -> str:
        window = self._window
        window.show()
        window.start.sample.click()
        self._wait(lambda: window.workspace is not None)
        workspace = window.workspace
        assert workspace is not None
        from floodgui.gui.steps.export.saving import export_to
        from floodgui.workflow.export import ExportOptions

        # Next, Next, Train, Next, Next, and Start the quick check.
        for place in (
            Place.ARTICLES,
            Place.KEYWORDS,
            Place.TOPICS,
            Place.TOPICS,
            Place.THRESHOLD,
            Place.CHECK,
        ):
            self._settle()
            _expect(workspace.place is place, f"to be at {place.name}")
            workspace.steps[place].call_to_action.click()
        self._settle()
        _expect(workspace.check.labeller.opened, "an article to label")
        workspace.go_to(Place.EXPORT)
        self._settle()
        snapshot = workspace.session.snapshot
        assert snapshot is not None
        kept, imported = snapshot.current_filter()[1].kept, len(snapshot.selection.rows)
        _expect(0 < kept < imported, "the filter to keep some articles and drop others")

        paths = [self._folder / f"Überblick{suffix}" for suffix in (".xlsx", ".csv", ".parquet")]
        for path in paths:
            export_to(workspace.session, [snapshot.query], path, ExportOptions(), lambda *_: None)
            self._settle()
        rows = list(load_workbook(paths[0]).worksheets[0].values)
        _expect(len(rows) == kept + 1, f"{kept} articles in the workbook")
        (rtf := self._folder / "article.rtf").write_bytes(RTF)
        _expect(self._read_back([*paths, rtf]) == 3 * kept + 1, "every export to read back whole")

        window.prefer("language", "de")
        self._wait(lambda: window.workspace is not workspace)
        self._settle()
        _expect(not window.windowIcon().pixmap(32).isNull(), "the icon")
        _import_everything()
        _expect(QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel", "Qt's buttons in German")
        _expect(tr("Keywords") != "Keywords", "a German interface")
        _expect(Manual(window, "tutorial").pages.toPlainText(), "the manual")
        return f"kept {kept} of {imported} sample articles"

    @staticmethod
    def _read_back(paths: list[Path]) -> int:
        from floodgui.importing.records import ReadOptions
        from floodgui.workflow.intake import find_files
        from floodgui.workflow.previews import articles_in

        return sum(len(articles_in(pending, silent)) for pending in find_files(paths, ReadOptions(), silent))

    def _settle(self) -> None:
        self._wait(lambda: self._window.workspace is not None and self._window.workspace.session.is_idle)

    def _wait(self, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            loop = QEventLoop()
            QTimer.singleShot(POLL_MS, loop.quit)
            loop.exec()
            for box in self._window.findChildren(QMessageBox):
                raise SelfTestError(f"{box.text()}\n{box.detailedText()}")
            _expect(not self._errors and time.monotonic() < deadline, "the step to end well")
            if is_done():
                return
