"""Text and numbers in the user's language.

The window installs Qt's translator here, so that the rest of the program speaks German without importing Qt.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str
_separators: dict[int, int] = {}


def install(translate: Callable[[str], str], decimal_comma: bool) -> None:
    global _translate, _separators
    _translate = translate
    _separators = str.maketrans(",.", ".,") if decimal_comma else {}


def tr(text: str) -> str:
    """Translate a string literal. Call it when the text is needed, never at import time."""
    return _translate(text)


def number(value: float, decimals: int = 0) -> str:
    return f"{value:,.{decimals}f}".translate(_separators)


def percent(share: float, decimals: int = 0) -> str:
    return tr("{number}%").format(number=number(100 * share, decimals))


def counted(count: int, one: str, many: str) -> str:
    """Choose between two translated forms, and fill in {n}."""
    return (one if count == 1 else many).replace("{n}", number(count))


def duration(seconds: float) -> str:
    if seconds < 90:
        return tr("{n} s").format(n=number(max(1, seconds)))
    if seconds < 90 * 60:
        return tr("{n} min").format(n=number(seconds / 60))
    return tr("{n} h").format(n=number(seconds / 3600, 1))
