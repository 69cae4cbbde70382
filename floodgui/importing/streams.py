"""A file's bytes, wherever it lies and however it is packed."""

import hashlib
import io
import lzma
import shutil
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.progress import Progress, silent

BLOCK_BYTES = 1 << 20

Opener = Callable[[Progress], AbstractContextManager[IO[bytes]]]


class Source:
    """One file to import. What is wrong with it shows as a UserError when it is read."""

    def __init__(self, name: str, size: int, opener: Opener, path: Path | None = None) -> None:
        self.name = name
        """With the folders and archives that it was found in."""
        self.size = size
        """In bytes. Of a gz, xz or bz2 file, as packed."""
        self._opener = opener
        self.path = path

    def open(self, progress: Progress = silent) -> AbstractContextManager[IO[bytes]]:
        """The unpacked contents, to be read from start to end."""
        return self._opener(progress)

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def checksum(self, progress: Progress) -> str:
        """SHA-256 of the unpacked contents."""
        digest = hashlib.sha256()
        with self.open(progress) as stream:
            while block := stream.read(BLOCK_BYTES):
                digest.update(block)
        return digest.hexdigest()

    def on_disk(self, progress: Progress) -> Path:
        """The file itself, or an unpacked copy that lasts as long as this Source."""
        if self.path is None:
            with explained(), tempfile.NamedTemporaryFile(prefix="floodgui-", delete=False) as copy:
                weakref.finalize(self, Path(copy.name).unlink, missing_ok=True)
                with self.open(progress) as stream:
                    shutil.copyfileobj(stream, copy, BLOCK_BYTES)
            self.path = Path(copy.name)
        return self.path


@contextmanager
def watched(open_file: Callable[[], Any], on_read: Callable[[int], None]) -> Iterator[IO[bytes]]:
    """A stream that tells how many bytes it has given, and fails only with UserError."""
    with explained():
        file = open_file()
    with file:
        yield io.BufferedReader(_Watched(file, on_read))


class _Watched(io.RawIOBase):
    def __init__(self, file: IO[bytes], on_read: Callable[[int], None]) -> None:
        self._file = file
        self._on_read = on_read
        self._given = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with explained():
            block = self._file.read(min(len(buffer), BLOCK_BYTES))
        buffer[: len(block)] = block
        self._given += len(block)
        self._on_read(self._given)
        return len(block)


@contextmanager
def explained() -> Iterator[None]:
    """Put the failures of opening and unpacking into plain words."""
    try:
        yield
    except FileNotFoundError as error:
        raise UserError(tr("This file was not found. Check its name and folder.")) from error
    except PermissionError as error:
        raise UserError(
            tr("This file is locked, or you may not read it. Close it in other programs, and try again.")
        ) from error
    except NotImplementedError as error:
        raise UserError(tr("This archive is packed in an unusual way. Unpack it yourself first.")) from error
    except (OSError, EOFError, ValueError, OverflowError, BadZipFile, zlib.error, lzma.LZMAError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise UserError(
                tr("This file could not be read ({cause}). Check the drive, and try again.").format(
                    cause=error.strerror
                )
            ) from error
        raise damaged() from error


def damaged() -> UserError:
    return UserError(tr("This file is damaged or incomplete. Download or save it again."))
