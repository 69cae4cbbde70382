"""Opening a project file safely, and short transactions on it from any thread."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from msgspec import MsgspecError

from floodgui.errors import ProjectError
from floodgui.i18n import tr
from floodgui.project.codec import unpack
from floodgui.project.schema import APPLICATION_ID, FORMAT_VERSION, TABLES

T = TypeVar("T")

# Checking reads every page. Damage in a larger file is reported when it is met.
CHECKED_ON_OPENING_BYTES = 100_000_000


class Database:
    """One connection, which holds SQLite's own lock until it closes or the process dies."""

    def __init__(self, path: Path) -> None:
        """Open the project at this path, or start one where there is no file or an empty one."""
        self.path = path
        self._lock = threading.RLock()
        with self._explained():
            self._connection = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            with self._explained():
                self._take_over()
        except BaseException:
            self._connection.close()
            raise

    def _take_over(self) -> None:
        if self.path.stat().st_size:
            self._refuse_other_files()
        self._connection.executescript(
            "PRAGMA page_size = 16384; PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL;"
            "PRAGMA trusted_schema = OFF;"
        )
        # A new file gets its header and tables at once, or a crash would leave it looking foreign.
        is_new = not self.rows("SELECT 1 FROM sqlite_schema LIMIT 1")
        start = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION}; {TABLES}"
        self._connection.executescript(f"BEGIN EXCLUSIVE; {start if is_new else ''} COMMIT;")
        if self.is_small and self.rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise self.damaged()

    @property
    def is_small(self) -> bool:
        return self.path.stat().st_size < CHECKED_ON_OPENING_BYTES

    def _refuse_other_files(self) -> None:
        # "immutable" reads the header without locking, recovering or otherwise touching the file.
        address = f"file://{self.path.resolve().as_uri().removeprefix('file://')}?immutable=1"
        if not address.startswith("file:///"):
            address = address.replace("file://", "file:////", 1)  # a Windows network path
        with closing(sqlite3.connect(address, uri=True)) as header:
            # After a crash the header may be ahead of the pages until the journal is rolled back.
            header.execute("PRAGMA writable_schema = ON")
            (application,) = header.execute("PRAGMA application_id").fetchone()
            (version,) = header.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            raise self._foreign()
        if version > FORMAT_VERSION:
            raise ProjectError(
                tr("“{name}” was saved by a newer floodgui. Install the newest version to open it.").format(
                    name=self.path.name
                )
            )

    def rows(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk at the end. An inner transaction joins the outer one."""
        with self._lock, self._explained():
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute("BEGIN")
            with self._connection:
                yield self._connection

    def unpacked(self, data: bytes | bytearray, kind: type[T]) -> T:
        try:
            return unpack(data, kind)
        except (MsgspecError, ValueError, TypeError, KeyError) as error:
            raise self.damaged() from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def damaged(self) -> ProjectError:
        return ProjectError(
            tr("The project “{name}” is damaged. Open a backup copy, or start a new project.").format(
                name=self.path.name
            )
        )

    def _foreign(self) -> ProjectError:
        return ProjectError(
            tr(
                "“{name}” is not a floodgui project. To use articles from it, import it into a project."
            ).format(name=self.path.name)
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
            raise self.damaged() from error
        except sqlite3.DatabaseError as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_NOTADB:
                    raise self._foreign() from error
                case sqlite3.SQLITE_CORRUPT:
                    raise self.damaged() from error
                case sqlite3.SQLITE_BUSY:
                    message = tr("The project “{name}” is open in another window. Close it there first.")
                case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                    message = tr(
                        "The project “{name}” could not be saved: the disk is full or no longer connected. "
                        "Your earlier work is safe. Free some space or reconnect the drive, and try again."
                    )
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                    message = tr(
                        "The project “{name}” cannot be saved where it is: the folder is missing or "
                        "read-only. Use a folder of your own, such as Documents."
                    )
                case _ if str(error).startswith(("no such table", "Could not decode")):
                    raise self.damaged() from error
                case _:
                    raise
            raise ProjectError(message.format(name=self.path.name)) from error
