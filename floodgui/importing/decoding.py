"""Bytes to text."""

import codecs
from collections.abc import Iterator
from typing import IO

from charset_normalizer import CharsetMatch, from_bytes

from floodgui.errors import UserError
from floodgui.i18n import tr

_BLOCK_BYTES = 1 << 20


def decode(data: bytes) -> str:
    return str(_match(data))


def decode_blocks(stream: IO[bytes]) -> Iterator[str]:
    """The text of a file of any size. Its first block that is more than ASCII settles the encoding."""
    decoder = None
    try:
        while block := stream.read(_BLOCK_BYTES):
            if decoder is None and not block.isascii():
                # Never show the library half a character.
                while block[-1] >= 0x80 and len(block) < _BLOCK_BYTES + 1024 and (more := stream.read(2)):
                    block += more
                match = _match(block)
                decoder = codecs.getincrementaldecoder(match.encoding)()
            yield decoder.decode(block).removeprefix("\ufeff") if decoder else block.decode("ascii")
        if decoder:
            decoder.decode(b"", final=True)
    except UnicodeError as error:
        raise _unreadable() from error


def _match(data: bytes) -> CharsetMatch:
    # The threshold lets tables through that are mostly separators.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100).best()
    if match is None:
        raise _unreadable()
    return match


def _unreadable() -> UserError:
    return UserError(
        tr("This file is damaged, or its text is in an unknown or mixed encoding. Save it again as UTF-8.")
    )
