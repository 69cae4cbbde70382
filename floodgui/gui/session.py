"""The open project, as the widgets see it: a snapshot to show, and ways to change it."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from floodgui.errors import UserError
from floodgui.gui.jobs import Lane
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.project.state import QueryState
from floodgui.workflow.refresh import take_snapshot
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

T = TypeVar("T")


class Session(QObject):
    changed = Signal()
    """A new snapshot is there."""
    switched = Signal()
    failed = Signal(object)
    announced = Signal(str)

    def __init__(self, study: Study, parent: QObject) -> None:
        super().__init__(parent)
        self.study = study
        self.query = study.first_query()
        self.snapshot: Snapshot | None = None
        self.lanes: list[Lane] = []
        self._waiting: list[Callable[[Snapshot], object]] = []
        self._is_stopped = False
        self.main_lane = self.new_lane()
        self.refresh_lane = self.new_lane()
        self.dialog_lane = self.new_lane()
        self.main_lane.busy_changed.connect(self._main_job_changed)
        self.refresh_lane.failed.connect(self._waiting.clear)

    def new_lane(self) -> Lane:
        lane = Lane(self)
        lane.failed.connect(self.failed)
        self.lanes.append(lane)
        return lane

    @property
    def is_idle(self) -> bool:
        return not any(lane.is_busy for lane in self.lanes)

    @property
    def state(self) -> QueryState:
        """Ahead of the snapshot's while that is being worked out."""
        return self.study.state(self.query)

    def refresh(self) -> None:
        if self._is_stopped:
            return
        query = self.query
        self.refresh_lane.start(
            lambda progress: take_snapshot(self.study, query, progress), self._show, tr("Updating")
        )

    def with_snapshot(self, use: Callable[[Snapshot], object]) -> None:
        """Call this with a snapshot that includes every change made so far."""
        if self.refresh_lane.is_busy or self.snapshot is None:
            self._waiting.append(use)
        else:
            use(self.snapshot)

    def switch_to(self, query: int) -> None:
        self.query = query
        self._waiting.clear()
        self.switched.emit()
        self.refresh()

    def act(self, action: Callable[..., object], *arguments: Any, **named: Any) -> None:
        """Call a quick workflow function with the study, and show what follows from it."""
        if self._is_stopped:
            return
        try:
            action(self.study, *arguments, **named)
        except UserError as error:
            self.failed.emit(error)
        self.refresh()

    def change(self, description: str, **choices: Any) -> None:
        self.act(Study.change, self.query, description, **choices)

    def run(self, title: str, work: Callable[[Progress], T], on_done: Callable[[T], object] = id) -> None:
        """Start a long job, with a progress bar and a Cancel button."""
        if self.main_lane.job is not None:
            message = tr("floodgui is still busy ({job}). Wait for it or cancel it, and try again.")
            self.failed.emit(UserError(message.format(job=self.main_lane.job.title)))
        else:
            self.main_lane.start(work, on_done, title)

    def run_on_snapshot(
        self, title: str, work: Callable[[Snapshot, Progress], T], on_done: Callable[[T], object] = id
    ) -> None:
        self.with_snapshot(
            lambda snapshot: self.run(title, lambda progress: work(snapshot, progress), on_done)
        )

    def stop(self) -> None:
        self._is_stopped = True
        for lane in self.lanes:
            lane.cancel()
        for lane in self.lanes:
            lane.blockSignals(True)
            lane.stop()

    def _main_job_changed(self) -> None:
        if not self.main_lane.is_busy:
            self.refresh()

    def _show(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.changed.emit()
        waiting = self._waiting.copy()
        self._waiting.clear()
        for use in waiting:
            use(snapshot)
