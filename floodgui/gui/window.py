"""The one window: opening and closing projects, and taking dropped files."""

from __future__ import annotations

import gc
import importlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from floodgui.gui import dialogs, preferences
from floodgui.gui.jobs import Lane
from floodgui.gui.menus import Menus
from floodgui.gui.start import StartPage, icon
from floodgui.gui.theme import apply_theme
from floodgui.gui.translation import apply_language
from floodgui.gui.widgets.basics import Action
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.project.schema import SUFFIX

if TYPE_CHECKING:
    from floodgui.gui.workspace import Workspace
    from floodgui.workflow.study import Study

# Seconds of loading, which happen in a worker so that the window is there at once.
SLOW_MODULES = (
    "floodgui.topics.compiled_lda",
    "floodgui.topics.nmf",
    "floodgui.workflow.tuning",
    "floodgui.workflow.refining",
    "floodgui.workflow.previews",
    "floodgui.workflow.export",
)


@cache
def _freeze_libraries() -> None:
    """Once. Going through the libraries' objects would stall every full garbage collection."""
    gc.freeze()


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.workspace: Workspace | None = None
        self.opening = Lane(self)
        self.opening.failed.connect(self._show_error)
        self._may_close = False
        self.setWindowIcon(icon())
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1400, 860)) * 0.95)
        self._restyle()

    def new_project(self, then: Callable[[Workspace], object] = id, name: str = "") -> None:
        def ask_where() -> None:
            kinds = [(tr("floodgui project"), SUFFIX)]
            path = dialogs.choose_destination(
                self,
                tr("Where should the project be saved?"),
                name or tr("My study"),
                kinds,
                may_replace=False,
            )
            if path is not None:
                self._open(path, then, may_create=True)

        self._leave(ask_where)

    def choose_project(self) -> None:
        if path := dialogs.choose_file(self, tr("Open a project"), f"{tr('floodgui project')} (*{SUFFIX})"):
            self.open_project(path)

    def open_project(self, path: Path) -> None:
        self._leave(lambda: self._open(path, id, may_create=False))

    def open_sample(self) -> None:
        path = preferences.sample_project()
        self._leave(lambda: self._open(path, lambda workspace: workspace.load_sample(), may_create=True))

    def close_project(self) -> None:
        self._leave(lambda: self._show(None))

    def prefer(self, preference: str, value: str) -> None:
        def apply() -> None:
            preferences.remember(preference, value)
            # Later, because the menu that called this is about to be replaced.
            QTimer.singleShot(0, self, self._restyle)

        self._leave(apply)

    def _restyle(self) -> None:
        apply_language(preferences.recall("language"))
        self.setLocale(QLocale())
        apply_theme(preferences.recall("appearance"))
        self._show(self.workspace.session.study if self.workspace else None)

    def _leave(self, then: Action) -> None:
        """Ask first, if that would cancel a running job."""
        job = self.workspace.session.main_lane.job if self.workspace else None
        if job is None:
            then()
        else:
            question = tr("floodgui is still busy ({job}). Stop that? Everything else is saved.").format(
                job=job.title
            )
            dialogs.ask(self, question, {tr("Stop it"): then})

    def _open(self, path: Path, then: Callable[[Workspace], object], may_create: bool) -> None:
        def load(progress: Progress) -> Study:
            for done, module in enumerate(SLOW_MODULES):
                progress(done / len(SLOW_MODULES))
                importlib.import_module(module)
            from floodgui.workflow.study import Study

            return Study(path) if may_create else Study.open(path)

        def show(study: Study) -> None:
            preferences.remember_project(path)
            self._show(study)
            assert self.workspace is not None
            then(self.workspace)

        if not self.opening.is_busy:
            self._show(None)
            self.opening.start(load, show, tr("Opening {name}").format(name=path.name))

    def _show(self, study: Study | None) -> None:
        self.shut_workspace(keeping=study)
        if study is None:
            self.start = StartPage(
                self.opening, self.new_project, self.choose_project, self.open_sample, self.open_project
            )
            self.setCentralWidget(self.start)
        else:
            from floodgui.gui.workspace import Workspace

            _freeze_libraries()
            self.workspace = Workspace(study, self)
            self.workspace.articles.importer.own_project_needed.connect(self._import_into_new_project)
            self.setCentralWidget(self.workspace)
        self.menus = Menus(self, self.workspace)
        self.setMenuBar(self.menus)
        self.setWindowTitle(f"{study.project.path.stem} – floodgui" if study else "floodgui")

    def shut_workspace(self, keeping: Study | None = None) -> None:
        if self.workspace is not None:
            workspace, self.workspace = self.workspace, None
            workspace.shut()
            if workspace.session.study is not keeping:
                workspace.session.study.close()

    def _show_error(self, error: BaseException) -> None:
        dialogs.show_error(self, error)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.workspace and self.workspace.session.main_lane.is_busy and not self._may_close:
            event.ignore()
            self._leave(self._close_anyway)
            return
        self.opening.stop()
        self.shut_workspace()

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        # Later, so that no dialog holds up the program that the files were dragged from.
        QTimer.singleShot(0, self, lambda: self._take(paths))

    def _take(self, paths: list[Path]) -> None:
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self.open_project(paths[0])
        elif self.workspace is None:
            self._import_into_new_project(paths)
        else:
            self.workspace.add_files(paths)

    def _import_into_new_project(self, paths: list[Path]) -> None:
        self.new_project(lambda workspace: workspace.add_files(paths), paths[0].stem)
