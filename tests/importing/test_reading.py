import gzip
import random

import pytest

from floodgui.errors import Cancelled, UserError
from floodgui.importing.reading import preview, read
from floodgui.importing.records import ReadOptions
from floodgui.importing.sources import find_sources
from floodgui.progress import silent
from tests.importing.tables.files import (
    ARTICLES,
    HEADER,
    ROWS,
    TEXTS,
    csv_bytes,
    every_format,
    imported,
    read_all,
    source_of,
    zip_bytes,
)

FORMATS = every_format()


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zip_bytes({"inner": data})])
@pytest.mark.parametrize("kind", FORMATS)
def test_format_is_told_by_content(tmp_path, kind, pack):
    reading = read(source_of(tmp_path, pack(FORMATS[kind]), "download.dat"), ReadOptions(), silent)
    assert (reading.format, list(reading.records), reading.warnings) == (kind, ARTICLES, [])


def test_prose_with_commas_is_not_a_table(tmp_path):
    source = source_of(tmp_path, "Flut, überall\n" + f"{TEXTS[2]}\n" * 5, "article.txt")
    assert preview(source, ReadOptions()) is None
    (article,), _ = read_all(source)
    assert article.text.count(TEXTS[2]) == 5


REFUSED = {
    "empty": b" \r\n",
    "picture": b"\x89PNG\r\n\x1a\n" + bytes(50),
    "old Word": b"\xd0\xcf\x11\xe0" + bytes(600) + "WordDocument\0".encode("utf-16-le"),
    "password": b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage\0".encode("utf-16-le"),
    "no articles": csv_bytes([HEADER]),
    "no columns with headings": f"Ein Brief\n{TEXTS[2]}\nViele Grüße\n",
    "named like a table": "<html><table><tr><td>text</td></tr><tr><td>Regen</td></tr></table></html>",
    "only ZIP": b"7z\xbc\xaf\x27\x1c",
    "not a table or a document": bytes(16) + random.Random(1).randbytes(2000),
    "kind of office file": zip_bytes({"[Content_Types].xml": "", "ppt/presentation.xml": ""}),
    "damaged": FORMATS["XLSX"][:-40],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusal_names_the_cause(tmp_path, cause):
    with pytest.raises(UserError, match=cause):
        imported(tmp_path, REFUSED[cause])


def test_progress_rises_to_the_end_and_can_cancel(tmp_path):
    source = source_of(tmp_path, csv_bytes([HEADER, *[[*ROWS[0][:4], TEXTS[0] * 100]] * 500]))
    heard = []
    list(read(source, ReadOptions(), lambda fraction, activity="": heard.append(fraction)).records)
    assert heard == sorted(heard)
    assert len(set(heard)) > 3
    assert heard[-1] == 1

    def cancel(fraction, activity=""):
        if fraction > 0.3:
            raise Cancelled

    with pytest.raises(Cancelled):
        list(read(source, ReadOptions(), cancel).records)


def test_no_vendor_download_is_taken_for_a_table(shared):
    sources = find_sources(path for path in (shared / "exports").iterdir() if path.is_dir())
    assert {preview(source, ReadOptions()) for source in sources} == {None}
