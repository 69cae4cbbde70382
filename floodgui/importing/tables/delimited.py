"""CSV and TSV. The csv module reads them; this mends the rows whose quotation marks would swallow others."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.importing import limits
from floodgui.importing.decoding import decode_blocks
from floodgui.importing.streams import Source
from floodgui.importing.tables.columns import Names, named_roles
from floodgui.importing.tables.sheets import Row, Sheet, TableFile
from floodgui.progress import Progress
from floodgui.spreadsheets import unguard_formula

_DELIMITERS = "\t;,|"
_SAMPLE_ROWS = 60
_REREAD_LINES = 2_000_000
"""Where every row runs on to the end of the file, mending them all would take for ever."""
_DECLARATION = re.compile(r'"?sep=(.)"?[;,\t]*\s*$', re.IGNORECASE | re.MULTILINE)

csv.field_size_limit(limits.ROW_CHARACTERS)


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    width: int
    """How many cells a row should have."""
    spaced: bool
    """Whether a space follows each delimiter."""
    known_headers: int
    regularity: float
    """The share of the first rows that have that width and are not simply sentences with commas."""


def sniff(sample: str, headings: Names) -> Dialect:
    declared = _DECLARATION.match(sample)
    dialects = [_try(delimiter, sample, headings) for delimiter in (declared[1] if declared else _DELIMITERS)]
    return max(dialects, key=lambda dialect: (dialect.known_headers, dialect.regularity))


def _try(delimiter: str, sample: str, headings: Names) -> Dialect:
    lines = io.StringIO(sample, newline="")
    rows = list(islice(filter(any, csv.reader(lines, delimiter=delimiter)), _SAMPLE_ROWS)) or [[""]]
    header = max(rows, key=lambda row: len(named_roles(row, headings)))
    known_headers = len(named_roles(header, headings))
    if known_headers < 2 and (known_headers == 0 or header is not rows[0]):
        width = Counter(map(len, rows)).most_common(1)[0][0]
        header = next(row for row in rows if len(row) == width)
    width = len(header)
    spaced = delimiter != " " and width > 1 and all(cell.startswith(" ") for cell in header[1:])
    if width == 1:
        # A lone column of texts is least likely to be cut up at tabs.
        return Dialect(delimiter, 1, False, known_headers, 0)
    regular = sum(len(row) == width and not row[1].startswith(" ") for row in rows)
    return Dialect(delimiter, width, spaced, known_headers, regular / len(rows))


def open_delimited(source: Source, dialect: Dialect) -> TableFile:
    format_name = "TSV" if dialect.delimiter == "\t" and dialect.width > 1 else "CSV"
    return TableFile(format_name, [Sheet("", partial(_rows, source, dialect))], delimited=True)


def text_lines(source: Source, progress: Progress) -> Iterator[str]:
    with source.open(progress) as stream:
        rest = ""
        for block in decode_blocks(stream):
            *lines, rest = io.StringIO(rest + block, newline="").readlines() or [""]
            yield from lines
            if len(rest) > limits.ROW_CHARACTERS:
                raise UserError(
                    tr(
                        "A line of this file is longer than the limit of {limit} characters. "
                        "Save the table with one article a row."
                    ).format(limit=number(limits.ROW_CHARACTERS))
                )
        if rest := rest.removesuffix("\x1a"):  # The end-of-file mark of old Windows programs.
            yield rest


class _Lines:
    """Remembers the lines of the current row, so that they can be read again."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._returned: deque[str] = deque()
        self.taken: list[str] = []
        self.reread = 0

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self._returned.popleft() if self._returned else next(self._lines)
        self.taken.append(line)
        return line

    def keep(self, count: int) -> None:
        self._returned.extendleft(reversed(self.taken[count:]))
        self.reread += len(self.taken) - count
        del self.taken[count:]


def _rows(source: Source, dialect: Dialect, progress: Progress) -> Iterator[Row]:
    lines = _Lines(text_lines(source, progress))
    reader = csv.reader(lines, delimiter=dialect.delimiter, skipinitialspace=dialect.spaced, strict=True)
    line_number = 1
    while True:
        try:
            cells = next(reader)
            broken = len(lines.taken) > 1 and _swallowed_rows(lines.taken, cells, dialect)
        except StopIteration:
            return
        except csv.Error:
            broken = True
        doubtful = False
        if broken:
            cells, doubtful = _mend(lines, dialect)
            if lines.reread > _REREAD_LINES + 10 * line_number:
                raise UserError(
                    tr(
                        "From line {number} on, too many quotation marks are never closed. "
                        "Export the table again, if possible as XLSX."
                    ).format(number=line_number)
                )
        elif len(lines.taken) > 1:
            doubtful = _surely_row(lines.taken[-1], lines.taken[0], dialect)
        if line_number > 1 or not _DECLARATION.match(lines.taken[0]):
            yield Row(line_number, [unguard_formula(c) if c[:1] == "'" else c for c in cells], doubtful)
        line_number += len(lines.taken)
        lines.taken.clear()


def _swallowed_rows(lines: list[str], cells: list[str], dialect: Dialect) -> bool:
    """Whether a quotation mark that was never closed happened to meet another in a later row."""
    if len(cells) != dialect.width:
        return any(_maybe_row(line, lines[0], dialect) for line in lines[1:])
    if dialect.width == 2 and dialect.delimiter != "\t":
        return False  # A paragraph that starts "3,5 Millionen" looks just like a row, so it is only reported.
    return all(_surely_row(line, lines[0], dialect) for line in reversed(lines) if not line.isspace())


def _surely_row(line: str, first_line: str, dialect: Dialect) -> bool:
    if dialect.width == 1 or not _has_all_cells(line, dialect):
        return False
    return dialect.delimiter == "\t" or _same_shape(line, first_line, dialect)


def _maybe_row(line: str, first_line: str, dialect: Dialect) -> bool:
    return _has_all_cells(line, dialect) or _same_shape(line, first_line, dialect)


def _has_all_cells(line: str, dialect: Dialect) -> bool:
    delimiters = line.count(dialect.delimiter)
    if dialect.delimiter != "\t" and not dialect.spaced:
        delimiters -= line.count(dialect.delimiter + " ")  # These belong to sentences.
    return delimiters >= dialect.width - 1


def _same_shape(line: str, other: str, dialect: Dialect) -> bool:
    """Whether both have something like an id or a date in the same place."""

    def shapes(text: str) -> set[tuple[int, str]]:
        cells = text.split(dialect.delimiter, dialect.width - 1)
        return {
            (index, re.sub(r"\d+", "0", cell.strip('" \r\n')))
            for index, cell in enumerate(cells)
            if len(cells) > 1 and len(cell) < 40
        }

    return any("0" in shape for _, shape in shapes(line) & shapes(other))


def _mend(lines: _Lines, dialect: Dialect) -> tuple[list[str], bool]:
    """Read up to the next line that looks like a row. Also says whether the outcome is in doubt."""
    lines.keep(1)
    size = 0
    for line in lines:
        size += len(line)
        if size > limits.ROW_CHARACTERS or _maybe_row(line, lines.taken[0], dialect):
            lines.keep(len(lines.taken) - 1)
            break
    text = "".join(lines.taken).rstrip("\r\n")
    cells = _split_loosely(text, dialect.delimiter)
    plain = text.split(dialect.delimiter)
    if len(cells) != dialect.width == len(plain):
        cells = plain
    elif (surplus := len(cells) - dialect.width) > 0:
        opened = next((index for index, cell in enumerate(cells) if cell.startswith('"')), len(cells))
        if opened < dialect.width:
            cells[opened : opened + surplus + 1] = [
                dialect.delimiter.join(cells[opened : opened + surplus + 1])
            ]
    # Tab-separated files often quote nothing, and then a text may well start with a quotation.
    return cells, not (dialect.delimiter == "\t" and cells == plain and len(lines.taken) == 1)


def _split_loosely(text: str, delimiter: str) -> list[str]:
    """A cell counts as quoted only if a quotation mark also ends it."""
    closing = re.compile(rf'(?<!["\\])(?:"")*" *(?={re.escape(delimiter)}|\Z)|" *\Z')
    cells = []
    start = 0
    may_close = True
    while start <= len(text):
        end = -1
        if may_close and text.startswith('""' + delimiter, start):
            cells.append("")
            end = start + 2
        elif may_close and text.startswith('"', start):
            if match := closing.search(text, start + 1):
                end = match.end()
                cells.append(text[start + 1 : end].rstrip(" ")[:-1].replace('\\"', '"').replace('""', '"'))
            may_close = match is not None
        if end < 0:
            end = text.find(delimiter, start) % (len(text) + 1)
            cells.append(text[start:end])
        start = end + 1
    return cells
