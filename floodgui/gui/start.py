"""What the window shows before a project is open."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from floodgui.gui import preferences
from floodgui.gui.activity import ActivityBar
from floodgui.gui.jobs import Lane
from floodgui.gui.widgets.basics import Action, button, card, column, help_text, label, row, without_shortcut
from floodgui.i18n import tr

SHOWN_PROJECTS = 5


def icon() -> QIcon:
    return QIcon(str(files("floodgui.resources") / "icon.svg"))


class StartPage(QWidget):
    def __init__(
        self, lane: Lane, new: Action, choose: Action, sample: Action, reopen: Callable[[Path], object]
    ) -> None:
        super().__init__()
        picture = label()
        picture.setPixmap(icon().pixmap(64, 64))
        self.new = button(tr("New project…"), new, "main")
        self.choose = button(tr("Open a project…"), choose)
        self.sample = button(tr("Try the sample"), sample)
        self.recent = [
            button(without_shortcut(path.stem[:60]), partial(reopen, path), hint=str(path))
            for path in preferences.recent_projects()[:SHOWN_PROJECTS]
        ]
        explanation = tr(
            "A search for “Flut” also finds floodlights and floods of complaints. floodgui keeps the articles "
            "about real events, tells you how well that worked, and saves them for Excel."
        )
        content = card(
            column(
                row(
                    picture,
                    column(
                        None,
                        label("floodgui", "title"),
                        label(tr("Floods without floodlights"), "muted"),
                        None,
                        spacing=0,
                    ),
                    None,
                    spacing=14,
                ),
                label(explanation, wrap=True),
                row(self.new, self.choose, self.sample, None),
                help_text(tr("Or drop the files from your news database anywhere on this window.")),
                *(
                    [column(label(tr("Recent projects"), "heading"), *self.recent, spacing=4)]
                    if self.recent
                    else []
                ),
                spacing=18,
                margin=18,
            )
        )
        content.setFixedWidth(max(620, content.minimumSizeHint().width()))
        self.setLayout(column(None, row(None, content, None), None, ActivityBar([lane], "")))
