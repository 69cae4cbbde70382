"""Stored values of any size, each on a named shelf."""

import zlib
from collections.abc import Iterator
from typing import TypeVar

from floodgui.project.codec import pack
from floodgui.project.database import Database

T = TypeVar("T")

# Each piece is a transaction of its own, so that storing a model never holds up a label.
PIECE_BYTES = 4_000_000


class Shelves:
    def __init__(self, database: Database) -> None:
        self._database = database
        if database.is_small:
            for (piece,) in database.rows("SELECT rowid FROM pieces"):
                self._piece(piece)
        self._remove("complete = 0")

    def add(self, shelf: str, value: object) -> int:
        """Store a value, and return its number. It appears whole or not at all."""
        data = memoryview(pack(value))
        number = 0
        for start in range(0, len(data), PIECE_BYTES):
            end = start + PIECE_BYTES
            piece = zlib.crc32(data[start:end]), data[start:end]
            with self._database.transaction() as connection:
                if not number:
                    (number,) = connection.execute(
                        "INSERT INTO items (shelf, complete) VALUES (?, 0) RETURNING number", (shelf,)
                    ).fetchone()
                connection.execute("INSERT INTO pieces VALUES (?, ?, ?)", (number, *piece))
                if end >= len(data):
                    connection.execute("UPDATE items SET complete = 1 WHERE number = ?", (number,))
        return number

    def clear(self, prefix: str) -> None:
        """Empty every shelf whose name starts like this."""
        self._remove("complete AND substr(shelf, 1, ?) = ?", len(prefix), prefix)

    def get(self, number: int, kind: type[T]) -> T:
        data = bytearray()
        for (piece,) in self._database.rows("SELECT rowid FROM pieces WHERE item = ? ORDER BY 1", (number,)):
            data += self._piece(piece)
        return self._database.unpacked(data, kind)

    def _piece(self, number: int) -> bytes:
        """SQLite checks only its own structure, and a damaged score would still be a number."""
        ((checksum, data),) = self._database.rows(
            "SELECT checksum, data FROM pieces WHERE rowid = ?", (number,)
        )
        if not isinstance(data, bytes) or zlib.crc32(data) != checksum:
            raise self._database.damaged()
        return data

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
