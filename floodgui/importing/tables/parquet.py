"""Parquet."""

from collections.abc import Iterator
from contextlib import contextmanager

import pyarrow as pa
import pyarrow.parquet as pq

from floodgui.importing.streams import Source, damaged
from floodgui.importing.tables.sheets import Row, Sheet, TableFile, cell_text
from floodgui.progress import Progress

_BATCH_ROWS = 500


def open_parquet(source: Source, progress: Progress) -> TableFile:
    with _opened(source, progress) as file:
        headers = file.schema_arrow.names

    def rows(progress: Progress) -> Iterator[Row]:
        number = 0
        with _opened(source, progress) as file:
            for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
                progress(min(1, number / max(1, file.metadata.num_rows)))
                for values in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                    number += 1
                    yield Row(number, [cell_text(value) for value in values])

    return TableFile("Parquet", [Sheet("", rows, headers)])


@contextmanager
def _opened(source: Source, progress: Progress) -> Iterator[pq.ParquetFile]:
    try:
        # Buffered, or else a file that is one huge row group would be loaded whole.
        with pq.ParquetFile(source.on_disk(progress), buffer_size=1 << 20, pre_buffer=False) as file:
            yield file
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise damaged() from error
