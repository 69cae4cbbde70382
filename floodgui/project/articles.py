"""The imported files and their articles. Articles are only ever added."""

import hashlib
import json
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from floodgui.arrays import Integers
from floodgui.articles import Article
from floodgui.importing.records import ReadOptions, Skipped
from floodgui.project.codec import pack
from floodgui.project.database import Database

READ_BATCH = 500


@dataclass(frozen=True)
class ImportedFile:
    name: str
    path: str
    """Where the user had it, or the archive around it, for reading it again with other options."""
    checksum: str = ""
    options: ReadOptions = field(default_factory=ReadOptions)
    format: str = ""
    count: int = 0
    stated_count: int | None = None
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
    unread_dates: int = 0
    field_names: tuple[str, ...] = ()
    has_vendor_ids: bool = False
    error: str = ""
    """Why the file could not be read. It then has no articles."""
    first_row: int = 0
    number: int = 0


class Heading(NamedTuple):
    title: str
    date: str
    source: str
    own_id: str


def text_key(*parts: str) -> int:
    """A 64-bit checksum that ignores spacing and line ends."""
    joined = "\x1f".join(parts).encode().translate(None, b" \t\r\n")
    return int.from_bytes(hashlib.sha256(joined).digest()[:8], signed=True)


def content_key(article: Article) -> int:
    """Tells articles apart, whichever file they came from and in whichever order."""
    return text_key(article.title, article.date or article.unread_date, article.source, article.text)


class ArticleStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        records = database.rows("SELECT record FROM files ORDER BY number")
        self.files = [database.unpacked(record, ImportedFile) for (record,) in records]
        self._next_row = len(self)
        if database.is_small and not self._is_intact():
            raise database.damaged()

    def _is_intact(self) -> bool:
        rows = np.arange(len(self))
        try:
            pairs = zip(self.read(rows), self.identities(rows), strict=True)
            return all(content_key(article) == stored for article, (_, stored) in pairs)
        except (KeyError, TypeError, ValueError):
            return False

    def __len__(self) -> int:
        return self.files[-1].first_row + self.files[-1].count if self.files else 0

    def append(self, articles: Sequence[Article]) -> None:
        """Store articles of the file being read. They count only once `finish_file` is called."""
        numbered = list(enumerate(articles, self._next_row))
        headings = [
            (row, a.own_id, a.vendor_id, a.title, a.date, a.unread_date, a.source, content_key(a))
            for row, a in numbered
        ]
        contents = [(row, a.text, json.dumps(a.fields) if a.fields else "") for row, a in numbered]
        with self._database.transaction() as connection:
            connection.executemany("INSERT INTO articles VALUES (?, ?, ?, ?, ?, ?, ?, ?)", headings)
            connection.executemany("INSERT INTO contents VALUES (?, ?, ?)", contents)
        self._next_row += len(articles)

    def finish_file(self, file: ImportedFile) -> ImportedFile:
        file = replace(file, number=len(self.files), first_row=len(self), count=self._next_row - len(self))
        with self._database.transaction() as connection:
            connection.execute("INSERT INTO files VALUES (?, ?)", (file.number, pack(file)))
        self.files.append(file)
        return file

    def start_file(self) -> None:
        """Forget the articles of a file that was never finished, whatever stopped it."""
        self._next_row = len(self)
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM articles WHERE row >= ?", (len(self),))
            connection.execute("DELETE FROM contents WHERE row >= ?", (len(self),))

    def rows_of(self, file_numbers: Iterable[int]) -> Integers:
        files = [self.files[number] for number in sorted(file_numbers)]
        ranges = [np.arange(file.first_row, file.first_row + file.count) for file in files]
        return np.concatenate([np.empty(0, np.int64), *ranges])

    def file_of(self, row: int) -> ImportedFile:
        return self.files[bisect_right(self.files, row, key=lambda file: file.first_row) - 1]

    def get(self, row: int) -> Article:
        return next(self.read([row]))

    def read(self, rows: Sequence[int] | Integers) -> Iterator[Article]:
        """The articles in the order asked for, fetched a batch at a time."""
        columns = "title, text, date, unread_date, source, own_id, vendor_id, fields"
        for title, text, date, unread_date, source, own_id, vendor_id, fields in self._select(
            columns, "articles JOIN contents USING (row)", rows
        ):
            yield Article(
                title, text, date, unread_date, source, own_id, vendor_id, json.loads(fields or "{}")
            )

    def headings(self, rows: Sequence[int] | Integers) -> Iterator[Heading]:
        return map(
            Heading._make, self._select("title, date || unread_date, source, own_id", "articles", rows)
        )

    def identities(self, rows: Integers) -> Iterator[tuple[str, int]]:
        """Each article's own id and content key."""
        return self._select("own_id, content_key", "articles", rows)

    def _select(self, columns: str, tables: str, rows: Sequence[int] | Integers) -> Iterator[Any]:
        for start in range(0, len(rows), READ_BATCH):
            batch = np.asarray(rows[start : start + READ_BATCH]).tolist()
            statement = f"SELECT row, {columns} FROM {tables} WHERE row IN (SELECT value FROM json_each(?))"
            found = {record[0]: record[1:] for record in self._database.rows(statement, (json.dumps(batch),))}
            yield from (found[row] for row in batch)
