"""HTML to lines."""

import re

from lxml import etree

from floodgui.importing.documents.lines import BOLD, HEADING, ITALIC, PLAIN, PREFORMATTED, Line, LineCollector
from floodgui.progress import Progress

_CHUNK = 1 << 16
_BLOCKS = re.compile(
    r"p|div|h[1-6]|pre|table|tr|li|[uod]l|dt|hr|blockquote|center|form|article|section|header|footer|aside|"
    r"figure|figcaption"
)
_HIDDEN = {"script", "style", "title", "noscript", "select", "button", "template", "nav"}
_TAG_STYLES = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "pre": PREFORMATTED}
_TAG_STYLES |= {f"h{level}": HEADING for level in range(1, 5)}
_SOURCE_SPACE = re.compile(r"[\r\n\t]")
_MOST_STYLES = 60


def is_html(text: str) -> bool:
    opening = text[:4000].lstrip("\ufeff \t\r\n").lower()
    return opening.startswith("<") and bool(
        re.search(r"<(!doctype html|html|head|body|meta|div|p|pre|table|article|style|script)\b", opening)
    )


def start_of(name: str) -> str:
    """The style of the first line in an element of this class."""
    return f"^{name}"


def html_lines(text: str, progress: Progress) -> list[Line]:
    # Events rather than a tree, which libxml2 cuts short where unclosed tags nest deeply.
    target = _Target()
    parser = etree.HTMLParser(target=target, no_network=True, huge_tree=True, encoding="utf-8")
    data = text.replace("\x00", "").encode()
    for start in range(0, len(data), _CHUNK):
        progress(start / len(data))
        parser.feed(data[start : start + _CHUNK])
    return parser.close()


class _Target:
    def __init__(self) -> None:
        self._collector = LineCollector()
        self._styles = [PLAIN]
        self._started: set[str] = set()
        self._hidden = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        names = attributes.get("class", "").lower().split()
        self._started.update(map(start_of, names))
        if tag in _TAG_STYLES:
            names.append(_TAG_STYLES[tag])
        inherited = self._styles[-1] if len(self._styles[-1]) < _MOST_STYLES else PLAIN
        self._styles.append(inherited.union(names) if names else inherited)
        self._hidden += tag in _HIDDEN
        if tag == "br":
            self._collector.end_line()
        elif tag in ("td", "th", "dd"):
            self._collector.add(" ")
        elif _BLOCKS.fullmatch(tag):
            self._collector.end_paragraph()

    def end(self, tag: str) -> None:
        if len(self._styles) > 1:
            self._styles.pop()
        self._hidden -= tag in _HIDDEN
        if _BLOCKS.fullmatch(tag):
            self._collector.end_paragraph()

    def data(self, text: str) -> None:
        if self._hidden:
            return
        styles = self._styles[-1]
        if self._started and text.strip():
            styles, self._started = styles | self._started, set()
        if PREFORMATTED in styles:
            self._collector.add_lines(text, styles)
        else:
            self._collector.add(_SOURCE_SPACE.sub(" ", text), styles)

    def close(self) -> list[Line]:
        self._collector.end_paragraph()
        return self._collector.lines
