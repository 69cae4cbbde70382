"""What writing a table does to its cells for a spreadsheet's sake, and how reading undoes it."""

import re

WORKBOOK_CREATOR = "floodgui"

# Apostrophes are part of the pattern so that a text which really starts with '= also comes back whole.
_FORMULA = re.compile(r"'*(?:[\t\r]| *[=@]| *[+-](?![\d.,]*\Z))")
_CONTINUATION = re.compile(r"(.*) \(\+\d+\)", re.DOTALL)


def guard_formula(text: str) -> str:
    """Put an apostrophe before a CSV cell that a spreadsheet would run."""
    return "'" + text if _FORMULA.match(text) else text


def unguard_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def continuation_header(header: str, part: int) -> str:
    """The heading of a column that holds more of an overlong cell. It is the same in every language."""
    return f"{header} (+{part})"


def continued_header(header: str) -> str | None:
    """The heading of the column that this one continues, if any."""
    match = _CONTINUATION.fullmatch(header)
    return match[1] if match else None
