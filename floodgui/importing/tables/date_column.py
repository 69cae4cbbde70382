"""Dates are read by the column, since only its other values can tell what 03/04/2020 means."""

import datetime
import re
from collections.abc import Callable, Iterable

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing.dates import parse_date

_ISO_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\d)[T ]\d\d:")
_COMPACT_TIMESTAMP = re.compile(r"((?:19|20)\d{6})(?:\d{4}|\d{6})")
_EXCEL_SERIAL = re.compile(r"([1-6]\d{4})(?:[.,]\d+)?")
_UNIX_TIME = re.compile(r"([6-9]\d{8}|[12]\d{9})(?:\d{3}){0,3}(?:\.\d+)?")
_EITHER_ORDER = re.compile(r"(?<![\d/-])(\d\d?)[-/](\d\d?)[-/]\d\d")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)
_UNIX_EPOCH = datetime.date(1970, 1, 1)


def looks_like_date(value: str) -> bool:
    """Bare numbers do not, since they may as well be ids."""
    return len(value) < 60 and not value.isdigit() and parse_date(value, True) is not None


class DateColumn:
    def __init__(self, values: Callable[[], Iterable[str]], day_first: bool | None) -> None:
        """The values are only asked for once a date turns out to have two readings."""
        self._values = values
        self._day_first = day_first

    def iso(self, value: str) -> str:
        """The day as written, whatever its time zone. Empty if it cannot be read."""
        day = self._day(value) if 0 < len(value) < 200 else None
        return day.isoformat() if day else ""

    def _day(self, value: str) -> datetime.date | None:
        timestamp = _ISO_TIMESTAMP.match(value) or _COMPACT_TIMESTAMP.fullmatch(value)
        if day := parse_date(timestamp[1] if timestamp else value, self._day_first):
            return day
        if match := _EXCEL_SERIAL.fullmatch(value):
            return _EXCEL_EPOCH + datetime.timedelta(days=int(match[1]))
        if match := _UNIX_TIME.fullmatch(value):
            return _UNIX_EPOCH + datetime.timedelta(seconds=int(match[1]))
        if self._day_first is None and parse_date(value, True):
            self._day_first = self._settle(value)
            return parse_date(value, self._day_first)
        return None

    def _settle(self, ambiguous: str) -> bool:
        evidence = set()
        for value in self._values():
            match = _EITHER_ORDER.search(value)
            if match and (day_first := int(match[1]) > 12) != (int(match[2]) > 12) and parse_date(value):
                evidence.add(day_first)
        if len(evidence) != 1:
            raise UserError(
                tr(
                    "The date “{value}” could have the day or the month first, and the other dates do not "
                    "settle it. Choose the order of day and month for this file (on the command line: "
                    "--dates day-first or --dates month-first)."
                ).format(value=ambiguous)
            )
        return evidence.pop()
