"""What every reader takes and gives."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from floodgui.articles import Article


@dataclass(frozen=True, slots=True)
class Skipped:
    """A record that did not become an article."""

    where: str
    reason: str


@dataclass(slots=True)
class Reading:
    format: str
    records: Iterator[Article | Skipped]
    stated_count: int | None = None
    """How many articles the file says it holds."""
    warnings: list[str] = field(default_factory=list)
    """Complete once records is exhausted."""


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """The user's corrections. Whatever is left open is worked out from the file."""

    columns: dict[str, str] | None = None
    """A table's header for each role: id, title, date, source, text, vendor_id. A role left out is unused."""
    sheet: str | None = None
    day_first: bool | None = None
    """Whether 03/04/2020 is in April."""
    split_like: str = ""
    """A line like those at which the articles of an unknown layout start."""
    one_article: bool = False
    """Read a document as one article, even if it looks like several in an unknown layout."""
