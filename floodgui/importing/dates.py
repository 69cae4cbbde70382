"""Dates as vendors and spreadsheets write them, read alike in every locale."""

import re
import unicodedata
from calendar import monthrange
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

_LONGEST_DATE = 100
_LAST_SHORT_YEAR = 49  # 49 is 2049 and 50 is 1950. Fixed, so that a file reads the same in any year.
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_WORD = r"[^\W\d_]{3,15}"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º|°)?"
_YEAR = r"(?P<year>\d{4}|\d\d(?![:.]\d))(?!\d)"
_LAYOUTS = [
    re.compile(rf"(?<!\d)(?<!\d[./:-]){layout}", re.IGNORECASE)
    for layout in (
        r"(?P<year>\d{4})(?:[-/年]|\. ?)(?P<month>\d\d?)(?:[-/月]|\. ?)(?P<day>\d\d?)(?!\d)日?",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"(?P<first>\d\d?)[-/](?P<second>\d\d?)[-/]{_YEAR}",
        r"^(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?=$|[ T])",
        rf"\b(?P<name>{_WORD})\.?[ -]?{_DAY}(?:, ?|[ -]){_YEAR}",
        rf"{_DAY}[-./]? ?(?:de |of )?(?P<name>{_WORD})\.?[-,/]? ?(?:del? )?{_YEAR}",
        rf"(?P<year>\d{{4}})\.?[ -](?P<name>{_WORD})\.?[ -]{_DAY}(?!\d)",
    )
]
_TIME = re.compile(
    r"T?(?:\d\d?(?:[:.h]\d\d){1,2}(?:[.,]\d+)?|(?<=T)\d{4,6})(?: ?(?i:[ap]\.?m\b\.?|uhr|uur|h\b))?"
    r"(?: ?\(?(?:Z|UTC|ME[S]?Z|[A-Z]{1,4}T)\b\)?)?(?: ?[-+]\d\d?(?::?\d\d)?)?"
)
_FILLERS = frozenset(["am", "den", "der", "um", "vom", "the", "on", "at", "le", "a", "el", "г", "r"])


class FoundDate(NamedTuple):
    day: date
    start: int
    end: int


@lru_cache(maxsize=65536)
def parse_date(text: str, day_first: bool | None = None) -> date | None:
    """The day that a cell or line states, if it holds nothing else but a weekday, time and zone.

    Dots mean day first. 01/02/2024 can be read in two ways, and gives None unless day_first settles it.
    """
    text = " ".join(text.split())
    found = find_date(text, day_first) if len(text) <= _LONGEST_DATE else None
    if found is None:
        return None
    rest = _TIME.sub(" ", f"{text[: found.start]} {text[found.end :]}")
    words = re.findall(r"\w+", _fold(rest))
    return found.day if all(word in _FILLERS or word in _names()[1] for word in words) else None


def find_date(line: str, day_first: bool | None = None) -> FoundDate | None:
    """The first whole date in a line whose words are divided by single spaces."""
    found = []
    for layout in _LAYOUTS:
        for match in layout.finditer(line):
            if day := _day(match.groupdict(), day_first):
                found.append(FoundDate(day, *match.span()))
                break
        if found and found[-1].start == 0:
            break
    return min(found, key=lambda candidate: candidate.start, default=None)


def _day(parts: dict[str, str], day_first: bool | None) -> date | None:
    if "first" in parts:
        low, high = sorted((int(parts["first"]), int(parts["second"])))
        if high > 12 or low == high:
            day, month = high, low
        elif day_first is None:
            return None
        else:
            day, month = (int(parts["first"]), int(parts["second"]))[:: 1 if day_first else -1]
    else:
        day = int(parts["day"])
        month = _names()[0].get(_fold(parts["name"]), 0) if "name" in parts else int(parts["month"])
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 2000 if year <= _LAST_SHORT_YEAR else 1900
    exists = 1600 <= year <= 2200 and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]
    return date(year, month, day) if exists else None


def _fold(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))


@cache
def _names() -> tuple[dict[str, int], frozenset[str]]:
    """Month numbers by name, and the words of weekday names.

    Only dateparser's word lists are used: its parser takes seconds to turn down a line that is no date.
    """
    # fmt: off
    from dateparser.data.date_translation_data import (  # noqa: I001
        ca, cs, da, de, el, en, es, fi, fr, hu, it, nb, nl, pl, pt, ro, ru, sk, sl, sv, tr, uk,
    )
    languages = (en, de, fr, es, it, nl, pt, ca, da, nb, sv, fi, pl, cs, sk, sl, hu, ro, tr, el, ru, uk)
    # fmt: on
    months = {"janner": 1, "jaenner": 1, "feber": 2, "maerz": 3, "mrz": 3}
    weekdays = {"sonnabend"}
    for language in languages:
        for number, month in enumerate(_MONTHS.split(), 1):
            for name in language.info[month]:
                months.setdefault(_fold(name).rstrip("."), number)
        for weekday in _WEEKDAYS.split():
            weekdays.update(re.findall(r"[^\W\d]+", _fold(" ".join(language.info[weekday]))))
    return months, frozenset(weekdays)
