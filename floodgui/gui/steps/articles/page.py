"""Step 1."""

from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.steps.articles.browser import Browser
from floodgui.gui.steps.articles.cleaning import CleaningTab
from floodgui.gui.steps.articles.files import FilesTab
from floodgui.gui.steps.articles.importer import Importer
from floodgui.gui.steps.step import Obstacle, Step, tabs
from floodgui.gui.widgets.basics import button, panel, row
from floodgui.i18n import counted, number, tr
from floodgui.workflow.intake import problems
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.sample import is_sample
from floodgui.workflow.snapshot import Snapshot


class ArticlesStep(Step):
    def __init__(self, session: Session) -> None:
        help_line = tr("Add the files from your news database, and check that every article has arrived.")
        super().__init__(session, Place.ARTICLES, help_line)
        self.importer = Importer(session, self)
        self.browser, self.files = Browser(session), FilesTab(session, self.importer)
        self.cleaning = CleaningTab(session)
        self.tabs = tabs(tr("Articles"), {self.browser: tr("Articles"), self.files: "", self.cleaning: ""})
        self.add_files = button(tr("Add files…"), self.importer.choose_files)
        adding = row(self.add_files, button(tr("Add a folder…"), self.importer.choose_folder), spacing=6)
        adding.setContentsMargins(0, 0, 0, 2)
        self.tabs.setCornerWidget(panel(adding))
        self.importer.problems_found.connect(self._show_files)
        self.fill(self.tabs)

    def obstacle(self, snapshot: Snapshot) -> Obstacle | None:
        if snapshot.files:
            return None
        explanation = tr(
            "floodgui reads Excel and CSV tables, and downloads from wiso, Nexis, Factiva, APA, ProQuest, "
            "Europresse and Swissdox. Folders and ZIP archives work too. Your articles stay on this computer."
        )
        return Obstacle(
            tr("Drop your files here"), explanation, (tr("Add files…"), self.importer.choose_files)
        )

    def display(self, snapshot: Snapshot) -> None:
        self.browser.display(snapshot)
        self.files.display(snapshot.files)
        self.cleaning.display(snapshot)
        removed = len(snapshot.selection.rows) - snapshot.selection.counts[Outcome.UNDECIDED]
        self.tabs.setTabText(1, tr("Files ({count})").format(count=number(len(snapshot.files))))
        self.tabs.setTabText(2, tr("Cleaning ({count} removed)").format(count=number(removed)))
        if not len(snapshot.selection.rows):
            self.set_main(tr("Add files…"), self.importer.choose_files)
        offer = (tr("Show the files"), self._show_files)
        if unread := sum(bool(file.error) for file in snapshot.files):
            one, many = tr("{n} file could not be read."), tr("{n} files could not be read.")
            self.banner.say(counted(unread, one, many), offer)
        elif doubtful := sum(bool(problems(file)) for file in snapshot.files):
            one, many = tr("{n} file was read with problems."), tr("{n} files were read with problems.")
            self.banner.say(counted(doubtful, one, many), offer)
        elif is_sample(snapshot.files):
            text = tr("These sample articles are invented. They show how floodgui works, not how well.")
            self.banner.say(text, role="note")

    def _show_files(self) -> None:
        self.tabs.setCurrentWidget(self.files)
