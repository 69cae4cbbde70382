"""Stored values of any size, each on a named shelf."""

from collections.abc import Iterator
from typing import TypeVar

import msgspec

from floodgui.project.codec import pack, unpack
from floodgui.project.database import Database

T = TypeVar("T")

# Each piece is a transaction of its own, so that storing a model never holds up a label.
PIECE_BYTES = 4_000_000


class Shelves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._remove("complete = 0")

    def add(self, shelf: str, value: object) -> int:
        """Store a value, and return its number. It appears whole or not at all."""
        data = memoryview(pack(value))
        number = 0
        for start in range(0, len(data), PIECE_BYTES):
            end = start + PIECE_BYTES
            with self._database.transaction() as connection:
                if not number:
                    (number,) = connection.execute(
                        "INSERT INTO items (shelf, complete) VALUES (?, 0) RETURNING number", (shelf,)
                    ).fetchone()
                connection.execute("INSERT INTO pieces VALUES (?, ?)", (number, data[start:end]))
                if end >= len(data):
                    connection.execute("UPDATE items SET complete = 1 WHERE number = ?", (number,))
        return number

    def clear(self, prefix: str) -> None:
        """Empty every shelf whose name starts like this."""
        self._remove("complete AND substr(shelf, 1, ?) = ?", len(prefix), prefix)

    def get(self, number: int, kind: type[T]) -> T:
        data = bytearray()
        for (piece,) in self._database.rows("SELECT rowid FROM pieces WHERE item = ? ORDER BY 1", (number,)):
            data += self._database.rows("SELECT data FROM pieces WHERE rowid = ?", (piece,))[0][0]
        try:
            return unpack(data, kind)
        except msgspec.DecodeError as error:
            raise self._database.damaged() from error

    def numbers(self, shelf: str) -> list[int]:
        found = self._database.rows(
            "SELECT number FROM items WHERE shelf = ? AND complete ORDER BY 1", (shelf,)
        )
        return [number for (number,) in found]

    def values(self, shelf: str, kind: type[T]) -> Iterator[T]:
        return (self.get(number, kind) for number in self.numbers(shelf))

    def latest(self, shelf: str, kind: type[T]) -> T | None:
        numbers = self.numbers(shelf)
        return self.get(numbers[-1], kind) if numbers else None

    def _remove(self, condition: str, *values: object) -> None:
        with self._database.transaction() as connection:
            connection.execute(
                f"DELETE FROM pieces WHERE item IN (SELECT number FROM items WHERE {condition})", values
            )
            connection.execute(f"DELETE FROM items WHERE {condition}", values)
