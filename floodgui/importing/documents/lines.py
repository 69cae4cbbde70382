"""Lines of text with the little formatting that tells the parts of an article apart."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

BOLD = "<b>"
ITALIC = "<i>"
HEADING = "<h>"
PREFORMATTED = "<pre>"
PAGE_EDGE = "<edge>"
PLAIN: frozenset[str] = frozenset()

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_LABEL = re.compile(r"[A-Z][\w-]{1,20}:")
_WRAP_WIDTHS = range(40, 161)


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """Never empty, with single spaces."""
    opens: bool = True
    """Whether a paragraph mark or an empty line comes before it."""
    indent: int = 0
    styles: frozenset[str] = PLAIN
    """The constants above, and in HTML the lower-case classes of the elements around it."""


Lines = Sequence[Line]


class LineCollector:
    """Gathers pieces of text into lines. A line has the styles of its first visible piece."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._pieces: list[str] = []
        self._styles: frozenset[str] | None = None
        self._opens = True

    def add(self, text: str, styles: frozenset[str] = PLAIN) -> None:
        self._pieces.append(text)
        if self._styles is None and text.strip():
            self._styles = styles

    def add_lines(self, text: str, styles: frozenset[str] = PLAIN) -> None:
        for piece in text.splitlines(keepends=True):
            self.add(piece, styles)
            if piece.splitlines()[0] != piece:
                self.end_line()

    def end_line(self) -> None:
        raw = _INVISIBLE.sub("", "".join(self._pieces))
        if text := " ".join(raw.split()):
            self.lines.append(Line(text, self._opens, len(raw) - len(raw.lstrip()), self._styles or PLAIN))
        self._pieces, self._styles, self._opens = [], None, not text

    def end_paragraph(self) -> None:
        self.end_line()
        self._opens = True


def unwrap(lines: Lines) -> list[Line]:
    """Join again the lines that were broken only because they had reached the margin."""
    if not lines:
        return []
    lengths = sorted(line.indent + len(line.text) for line in lines)
    width = lengths[len(lengths) * 19 // 20]  # not the longest, which may be an unbroken address
    groups = [[lines[0]]]
    for before, line in pairwise(lines):
        length = before.indent + len(before.text)
        full = width in _WRAP_WIDTHS and length + len(line.text.partition(" ")[0]) >= 0.85 * width
        mid_sentence = length >= _WRAP_WIDTHS.start and line.text[0].islower() and before.text[-1].isalpha()
        same_kind = (BOLD in line.styles) <= (BOLD in before.styles) and line.indent <= before.indent
        if not line.opens and same_kind and (full or mid_sentence) and not _LABEL.match(line.text):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [group[0] if len(group) == 1 else replace(group[0], text=joined(group)) for group in groups]


def joined(lines: Lines) -> str:
    return " ".join(line.text for line in lines)


def first_index(lines: Lines, test: Callable[[str], object]) -> int | None:
    return next((index for index, line in enumerate(lines) if test(line.text)), None)


def cut(lines: Lines, starts: Sequence[int]) -> list[Lines]:
    """The stretches from each start to the next, and from the last to the end."""
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)]) if start < end]


def positions(lines: Lines, test: Callable[[str], object]) -> list[int]:
    return [index for index, line in enumerate(lines) if test(line.text)]
