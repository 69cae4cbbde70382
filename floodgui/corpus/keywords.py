"""Keywords, as typed or pasted from a database's search box."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from floodgui.corpus.words import code_points, fold, word_bounds
from floodgui.errors import UserError
from floodgui.i18n import tr

WILDCARDS = "*?"


@dataclass(frozen=True)
class Keyword:
    text: str
    variants: tuple[tuple[str, ...], ...]
    """The runs of folded words, with wildcards, that it matches. "Sturm-Flut" also matches "Sturmflut"."""


@dataclass(frozen=True)
class Query:
    keywords: tuple[Keyword, ...]
    notes: tuple[str, ...]
    """What was done with each part of the query that is more than a list of keywords."""


class _Part(Enum):
    WORDS = auto()
    PHRASE = auto()
    SEPARATOR = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    NEAR = auto()
    FIELD = auto()
    OPEN = auto()
    CLOSE = auto()
    STRAY_QUOTE = auto()


_QUOTES = '"„“”‟«»‹›'
_IN_WORD = rf"[^\s,;/|()\[\]{{}}{_QUOTES}]"
_END = rf"(?!{_IN_WORD})"
_DISTANCE = r"(?:w|pre|near|onear|adj|ndj|n|p)/(?:\d+|s|p|seg|sent|para)|(?:near|adj|ndj|w)\d+|/n\d+/"
# Operators count in capitals or in lower case, but "Oder" is also a river and "Not" a German noun.
_GRAMMAR = {
    _Part.PHRASE: rf"[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]",
    _Part.STRAY_QUOTE: rf"[{_QUOTES}]",
    _Part.SEPARATOR: r"[,;\n\r\t\u2028\u2029]|/(?!(?i:[nf])\d+/)|(?m:^[-–•] )",
    _Part.OPEN: r"[(\[{]",
    _Part.CLOSE: r"[)\]}]",
    _Part.NOT: (
        rf"(?:(?i:(?:and|und|but|aber)\s*(?:not|nicht)|nicht)|NOT|not){_END}"
        rf"|Not(?= *[({_QUOTES}]| +(?!(?i:or|oder|and|und)\b)[\w*?])|[-−!](?=[\w*?({_QUOTES}])"
    ),
    _Part.OR: rf"\||(?:(?i:or)|ODER|oder|(?<=[\w*!){_QUOTES}] )(?<!OR )(?<!ODER )Oder(?= +\S)){_END}",
    _Part.AND: rf"(?:(?i:and|und)|&+){_END}|\+",
    _Part.NEAR: rf"(?:(?i:{_DISTANCE})|NEAR|ADJ|SAME|~\d*){_END}",
    _Part.FIELD: rf"[\w.-]+(?:[:=]|(?=\())|(?:(?i:atleast\d+|/f\d+/)|\w+ ?[<>]=? ?[\d./-]+){_END}",
    _Part.WORDS: rf"{_IN_WORD}+",
}
_SCANNER = re.compile("|".join(f"(?P<{part.name}>{pattern})" for part, pattern in _GRAMMAR.items()))
# As in "Überschwemmung(en)". The bare word matches such endings anyway.
_OPTIONAL_ENDING = re.compile(r"(?<=\w)\([a-z]{1,2}\)")
_TRUNCATION = re.compile(r"(?<=\w)(?:!|\$\d*)(?!\w)")


def _scan(text: str) -> list[tuple[_Part, str]]:
    """The parts of a query. Words with only spaces between them are one part."""
    parts: list[tuple[_Part, str]] = []
    for match in _SCANNER.finditer(text):
        part = _Part[str(match.lastgroup)]
        if part is _Part.WORDS and parts and parts[-1][0] is _Part.WORDS:
            parts[-1] = (part, f"{parts[-1][1]} {match[0]}")
        else:
            parts.append((part, match[0]))
    return parts


def _operands(parts: list[tuple[_Part, str]]) -> Iterator[tuple[_Part, str, bool]]:
    """Each word or phrase, and whether a NOT applies to it, directly or through its brackets."""
    negated_brackets: list[bool] = []
    after_not = last_negated = False
    for part, text in parts:
        # Words joined by a distance are one term, so a NOT covers them all.
        if part is _Part.NOT or (part is _Part.NEAR and last_negated and not text.startswith("~")):
            after_not = True
        elif part is _Part.OPEN:
            negated_brackets.append(after_not)
            after_not = False
        elif part is _Part.CLOSE:
            last_negated = bool(negated_brackets) and negated_brackets.pop()
        elif part in (_Part.WORDS, _Part.PHRASE):
            yield part, text.strip(_QUOTES), after_not or any(negated_brackets)
            last_negated, after_not = after_not, False


def _patterns(text: str) -> tuple[str, ...]:
    """Split as articles are split, with wildcards counting as letters."""
    starts, ends = word_bounds(code_points(re.sub(r"[*?]", "x", text)))
    words = (fold(text[start:end]) for start, end in zip(starts, ends, strict=True))
    return tuple(re.sub(r"\*+", "*", word) for word in words if word)


def _keyword(typed: str) -> Keyword:
    text = " ".join(_TRUNCATION.sub("*", typed).split())
    # In "Hochwasser-*", the wildcard stands for the rest of a compound, and not for any word.
    apart = _patterns(re.sub(r"(?<=\w)[-‐‑](?=\*(?!\w))|(?<=(?<!\w)\*)[-‐‑](?=\w)", "", text))
    if not apart or not all(word.strip(WILDCARDS) for word in apart):
        message = tr("“{keyword}” cannot be searched for. Give each word some letters, as in flood*.")
        raise UserError(message.format(keyword=typed))
    variants = tuple(dict.fromkeys([apart, _patterns(re.sub(r"[-‐‑]", "", text))]))
    return Keyword(f'"{text}"' if _scan(text) != [(_Part.WORDS, text)] or " " in text else text, variants)


def _syntax_notes(parts: list[tuple[_Part, str]]) -> Iterator[str]:
    notes = {
        _Part.AND: tr("AND was read as OR: your database has already applied it. Each word is a keyword."),
        _Part.NEAR: tr("Distances between words ({found}) were ignored. Each word is a keyword."),
        _Part.FIELD: tr("Search fields and limits ({found}) were ignored. Titles and texts are searched."),
        _Part.OPEN: tr("Brackets were ignored, except to see what belongs to a NOT."),
    }
    for kind, note in notes.items():
        if found := dict.fromkeys(text for part, text in parts if part is kind):
            yield note.format(found=", ".join(found))


def parse_query(text: str) -> Query:
    """Read a list of keywords or a database query. An empty one has no keywords."""
    parts = _scan(_OPTIONAL_ENDING.sub("", text))
    if any(part is _Part.STRAY_QUOTE for part, _ in parts):
        raise UserError(tr("A quotation mark is missing. Put one before and one after each phrase."))
    keywords: dict[tuple[tuple[str, ...], ...], Keyword] = {}
    notes = list(_syntax_notes(parts))
    left_out = []
    for part, typed, negated in _operands(parts):
        if negated:
            left_out.append(typed)
            continue
        keyword = _keyword(typed)
        keywords.setdefault(keyword.variants, keyword)
        if part is _Part.WORDS and " " in typed:
            note = tr(
                "{keyword} was read as one phrase. For separate keywords, put commas between the words."
            )
            notes.append(note.format(keyword=keyword.text))
        if _TRUNCATION.search(typed):
            notes.append(tr("! or $ at the end of a word was read as *, which stands for any ending."))
    if left_out:
        note = tr("What follows NOT is no keyword, and removes no articles here: {words}.")
        notes.append(note.format(words=", ".join(left_out)))
    return Query(tuple(keywords.values()), tuple(dict.fromkeys(notes)))
