"""Excel workbooks that are pleasant to work in, and lose nothing to Excel's limits."""

import datetime
import errno
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from lxml.etree import SerialisationError
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from floodgui.exporting.table import Column, Kind, Table
from floodgui.importing.limits import check_columns
from floodgui.progress import Progress, part
from floodgui.spreadsheets import WORKBOOK_CREATOR, continuation_header

SHEET_ROWS = 1_048_575
"""Excel's limit, less the header."""
_CELL_UNITS = 32_767
"""Excel counts UTF-16 units, so an emoji is two."""
_ESCAPE_UNITS = len("_x0000_")
_NAME_LENGTH = 31
_FIRST_EXCEL_DAY = datetime.date(1900, 3, 1)
_NUMBER_FORMATS = {Kind.DATE: "yyyy-mm-dd", Kind.NUMBER: "0.000"}
# What XML cannot hold, and text that would itself be taken for Excel's escape.
_NEEDS_ESCAPE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff_](?:(?<!_)|(?=x[0-9A-Fa-f]{4}))"
)


@dataclass
class _Layout:
    column: Column
    longest: int = 0
    parts: int = 1
    """How many cells its longest text needs."""

    @property
    def width(self) -> float:
        widest = 80 if self.column.kind is Kind.LONG_TEXT else 50
        contents = max([self.longest, *map(len, self.column.choices)])
        return self.column.width or min(widest, max(10, contents + 2, len(self.column.name) + 5))


def write_workbook(path: Path, tables: Sequence[Table], progress: Progress) -> None:
    workbook = Workbook(write_only=True)
    workbook.properties.creator = WORKBOOK_CREATOR
    total = sum(table.length + 1 for table in tables)
    done = 0
    try:
        for table in tables:
            start, done = done, done + table.length + 1
            _add_table(workbook, table, part(progress, 0.7 * start / total, 0.7 * done / total))
        with _Archive(path, workbook, part(progress, 0.7, 1)) as archive:
            ExcelWriter(workbook, archive).save()
    except SerialisationError as error:  # lxml's way to report a failed write, as in "IO_ENOSPC"
        raise OSError(getattr(errno, str(error).removeprefix("IO_"), errno.EIO), str(error)) from error
    finally:
        _remove_scratch_files(workbook)


def _add_table(workbook: Workbook, table: Table, progress: Progress) -> None:
    layouts = [_Layout(column) for column in table.columns]
    count = 0
    for row in table.cells(part(progress, 0, 0.2)):
        count += 1
        for layout, value in zip(layouts, row, strict=True):
            if isinstance(value, str):
                layout.longest = max(layout.longest, len(value))
                if len(value) > _CELL_UNITS // _ESCAPE_UNITS:
                    layout.parts = max(layout.parts, len(_pieces(value)))
            elif isinstance(value, datetime.date):
                layout.longest = max(layout.longest, len(_NUMBER_FORMATS[Kind.DATE]))
    rows = table.cells(part(progress, 0.2, 1))
    for start in range(0, max(1, count), SHEET_ROWS):
        sheet = workbook.create_sheet(_sheet_name(table.name, workbook.sheetnames))
        _lay_out(sheet, layouts, min(SHEET_ROWS, count - start))
        _fill(sheet, layouts, islice(rows, SHEET_ROWS))
        sheet.close()


def _sheet_name(wanted: str, taken: Sequence[str]) -> str:
    stem = re.sub(r"[\\/*?:\[\]\x00-\x1f]", " ", wanted)[:_NAME_LENGTH].strip("' ") or "_"
    name, copies = stem, 1
    while name.casefold() in map(str.casefold, taken):
        copies += 1
        suffix = f" ({copies})"
        name = stem[: _NAME_LENGTH - len(suffix)] + suffix
    return name


def _lay_out(sheet: WriteOnlyWorksheet, layouts: Sequence[_Layout], row_count: int) -> None:
    check_columns(sum(layout.parts for layout in layouts))
    header: list[Cell] = []
    for layout in layouts:
        column = layout.column
        for index in range(layout.parts):
            name = continuation_header(column.name, index) if index else column.name
            cell = _as_text(WriteOnlyCell(sheet), _escape(name))
            cell.font = Font(name="Calibri", size=11, bold=True)
            cell.fill = PatternFill("solid", fgColor="DDE8F3")
            header.append(cell)
            letter = get_column_letter(len(header))
            sheet.column_dimensions[letter].width = layout.width
            if column.choices:
                choices = ",".join(column.choices).replace('"', '""')
                drop_down = DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True)
                drop_down.add(f"{letter}2:{letter}{max(2, row_count + 1)}")
                sheet.data_validations.append(drop_down)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{row_count + 1}"
    sheet.append(header)


def _fill(sheet: WriteOnlyWorksheet, layouts: Sequence[_Layout], rows: Iterable[Sequence[Any]]) -> None:
    # Styling a cell is slow, so each column has one that is written again and again.
    styled = [_styled_cell(sheet, layout.column.kind) for layout in layouts]

    def cells(row: Sequence[Any]) -> Iterator[Cell | None]:
        for layout, cell, value in zip(layouts, styled, row, strict=True):
            if isinstance(value, datetime.date) and value < _FIRST_EXCEL_DAY:
                value = value.isoformat()
            if value is None or isinstance(value, str):
                pieces = _pieces(value or "")
                yield from (_as_text(cell, piece) for piece in pieces)
                yield from [None] * (layout.parts - len(pieces))
            else:
                cell.value = value
                yield cell
                yield from [None] * (layout.parts - 1)

    for row in rows:
        sheet.append(cells(row))


def _styled_cell(sheet: WriteOnlyWorksheet, kind: Kind) -> Cell:
    cell = WriteOnlyCell(sheet)
    # No wrapping: rows as tall as an article make a sheet impossible to scroll.
    cell.alignment = Alignment(vertical="top")
    # The text format keeps an id's leading zeros even when its cell is edited.
    cell.number_format = "@" if kind is Kind.TEXT else _NUMBER_FORMATS.get(kind, "General")
    return cell


def _as_text(cell: Cell, escaped: str) -> Cell:
    # Past the setter, which would make formulas of "=" and search the text for control characters again.
    cell._value = escaped
    cell.data_type = "s"
    return cell


def _escape(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _pieces(text: str) -> list[str]:
    """The text, escaped and cut into as many cells as it needs."""
    pieces = []
    start = 0
    while start < len(text):
        length = min(_CELL_UNITS, len(text) - start)
        piece = _escape(text[start : start + length])
        while 2 * len(piece) > _CELL_UNITS and (units := len(piece.encode("utf-16-le")) // 2) > _CELL_UNITS:
            length = length * _CELL_UNITS // units
            piece = _escape(text[start : start + length])
        pieces.append(piece)
        start += length
    return pieces


class _Archive(ZipFile):
    """Packs the sheets, which may take minutes, in steps that can be cancelled."""

    def __init__(self, path: Path, workbook: Workbook, progress: Progress) -> None:
        super().__init__(path, "w", ZIP_DEFLATED, compresslevel=1)
        self._progress = progress
        self._total = sum(Path(sheet._writer.out).stat().st_size for sheet in workbook.worksheets)
        self._done = 0

    def write(self, filename: Any, arcname: Any = None, *_: Any, **__: Any) -> None:
        huge = Path(filename).stat().st_size > 2_000_000_000
        with Path(filename).open("rb") as sheet, self.open(arcname, "w", force_zip64=huge) as packed:
            while block := sheet.read(1 << 20):
                packed.write(block)
                self._done += len(block)
                self._progress(self._done / self._total)


def _remove_scratch_files(workbook: Workbook) -> None:
    """After a failure, openpyxl would keep each sheet's scratch file until the program ends."""
    for sheet in workbook.worksheets:
        for stream in (sheet._rows, sheet._writer):
            with suppress(Exception):
                stream.close()
        with suppress(OSError, AttributeError):
            sheet._writer.cleanup()
