"""Replacing a file so that it is either wholly the old one or wholly the new one."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from floodgui.errors import UserError
from floodgui.i18n import tr


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a temporary path to write to, which takes the place of path if the block ends well."""
    with _draft(path) as draft:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, and some network drives have no modes.
            shutil.copymode(path, draft)
        try:
            draft.replace(os.path.realpath(path))
        except PermissionError as error:
            raise _in_use(path) from error


def check_writable(path: Path) -> None:
    with _draft(path):
        pass


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    # Beside the real file, since only a move within one drive is atomic.
    draft = Path(os.path.realpath(path)).parent / f".floodgui-{secrets.token_hex(6)}.tmp"
    try:
        _check_old_file(path)
        draft.touch(exist_ok=False)
        yield draft
    except OSError as error:
        raise UserError(_explain(error, path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _check_old_file(path: Path) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise UserError(tr("“{path}” is a folder or a device. Give the name of a file.").format(path=path))
    try:
        path.open("rb+").close()
    except PermissionError as error:
        raise _in_use(path) from error


def _in_use(path: Path) -> UserError:
    return UserError(
        tr(
            "“{name}” is open in another program, such as Excel, or is write-protected. "
            "Close it there, or choose another name. The file is unchanged."
        ).format(name=path.name)
    )


def _explain(error: OSError, path: Path) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        message = tr(
            "There is not enough room on the disk for “{name}”. Free some space, or choose another drive. "
            "An earlier file of that name is unchanged."
        )
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        message = tr("You cannot save files in the folder “{folder}”. Choose another folder.")
    elif error.errno in (errno.ENOENT, errno.ENOTDIR):
        message = tr("The folder “{folder}” does not exist. Create it, or choose another folder.")
    else:
        message = tr("“{name}” could not be saved ({cause}). Try another name or folder.")
    return message.format(name=path.name, folder=path.absolute().parent, cause=error.strerror or error)
