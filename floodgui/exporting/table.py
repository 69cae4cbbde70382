"""A table to be written, whatever the format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from floodgui.progress import Progress

_ROWS_A_REPORT = 200


class Kind(Enum):
    TEXT = auto()
    LONG_TEXT = auto()
    DATE = auto()
    """Its cells are a datetime.date, a str that is kept as typed, or None."""
    NUMBER = auto()
    INTEGER = auto()


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind = Kind.TEXT
    width: float | None = None
    """In characters. Left open, it follows the contents."""
    choices: tuple[str, ...] = ()
    """Offered as a drop-down in workbooks."""


@dataclass(frozen=True)
class Table:
    name: str
    columns: Sequence[Column]
    rows: Callable[[], Iterable[Sequence[Any]]]
    """May be called more than once."""
    length: int

    def cells(self, progress: Progress) -> Iterator[list[Any]]:
        """The rows, with None for a number that is missing."""
        for index, row in enumerate(self.rows()):
            if index % _ROWS_A_REPORT == 0:
                progress(min(1, index / max(1, self.length)))
            yield [_plain(value, column.kind) for value, column in zip(row, self.columns, strict=True)]


def _plain(value: Any, kind: Kind) -> Any:
    if value is None or kind is Kind.DATE:
        return value
    if kind is Kind.TEXT or kind is Kind.LONG_TEXT:
        return str(value)
    if value != value or value == "":
        return None
    return int(value) if kind is Kind.INTEGER else float(value)
