"""An article in no vendor's layout: title, date and source are found as well as may be."""

import re
from collections.abc import Container

from floodgui.articles import Article
from floodgui.importing.dates import parse_date
from floodgui.importing.documents.lines import BOLD, HEADING, Line, Lines, joined, unwrap
from floodgui.importing.vendors.parts import (
    LONGEST_HEADLINE,
    add_field,
    byline,
    label_table,
    labelled,
    note_page,
    set_date,
    set_text,
    source_line,
    take_byline,
)

LABELS = label_table(
    title="title|titel|headline|überschrift|schlagzeile|titre",
    date="date|datum|published|publication date|erscheinungsdatum|veröffentlicht|erschienen",
    source="source|quelle|publication|zeitung|medium|newspaper|publikation",
    author="author|autor|autorin|byline|auteur",
    section="section|ressort|rubrik",
    page="page|seite",
    url="url|link",
    body="text|body|volltext|full text|inhalt",
)
_EDGE = 6


def plain_field(text: str) -> tuple[str, str] | None:
    label, colon, value = text.partition(":")
    return labelled(f"{label.lower()}{colon}{value}", LABELS)


def parse_plain(lines: Lines, recurring: Container[str] = ()) -> Article:
    """Recurring lines, which other articles of the file have too, are passed over as titles."""
    article = Article()
    kept: list[Line] = []
    for index, line in enumerate(lines):
        near_edge = index < _EDGE + len(article.fields) or index >= len(lines) - _EDGE
        found = plain_field(line.text) if near_edge else None
        if found and found[0] == "body":
            kept += [Line(found[1])] if found[1] else []
        elif found and found[0] not in article.fields and len(line.text) <= LONGEST_HEADLINE:
            add_field(article, *found)
        else:
            kept.append(line)
    article.title, article.source = article.fields.pop("title", ""), article.fields.pop("source", "")
    if cited := source_line(article.source):
        article.source, article.date = cited.source, cited.date
    if "date" in article.fields:
        set_date(article, article.fields.pop("date"))
    elif not article.date:
        _take_date(article, kept)
    if not article.title:
        _take_title(article, kept, recurring)
    paragraphs = [line.text for line in unwrap(kept)]
    take_byline(article, paragraphs)
    set_text(article, paragraphs)
    return article


def read_citation(article: Article, text: str) -> bool:
    """Take date and source from a line that holds no more than those and a page. A headline holds more."""
    if day := parse_date(text):
        article.date = day.isoformat()
        return True
    found = source_line(text)
    if not found or not found.joiner or len(found.source.split()) > 6:
        return False
    if not re.fullmatch(r"(?i)[ ,;|/–-]*(?:(?:S\.|Seite|Nr\.|p\.|page|\d\d?:\d\d).{0,50})?", found.rest):
        return False
    article.date, article.source = found.date, article.source or found.source
    note_page(article, found.rest)
    return True


def _take_date(article: Article, lines: list[Line]) -> None:
    head = range(min(_EDGE, len(lines)))
    for index in head:
        if day := parse_date(lines[index].text):
            article.date = day.isoformat()
            del lines[index]
            if index in (1, 2) and not article.source and _is_source(lines, index - 1):
                article.source = lines.pop(index - 1).text
            return
    for index in (*head, *range(len(lines))[-2:]):
        # "Die Flut vom 12. August 2002" has the form of a citation, but above the text it is a headline.
        above_text = index == 0 and len(lines) > 1 and _is_prose(lines[1].text) and not article.title
        if (
            not above_text
            and HEADING not in lines[index].styles
            and read_citation(article, lines[index].text)
        ):
            del lines[index]
            return


def _is_source(lines: Lines, index: int) -> bool:
    """Whether a line above the date names the source: it is short, and the title is before or after it."""
    line = lines[index]
    if len(line.text.split()) > 4 or line.styles & {BOLD, HEADING} or byline(line.text) or len(lines) < 3:
        return False
    following = lines[1].text
    return index > 0 or (
        len(following) > len(line.text)
        and not _is_prose(following)
        and not byline(following)
        and lines[2].opens
    )


def _is_prose(text: str) -> bool:
    return len(text) > LONGEST_HEADLINE or (text.endswith(".") and len(text.split()) > 3)


def _take_title(article: Article, lines: list[Line], recurring: Container[str]) -> None:
    marked = [index for index, line in enumerate(lines[:3]) if line.styles & {BOLD, HEADING}]
    start = marked[0] if marked else 0
    while not marked and start < min(3, len(lines) - 2) and not _is_prose(lines[start + 1].text):
        text = lines[start].text
        cited = source_line(text)
        if text not in recurring and not (
            cited and cited.date == article.date and cited.source == article.source
        ):
            break
        start += 1
    end = start + 1
    while end in marked and not lines[end].opens:
        end += 1
    title = joined(lines[start:end])
    runs_on = len(lines) > end and not lines[end].opens and lines[end].text[0].islower()
    if len(lines) > 1 and len(title) <= LONGEST_HEADLINE and (marked or not runs_on):
        article.title = title
        del lines[start:end]
