"""RTF to lines. striprtf reads the text; marks put in beforehand carry the formatting through it."""

import re
from collections.abc import Iterator

from striprtf.striprtf import font_table_group, rtf_to_text

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing.decoding import decode
from floodgui.importing.documents.lines import BOLD, ITALIC, PLAIN, Line, LineCollector
from floodgui.progress import Progress

_CHUNK = 1 << 17
# Unicode's non-characters, which no text holds.
_MARKS = {
    PLAIN: "\ufdd0",
    frozenset([BOLD]): "\ufdd1",
    frozenset([ITALIC]): "\ufdd2",
    frozenset([BOLD, ITALIC]): "\ufdd3",
}
_STYLES = {mark: styles for styles, mark in _MARKS.items()}
_TOKEN = re.compile(
    r"\\(b|i|plain|line|cell|nestcell|field|fonttbl|par|f|uc|ansicpg)(?![a-zA-Z])(\d{0,10}) ?|\\[\\{}]|[{}]"
)
# striprtf would join cells with "|", and search for links in cubic time to add their addresses to the text.
_REPLACED = {"line": "\u2028", "cell": "\t", "nestcell": "\t", "field": ""}
_PICTURE = re.compile(rb"\\bin(\d{1,10}) ?|(?<=\s)[0-9a-fA-F]{64}[0-9a-fA-F\r\n]{200,}")


def rtf_lines(data: bytes, progress: Progress, warnings: list[str]) -> list[Line]:
    collector = LineCollector()
    styles = PLAIN
    for source in _marked_parts(decode(_without_pictures(data)).lstrip(), progress):
        try:
            text = rtf_to_text(source, errors="replace")
        except (ValueError, LookupError, TypeError, OverflowError) as error:
            raise _damaged() from error
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins the halves of emoji
        for piece in re.split("([\n\ufdd0-\ufdd3])", text):
            if piece == "\n":
                collector.end_paragraph()
            elif piece in _STYLES:
                styles = _STYLES[piece]
            else:
                collector.add_lines(piece, styles)
    collector.end_paragraph()
    if not data.rstrip(b"\0\x1a \t\r\n").endswith(b"}"):
        warnings.append(tr("This file is incomplete, so articles may be missing. Download it again."))
    return collector.lines


def _damaged() -> UserError:
    return UserError(tr("This RTF file is damaged or incomplete. Download it again."))


def _without_pictures(data: bytes) -> bytes:
    kept, position = [], 0
    while match := _PICTURE.search(data, position):
        kept.append(data[position : match.start()])
        position = match.end() + int(match[1] or 0)
    return b"".join([*kept, data[position:]])


def _short_font_table(source: str) -> str:
    """Only the fonts' character sets. On a table without any, striprtf's own search takes minutes."""
    fonts = dict(
        re.findall(r"\\f(\d{1,5})\b[^;]{0,80}?\\fcharset(\d{1,3})", font_table_group(source[:_CHUNK]))
    )
    return "{\\fonttbl" + "".join(f"\\f{font}\\fcharset{charset} x;" for font, charset in fonts.items()) + "}"


def _marked_parts(source: str, progress: Progress) -> Iterator[str]:
    """The file as a series of short RTF documents, so that reading can be watched and cancelled."""
    fonts = _short_font_table(source)
    replaced = _REPLACED | {"fonttbl": f"{fonts[1:]}{{\\*"}
    settings: dict[str, str] = {}
    pieces: list[str] = []
    outer: list[frozenset[str]] = []
    styles = PLAIN
    position = part_start = 0
    for match in _TOKEN.finditer(source):
        token, word, before = match[0], match[1], styles
        pieces += source[position : match.start()], replaced.get(word, token)
        if word == "fonttbl":
            replaced[word] = "\\*"
        position = match.end()
        if token == "{":
            outer.append(styles)
        elif token == "}":
            styles = outer.pop() if outer else PLAIN
        elif word == "plain":
            styles = PLAIN
        elif word in ("b", "i"):
            style = {BOLD if word == "b" else ITALIC}
            styles = styles - style if match[2] == "0" else styles | style
        elif word in ("f", "uc", "ansicpg") and len(outer) == 1:
            settings[word] = token
        if styles != before:
            pieces.append(_MARKS[styles])
        if position - part_start > _CHUNK and len(outer) == 1 and (token == "}" or word == "par"):
            progress(position / len(source))
            yield "".join(pieces) + "}"
            pieces, part_start = ["{\\rtf1", *settings.values(), fonts], position
        elif not outer and _TOKEN.search(source, position):
            # striprtf would stop here, and lose a second download that was appended.
            yield "".join(pieces)
            pieces = []
    yield "".join(pieces) + source[position:]
