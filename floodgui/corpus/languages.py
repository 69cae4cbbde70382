"""The languages on offer, their stop words, and which of them an article is written in."""

from functools import cache

import stopwordsiso
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

# Where the lemmatiser and the stop word lists name a language differently.
_LIST_CODES = {"nb": "no", "nn": "no", "hbs": "hr"}

# The lists hold these, but they tell a disaster from a figure of speech.
_CONTENT_WORDS = {
    "de": "hoch mensch menschen",
    "en": "affected affecting area areas cause causes downed fire high higher highest home low lower",
}


def languages() -> tuple[str, ...]:
    return tuple(sorted(SUPPORTED_LANGUAGES))


@cache
def stop_words(language: str) -> frozenset[str]:
    """Empty for a language that has no list."""
    listed = stopwordsiso.stopwords(_LIST_CODES.get(language, language))
    return frozenset(listed) - set(_CONTENT_WORDS.get(language, "").split())
