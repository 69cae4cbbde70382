"""The word forms that keywords match, and how often each occurs in each article."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import translate

import numpy as np
from scipy.sparse import csr_array, vstack

from floodgui.arrays import Flags, Integers
from floodgui.corpus.keywords import WILDCARDS, Keyword
from floodgui.corpus.lemmas import keyword_lemmas, possible_lemmas
from floodgui.corpus.tokens import WORDS_AT_ONCE, Blocks, Lexicon, TokenBlock
from floodgui.corpus.words import fold, fold_all, tidy
from floodgui.i18n import tr
from floodgui.progress import Progress

_VOWEL = "[aeiouyà-æè-ïò-öø-ýąęěůőű]"
_LONGEST_AFFIXES = 8


@dataclass(frozen=True)
class Form:
    key: str
    """Its folded words, with a space between those of a phrase."""
    text: str
    """Its commonest spelling."""
    keywords: tuple[int, ...]


@dataclass(frozen=True)
class Hits:
    forms: tuple[Form, ...]
    """The commonest first."""
    rows: Integers
    counts: csr_array
    """Articles by forms. A word inside a matched phrase also counts for itself, if a keyword matches it."""


def _inflection_sieve(base: str) -> str:
    """A loose pattern for a word's inflections, so that only a few of a lexicon's words need lemmatising.

    They keep the first consonants (Sturm, Stürme; sinken, gesunken), or else the stem.
    """
    consonants = re.sub(_VOWEL, "", base[: min(3, max(1, len(base) - 2))])
    start = "".join(f"{_VOWEL}*{re.escape(letter)}" for letter in consonants) or _VOWEL
    length = f"(?=.{{{max(1, len(base) - 4)},{len(base) + _LONGEST_AFFIXES}}}$)"
    return f"{length}(?:(?:ge)?{start}|.{{1,4}}{re.escape(base[: max(3, len(base) - 1)])})"


def _word_test(pattern: str, language: str) -> tuple[str, Callable[[str], object]]:
    """A quick pattern that lets through all the folded words that match, and the exact test."""
    if any(wildcard in pattern for wildcard in WILDCARDS):
        return translate(pattern), re.compile(translate(pattern)).match
    lemmas = set(keyword_lemmas(pattern, language))
    sieve = "|".join(_inflection_sieve(base) for base in sorted(lemmas))
    passes = re.compile(sieve).match
    return sieve, lambda word: passes(word) and not lemmas.isdisjoint(possible_lemmas(word, language))


class _Matcher:
    def __init__(self, keywords: Sequence[Keyword], lexicon: Lexicon, language: str, progress: Progress):
        self._variants = [(n, variant) for n, keyword in enumerate(keywords) for variant in keyword.variants]
        tests = {word: _word_test(word, language) for _, variant in self._variants for word in variant}
        sieve = re.compile("|".join(sieve for sieve, _ in tests.values()) or "$").match
        matches: dict[str, list[int]] = {pattern: [] for pattern in tests}
        for start in range(0, len(lexicon.words), WORDS_AT_ONCE):
            progress(start / len(lexicon.words), tr("Looking for the keywords' word forms"))
            folded = fold_all(lexicon.words[start : start + WORDS_AT_ONCE])
            likely = [(number, word) for number, word in enumerate(folded, start) if sieve(word)]
            for pattern, (_, test) in tests.items():
                matches[pattern] += [number for number, word in likely if test(word)]
        self._matches = {pattern: np.array(ids, np.int32) for pattern, ids in matches.items()}
        self._opens: Flags = np.zeros(len(lexicon.words), bool)
        for _, variant in self._variants:
            self._opens[self._matches[variant[0]]] = True

    def find(self, block: TokenBlock) -> Iterator[tuple[int, Integers]]:
        """Each keyword's number, with a row of token positions for each of its hits."""
        starts = np.flatnonzero(self._opens.take(block.tokens))
        for keyword, variant in self._variants:
            runs = block.runs(starts, len(variant))
            for place, pattern in enumerate(variant):
                runs = runs[np.isin(block.tokens[runs[:, place]], self._matches[pattern])]
            yield keyword, runs


class _Tally:
    """Collects forms, numbered in the order in which they turn up."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._columns: dict[str, int] = {}
        self._keywords: dict[int, set[int]] = defaultdict(set)
        self._spellings: dict[int, Counter[str]] = defaultdict(Counter)

    def add(self, keyword: int, hits: Integers) -> Integers:
        """Take a row of word ids for each hit, and return each hit's column."""
        distinct, inverse, counts = np.unique(hits, axis=0, return_inverse=True, return_counts=True)
        columns = np.empty(len(distinct), np.int64)
        for index, ids in enumerate(distinct):
            words = self._lexicon.spell(ids)
            column = self._columns.setdefault(" ".join(map(fold, words)), len(self._columns))
            self._keywords[column].add(keyword)
            self._spellings[column][" ".join(map(tidy, words))] += int(counts[index])
            columns[index] = column
        return columns[inverse.ravel()]

    def forms(self) -> list[Form]:
        return [
            Form(key, commonest(self._spellings[column]), tuple(sorted(self._keywords[column])))
            for key, column in self._columns.items()
        ]

    def __len__(self) -> int:
        return len(self._columns)


def commonest(spellings: dict[str, int]) -> str:
    """Ties go by the alphabet, so that the order of the articles does not matter."""
    return min(spellings, key=lambda spelling: (-spellings[spelling], spelling))


def find_forms(
    keywords: Sequence[Keyword], blocks: Blocks, lexicon: Lexicon, language: str, progress: Progress
) -> Hits:
    """Progress covers the search of the lexicon. The blocks, which report their own, are then read once."""
    matcher = _Matcher(keywords, lexicon, language, progress)
    tally = _Tally(lexicon)
    rows: list[Integers] = [np.empty(0, np.int64)]
    parts = [csr_array((0, 0), dtype=np.int32)]
    for block in blocks():
        # Position and column share one number, so that a form that several keywords match counts once.
        found = [runs[:, 0] << 32 | tally.add(n, block.tokens[runs]) for n, runs in matcher.find(block)]
        hits = np.unique(np.concatenate([np.empty(0, np.int64), *found]))
        rows.append(block.rows)
        parts.append(block.count(hits >> 32, hits & 0xFFFFFFFF, len(tally)).astype(np.int32))
    for part in parts:
        part.resize(part.shape[0], len(tally))
    counts = vstack(parts, format="csr")
    forms, totals = tally.forms(), counts.sum(axis=0).tolist()
    order = sorted(range(len(forms)), key=lambda column: (-totals[column], forms[column].key))
    return Hits(
        tuple(forms[column] for column in order), np.concatenate(rows), counts[:, order].sorted_indices()
    )
