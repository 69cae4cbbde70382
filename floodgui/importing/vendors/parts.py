"""The parts that articles have in every layout: dates, labels, source lines and bylines."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from floodgui.articles import Article
from floodgui.importing.dates import find_date, parse_date

LONGEST_HEADLINE = 250
COPYRIGHT = re.compile(
    r"(?i)\(?copyright\b|©|\(c\)|all rights reserved|alle rechte vorbehalten|tous droits réservés"
)
WORD_COUNT = re.compile(
    r"(?i)\d[\d.,'’ ]{0,8} ?"
    r"(?:words?|wörter|woerter|worte?|mots?|woorden|palabras|parole|palavras|слов\w*|語|字)"
)
RULE = re.compile(r"[-_=*~#—–─] ?(?:[-_=*~#—–─] ?){9,}")
_NAME = r"[A-ZÄÖÜÉ][\w.'’-]*(?: (?:(?:und|and|von|van|de|der) )?[A-ZÄÖÜÉ][\w.'’-]*,?){1,5}(?<![.,])"
_BYLINE = re.compile(rf"(?:Von|von|VON|By|BY|Par) (?!Anfang\b)({_NAME})")
_PAGE = re.compile(r"(?i)\b(?:S\.|Seiten?\b:?|Pg\.|p\.|Pág\.|Blz\.) ?([A-Z]{0,4}\.?\d+[A-Z]?(?:[,/-]\d+)*)")
_ISSUE = re.compile(r"(?i),? (?:Nr\.?|no\.|Heft|Ausgabe) ?\d.*")
_JOINER = re.compile(r"(?i)(?:,? (?:vom|v\.|gefunden am)|, den|,| [-–|/])$")


class SourceLine(NamedTuple):
    source: str
    date: str
    joiner: str
    """What stands between the name and the date, such as "vom"."""
    rest: str


def source_line(text: str) -> SourceLine | None:
    """Read a line such as: Talbote Nr. 12 vom 04.06.2013, S. 3"""
    found = find_date(text) if len(text) <= LONGEST_HEADLINE else None
    if found is None:
        return None
    name = text[: found.start].rstrip()
    weekday = name.rstrip(",").rpartition(" ")[2]
    if len(weekday) > 5 and weekday.isalpha() and parse_date(f"{weekday} {found.day}") and weekday != name:
        shorter = name.rstrip(",").removesuffix(weekday).rstrip()
        name = shorter if _JOINER.search(shorter) else name  # "Welt am Sonntag" keeps its day
    joiner = _JOINER.search(name)
    source = source_name(name[: joiner.start()] if joiner else name)
    return SourceLine(source, found.day.isoformat(), joiner[0].strip() if joiner else "", text[found.end :])


def source_name(text: str) -> str:
    return _ISSUE.sub("", _PAGE.split(text)[0]).strip(' ,"„“”?')


def note_page(article: Article, text: str) -> None:
    if match := _PAGE.search(text):
        article.fields.setdefault("page", match[1])


def byline(text: str) -> str:
    """The names in a line that holds nothing but "By" and names."""
    match = _BYLINE.fullmatch(text)
    return match[1] if match else ""


def is_name(text: str) -> bool:
    return bool(re.fullmatch(_NAME, text))


def take_byline(article: Article, paragraphs: list[str]) -> None:
    for paragraph in paragraphs[:3]:
        if author := byline(paragraph):
            add_field(article, "author", author)
            paragraphs.remove(paragraph)
            return


def labelled(text: str, labels: Mapping[str, str]) -> tuple[str, str] | None:
    """The field's name and value, if the line starts with one of these labels and a colon."""
    label, colon, value = text.partition(":")
    name = labels.get(label.rstrip()) if colon else None
    return (name, value.strip()) if name else None


def label_table(**labels: str) -> dict[str, str]:
    """Field names by label, from author="BYLINE|AUTOR"."""
    return {label: name for name, spellings in labels.items() for label in spellings.split("|")}


def add_field(article: Article, name: str, value: str) -> None:
    if value:
        article.fields[name] = f"{article.fields[name]}\n{value}" if name in article.fields else value


def set_date(article: Article, text: str) -> None:
    """Take the date from a line that is known to hold it, or else keep the line as typed."""
    found = find_date(text[:LONGEST_HEADLINE])
    article.date, article.unread_date = (found.day.isoformat(), "") if found else ("", text)


def set_id(article: Article, document_number: str) -> None:
    article.own_id = article.vendor_id = document_number


def set_text(article: Article, paragraphs: Iterable[str]) -> None:
    """The lead goes first, unless the text repeats it. A picture story has only its caption."""
    text = "\n".join(paragraph for paragraph in paragraphs if paragraph)
    lead = article.fields.pop("lead", "")
    if lead.replace("\n", " ") not in text.replace("\n", " "):
        text = f"{lead}\n{text}".strip()
    article.text = text or article.fields.get("caption", "")
