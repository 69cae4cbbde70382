"""Threads for work that releases the GIL, watched by a caller that can be cancelled."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, Self, TypeVar

from floodgui.progress import Progress

Result = TypeVar("Result")

SECONDS_BETWEEN_REPORTS = 0.1


def thread_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def blocks(total: int, size: int) -> list[tuple[int, int]]:
    return [(start, min(start + size, total)) for start in range(0, total, size)]


class Workers:
    """Keeps reporting while it waits, so that Cancel also acts during a slow import or compilation."""

    def __init__(self, progress: Progress) -> None:
        self.fraction = 0.0
        self.threads = thread_count()
        self._progress = progress
        self._pool = ThreadPoolExecutor(self.threads, thread_name_prefix="topics")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # A task that is still running writes only to arrays that nobody will read.
        self._pool.shutdown(wait=False, cancel_futures=True)

    def map(self, task: Callable[..., Result], arguments: Iterable[tuple[Any, ...]]) -> list[Result]:
        """The results, in the order of the arguments."""
        self._progress(self.fraction)
        futures = [self._pool.submit(task, *each) for each in arguments]
        while wait(futures, SECONDS_BETWEEN_REPORTS).not_done:
            self._progress(self.fraction)
        return [future.result() for future in futures]

    def call(self, task: Callable[..., Result], *arguments: Any) -> Result:
        return self.map(task, [arguments])[0]
