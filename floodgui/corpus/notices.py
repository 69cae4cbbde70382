"""Recognising the stock notice that a vendor puts in place of a missing text."""

import re

_LONGEST_NOTICE = 500

_TEXT = (
    r"(?:(?:voll|artikel)?text|artikel|dokument|inhalt|abstract|(?:full[ -]?)text|article|document|content)"
)
_SUBJECT = (
    rf"(?:(?:der|das|dieser|dieses|the|this) )?"
    rf"(?:(?:angeforderte|gewünschte|vollständige|requested) )?{_TEXT}"
    rf"(?: (?:zu diesem|für diesen|dieses|des|of this|for this|of the) {_TEXT}e?s?)?"
)
_FILLER = (
    r"(?: (?:ist|steht|liegt|kann|darf|konnte|leider|derzeit|zurzeit|hier|online|uns|im volltext|"
    r"aus \w+ gründen|is|was|currently|temporarily))*"
)
_MISSING = (
    r"(?:nicht(?: mehr)? (?:verfügbar|vorhanden|zur verfügung|vor|abrufbar|angezeigt werden)|"
    r"(?:not|no longer) available|unavailable|(?:cannot|could not) be (?:displayed|retrieved))"
)
_ADVICE = (
    r"(?: (?:for|due to|because of) (?:\w+ ){1,2}(?:reasons|restrictions)| for this \w+| online)?"
    r"(?:[.!,] (?:bitte|please)\b[^.!]*)?"
)
# The whole text must be the notice, so that no report that merely says such words is thrown out.
_NOTICE = re.compile(
    rf"\W*(?:(?:hinweis|note|notice|abstract|full text): )?"
    rf"(?:{_SUBJECT}{_FILLER} {_MISSING}|(?:not|none) available|nicht (?:verfügbar|vorhanden)|n/a|"
    rf"(?:kein|no) {_TEXT}(?: (?:verfügbar|vorhanden|available))?|"
    rf"(?:texte|article|document)(?: intégral)? (?:non disponible|indisponible)){_ADVICE}\W*"
)
_ABOUT_THE_TEXT = re.compile("text|artikel|pdf")
_FAULTY = re.compile(r"fehler|nicht (?:\w+ )?(?:korrekt|vollständig|verfügbar|zur verfügung|angezeigt)")


def _points_to_pdf(line: str) -> bool:
    """wiso's notice for a faulty text. It may stand above a text, so every sentence must belong to it."""
    if not (line.startswith("hinweis:") and "pdf" in line and _FAULTY.search(line)):
        return False
    return all(_ABOUT_THE_TEXT.search(sentence) for sentence in re.split(r"[.!?] ", line))


def is_stock_notice(text: str) -> bool:
    if len(text) > _LONGEST_NOTICE:
        return False
    line = " ".join(text.lower().split())
    return bool(_NOTICE.fullmatch(line)) or _points_to_pdf(line)
