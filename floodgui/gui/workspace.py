"""An open project: the steps down the left, and the chosen one beside them."""

from pathlib import Path

from PySide6.QtWidgets import QStackedWidget, QWidget

from floodgui.gui import dialogs
from floodgui.gui.activity import ActivityBar
from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.sidebar import Sidebar
from floodgui.gui.steps.articles.page import ArticlesStep
from floodgui.gui.steps.check.page import CheckStep
from floodgui.gui.steps.export.page import ExportStep
from floodgui.gui.steps.keywords import KeywordsStep
from floodgui.gui.steps.overview import OverviewStep
from floodgui.gui.steps.step import Step
from floodgui.gui.steps.threshold.page import ThresholdStep
from floodgui.gui.steps.topics.page import TopicsStep
from floodgui.gui.widgets.basics import column, growing, row
from floodgui.i18n import tr
from floodgui.workflow.sample import load_sample
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study
from floodgui.workflow.training import train


class Workspace(QWidget):
    def __init__(self, study: Study, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session = Session(study, self)
        self.sidebar = Sidebar(session)
        self.overview = OverviewStep(session)
        self.articles, self.keywords, self.topics = (
            ArticlesStep(session),
            KeywordsStep(session),
            TopicsStep(session),
        )
        self.threshold, self.check, self.export = (
            ThresholdStep(session),
            CheckStep(session),
            ExportStep(session),
        )
        self.steps: list[Step] = [
            self.overview,
            self.articles,
            self.keywords,
            self.topics,
            self.threshold,
            self.check,
            self.export,
        ]
        self._stack = QStackedWidget()
        for step in self.steps:
            self._stack.addWidget(step)
            step.going_to.connect(self.go_to)
            step.training_wanted.connect(lambda: session.with_snapshot(self._offer_training))
        self.sidebar.going_to.connect(self.go_to)
        self.export.quick_check_wanted.connect(self._start_quick_check)
        saved = tr("Everything is saved as you go, in {path}").format(path=study.project.path)
        self.activity = ActivityBar(session.lanes, saved)
        session.announced.connect(self.activity.announce)
        session.switched.connect(self._lock_stale_steps)
        session.changed.connect(self._lock_stale_steps)
        session.failed.connect(self._show_error)
        self.setLayout(row(self.sidebar, column(growing(self._stack), self.activity, spacing=0), spacing=0))
        query, place = study.last_place()
        self.go_to(Place.ARTICLES if place is None else place)
        session.switch_to(query)

    @property
    def place(self) -> Place:
        return Place(self._stack.currentIndex())

    def go_to(self, place: int) -> None:
        self._stack.setCurrentIndex(place)
        self.sidebar.button_for(Place(place)).setChecked(True)

    def undoable_and_redoable(self) -> tuple[str, str]:
        if self.check.labeller.round is not None:
            return tr("back to the last article"), ""
        queries = self.session.study.project.queries
        return queries.undoable(self.session.query), queries.redoable(self.session.query)

    def undo(self) -> None:
        if self.check.labeller.round is not None:
            self.check.labeller.back.click()
        else:
            self.session.act(lambda study: study.project.queries.undo(self.session.query))

    def redo(self) -> None:
        self.session.act(lambda study: study.project.queries.redo(self.session.query))

    def add_files(self, paths: list[Path]) -> None:
        self.go_to(Place.ARTICLES)
        self.articles.importer.add(paths)

    def load_sample(self) -> None:
        study, query = self.session.study, self.session.query
        if not study.state(query).files:
            self.session.run(tr("Import"), lambda progress: load_sample(study, query, progress))

    def shut(self) -> None:
        """Stop all work, and note where the user was."""
        if focused := self.focusWidget():
            focused.clearFocus()  # Hands over whatever was being typed.
        self.session.stop()
        self.session.study.note_place(self.session.query, int(self.place))

    def _lock_stale_steps(self) -> None:
        """Until its snapshot is there, a step still shows the query before, and must not write to this one."""
        snapshot = self.session.snapshot
        for step in self.steps[Place.ARTICLES :]:
            step.setEnabled(snapshot is not None and snapshot.query == self.session.query)

    def _offer_training(self, snapshot: Snapshot) -> None:
        if snapshot.has_filter and not (snapshot.uses_topics and snapshot.is_automatic):
            question = tr(
                "Training gives a new model with automatic topics and θ, in place of the filter that you have set up. "
                "Your labels stay, and Undo brings the present filter back."
            )
            dialogs.ask(self, question, {tr("Train again"): self._train})
        else:
            self._train()

    def _train(self) -> None:
        study, query = self.session.study, self.session.query
        message = tr("Training is done, and the topics that go with your keywords are ticked.")
        self.session.run(
            tr("Training"),
            lambda progress: train(study, query, progress),
            lambda _: self.activity.announce(message),
        )

    def _start_quick_check(self) -> None:
        self.go_to(Place.CHECK)
        self.check.labels.start_quick_check()

    def _show_error(self, error: BaseException) -> None:
        dialogs.show_error(self, error)
