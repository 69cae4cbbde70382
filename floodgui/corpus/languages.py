"""The languages on offer, their stop words, and which of them an article is written in."""

from functools import cache

import numpy as np
import stopwordsiso
from numpy.typing import NDArray
from scipy.sparse import csr_array
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from floodgui.corpus.hashing import Index, word_prints
from floodgui.corpus.tokens import Lexicon, TokenBlock
from floodgui.corpus.words import fold_all

# Where the lemmatiser and the stop word lists name a language differently.
_LIST_CODES = {"nb": "no", "nn": "no", "hbs": "hr"}

# The lists hold these, but they tell a disaster from a figure of speech.
_CONTENT_WORDS = {
    "de": "hoch mensch menschen",
    "en": "affected affecting area areas cause causes downed fire high higher highest home low lower",
}

_WORDS_EXAMINED = 300
_FEWEST_STOP_WORDS = 3
_LEAST_STOP_WORD_SHARE = 0.12
_LEAST_LEAD = 1.15


def languages() -> tuple[str, ...]:
    return tuple(sorted(SUPPORTED_LANGUAGES))


@cache
def stop_words(language: str) -> frozenset[str]:
    """Empty for a language that has no list."""
    listed = stopwordsiso.stopwords(_LIST_CODES.get(language, language))
    return frozenset(listed) - set(_CONTENT_WORDS.get(language, "").split())


@cache
def _evidence() -> tuple[tuple[str, ...], Index, csr_array]:
    """The languages that can be detected, all their stop words, and which word belongs to which."""
    # Nynorsk shares its list with Bokmål, so the two could never be told apart.
    codes = tuple(code for code in languages() if stop_words(code) and code != "nn")
    # Single letters and numbers occur in tables and abbreviations of any language.
    lists = [{w for w in fold_all(list(stop_words(code))) if len(w) > 1 and w.isalpha()} for code in codes]
    words = sorted(set().union(*lists))
    index, belongs = Index(word_prints(words)), np.zeros((len(words), len(codes)), np.float32)
    for column, listed in enumerate(lists):
        belongs[index.find(word_prints(list(listed))), column] = 1
    return codes, index, csr_array(belongs)


def detect_languages(block: TokenBlock, lexicon: Lexicon) -> NDArray[np.str_]:
    """The language whose stop words are clearly the commonest in each article's start, or else ""."""
    codes, index, belongs = _evidence()
    examined = np.minimum(block.lengths, _WORDS_EXAMINED)
    skipped = block.offsets[:-1] - (np.cumsum(examined) - examined)
    positions = np.arange(examined.sum()) + np.repeat(skipped, examined)
    words = index.find(lexicon.prints[block.tokens[positions]])
    counts = block.count(positions[words >= 0], words[words >= 0], belongs.shape[0])
    found = (counts @ belongs).toarray()
    # Repeats count less, so that one name that is a stop word elsewhere decides nothing.
    scores = (counts.sqrt() @ belongs).toarray()
    second, best = np.sort(scores, axis=1)[:, -2:].T
    winners = scores.argmax(axis=1)
    clear = (best >= _FEWEST_STOP_WORDS) & (best >= _LEAST_LEAD * second)
    clear &= found[np.arange(len(winners)), winners] >= _LEAST_STOP_WORD_SHARE * examined
    return np.where(clear, np.array(codes)[winners], "")
