"""Which term a word counts for. Choosing a vocabulary and encoding articles both go by these rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.corpus.hashing import Index, row_prints, word_prints
from floodgui.corpus.lemmas import lemma
from floodgui.corpus.tokens import Lexicon, TokenBlock, WordTable
from floodgui.corpus.words import fold_all, tidy


@dataclass(frozen=True)
class TermRule:
    language: str
    lemmatise: bool
    stop_words: tuple[str, ...]
    """Folded."""

    def base(self, word: str) -> str:
        return lemma(word, self.language) if self.lemmatise else tidy(word)

    def columns(
        self, lexicon: Lexicon, look_up: Callable[[Integers], Integers]
    ) -> Callable[[Integers], Integers]:
        """Maps word ids to what look_up makes of their bases' fingerprints.

        Stop words, numbers and single letters get -1.
        """
        stopped = frozenset(self.stop_words)
        bases = lexicon.lemma_prints(self.language) if self.lemmatise else lexicon.prints

        def compute(ids: Integers) -> Integers:
            words = fold_all(lexicon.spell(ids))
            counts = np.array([len(word) > 1 and word[0].isalpha() and word not in stopped for word in words])
            columns = np.full(len(ids), -1)
            columns[counts] = look_up(bases[ids[counts]])
            return columns

        return compute


@dataclass(frozen=True)
class Occurrences:
    starts: Integers
    """Token positions, ascending."""
    ends: Integers
    forms: Integers
    covered: Flags
    """For each token of the block, whether it is part of a form."""


class FormFinder:
    """Finds known forms by their keys."""

    def __init__(self, keys: Sequence[str], lexicon: Lexicon) -> None:
        phrases = [key.split(" ") for key in keys]
        openers = Index(word_prints([words[0] for words in phrases]))
        self._opens = WordTable(lexicon.words, bool, lambda ids: openers.find(lexicon.prints[ids]) >= 0)
        self._lengths = sorted({1, *map(len, phrases)})
        prints = word_prints([word for words in phrases for word in words])
        lengths = np.array([len(words) for words in phrases], np.int64)
        key_prints = np.empty(len(keys), np.uint64)
        for length in self._lengths:
            starts = np.cumsum(lengths)[lengths == length] - length
            key_prints[lengths == length] = row_prints(prints[starts[:, None] + np.arange(length)])
        self._keys = Index(key_prints)
        self._prints = lexicon.prints

    def find(self, block: TokenBlock) -> Occurrences:
        openings = np.flatnonzero(self._opens[block.tokens])
        covered = np.zeros(len(block.tokens), bool)
        found = []
        for length in self._lengths:
            runs = block.runs(openings, length)
            forms = self._keys.find(row_prints(self._prints[block.tokens[runs]]))
            runs = runs[forms >= 0]
            covered[runs] = True
            found.append([runs[:, 0], runs[:, -1] + 1, forms[forms >= 0]])
        starts, ends, forms = np.hstack(found)
        order = np.argsort(starts, kind="stable")
        return Occurrences(starts[order], ends[order], forms[order], covered)
