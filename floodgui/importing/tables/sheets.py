"""What every table format is turned into: sheets of rows of text."""

import datetime
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from floodgui.progress import Progress


class Row(NamedTuple):
    number: int
    """As the user's own program shows it: the line of a text file, the row of a sheet."""
    cells: list[str]
    repaired: bool = False
    """Its quotation marks did not add up."""
    unreadable: bool = False


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: Callable[[Progress], Iterator[Row]]
    """Starts from the top at each call."""
    headers: list[str] | None = None
    """Where the format names its columns apart from the rows. JSON's list grows as new keys turn up."""


@dataclass(frozen=True)
class TableFile:
    format: str
    sheets: list[Sheet]
    delimited: bool = False
    """Whether a stray separator can shift the cells of a row."""
    own_export: bool = False


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)
