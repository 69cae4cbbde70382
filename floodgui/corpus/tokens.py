"""Texts as arrays of word numbers. Every later step reads these, and none reads the texts again."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import DTypeLike
from scipy.sparse import csr_array

from floodgui.arrays import Flags, Integers
from floodgui.corpus.hashing import Numbering, span_prints, with_room, word_prints
from floodgui.corpus.lemmas import lemma
from floodgui.corpus.words import code_points, fold_all, word_bounds

# Small enough that no call on a batch holds up the window.
WORDS_AT_ONCE = 20_000
_CHARACTERS_AT_ONCE = 500_000


class WordTable:
    """A value for each word of a lexicon, worked out when the word is first asked for."""

    def __init__(self, words: list[str], dtype: DTypeLike, compute: Callable[[Integers], np.ndarray]) -> None:
        self._words = words
        self._compute = compute
        self._values = np.empty(0, dtype)
        self._known = np.empty(0, bool)
        # Training and the window's updates use one lexicon from two threads.
        self._lock = threading.Lock()

    def __getitem__(self, ids: Integers) -> np.ndarray:
        with self._lock:
            return self._look_up(ids)

    def _look_up(self, ids: Integers) -> np.ndarray:
        self._values = with_room(self._values, len(self._words))
        self._known = with_room(self._known, len(self._words))
        ids = ids.astype(np.intp)
        missing = np.sort(ids[~self._known.take(ids)])
        missing = missing[np.diff(missing, prepend=-1) > 0]
        for start in range(0, len(missing), WORDS_AT_ONCE):
            batch = missing[start : start + WORDS_AT_ONCE]
            self._values[batch] = self._compute(batch)
            self._known[batch] = True
        return self._values.take(ids)


class Lexicon:
    """Every distinct spelling in a project. A word's id is its position, and never changes."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self.words = list(words)
        self.prints = WordTable(self.words, np.uint64, lambda ids: word_prints(fold_all(self.spell(ids))))
        """The fingerprint of each folded word."""
        self._numbering = Numbering()
        self._lemma_prints: dict[str, WordTable] = {}

    def spell(self, ids: Integers) -> list[str]:
        return [self.words[word] for word in ids.tolist()]

    def lemma_prints(self, language: str) -> WordTable:
        """The fingerprint of each word's folded lemma. It is kept, so that no word is lemmatised twice."""

        def compute(ids: Integers) -> Integers:
            return word_prints(fold_all([lemma(word, language) for word in self.spell(ids)]))

        return self._lemma_prints.setdefault(language, WordTable(self.words, np.uint64, compute))

    def read(self, text: str) -> tuple[Integers, Integers]:
        """The id of each word in a text, and where it starts. New words are added."""
        while (count := self._numbering.count) < len(self.words):
            self._numbering.number(word_prints(self.words[count : count + WORDS_AT_ONCE]))
        codes = code_points(text)
        starts, ends = word_bounds(codes)
        ids = self._numbering.number(span_prints(codes, starts, ends))
        unseen = np.flatnonzero(ids >= len(self.words))
        first = unseen[np.unique(ids[unseen], return_index=True)[1]]
        bounds = zip(starts[first].tolist(), ends[first].tolist(), strict=True)
        self.words.extend(text[start:end] for start, end in bounds)
        return ids, starts


@dataclass(frozen=True)
class TokenBlock:
    rows: Integers
    """Article numbers, ascending."""
    offsets: Integers
    """Article i is tokens[offsets[i] : offsets[i + 1]]: first its title, then its text."""
    title_lengths: Integers
    tokens: Integers

    @property
    def lengths(self) -> Integers:
        return np.diff(self.offsets)

    @property
    def text_starts(self) -> Integers:
        return self.offsets[:-1] + self.title_lengths

    def select(self, flags: Flags) -> "TokenBlock":
        offsets = np.concatenate([[0], np.cumsum(self.lengths[flags])])
        tokens = self.tokens[np.repeat(flags, self.lengths)]
        return TokenBlock(self.rows[flags], offsets, self.title_lengths[flags], tokens)

    def articles_at(self, positions: Integers) -> Integers:
        """Which of the block's articles each token position lies in."""
        return np.searchsorted(self.offsets, positions, side="right") - 1

    def runs(self, starts: Integers, length: int) -> Integers:
        """A row of positions for each run of this many words that stays within one title or one text."""
        articles = self.articles_at(starts)
        text_starts = self.text_starts[articles]
        limits = np.where(starts < text_starts, text_starts, self.offsets[articles + 1])
        return starts[starts + length <= limits, None] + np.arange(length)

    def count(self, positions: Integers, columns: Integers, width: int) -> csr_array:
        """Articles by columns, counting one for each of these ascending token positions."""
        pointers = np.searchsorted(positions, self.offsets).astype(np.int32)
        entries = (np.ones(len(positions), np.float32), columns.astype(np.int32), pointers)
        # Turning the matrix round and back puts it in order, faster than sorting each row.
        by_column = csr_array(entries, shape=(len(self.rows), width)).tocsc()
        by_column.sum_duplicates()
        return by_column.tocsr()


Blocks = Callable[[], Iterable[TokenBlock]]
"""Streams the same blocks on every call. The iterator reports progress, and may raise Cancelled."""


def _batches(pieces: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for piece in pieces:
        batch.append(piece)
        size += len(piece)
        if size >= _CHARACTERS_AT_ONCE:
            yield batch
            batch, size = [], 0
    yield batch


def tokenise(
    rows: Sequence[int] | Integers, titles: Sequence[str], texts: Sequence[str], lexicon: Lexicon
) -> TokenBlock:
    tokens, lengths = [], []
    for pieces in _batches(piece for article in zip(titles, texts, strict=True) for piece in article):
        ids, starts = lexicon.read("\n".join(pieces))
        piece_starts = np.cumsum([0, *(len(piece) + 1 for piece in pieces)])
        tokens.append(ids)
        lengths.append(np.diff(np.searchsorted(starts, piece_starts)))
    piece_lengths = np.concatenate(lengths)
    offsets = np.concatenate([[0], np.cumsum(piece_lengths)[1::2]])
    title_lengths = piece_lengths[0::2].astype(np.int32)
    return TokenBlock(np.asarray(rows, np.int64), offsets, title_lengths, np.concatenate(tokens))
