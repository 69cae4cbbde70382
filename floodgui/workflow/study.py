"""An open project, with the results that are worth keeping in memory."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar

from floodgui.errors import ProjectError, UserError
from floodgui.i18n import tr
from floodgui.project.codec import fingerprint
from floodgui.project.file import Project
from floodgui.project.state import QueryState
from floodgui.workflow.index import ArticleIndex

T = TypeVar("T")

# Enough to switch back and forth between two queries or models without waiting.
REMEMBERED_VERSIONS = 2


class Study:
    """Safe to use from several threads, provided that only one of them imports."""

    def __init__(self, path: Path, is_temporary: bool = False) -> None:
        self.project = Project(path)
        if is_temporary:
            self.project.database.rows("PRAGMA synchronous = OFF")
        self.index = ArticleIndex(self.project)
        self._remembered: dict[str, dict[str, Any]] = {}
        self._lock = threading.Lock()
        if not self.project.queries.names():
            self.project.queries.add(tr("Query 1"), QueryState())

    @classmethod
    def open(cls, path: Path) -> Self:
        if not path.is_file() or not path.stat().st_size:
            raise UserError(
                tr("There is no project at “{path}”. It may have been moved or emptied.").format(path=path)
            )
        return cls(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.project.close()

    def first_query(self) -> int:
        return next(iter(self.project.queries.names()))

    def note_place(self, query: int, step: int) -> None:
        """Where the window was. Not worth keeping it open for, if the disk is full."""
        with suppress(ProjectError), self.project.database.transaction():
            self.project.shelves.clear("place")
            self.project.shelves.add("place", (query, step))

    def last_place(self) -> tuple[int, int | None]:
        place = self.project.shelves.latest("place", tuple[int, int])
        return place if place and place[0] in self.project.queries.names() else (self.first_query(), None)

    def state(self, query: int) -> QueryState:
        return self.project.queries.state(query)

    def change(self, query: int, description: str, **choices: Any) -> None:
        self.project.queries.change(query, description, lambda state: replace(state, **choices))

    def remember(self, name: str, inputs: object, compute: Callable[[], T]) -> T:
        """What compute returns, reused for as long as the inputs are the same."""
        key = fingerprint(inputs)
        with self._lock:
            versions = self._remembered.setdefault(name, {})
            if key in versions:
                versions[key] = versions.pop(key)
                return versions[key]
            for oldest in list(versions)[: len(versions) + 1 - REMEMBERED_VERSIONS]:
                del versions[oldest]
        value = compute()
        with self._lock:
            versions[key] = value
        return value

    def remember_on_disk(
        self, name: str, query: int, inputs: object, kind: type[T], compute: Callable[[], T]
    ) -> T:
        """The same, and each query's latest result also outlasts closing the project."""
        shelves = self.project.shelves
        family = f"cache/{name}/{query}/"
        shelf = family + fingerprint(inputs)

        def load_or_compute() -> T:
            value = shelves.latest(shelf, kind)
            if value is None:
                value = compute()
                shelves.clear(family)
                shelves.add(shelf, value)
            return value

        return self.remember(name, inputs, load_or_compute)
