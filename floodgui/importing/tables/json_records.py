"""JSON and JSON Lines."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.importing import limits
from floodgui.importing.decoding import decode_blocks
from floodgui.importing.streams import Source
from floodgui.importing.tables.columns import named_roles
from floodgui.importing.tables.delimited import text_lines
from floodgui.importing.tables.sheets import Row, Sheet, TableFile, cell_text
from floodgui.progress import Progress

JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*(\{|\[|\]\s*\Z))')
JSON_NAME = re.compile(r"\.(json|(?P<lines>jsonl|ndjson))(\.(gz|xz|bz2))?\Z", re.IGNORECASE)

_ONE_A_LINE = re.compile(r"^\{.*\},?\s*^\{", re.MULTILINE)
_BETWEEN_RECORDS = re.compile(r"[\s,]*")
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
_MALFORMED = (ValueError, RecursionError)

Records = Iterator[tuple[int, Any]]


def open_json(source: Source, sample: str) -> TableFile:
    sample = sample.lstrip()
    if sample.startswith("["):
        return _table("JSON", partial(_array_items, source))
    name = JSON_NAME.search(source.name)
    if _ONE_A_LINE.search(sample) or (name and name["lines"]):
        return _table("JSON Lines", partial(_lines, source))
    return _table("JSON", partial(_object_items, source))


def _table(format_name: str, records: Callable[[Progress], Records]) -> TableFile:
    headers: list[str] = []
    known: set[str] = set()

    def rows(progress: Progress) -> Iterator[Row]:
        for position, record in records(progress):
            if not isinstance(record, dict):
                yield Row(position, [], unreadable=True)
                continue
            cells = _flat(record)
            if not known.issuperset(cells):
                headers.extend(key for key in cells if key not in known)
                known.update(cells)
            yield Row(position, [cells.get(key, "") for key in headers])

    return TableFile(format_name, [Sheet("", rows, headers)])


def _flat(record: dict[str, Any]) -> dict[str, str]:
    """{"source": {"name": …}} becomes the column source.name."""
    cells: dict[str, str] = {}
    for key, value in record.items():
        if isinstance(value, dict):
            cells |= {_whole(f"{key}.{inner}"): _whole(cell_text(item)) for inner, item in value.items()}
        else:
            cells[_whole(key)] = _whole(cell_text(value))
    return cells


def _whole(text: str) -> str:
    """JSON can spell half an emoji, which nothing else can store."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return _HALF_CHARACTER.sub("\ufffd", text)
    return text


def _lines(source: Source, progress: Progress) -> Records:
    decoder = json.JSONDecoder(strict=False)
    for position, line in enumerate(text_lines(source, progress), 1):
        if line := line.strip():
            try:
                yield position, decoder.decode(line.removesuffix(","))
            except _MALFORMED:
                yield position, None


def _array_items(source: Source, progress: Progress) -> Records:
    """One item at a time, so that the list may be of any length."""
    decoder = json.JSONDecoder(strict=False)
    count = 0
    text, start = "", 0
    inside = False
    with source.open(progress) as stream:
        for block in decode_blocks(stream):
            text, start = text[start:] + block, 0
            while (start := _skip_separators(text, start)) < len(text):
                if text[start] == ("]" if inside else "["):
                    inside = not inside
                    start += 1
                    continue
                try:
                    record, start = decoder.raw_decode(text, start)
                except _MALFORMED:
                    break  # The rest of it may be in the next block.
                count += 1
                yield count, record
            if len(text) - start > limits.ROW_CHARACTERS:
                break
    if inside or start < len(text):
        raise UserError(
            tr("This JSON file is damaged or cut off at record {number}. Download or save it again.").format(
                number=number(count + 1)
            )
        )


def _skip_separators(text: str, start: int) -> int:
    match = _BETWEEN_RECORDS.match(text, start)
    return match.end() if match else start


def _object_items(source: Source, progress: Progress) -> Records:
    blocks = []
    size = 0
    with source.open(progress) as stream:
        for block in decode_blocks(stream):
            blocks.append(block)
            size += len(block)
            limits.check_size(size, limits.DOCUMENT_BYTES)

    def breathe(value: dict[str, Any]) -> dict[str, Any]:
        progress(1)  # Also lets other threads run.
        return value

    try:
        records = _records_in(json.loads("".join(blocks), strict=False, object_hook=breathe))
    except _MALFORMED as error:
        raise UserError(
            tr("This JSON file is damaged or cut off at line {number}. Download or save it again.").format(
                number=number(getattr(error, "lineno", 1))
            )
        ) from error
    return enumerate(records, 1)


def _records_in(whole: dict[str, Any]) -> list[Any]:
    """The records of the shapes that web services, pandas and R write."""
    values = list(whole.values())
    if isinstance(whole.get("columns"), list) and isinstance(whole.get("data"), list):
        names = [str(name) for name in whole["columns"]]
        return [dict(zip(names, row, strict=True)) if isinstance(row, list) else row for row in whole["data"]]
    text_key = named_roles(list(whole)).get("text")
    if text_key is not None and isinstance(whole[text_key], str):
        return [whole]
    if lists := list(_lists_of_records(whole)):
        with_text = [items for items in lists if "text" in named_roles(list(_flat(items[0])))]
        if with_text or text_key is None:
            return [record for items in with_text or [max(lists, key=len)] for record in items]
    if values and all(isinstance(value, dict) for value in values):
        if text_key is None:
            return [{"id": key} | record for key, record in whole.items()]
        keys = dict.fromkeys(key for column in values for key in column)
        return [{name: column.get(key) for name, column in whole.items()} for key in keys]
    if values and all(isinstance(value, list) for value in values):
        return [dict(zip(whole, row, strict=True)) for row in zip(*values, strict=True)]
    return [whole]


def _lists_of_records(whole: dict[str, Any]) -> Iterator[list[Any]]:
    for value in whole.values():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield value
        elif isinstance(value, dict) and "text" not in named_roles(list(value)):
            yield from _lists_of_records(value)
