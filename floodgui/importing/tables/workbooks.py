"""XLSX, XLS and ODS."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, CellError, PasswordError, SheetTypeEnum

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing.streams import Source, damaged
from floodgui.importing.tables.sheets import Row, Sheet, TableFile, cell_text
from floodgui.progress import Progress
from floodgui.spreadsheets import WORKBOOK_CREATOR


def open_workbook(source: Source, format_name: str, progress: Progress) -> TableFile:
    # From memory, since the library would trust a path's extension and keep the file locked.
    with source.on_disk(progress).open("rb") as file, _explained():
        workbook = CalamineWorkbook.from_filelike(file)
        own_export = format_name == "XLSX" and workbook.workbook_properties.creator == WORKBOOK_CREATOR

    @lru_cache(maxsize=1)
    def load(name: str) -> CalamineSheet:
        return workbook.get_sheet_by_name(name, load_merged_cells=False)

    def rows(name: str, progress: Progress) -> Iterator[Row]:
        with _explained():
            sheet = load(name)
            if sheet.end is None:
                return
            cells = sheet.iter_rows(preserve_errors=True)
        for index in range(sheet.end[0] + 1):
            if index % 500 == 0:
                progress(index / (sheet.end[0] + 1))
            with _explained():
                values: list[Any] = next(cells, [])
            yield Row(
                index + 1, [cell.value if isinstance(cell, CellError) else cell_text(cell) for cell in values]
            )

    names = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    return TableFile(format_name, [Sheet(name, partial(rows, name)) for name in names], own_export=own_export)


def password_protected() -> UserError:
    return UserError(tr("This file is protected by a password. Open it, and save a copy without one."))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise password_protected() from error
    except BaseException as error:
        if "Cell limit exceeded" in str(error):
            raise UserError(
                tr(
                    "A sheet spans more than the limit of 100 million cells. "
                    "Delete stray cells far from the table, or save it as CSV."
                )
            ) from error
        # A Rust panic is no Exception, and its class cannot be imported.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise damaged() from error
        raise
