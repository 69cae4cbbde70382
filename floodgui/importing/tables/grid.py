"""Finding the table in a sheet: its header, below any title, and the rows under that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from floodgui.i18n import tr
from floodgui.importing import limits
from floodgui.importing.tables.columns import PROSE_WORDS, Names, named_roles
from floodgui.importing.tables.date_column import looks_like_date
from floodgui.importing.tables.sheets import Row, Sheet
from floodgui.progress import Progress, part
from floodgui.spreadsheets import continued_header

_SAMPLE_ROWS = 200
_LONGEST_TITLE = 200


class Grid:
    def __init__(self, sheet: Sheet, header: Row | None, above: list[Row], first_rows: list[Row]) -> None:
        self.sheet = sheet
        self.header = header
        """None where the sheet starts with data, or its format names the columns."""
        self.above = above
        """Rows over the header that are too full to be a title."""
        self.headers: list[str] = []
        """Distinct and never empty. Grows when a row has more cells than any before."""
        self.unnamed: set[str] = set()
        self._continued: list[int] = []
        """The columns that go on with their left neighbour's text, last first."""
        kept: list[str] = []
        for index, name in enumerate(header.cells if header else []):
            if kept and continued_header(name) == kept[-1]:
                self._continued.insert(0, index)
            else:
                kept.append(name)
        self._add_headers(sheet.headers or kept)
        self.sample = [self._fitted(row).cells for row in first_rows]

    def rows(self, progress: Progress) -> Iterator[Row]:
        """The rows under the header that hold anything."""
        start = self.header.number if self.header else 0
        for row in _filled(self.sheet.rows(progress)):
            if row.number > start:
                yield self._fitted(row)

    def _fitted(self, row: Row) -> Row:
        cells = row.cells
        if self._continued:
            cells = cells + [""] * (self._continued[0] + 1 - len(cells))
            for index in self._continued:
                cells[index - 1 : index + 1] = [cells[index - 1] + cells[index]]
            row = row._replace(cells=cells)
        if len(cells) > len(self.headers):
            given = self.sheet.headers or []
            self._add_headers(
                [given[i] if i < len(given) else "" for i in range(len(self.headers), len(cells))]
            )
        return row

    def _add_headers(self, names: Sequence[str]) -> None:
        limits.check_columns(len(self.headers) + len(names))
        taken = set(self.headers)
        for given in names:
            stem = " ".join(given.split()) or f"column {len(self.headers) + 1}"
            name, copies = stem, 1
            while name in taken:
                copies += 1
                name = f"{stem} ({copies})"
            taken.add(name)
            self.headers.append(name)
            if not given.strip():
                self.unnamed.add(name)

    def repeats_header(self, row: Row) -> bool:
        """As where several files were pasted together."""
        if self.header is None or row.cells[1:] != self.header.cells[1:]:
            return False
        return row.cells[0].strip('\ufeff"') == self.header.cells[0]

    def place(self, row: Row) -> str:
        if self.sheet.name:
            return tr("sheet “{sheet}”, row {row}").format(sheet=self.sheet.name, row=row.number)
        if self.sheet.headers is not None:
            return tr("record {number}").format(number=row.number)
        return tr("line {number}").format(number=row.number)


def find_grid(sheet: Sheet, names: Names, progress: Progress) -> Grid:
    top = list(islice(_filled(sheet.rows(part(progress, 0, 0))), _SAMPLE_ROWS))
    header = _find_header(top, names) if top and sheet.headers is None else None
    start = header.number if header else 0
    above = [row for row in top if header and row.number < start and not _is_title(row, header)]
    return Grid(sheet, header, above, [row for row in top if row.number > start and not row.unreadable])


def _find_header(top: list[Row], names: Names) -> Row | None:
    best = max(top, key=lambda row: len(named_roles(row.cells, names)))
    if len(named_roles(best.cells, names)) >= 2:
        return best
    usual = Counter(map(_count, reversed(top))).most_common(1)[0][0]
    first = next(
        row for row in top if 2 * _count(row) > usual or list(named_roles(row.cells, names)) == ["text"]
    )
    is_data = any(len(cell.split()) >= PROSE_WORDS or looks_like_date(cell) for cell in first.cells)
    return None if is_data and not named_roles(first.cells, names) else first


def _is_title(row: Row, header: Row) -> bool:
    return _count(row) < max(3, _count(header) - 1) and max(map(len, row.cells)) <= _LONGEST_TITLE


def _filled(rows: Iterator[Row]) -> Iterator[Row]:
    return (row for row in rows if row.unreadable or any(map(str.strip, row.cells)))


def _count(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)
