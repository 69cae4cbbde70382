"""Dictionary forms of words, offline."""

import threading
from functools import cache, lru_cache

from simplemma.strategies import DefaultStrategy

from floodgui.corpus.words import fold, tidy

# Longer runs of letters are no words, and the search for their parts takes long.
_LONGEST_WORD = 60
_LOADING = threading.Lock()


@cache
def _strategy() -> DefaultStrategy:
    return DefaultStrategy()


def load_dictionary(language: str) -> None:
    """Takes a second or two, which the first lemma would take otherwise."""
    with _LOADING:
        _strategy().is_dictionary_member("a", language)


def lemma(word: str, language: str) -> str:
    """The dictionary form, or the word itself where none is known."""
    word = tidy(word)
    return (0 < len(word) <= _LONGEST_WORD and _strategy().get_lemma(word, language)) or word


@lru_cache(maxsize=100_000)
def possible_lemmas(folded: str, language: str) -> tuple[str, ...]:
    """The folded dictionary forms of every way to write a folded word, and the word itself."""
    spellings = {folded, folded.replace("ss", "ß")} if language == "de" else {folded}
    lemmas = {folded} | {
        fold(lemma(cased, language)) for word in spellings for cased in (word, word.capitalize())
    }
    if language == "en" and folded.endswith("ing") and len(folded) > 5:
        # The dictionary takes "flooding" for a noun of its own, but knows "flooded".
        verbs = (folded.removesuffix("ing") + ending for ending in ("ed", "es"))
        lemmas |= {fold(lemma(verb, "en")) for verb in verbs if _strategy().is_dictionary_member(verb, "en")}
    return tuple(sorted(lemmas))


def keyword_lemmas(folded: str, language: str) -> tuple[str, ...]:
    """The lemmas that a keyword stands for. "Dürre" is a dictionary form, so it does not stand for "dürr"."""
    if language == "de" and fold(lemma(folded.capitalize(), language)) == folded:
        return (folded,)
    return possible_lemmas(folded, language)
