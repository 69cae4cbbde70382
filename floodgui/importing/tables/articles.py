"""From a table's sheets and rows to articles."""

from collections.abc import Iterator
from dataclasses import dataclass

from floodgui.articles import Article
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.importing.records import Reading, ReadOptions, Skipped
from floodgui.importing.tables.columns import ARTICLE_NAMES, guess_roles, named_roles
from floodgui.importing.tables.date_column import DateColumn
from floodgui.importing.tables.grid import Grid, find_grid
from floodgui.importing.tables.sheets import TableFile
from floodgui.importing.tables.swissdox import is_swissdox, remove_markup
from floodgui.progress import Progress, part, silent

_PREVIEW_ROWS = 20
_PLACES_NAMED = 5


@dataclass(frozen=True)
class TablePreview:
    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """The first few, each as long as the headers."""
    columns: dict[str, str]
    """The header for each role, as it would be read with the options given."""
    sheets: tuple[str, ...]
    sheet: str | None
    """None where there are no sheets, or several are read together."""


@dataclass(frozen=True, eq=False)
class _Part:
    """A sheet, and the role of its columns."""

    grid: Grid
    roles: dict[str, str]
    named: dict[str, str]
    """The roles that rest on a heading or the user's choice, not on a guess."""

    @property
    def promise(self) -> tuple[bool, bool, int]:
        return "text" in self.roles, bool(self.grid.sample), len(self.named)


def preview_table(table: TableFile, options: ReadOptions) -> TablePreview:
    chosen = _choose(table, _parts(table, options, silent), options)
    grid = chosen[0].grid
    width = len(grid.headers)
    return TablePreview(
        headers=tuple(grid.headers),
        rows=tuple((*row, *[""] * (width - len(row))) for row in grid.sample[:_PREVIEW_ROWS]),
        columns=chosen[0].roles,
        sheets=tuple(sheet.name for sheet in table.sheets if sheet.name),
        sheet=grid.sheet.name or None if len(chosen) == 1 else None,
    )


def read_table(table: TableFile, options: ReadOptions, progress: Progress) -> Reading:
    parts = _parts(table, options, progress)
    chosen = _choose(table, parts, options)
    _check_columns(chosen[0], options)
    warnings = _sheet_warnings(table, parts, chosen)

    def records() -> Iterator[Article | Skipped]:
        for index, each in enumerate(chosen):
            stretch = part(progress, index / len(chosen), (index + 1) / len(chosen))
            yield from _records(each, table.delimited, options.day_first, warnings, stretch)

    format_name = "Swissdox" if is_swissdox(chosen[0].grid.headers) else table.format
    repeats_rows = table.own_export and len(chosen) > 1
    return Reading(format_name, _each_once(records()) if repeats_rows else records(), warnings=warnings)


def _each_once(records: Iterator[Article | Skipped]) -> Iterator[Article | Skipped]:
    """Our own workbooks list some articles again on a further sheet, such as "Several hazards"."""
    seen = set()
    for record in records:
        if isinstance(record, Article) and record.own_id:
            key = record.own_id, hash((record.title, record.text))
            if key in seen:
                continue
            seen.add(key)
        yield record


def no_articles() -> UserError:
    return UserError(
        tr("This file holds no articles. Check that it is the right file, or download it again.")
    )


def _parts(table: TableFile, options: ReadOptions, progress: Progress) -> list[_Part]:
    parts = []
    wanted = {role: header for role, header in (options.columns or {}).items() if header}
    for sheet in table.sheets:
        grid = find_grid(sheet, ARTICLE_NAMES, progress)
        if wanted and wanted.get("text", next(iter(wanted.values()))) in grid.headers:
            roles = {role: header for role, header in wanted.items() if header in grid.headers}
            parts.append(_Part(grid, roles, roles))
        elif grid.headers:
            parts.append(_Part(grid, guess_roles(grid.headers, grid.sample), named_roles(grid.headers)))
    return parts


def _choose(table: TableFile, parts: list[_Part], options: ReadOptions) -> list[_Part]:
    """Every sheet of articles or, if there is none, the likeliest."""
    if options.sheet and any(sheet.name for sheet in table.sheets):
        if options.sheet not in (sheet.name for sheet in table.sheets):
            raise UserError(
                tr("There is no sheet “{sheet}”. Choose another one.").format(sheet=options.sheet)
            )
        parts = [each for each in parts if each.grid.sheet.name == options.sheet]
    if not parts:
        raise no_articles()
    best = parts[0] if table.own_export else max(parts, key=lambda each: each.promise)

    def holds_articles(each: _Part) -> bool:
        alike = each.grid.headers == best.grid.headers
        return "text" in each.roles and (alike or (len(each.named) >= 2 and not table.own_export))

    named_text = [each for each in parts if table.own_export and "text" in each.named and len(each.named) > 2]
    return [each for each in parts if each is best or each in named_text or holds_articles(each)]


def _check_columns(first: _Part, options: ReadOptions) -> None:
    grid = first.grid
    wanted = (options.columns or {}).get("text")
    if wanted and wanted not in grid.headers and not grid.sheet.name:
        raise UserError(tr("There is no column “{name}”. Choose the text column again.").format(name=wanted))
    if "text" in first.roles:
        return
    if not grid.sample:
        raise no_articles()
    raise UserError(
        tr(
            "No column with the articles’ text was found among: {headers}. "
            "Choose the text column, or give it the heading “text”."
        ).format(headers=", ".join(header[:40] for header in grid.headers[:20]))
    )


def _sheet_warnings(table: TableFile, parts: list[_Part], chosen: list[_Part]) -> list[str]:
    def names(some: list[_Part]) -> str:
        return ", ".join(each.grid.sheet.name for each in some)

    warnings = []
    if len(filled := [each for each in chosen if each.grid.sample]) > 1:
        warnings.append(tr("Articles were read from several sheets: {sheets}.").format(sheets=names(filled)))
    unread = [each for each in parts if each not in chosen and each.grid.sample]
    if unread := [each for each in unread if "text" in each.named or not table.own_export]:
        warnings.append(
            tr(
                "These sheets were not read: {sheets}. If one holds articles, choose it and its columns."
            ).format(sheets=names(unread))
        )
    return warnings


class _Tally:
    """Rows with the same oddity, for one warning about them all."""

    def __init__(self) -> None:
        self._count = 0
        self._places: list[str] = []

    def add(self, place: str) -> None:
        self._count += 1
        if self._count <= _PLACES_NAMED:
            self._places.append(place)

    def report(self, message: str, warnings: list[str]) -> None:
        if self._count:
            places = ", ".join(self._places + ["…"] * (self._count > _PLACES_NAMED))
            warnings.append(message.format(count=number(self._count), places=places))


def _records(
    each: _Part, delimited: bool, day_first: bool | None, warnings: list[str], progress: Progress
) -> Iterator[Article | Skipped]:
    grid = each.grid
    reached = 0.0

    def note(fraction: float, activity: str = "") -> None:
        nonlocal reached
        reached = fraction
        progress(fraction)

    def date_cells() -> Iterator[str]:
        index = grid.headers.index(each.roles["date"])
        return (
            row.cells[index] for row in grid.rows(part(progress, reached, reached)) if index < len(row.cells)
        )

    dates = DateColumn(date_cells, day_first)
    swissdox = is_swissdox(grid.headers)
    width = len(grid.header.cells) if grid.header and delimited else 0
    repaired, ragged = _Tally(), _Tally()
    warnings += _guess_warnings(each)
    for row in grid.above:
        yield Skipped(grid.place(row), tr("It stands above the column headings."))
    for row in grid.rows(note):
        if row.unreadable:
            yield Skipped(grid.place(row), tr("It is damaged, or is not a record with named fields."))
            continue
        if grid.repeats_header(row):
            yield Skipped(grid.place(row), tr("It repeats the column headings."))
            continue
        if row.repaired:
            repaired.add(grid.place(row))
        article = _article(row.cells, each, dates)
        if swissdox:
            remove_markup(article)
        if not article.title and not article.text:
            yield Skipped(grid.place(row), tr("It has neither a title nor a text."))
            continue
        if width and len(row.cells) != width and _is_ragged(row.cells, width, grid):
            ragged.add(grid.place(row))
        yield article
    repaired.report(
        tr("Rows whose quotation marks do not add up: {count} ({places}). Please check them."),
        warnings,
    )
    ragged.report(
        tr("Rows with more or fewer cells than headings: {count} ({places}). Please check them."),
        warnings,
    )


def _is_ragged(cells: list[str], width: int, grid: Grid) -> bool:
    """Separators at the end of a line, in the header or the row, do no harm."""
    return any(cells[width:]) or not grid.unnamed.issuperset(grid.headers[len(cells) : width])


def _guess_warnings(each: _Part) -> list[str]:
    messages = {
        "text": tr(
            "The column “{name}” was taken for the text. If that is wrong, choose the columns yourself."
        ),
        "title": tr(
            "The column “{name}” was taken for the title. If that is wrong, choose the columns yourself."
        ),
        "date": tr(
            "The column “{name}” was taken for the date. If that is wrong, choose the columns yourself."
        ),
    }
    guessed = [role for role in messages if role in each.roles and role not in each.named]
    return [messages[role].format(name=each.roles[role]) for role in guessed]


def _article(cells: list[str], each: _Part, dates: DateColumn) -> Article:
    grid = each.grid
    named_cells = zip(grid.headers, cells, strict=False)
    fields = {header: cell for header, cell in named_cells if cell or header not in grid.unnamed}
    taken = {role: fields.get(header, "") for role, header in each.roles.items()}
    for header in each.roles.values():
        fields.pop(header, None)
    typed_date = taken.get("date", "").strip()
    date = dates.iso(typed_date)
    vendor_id = taken.get("vendor_id", "").strip()
    return Article(
        title=taken.get("title", "").strip(),
        text="" if taken["text"].isspace() else taken["text"],
        date=date,
        unread_date="" if date else typed_date,
        source=taken.get("source", "").strip(),
        own_id=taken.get("id", "").strip() or vendor_id,
        vendor_id=vendor_id,
        fields=fields,
    )
