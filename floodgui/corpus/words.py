"""What a word is, and when two spellings are the same word.

A word is a run of letters and digits. Hyphens and apostrophes end it, as in the news databases, so that
"Flut" finds "Flut-Opfer". Soft hyphens and combining accents do not.
"""

import sys
import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from floodgui.arrays import Flags, Integers

_INVISIBLE = "\u00ad\u200c\u200d\u2060\ufeff"
_LETTER_APOSTROPHE = 0x02BC
_EMOJI_SELECTORS = slice(0xFE00, 0xFE10)


@cache
def _word_characters() -> Flags:
    characters = np.arange(sys.maxunicode + 1, dtype=np.uint32).view("U1")
    table = np.strings.isalpha(characters) | np.strings.isdecimal(characters)
    table[[code for code in range(0x10000) if unicodedata.category(chr(code))[0] == "M"]] = True
    table[[ord(character) for character in _INVISIBLE]] = True
    table[_LETTER_APOSTROPHE] = table[_EMOJI_SELECTORS] = False
    return table


def code_points(text: str) -> Integers:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


def word_bounds(codes: Integers) -> tuple[Integers, Integers]:
    """Where each word starts, and where it ends."""
    edges = np.flatnonzero(np.diff(_word_characters().take(codes), prepend=False, append=False))
    return edges[0::2], edges[1::2]


def split_words(text: str) -> list[str]:
    return [text[start:end] for start, end in zip(*word_bounds(code_points(text)), strict=True)]


def tidy(word: str) -> str:
    """The spelling to show: without soft hyphens, ligatures and detached accents."""
    if word.isascii():
        return word.replace(" ", "")
    for character in _INVISIBLE:
        word = word.replace(character, "")
    # A few ligatures expand to several words, but a space must only ever part the words of a phrase.
    return unicodedata.normalize("NFKC", word).replace(" ", "")


def fold(word: str) -> str:
    """The spelling to compare: tidy, in lower case, and with ss for ß."""
    return tidy(word).casefold().replace("i\u0307", "i")


def fold_all(words: Sequence[str]) -> list[str]:
    return fold("\n".join(words)).split("\n") if words else []
