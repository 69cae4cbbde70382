"""APA's OnlineManager and DeFacto: each article opens with "Name" vom 23.10.2017 Seite: 4."""

import re

from floodgui.articles import Article
from floodgui.importing.dates import parse_date
from floodgui.importing.documents.lines import (
    BOLD,
    HEADING,
    ITALIC,
    PREFORMATTED,
    Lines,
    cut,
    positions,
    unwrap,
)
from floodgui.importing.vendors.layout import Layout
from floodgui.importing.vendors.parts import (
    LONGEST_HEADLINE,
    RULE,
    add_field,
    note_page,
    set_date,
    set_text,
    source_line,
    take_byline,
)

_HEADER = re.compile(
    r'["„“?](?P<source>[^"„“”]{1,90})["“”?](?: (?:Nr\.|Ausgabe) ?\S+)? (?P<joiner>vom|gefunden am) '
    r"(?P<date>\d\d?\.\d\d?\.\d{2,4})(?P<rest>(?:,? (?:Seiten?\b|S\.|\d|Ressort:).{0,80})?)"
)
_EDITION = re.compile(
    r"(?:(?:Abend|Morgen|Hauptausgabe|Bundesland|Österreich|Wien|Wi|Niederösterreich|N\.?Ö\.?|Oberösterreich|"
    r"O\.?Ö\.?|OOE|Burgenland|Bgld|Steiermark|Stmk|Kärnten|Ktn|Salzburg|Sbg|Tirol|Ti|Vorarlberg|Vbg|Länder)"
    r"(?:,? |$))+"
)
_COVER_WORDS = 60


def _split(lines: Lines) -> list[Lines]:
    starts = positions(lines, _HEADER.fullmatch)
    if not starts:
        return []
    if sum(len(line.text.split()) for line in lines[: starts[0]]) > _COVER_WORDS and starts[0] < 2 * len(
        lines
    ) / len(starts):
        if len(starts) == 1:
            return []  # an article that quotes a source
        starts.insert(0, 0)
    return cut(lines, starts)


def _parse(lines: Lines) -> Article:
    article = Article()
    lines = [line for line in lines if not RULE.fullmatch(line.text)]
    if header := _HEADER.fullmatch(lines[0].text) if lines else None:
        lines = lines[1:]
        article.source = header["source"]
        set_date(article, header["date"])
        note_page(article, header["rest"])
        add_field(article, "section", header["rest"].partition("Ressort:")[2].strip())
        if header["joiner"] != "vom":
            article.fields["date_kind"] = "found on"
    if lines and _is_banner(lines[-1].text):
        lines = lines[:-1]
    lines = unwrap(lines[_read_details(article, lines) :])
    marked = [index for index, line in enumerate(lines[:4]) if line.styles & {BOLD, HEADING}]
    paragraphs = [line.text for line in lines]
    if marked or (len(paragraphs) > 1 and len(paragraphs[0]) <= LONGEST_HEADLINE):
        article.title = paragraphs.pop(marked[0] if marked else 0)
    take_byline(article, paragraphs)
    set_text(article, paragraphs)
    return article


def _is_banner(text: str) -> bool:
    """The name and day printed above the next article's header."""
    found = source_line(text) if len(text) < 50 else None
    return bool(
        found and not found.joiner and not found.rest and parse_date(text[-10:]) and found.source.istitle()
    )


def _read_details(article: Article, lines: Lines) -> int:
    """Section and edition. Returns how many lines they take."""
    for index, line in enumerate(lines):
        if line.text.startswith("Ressort:"):
            add_field(article, "section", line.text.partition(":")[2].strip())
        elif index > 4 or line.styles & {BOLD, HEADING}:
            return index
        elif (
            _EDITION.fullmatch(line.text)
            or line.text == article.fields.get("section")
            or (line.styles & {ITALIC, PREFORMATTED} and len(line.text.split()) <= 4)
        ):
            add_field(article, "edition", line.text)
        elif ITALIC in line.styles:
            add_field(article, "lead", line.text)
        else:
            return index
    return len(lines)


LAYOUT = Layout("APA", _split, _parse)
