"""From what the user dropped to the single files in it: through folders, ZIP archives and compression."""

import bz2
import gzip
import io
import lzma
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, NoReturn
from zipfile import ZipFile, ZipInfo

from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.importing import limits
from floodgui.importing.streams import Source, explained, watched
from floodgui.progress import Progress, part, silent

__all__ = ["Source", "find_sources", "open_zip"]

_LITTER = re.compile(
    r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r|.*\.floodgui([-.](journal|lock))?|.*_doclist\.docx",
    re.IGNORECASE,
)
_SAVED_PAGE_FOLDER = re.compile(r"(.+)(?:_files|-Dateien|_fichiers)")
_COMPRESSIONS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"\xfd7zXZ\x00": lzma.open,
    rb"BZh\d(1AY&SY|\x17rE8P)": bz2.open,
}
_TRIAL_BYTES = 2 << 20
_OFFICE_MARKERS = {"[Content_Types].xml", "mimetype", "word/document.xml"}


def find_sources(paths: Iterable[Path | str], progress: Progress = silent) -> list[Source]:
    """The paths in their order, and the contents of each folder or archive sorted by name."""
    given = [Path(path) for path in paths]
    sources: list[Source] = []
    for index, path in enumerate(given):
        name = path.name or path.absolute().name
        waiting = part(progress, index / len(given), index / len(given))
        sources += list(_in_path(path, name, set(), waiting)) or [_refused(name, _nothing_inside())]
    return sources


def open_zip(path: Path) -> ZipFile:
    with explained():
        return ZipFile(_Reopening(path))


def _in_path(path: Path, name: str, visited: set[str], progress: Progress) -> Iterator[Source]:
    progress(0)
    name = name.encode(errors="replace").decode()  # A file's name need not be valid Unicode.
    try:
        with explained():
            size = path.stat().st_size
            children = [child.name for child in path.iterdir()] if path.is_dir() else None
        if children is None:
            if not path.is_file():
                raise UserError(tr("This is not an ordinary file. Save its contents as a file first."))
            source = Source(name, size, partial(_open, partial(path.open, "rb"), size), path)
            yield from list(_unpacked(source, _Allowance(size), 0, progress))
        elif (real := os.path.realpath(path)) not in visited:
            visited.add(real)
            siblings = set(children)
            for child in sorted(children, key=_natural_order):
                if not _is_litter(child, siblings):
                    yield from _in_path(path / child, f"{name}/{child}", visited, progress)
    except UserError as error:
        yield _refused(name, error)


class _OverLimit(UserError):
    """Ends the unpacking of the outermost file, not just of one file inside it."""


@dataclass
class _Allowance:
    """Counts everything that comes out of one file on disk, at any depth."""

    packed: int
    unpacked: int = 0
    files: int = 0

    def spend(self, members: Collection[ZipInfo]) -> None:
        self.files += len(members)
        self.unpacked += sum(member.file_size for member in members)
        try:
            limits.check_unpacked(self.unpacked, self.packed)
        except UserError as error:
            raise _OverLimit(str(error)) from error
        if self.files > limits.ARCHIVE_FILES:
            raise _OverLimit(
                tr(
                    "This archive holds more than the limit of {limit} files. Unpack it yourself first."
                ).format(limit=number(limits.ARCHIVE_FILES))
            )


def _unpacked(source: Source, allowance: _Allowance, depth: int, progress: Progress) -> Iterator[Source]:
    progress(0)
    try:
        head = source.head(16)
        decompress = next((opener for magic, opener in _COMPRESSIONS.items() if re.match(magic, head)), None)
        if decompress:
            opener = partial(_open_compressed, source, decompress, allowance.packed)
            inner = [Source(source.name, source.size, opener)]
            _try_unpacking(inner[0], progress)
        elif head.startswith((b"PK\x03\x04", b"PK\x05\x06")) and not _is_office(source, progress):
            inner = _members(source, allowance, progress)
        else:
            yield source
            return
        if depth >= limits.NESTING:
            raise _OverLimit(
                tr("Archives lie more than {limit} deep in this file. Unpack it yourself first.").format(
                    limit=number(limits.NESTING)
                )
            )
        for member in inner:
            yield from _unpacked(member, allowance, depth + 1, progress)
    except _OverLimit:
        raise
    except UserError as error:
        yield _refused(source.name, error)


def _try_unpacking(compressed: Source, progress: Progress) -> None:
    """Follow a start that is packed implausibly well, so as to meet the limit before any row is parsed."""
    shares = [0.0]
    unpacked = 0
    with compressed.open(lambda fraction, activity="": shares.append(fraction)) as stream:
        while block := stream.read(_TRIAL_BYTES):
            progress(0)
            unpacked += len(block)
            if unpacked < limits.PACKING_RATIO * shares[-1] * compressed.size / 4:
                return


def _is_office(source: Source, progress: Progress) -> bool:
    # Believing the name spares unpacking each of a download's thousands of Word files twice.
    return source.name.lower().endswith(".docx") or not _OFFICE_MARKERS.isdisjoint(
        open_zip(source.on_disk(progress)).namelist()
    )


def _members(source: Source, allowance: _Allowance, progress: Progress) -> list[Source]:
    archive = open_zip(source.on_disk(progress))
    allowance.spend(archive.infolist())
    files = [(member.filename.replace("\\", "/").removeprefix("./"), member) for member in archive.infolist()]
    base_names = {name.rpartition("/")[2] for name, _ in files}
    members = [
        Source(f"{source.name}/{name}", member.file_size, partial(_open_member, source, archive, member))
        for name, member in sorted(files, key=lambda file: _natural_order(file[0]))
        if not name.endswith("/") and not any(_is_litter(step, base_names) for step in name.split("/"))
    ]
    if not members:
        raise _nothing_inside()
    return members


def _open(open_file: Callable[[], Any], size: int, progress: Progress) -> Any:
    return watched(open_file, lambda given: progress(min(1, given / max(1, size))))


def _open_member(_keeps_copy_alive: Source, archive: ZipFile, member: ZipInfo, progress: Progress) -> Any:
    if member.flag_bits & 1:
        raise UserError(tr("This archive is protected by a password. Unpack it yourself first."))
    return _open(partial(archive.open, member), member.file_size, progress)


@contextmanager
def _open_compressed(
    source: Source, decompress: Callable[[IO[bytes]], Any], packed: int, progress: Progress
) -> Iterator[IO[bytes]]:
    # These formats do not state their size, so it is compared as it comes with the share that was read.
    share = 0.0

    def note(fraction: float, activity: str = "") -> None:
        nonlocal share
        share = fraction

    def check(given: int) -> None:
        limits.check_unpacked(given, int(share * packed))
        progress(share)

    with source.open(note) as outer, watched(partial(decompress, outer), check) as stream:
        yield stream


def _refused(name: str, error: UserError) -> Source:
    message = str(error)

    def refuse(progress: Progress) -> NoReturn:
        raise UserError(message)

    return Source(name, 0, refuse)


def _nothing_inside() -> UserError:
    return UserError(tr("This folder or archive holds no files to import. Choose another one."))


def _is_litter(name: str, siblings: Collection[str]) -> bool:
    if page := _SAVED_PAGE_FOLDER.fullmatch(name):
        # Without its page, "flood_files" is a folder of the user's own.
        return f"{page[1]}.htm" in siblings or f"{page[1]}.html" in siblings
    return name != ".." and bool(_LITTER.fullmatch(name))


def _natural_order(name: str) -> tuple[str, str]:
    """Puts part 2 before part 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name


class _Reopening(io.RawIOBase):
    """Holds no handle between reads, so that hundreds of archives can wait their turn unlocked."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._position = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if whence == os.SEEK_END:
            offset += self._path.stat().st_size
        elif whence == os.SEEK_CUR:
            offset += self._position
        if offset < 0:
            raise OSError
        self._position = offset
        return offset

    def read(self, size: int = -1) -> bytes:
        with self._path.open("rb") as file:
            file.seek(self._position)
            block = file.read(size)
        self._position += len(block)
        return block
