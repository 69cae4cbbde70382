import bz2
import gzip
import hashlib
import lzma
import tempfile

import pytest

from floodgui.errors import UserError
from floodgui.importing import limits
from floodgui.importing.sources import find_sources
from floodgui.progress import silent
from tests.importing.tables.files import TABLE, saved, source_of, xlsx_bytes, zip_bytes


def contents(source):
    with source.open() as stream:
        return stream.read()


def test_folder_in_natural_order_without_litter(tmp_path):
    wanted = ["flood_files/a.txt", "page.htm", "Teil 2.txt", "teil 10.txt", "über/b.txt"]
    litter = [
        ".DS_Store",
        "__MACOSX/._a",
        "~$a.docx",
        "page_files/x.js",
        "p.floodgui",
        "Files(3)_doclist.DOCX",
    ]
    files = dict.fromkeys(litter + wanted[::-1], "x")
    for name in files:
        saved(tmp_path / "in", "x", name)
    archive = saved(tmp_path, zip_bytes(files), "in.zip")
    names = [source.name for source in find_sources([archive, tmp_path / "in"])]
    assert names == [f"{outer}/{name}" for outer in ("in.zip", "in") for name in wanted]


def test_nested_archives_but_not_workbooks_are_opened(tmp_path, monkeypatch):
    workbook = xlsx_bytes(A=TABLE)
    inner = zip_bytes({"a.gz": gzip.compress(b"one"), "b.xlsx": workbook})
    path = saved(tmp_path, zip_bytes({"inner.zip": inner}), "outer.zip")
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    sources = find_sources([path])
    assert {source.name: contents(source) for source in sources} == {
        "outer.zip/inner.zip/a.gz": b"one",
        "outer.zip/inner.zip/b.xlsx": workbook,
    }
    del sources
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress, bz2.compress])
def test_checksum_is_of_the_contents(tmp_path, pack):
    assert source_of(tmp_path, pack(b"Regen")).checksum(silent) == hashlib.sha256(b"Regen").hexdigest()


def test_bad_paths_do_not_stop_the_others(tmp_path):
    (tmp_path / "empty").mkdir()
    locked = bytearray(zip_bytes({"a": "x"}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    bad = {
        "not found": tmp_path / "missing.csv",
        "no files": tmp_path / "empty",
        "damaged": saved(tmp_path, zip_bytes({"a": "x"})[:-9], "cut.zip"),
        "incomplete": saved(tmp_path, gzip.compress(b"Regen" * 9000)[:-9], "cut.gz"),
        "password": saved(tmp_path, locked, "locked.zip"),
    }
    *refused, good = find_sources([*bad.values(), saved(tmp_path, "Regen")])
    assert contents(good) == b"Regen"
    for cause, source in zip(bad, refused, strict=True):
        with pytest.raises(UserError, match=cause):
            source.checksum(silent)


def test_link_back_to_its_own_folder(tmp_path):
    saved(tmp_path, "x")
    try:
        (tmp_path / "loop").symlink_to(tmp_path)
    except OSError:
        pytest.skip("links need a privilege here")
    assert len(find_sources([tmp_path])) == 1


def test_nesting_limit(tmp_path):
    data = b"Regen"
    for _ in range(limits.NESTING):
        data = zip_bytes({"a": data})
    assert contents(source_of(tmp_path, data)) == b"Regen"
    with pytest.raises(UserError, match="5 deep"):
        contents(source_of(tmp_path, zip_bytes({"a": data})))


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lambda data: zip_bytes({"a.csv": data}),
        lambda data: zip_bytes({str(n): zip_bytes({"a.csv": data[::10]}) for n in range(10)}),
    ],
    ids=["gz", "zip", "many small"],
)
def test_implausible_packing_is_refused(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(limits, "_ANY_RATIO_BYTES", limits.MB)
    with pytest.raises(UserError, match="500 times"):
        source_of(tmp_path, pack(b"a" * 5 * limits.MB)).head(1)
