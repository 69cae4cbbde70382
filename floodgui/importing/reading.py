"""Reading any file, whatever its format."""

from collections.abc import Iterator
from dataclasses import replace

from floodgui.articles import Article
from floodgui.importing import limits
from floodgui.importing.formats import open_table
from floodgui.importing.records import Reading, ReadOptions, Skipped
from floodgui.importing.streams import BLOCK_BYTES, Source
from floodgui.importing.tables.articles import TablePreview, no_articles, preview_table, read_table
from floodgui.progress import Progress, part, silent

__all__ = ["TablePreview", "preview", "read"]


def read(source: Source, options: ReadOptions, progress: Progress) -> Reading:
    """A UserError may come from this call, or later from the records."""
    table = open_table(source, part(progress, 0, 0))
    reading = read_table(table, options, progress) if table else _read_document(source, options, progress)
    return replace(reading, records=_at_least_one(reading.records, progress))


def preview(source: Source, options: ReadOptions) -> TablePreview | None:
    """The top of a table, for choosing its columns. None for a file that is not a table."""
    table = open_table(source, silent)
    return preview_table(table, options) if table else None


def _read_document(source: Source, options: ReadOptions, progress: Progress) -> Reading:
    from floodgui.importing.documents.reading import read_document

    limits.check_size(source.size, limits.DOCUMENT_BYTES)
    data = bytearray()
    with source.open(part(progress, 0, 0.1)) as stream:
        while block := stream.read(BLOCK_BYTES):
            data += block
            limits.check_size(len(data), limits.DOCUMENT_BYTES)
    return read_document(bytes(data), options.split_like, part(progress, 0.1, 1), options.one_article)


def _at_least_one(records: Iterator[Article | Skipped], progress: Progress) -> Iterator[Article | Skipped]:
    first = next(records, None)
    if first is None:
        raise no_articles()
    yield first
    yield from records
    progress(1)
