"""Switching the interface between English and German."""

from functools import cache
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from floodgui import i18n

CONTEXT = "floodgui"


@cache
def _german() -> tuple[QTranslator, QTranslator]:
    """Our own texts, and those of Qt's standard buttons and dialogs."""
    own, standard = QTranslator(), QTranslator()
    own.load(str(files("floodgui.resources") / "translations" / "de.qm"))
    standard.load("qtbase_de", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return own, standard


def apply_language(language: str) -> None:
    """The language is "de", "en", or anything else for the system's."""
    if language not in ("de", "en"):
        language = "de" if QLocale.system().uiLanguages()[0].startswith("de") else "en"
    own, standard = _german()
    QCoreApplication.removeTranslator(standard)
    QLocale.setDefault(QLocale("de_DE" if language == "de" else "en_GB"))
    if language == "de":
        QCoreApplication.installTranslator(standard)
        i18n.install(lambda text: own.translate(CONTEXT, text) or text, decimal_comma=True)
    else:
        i18n.install(str, decimal_comma=False)


def interface_language() -> str:
    return "de" if QLocale().language() == QLocale.Language.German else "en"
