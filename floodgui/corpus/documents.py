"""Articles as counts of a vocabulary's terms."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
from scipy.sparse import csr_array, issparse, vstack

from floodgui.arrays import Flags, Integers
from floodgui.corpus.hashing import Index, word_prints
from floodgui.corpus.terms import FormFinder, Occurrences
from floodgui.corpus.tokens import Lexicon, TokenBlock, WordTable
from floodgui.corpus.vocabulary import Vocabulary

PASSAGE_WORDS = 20


@dataclass(frozen=True)
class Documents:
    rows: Integers
    counts: csr_array
    """Documents by terms."""
    passages: csr_array
    """The same, for the ticked forms and the words within PASSAGE_WORDS of one."""
    forms: csr_array
    """Documents by the vocabulary's forms."""
    in_title: Flags
    """Whether a ticked form is in the title."""
    lengths: Integers
    """Words in title and text, stop words included."""

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, indices: Integers | Flags) -> "Documents":
        return Documents(*(getattr(self, field.name)[indices] for field in fields(self)))


def stack(parts: Sequence[Documents]) -> Documents:
    """Join one or more parts, in their order."""
    columns = ([getattr(part, field.name) for part in parts] for field in fields(Documents))
    return Documents(*(vstack(c, format="csr") if issparse(c[0]) else np.concatenate(c) for c in columns))


def _near(block: TokenBlock, hits: Occurrences) -> Flags:
    articles = block.articles_at(hits.starts)
    steps = np.zeros(len(block.tokens) + 1, np.int32)
    np.add.at(steps, np.maximum(hits.starts - PASSAGE_WORDS, block.offsets[articles]), 1)
    np.add.at(steps, np.minimum(hits.ends + PASSAGE_WORDS, block.offsets[articles + 1]), -1)
    return np.cumsum(steps[:-1], dtype=np.int32) > 0


class Encoder:
    """Encodes any block of this lexicon, also one with words that are newer than the vocabulary."""

    def __init__(self, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        terms = Index(word_prints(vocabulary.term_keys))
        self._term_of = WordTable(lexicon.words, np.int32, vocabulary.rule.columns(lexicon, terms.find))
        self._finder = FormFinder(vocabulary.forms, lexicon)
        self._form_terms = np.array(vocabulary.form_terms, np.int32)
        self._width = len(vocabulary.terms)

    def encode(self, block: TokenBlock) -> Documents:
        hits = self._finder.find(block)
        terms = self._term_of[block.tokens]
        ordinary = np.flatnonzero((terms >= 0) & ~hits.covered)
        nearby = ordinary[_near(block, hits)[ordinary]]
        keyword_counts = block.count(hits.starts, self._form_terms[hits.forms], self._width)
        articles = block.articles_at(hits.starts)
        in_title = np.zeros(len(block.rows), bool)
        in_title[articles[hits.starts < block.text_starts[articles]]] = True
        return Documents(
            rows=block.rows,
            counts=block.count(ordinary, terms[ordinary], self._width) + keyword_counts,
            passages=block.count(nearby, terms[nearby], self._width) + keyword_counts,
            forms=block.count(hits.starts, hits.forms, len(self._form_terms)),
            in_title=in_title,
            lengths=block.lengths,
        )
