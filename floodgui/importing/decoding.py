"""Bytes to text."""

from charset_normalizer import CharsetMatch, from_bytes

from floodgui.errors import UserError
from floodgui.i18n import tr


def decode(data: bytes) -> str:
    return str(_match(data))


def _match(data: bytes) -> CharsetMatch:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise UserError(tr("This file is not readable text. Download it again, or save it as UTF-8."))
    return match
