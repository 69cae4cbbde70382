"""The names of the articles' languages."""

from PySide6.QtCore import QLocale


def language_name(code: str) -> str:
    """In that language itself, which needs no translating."""
    if code == "en":
        return "English"  # Qt says "American English".
    locale = QLocale(code)
    name = "" if locale.language() == QLocale.Language.C else locale.nativeLanguageName()
    return name[:1].upper() + name[1:] or code
