"""Europresse, whose HTML names the parts of an article by class."""

import re

from floodgui.articles import Article
from floodgui.importing.dates import find_date
from floodgui.importing.documents.html import start_of
from floodgui.importing.documents.lines import Line, Lines, cut, first_index, joined
from floodgui.importing.vendors.layout import Layout
from floodgui.importing.vendors.parts import (
    add_field,
    is_name,
    note_page,
    set_date,
    set_id,
    set_text,
    source_name,
)

_NUMBER = re.compile(r"\b[a-z]{3,12}·\d{8}·\S+")
_CLOSING = re.compile(
    r"©.{0,200}(?:droits réservés|rights reserved)|Numéro de document ?:|Document number ?:"
    r"|[a-z]{3,12}·\d{8}·"
    r"|Ce certificat est émis|Certificat émis|Le présent document est protégé|Cet article est paru dans"
)
_ASIDE = re.compile(r"(Illustration|Note|Encadré)\(s\) ?: ?")


def _split(lines: Lines) -> list[Lines]:
    return cut(
        lines, [index for index, line in enumerate(lines) if start_of("docpublicationname") in line.styles]
    )


def _parse(lines: Lines) -> Article:
    article = Article(source=source_name(lines[0].text))
    if numbers := [match[0] for line in lines if (match := _NUMBER.search(line.text))]:
        set_id(article, numbers[0])
    parts: dict[str, list[Line]] = {"docpublicationname": [], "docheader": [], "titrearticlevisu": [], "": []}
    title_end = 0
    for line in lines[: first_index(lines, _CLOSING.match)]:
        name = next((name for name in parts if name in line.styles), "")
        parts[name].append(line)
        if name == "titrearticlevisu":
            title_end = len(parts[""])
    article.title = joined(parts["titrearticlevisu"])
    _read_header(article, joined(parts["docheader"]))
    body = parts[""]
    if len(body) > title_end + 1 and _is_author(body[title_end], body[title_end + 1]):
        article.fields["author"] = body.pop(title_end).text
    # A short line above the title names a column or a supplement. A longer one is a lead.
    kickers = [line for line in body[:title_end] if len(line.text.split()) <= 4]
    add_field(article, "kicker", "; ".join(line.text for line in kickers))
    body[:title_end] = [line for line in body[:title_end] if len(line.text.split()) > 4]
    paragraphs, in_captions = [], False
    for line in body:
        text = line.text
        if aside := _ASIDE.match(text):
            text, in_captions = text[aside.end() :], aside[1] == "Illustration"
        if in_captions:
            add_field(article, "caption", text)
        else:
            paragraphs.append(text)
    set_text(article, paragraphs)
    return article


def _is_author(line: Line, following: Line) -> bool:
    before_text = "dococurrcontainer" in following.styles - line.styles and len(line.text.split()) == 1
    return (
        "docauthors" in line.styles
        or before_text
        or ("dococurrcontainer" not in line.styles and is_name(line.text))
    )


def _read_header(article: Article, header: str) -> None:
    """Politique, mardi 14 mars 2006, p. 12"""
    set_date(article, header)
    note_page(article, header)
    if found := find_date(header[:250]):
        add_field(article, "section", header[: found.start].rpartition(",")[0])


LAYOUT = Layout("Europresse", _split, _parse)
