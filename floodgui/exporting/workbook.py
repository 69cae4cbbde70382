"""Excel workbooks that are pleasant to work in, and lose nothing to Excel's limits.

openpyxl makes the workbook with its headers and styles. The rows are written straight into the archive,
which is several times as fast and needs no scratch file as large as the export.
"""

import datetime
import errno
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from lxml.etree import SerialisationError
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._write_only import WriteOnlyWorksheet
from openpyxl.worksheet.datavalidation import DataValidation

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
_HUGE_BYTES = 1_800_000_000
"""A sheet over 2 GiB needs Zip64, which Excel dislikes. The margin is for escapes."""
_CELL_MARKUP = 80
"""Bytes of XML around a cell's text."""
_ROWS_AT_ONCE = 1000
_MEASURING = 0.35
"""The share of the time that the first pass over the rows takes."""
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


@dataclass
class _Body:
    """A sheet's rows below the header, as XML that is made while it is read."""

    rows: Iterator[str]
    is_huge: bool


def write_workbook(path: Path, tables: Sequence[Table], progress: Progress) -> None:
    workbook = Workbook(write_only=True)
    workbook.properties.creator = WORKBOOK_CREATOR
    total = sum(table.length + 1 for table in tables)
    done = 0
    bodies: list[_Body] = []
    frame = BytesIO()
    try:
        for table in tables:
            start, done = done, done + table.length + 1
            measuring = part(part(progress, 0, _MEASURING), start / total, done / total)
            writing = part(part(progress, _MEASURING, 1), start / total, done / total)
            bodies += _add_table(workbook, table, measuring, writing)
        workbook.save(frame)
    except SerialisationError as error:  # lxml's way to report a failed write, as in "IO_ENOSPC"
        raise OSError(getattr(errno, str(error).removeprefix("IO_"), errno.EIO), str(error)) from error
    finally:
        _remove_scratch_files(workbook)
    _pack(
        path, frame, {sheet.path[1:]: body for sheet, body in zip(workbook.worksheets, bodies, strict=True)}
    )


def _add_table(workbook: Workbook, table: Table, measuring: Progress, writing: Progress) -> Iterator[_Body]:
    layouts = [_Layout(column) for column in table.columns]
    count = size = 0
    for row in table.cells(measuring):
        count += 1
        for layout, value in zip(layouts, row, strict=True):
            if isinstance(value, str):
                length = len(value)
                size += len(value.encode(errors="replace"))
                if length > layout.longest:
                    layout.longest = length
                if length > _CELL_UNITS // _ESCAPE_UNITS:
                    layout.parts = max(layout.parts, len(_pieces(value)))
            elif isinstance(value, datetime.date):
                layout.longest = max(layout.longest, len(_NUMBER_FORMATS[Kind.DATE]))
    size += _CELL_MARKUP * count * sum(layout.parts for layout in layouts)
    rows = table.cells(writing)
    for start in range(0, max(1, count), SHEET_ROWS):
        sheet = workbook.create_sheet(_sheet_name(table.name, workbook.sheetnames))
        _lay_out(sheet, layouts, min(SHEET_ROWS, count - start))
        styles = [_style(sheet, layout.column.kind) for layout in layouts]
        sheet.close()
        yield _Body(_rows_xml(layouts, styles, islice(rows, SHEET_ROWS)), size > _HUGE_BYTES)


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


def _rows_xml(
    layouts: Sequence[_Layout], styles: Sequence[int], rows: Iterable[Sequence[Any]]
) -> Iterator[str]:
    letters = map(get_column_letter, range(1, sum(layout.parts for layout in layouts) + 1))
    # Each cell's tag, up to its row number.
    openings = [
        [f'<c s="{style}" r="{letter}' for letter in islice(letters, layout.parts)]
        for layout, style in zip(layouts, styles, strict=True)
    ]
    for number, row in enumerate(rows, start=2):
        xml = [f'<row r="{number}">']
        for opening, value in zip(openings, row, strict=True):
            if isinstance(value, datetime.date):
                value = value.isoformat() if value < _FIRST_EXCEL_DAY else int(to_excel(value))
            if not isinstance(value, str):
                if value is not None and math.isfinite(value):
                    xml.append(f'{opening[0]}{number}"><v>{value}</v></c>')
                continue
            for place, piece in enumerate(_pieces(value)):
                text = (
                    piece.replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;")
                    .replace("\r", "&#13;")
                )
                xml.append(
                    f'{opening[place]}{number}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'
                )
        xml.append("</row>")
        yield "".join(xml)


def _style(sheet: WriteOnlyWorksheet, kind: Kind) -> int:
    cell = WriteOnlyCell(sheet)
    # No wrapping: rows as tall as an article make a sheet impossible to scroll.
    cell.alignment = Alignment(vertical="top")
    # The text format keeps an id's leading zeros even when its cell is edited.
    cell.number_format = "@" if kind is Kind.TEXT else _NUMBER_FORMATS.get(kind, "General")
    return cell.style_id


def _as_text(cell: Cell, escaped: str) -> Cell:
    # Past the setter, which would make formulas of "=" and search the text for control characters again.
    cell._value = escaped
    cell.data_type = "s"
    return cell


def _escape(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _pieces(text: str) -> list[str]:
    """The text, escaped and cut into as many cells as it needs."""
    if len(text) <= _CELL_UNITS // _ESCAPE_UNITS:
        return [_escape(text)] if text else []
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


def _pack(path: Path, frame: BytesIO, bodies: dict[str, _Body]) -> None:
    """Copy the workbook, and put each sheet's rows after its header."""
    with ZipFile(frame) as source, ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            content = source.read(name)
            if name not in bodies:
                archive.writestr(name, content)
                continue
            body, end = bodies[name], content.index(b"</sheetData>")
            with archive.open(name, "w", force_zip64=body.is_huge) as packed:
                packed.write(content[:end])
                _write_rows(packed, body.rows)
                packed.write(content[end:])


def _write_rows(packed: IO[bytes], rows: Iterator[str]) -> None:
    """Another thread compresses each batch while the next is made."""
    with ThreadPoolExecutor(1) as compressor:
        writing = compressor.submit(packed.write, b"")
        while batch := b"".join(row.encode() for row in islice(rows, _ROWS_AT_ONCE)):
            writing.result()
            writing = compressor.submit(packed.write, batch)
        writing.result()


def _remove_scratch_files(workbook: Workbook) -> None:
    """After a failure, openpyxl would keep each sheet's scratch file until the program ends."""
    for sheet in workbook.worksheets:
        for stream in (sheet._rows, sheet._writer):
            with suppress(Exception):
                stream.close()
        with suppress(OSError, AttributeError):
            sheet._writer.cleanup()
