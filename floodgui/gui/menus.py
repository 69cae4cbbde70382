"""The menu bar, with each platform's own shortcuts."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from floodgui import __version__
from floodgui.gui import dialogs, preferences
from floodgui.gui.manual import CONTENTS, STEP_PAGES, Manual
from floodgui.gui.places import Place, place_name
from floodgui.gui.widgets.basics import Action, without_shortcut
from floodgui.i18n import tr

if TYPE_CHECKING:
    from floodgui.gui.window import MainWindow
    from floodgui.gui.workspace import Workspace

Key = QKeySequence.StandardKey


def _add(menu: QMenu, text: str, action: Action, *keys: Key | str) -> QAction:
    item = menu.addAction(text)
    bindings = [
        each
        for key in keys
        for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    item.setShortcuts(list({binding.toString(): binding for binding in bindings}.values()))
    item.setMenuRole(QAction.MenuRole.NoRole)
    item.triggered.connect(lambda: action())
    return item


class Menus(QMenuBar):
    def __init__(self, window: MainWindow, workspace: Workspace | None) -> None:
        super().__init__()
        self._window, self._workspace = window, workspace
        file = self.addMenu(tr("&File"))
        _add(file, tr("New project…"), window.new_project, Key.New)
        _add(file, tr("Open a project…"), window.choose_project, Key.Open)
        recent = file.addMenu(tr("Recent projects"))
        for path in preferences.recent_projects():
            _add(recent, without_shortcut(path.name), partial(window.open_project, path))
        recent.setEnabled(not recent.isEmpty())
        _add(file, tr("Try the sample"), window.open_sample)
        if workspace is not None:
            self._add_project_items(file, workspace)
        file.addSeparator()
        _add(file, tr("Quit"), window.close, Key.Quit).setMenuRole(QAction.MenuRole.QuitRole)

        view = self.addMenu(tr("&View"))
        for place in Place if workspace else ():
            assert workspace is not None
            _add(view, place_name(place), partial(workspace.go_to, place), f"Ctrl+{int(place)}")
        view.addSeparator()
        system = tr("As the system")
        self.appearance = self._options(
            view, tr("Appearance"), "appearance", {"": system, "light": tr("Light"), "dark": tr("Dark")}
        )
        self.language = self._options(
            view, "Language / Sprache", "language", {"": system, "de": "Deutsch", "en": "English"}
        )

        guide = self.addMenu(tr("&Help"))
        _add(guide, tr("Help on this step"), self._help_on_step, Key.HelpContents, "F1")
        _add(guide, tr("Ten-minute tutorial"), lambda: Manual(window, "tutorial").show())
        _add(guide, tr("floodgui manual"), lambda: Manual(window, CONTENTS).show())
        _add(guide, tr("About floodgui"), self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def _add_project_items(self, file: QMenu, workspace: Workspace) -> None:
        session, importer = workspace.session, workspace.articles.importer
        file.addSeparator()
        _add(file, tr("Add files…"), importer.choose_files, "Ctrl+I")
        _add(file, tr("Add a folder…"), importer.choose_folder)
        _add(file, tr("Close the project"), self._window.close_project, Key.Close)
        edit = self.addMenu(tr("&Edit"))
        self.undo = _add(edit, tr("Undo"), workspace.undo, Key.Undo)
        self.redo = _add(edit, tr("Redo"), workspace.redo, Key.Redo)
        session.changed.connect(self._name_steps)
        workspace.check.labeller.began.connect(self._name_steps)

    def _name_steps(self) -> None:
        assert self._workspace is not None
        undoable, redoable = self._workspace.undoable_and_redoable()
        for item, name, step in ((self.undo, tr("Undo"), undoable), (self.redo, tr("Redo"), redoable)):
            item.setText(f"{name}: {step}" if step else name)
            item.setEnabled(bool(step))

    def _options(
        self, menu: QMenu, title: str, preference: str, options: dict[str, str]
    ) -> dict[str, QAction]:
        submenu, group, items = menu.addMenu(title), QActionGroup(self), {}
        for value, text in options.items():
            items[value] = group.addAction(
                _add(submenu, text, partial(self._window.prefer, preference, value))
            )
            items[value].setCheckable(True)
            items[value].setChecked(preferences.recall(preference) == value)
        return items

    def _help_on_step(self) -> None:
        Manual(self._window, STEP_PAGES[self._workspace.place] if self._workspace else CONTENTS).show()

    def _about(self) -> None:
        text = tr(
            "floodgui {version}, free under the MIT licence. It is built with Qt, gensim and other libraries, each "
            "under its own licence.\n\nThe method goes back to Madureira, de Brito and Niekler, “Retrieving Floods "
            "without Floodlights” (arXiv:2605.03450)."
        )
        dialogs.tell(self._window, text.format(version=__version__))
