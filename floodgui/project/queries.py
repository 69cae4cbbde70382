"""A project's queries, each with the history of its choices."""

from collections.abc import Callable

from floodgui.project.codec import pack
from floodgui.project.database import Database
from floodgui.project.state import QueryState


class QueryStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        for query in self.names():
            self.state(query)  # Damage is better met on opening than halfway through a step.

    def names(self) -> dict[int, str]:
        return dict(self._database.rows("SELECT number, name FROM queries WHERE NOT removed ORDER BY number"))

    def name(self, query: int) -> str:
        return self._database.rows("SELECT name FROM queries WHERE number = ?", (query,))[0][0]

    def add(self, name: str, state: QueryState) -> int:
        with self._database.transaction() as connection:
            (query,) = connection.execute(
                "INSERT INTO queries (name, step) VALUES (?, 0) RETURNING number", (name,)
            ).fetchone()
            connection.execute("INSERT INTO history VALUES (?, 0, '', ?)", (query, pack(state)))
        return query

    def rename(self, query: int, name: str) -> None:
        with self._database.transaction() as connection:
            connection.execute("UPDATE queries SET name = ? WHERE number = ?", (name, query))

    def set_removed(self, query: int, removed: bool) -> None:
        """A removed query keeps its models and labels, so that it can be brought back."""
        with self._database.transaction() as connection:
            connection.execute("UPDATE queries SET removed = ? WHERE number = ?", (removed, query))

    def removed_names(self) -> dict[int, str]:
        return dict(self._database.rows("SELECT number, name FROM queries WHERE removed ORDER BY number"))

    def state(self, query: int) -> QueryState:
        return self._database.unpacked(self._entry(query, "state", 0)[0][0], QueryState)

    def change(self, query: int, description: str, edit: Callable[[QueryState], QueryState]) -> None:
        """Apply an edit to the state as it is now, as one step that can be undone."""
        with self._database.transaction() as connection:
            before = self.state(query)
            after = edit(before)
            if after == before:
                return
            (step,) = connection.execute(
                "UPDATE queries SET step = step + 1 WHERE number = ? RETURNING step", (query,)
            ).fetchone()
            connection.execute("DELETE FROM history WHERE query = ? AND step >= ?", (query, step))
            connection.execute(
                "INSERT INTO history VALUES (?, ?, ?, ?)", (query, step, description, pack(after))
            )

    def undoable(self, query: int) -> str:
        """What `undo` would take back, or nothing."""
        return self._entry(query, "description", 0)[0][0]

    def redoable(self, query: int) -> str:
        return "".join(description for (description,) in self._entry(query, "description", 1))

    def undo(self, query: int) -> None:
        self._move(query, -1)

    def redo(self, query: int) -> None:
        self._move(query, 1)

    def _move(self, query: int, steps: int) -> None:
        with self._database.transaction() as connection:
            if self._entry(query, "1", steps):
                connection.execute("UPDATE queries SET step = step + ? WHERE number = ?", (steps, query))

    def _entry(self, query: int, column: str, offset: int) -> list:
        return self._database.rows(
            f"SELECT {column} FROM history JOIN queries ON query = number "
            "WHERE number = ? AND history.step = queries.step + ?",
            (query, offset),
        )
