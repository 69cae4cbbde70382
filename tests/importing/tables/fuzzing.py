"""Damaged copies of good files. Run for longer with `python -m tests.importing.tables.fuzzing SECONDS`."""

import bz2
import gzip
import io
import lzma
import random
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from floodgui.errors import UserError
from floodgui.importing.reading import preview
from floodgui.importing.records import ReadOptions
from floodgui.importing.sources import find_sources
from floodgui.importing.tables.labels import read_labels
from tests.importing.tables.files import every_format, read_all, saved, zip_bytes

_PIECES = [
    b'"',
    b"\n",
    b"\r",
    b",",
    b";",
    b"\t",
    b"\0",
    b"[",
    b"{",
    b"}",
    b"<",
    b"\xff" * 4,
    b"99999",
    b"sep=",
]


def good_files():
    files = every_format()
    table = files["CSV"]
    packed = {"gz": gzip.compress(table, mtime=0), "xz": lzma.compress(table), "bz2": bz2.compress(table)}
    nested = zip_bytes({"a.csv": table, "b.zip": zip_bytes({"c.csv": table})})
    return files | packed | {"zip": nested, "labels": b"id;label;role\n1;ja;main\n2;0;\n"}


def mutated(data, rng):
    if data.startswith(b"PK") and rng.random() < 0.6:  # Inside, or else the checksum would stop it.
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        name = rng.choice(list(files))
        return zip_bytes(files | {name: mutated(files[name], rng)})
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice([rng.choice(_PIECES), rng.randbytes(1), b"", data[at : at + 40]])
        data[at : at + rng.choice([0, len(piece), len(piece), len(piece), 20, len(data)])] = piece
    return bytes(data)


def outcomes(folder, data, seed):
    """How many records each file in a damaged copy gave. Anything but a UserError escapes."""
    path = saved(folder, mutated(data, random.Random(seed)))
    with suppress(UserError):
        read_labels(path)
    counts = []
    for source in find_sources([path]):
        try:
            preview(source, ReadOptions())
            counts.append(len(read_all(source)[0]))
        except UserError:
            counts.append(0)
    return counts


if __name__ == "__main__":
    end, seed, files = time.monotonic() + float(sys.argv[1]), 0, good_files()
    with tempfile.TemporaryDirectory() as scratch:
        while time.monotonic() < end:
            seed += 1
            for kind, contents in files.items():
                print(f"\r{kind}, seed {seed}".ljust(30), end="", flush=True)
                outcomes(Path(scratch), contents, seed)
    print(f"\n{seed * len(files)} damaged files gave only clear errors")
