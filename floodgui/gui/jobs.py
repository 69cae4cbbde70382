"""Work away from the GUI thread."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal

from floodgui.errors import Cancelled, UserError
from floodgui.progress import Progress

T = TypeVar("T")

STACK_BYTES = 16 * 2**20


@dataclass(eq=False)
class Job:
    title: str
    work: Callable[[Progress], Any]
    on_done: Callable[[Any], object]
    fraction: float = 0.0
    activity: str = ""
    is_cancelled: bool = False
    started: float = field(default_factory=time.monotonic)
    result: Any = None
    error: BaseException | None = None

    def report(self, fraction: float, activity: str = "") -> None:
        if self.is_cancelled:
            raise Cancelled
        self.fraction = max(self.fraction, fraction)
        self.activity = activity or self.activity


class _Worker(QThread):
    def __init__(self, job: Job, parent: QObject) -> None:
        super().__init__(parent)
        self.job = job
        # macOS gives a thread half a megabyte, which is too little for numba's compiler.
        self.setStackSize(STACK_BYTES)

    def run(self) -> None:
        try:
            self.job.result = self.job.work(self.job.report)
        except BaseException as error:
            self.job.error = error


class Lane(QObject):
    """Runs one job at a time. A new job cancels the one before, whose result then never arrives."""

    busy_changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self._next: Job | None = None
        self._worker: _Worker | None = None

    @property
    def is_busy(self) -> bool:
        return self.job is not None

    def start(self, work: Callable[[Progress], T], on_done: Callable[[T], object], title: str = "") -> None:
        self.cancel()
        self._next = Job(title, work, on_done)
        if self.job is None:
            self._start_next()
            self.busy_changed.emit()

    def cancel(self) -> None:
        self._next = None
        if self.job is not None:
            self.job.is_cancelled = True

    def stop(self) -> None:
        """Cancel, and wait until the thread has let go of the project."""
        self.cancel()
        if self._worker is not None:
            self._worker.wait()

    def _start_next(self) -> None:
        self.job, self._next = self._next, None
        if self.job is not None:
            self._worker = _Worker(self.job, self)
            self._worker.finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)
            self._worker.start()

    def _finish(self) -> None:
        assert self._worker is not None
        worker, self._worker = self._worker, None
        worker.wait()
        worker.deleteLater()
        job = worker.job
        self._start_next()
        self.busy_changed.emit()
        is_moot = job.is_cancelled and isinstance(job.error, Cancelled | UserError)
        if job.error is not None and not is_moot:
            self.failed.emit(job.error)
        elif not job.is_cancelled:
            job.on_done(job.result)
