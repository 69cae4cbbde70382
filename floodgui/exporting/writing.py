"""Writing tables in the format that the file's extension names."""

import csv
import json
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from floodgui.errors import UserError
from floodgui.exporting.atomic import check_writable, replacing
from floodgui.exporting.table import Kind, Table
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.spreadsheets import guard_formula

_PARQUET_BATCH_ROWS = 2000


def write_tables(path: Path, tables: Sequence[Table], progress: Progress) -> None:
    """A workbook gets every table as a sheet. The other formats hold only the first."""
    check_destination(path)
    extension = path.suffix.lower()
    with replacing(path) as draft:
        if extension == ".xlsx":
            from floodgui.exporting.workbook import write_workbook

            write_workbook(draft, tables, progress)
        else:
            _SINGLE_TABLE_WRITERS[extension](draft, tables[0], progress)
        progress(1)


def check_destination(path: Path) -> None:
    """Refuse a path that cannot be written, before any long work."""
    if path.suffix.lower() not in (".xlsx", *_SINGLE_TABLE_WRITERS):
        raise UserError(
            tr(
                "The name “{name}” does not say which format to write. "
                "End it in .xlsx, .csv, .jsonl or .parquet."
            ).format(name=path.name)
        )
    check_writable(path)


def _write_csv(path: Path, table: Table, progress: Progress) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(guard_formula(column.name) for column in table.columns)
        for row in table.cells(progress):
            writer.writerow([guard_formula(cell) if isinstance(cell, str) else cell for cell in row])


def _write_json_lines(path: Path, table: Table, progress: Progress) -> None:
    names = [column.name for column in table.columns]
    encoder = json.JSONEncoder(ensure_ascii=False, default=str)
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        for row in table.cells(progress):
            line = encoder.encode(dict(zip(names, row, strict=True)))
            for separator in "\x85\u2028\u2029":  # Some readers end a line at these too.
                line = line.replace(separator, f"\\u{ord(separator):04x}")
            file.write(line + "\n")


def _write_parquet(path: Path, table: Table, progress: Progress) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    # Dates are ISO text, since a column of dates could not hold those that are kept as typed.
    numeric = {Kind.NUMBER: pa.float64(), Kind.INTEGER: pa.int64()}
    schema = pa.schema([(column.name, numeric.get(column.kind, pa.string())) for column in table.columns])
    rows = table.cells(progress)
    with path.open("wb") as file, pq.ParquetWriter(file, schema, compression="zstd") as writer:
        while batch := list(islice(rows, _PARQUET_BATCH_ROWS)):
            arrays = [
                cells if column.kind in numeric else [_utf8(cell) for cell in cells]
                for column, cells in zip(table.columns, zip(*batch, strict=True), strict=True)
            ]
            writer.write_batch(pa.record_batch(arrays, schema=schema))


def _utf8(cell: object) -> bytes | None:
    return None if cell is None else str(cell).encode(errors="replace")


_SINGLE_TABLE_WRITERS = {".csv": _write_csv, ".jsonl": _write_json_lines, ".parquet": _write_parquet}
