"""Grouping the same or nearly the same text into stories, by MinHash.

A signature holds, for each of 120 hash functions, the smallest hash of any three words in a row. These
keep their order of size. So two signatures show not only how much the texts share, but also how much the
shorter one has of its own: nothing if it is a trimmed copy, and a lot if the two only share a footer.
Eight more hashes cover the opening words, in which articles with the same footer differ.

Texts are taken longest first. Each is compared with the first text of a story and never with a later one,
so that no chain of small differences can join different articles.
"""

import numpy as np
from numba import njit

from floodgui.arrays import Flags, Integers
from floodgui.corpus.hashing import ODD_MULTIPLIER, row_prints
from floodgui.corpus.tokens import Lexicon, TokenBlock
from floodgui.i18n import tr
from floodgui.progress import Progress, part

_HASHES = 120
_OPENING_HASHES = 8
_SHINGLE_WORDS = 3
_FEWEST_WORDS = 25
"""Shorter texts match only if they have the very same words."""
_HASHES_IN_BAND = 4
_LEAST_SHARED = 0.6
"""Of both texts together. A copy trimmed by a fifth shares 0.8."""
_LEAST_SHARED_OPENING = 3
# How much of the shorter text may be its own: if the two open alike, and if they do not.
_MOST_OWN_IN_COPY = (0.04, 0.02)
_MOST_OWN_IN_EDITED = (0.15, 0.06)
_BOILERPLATE_TEXTS = 5
"""Words that this many different texts share are no sign of a reprint."""
_ROWS_AT_ONCE = 50_000


@njit(nogil=True, cache=True)
def _smallest_hashes(
    words: Integers, starts: Integers, ends: Integers, factors: Integers, out: Integers
) -> None:
    for row in range(len(starts)):
        smallest = out[row]
        length = ends[row] - starts[row]
        width = _SHINGLE_WORDS if length >= _FEWEST_WORDS else length
        for first in range(starts[row], ends[row] - width + 1):
            state = np.uint64(0)
            for position in range(first, first + width):
                state = (state ^ (state >> np.uint64(32)) ^ words[position]) * ODD_MULTIPLIER
            shingle = np.uint32(state >> np.uint64(32))
            for column in range(len(factors)):
                smallest[column] = min(smallest[column], np.uint32(shingle * factors[column]))


def _min_hashes(words: Integers, starts: Integers, ends: Integers, hashes: int) -> Integers:
    factors = row_prints(np.arange(hashes, dtype=np.uint32)[:, None]).astype(np.uint32) | 1
    smallest = np.full((len(starts), hashes), 2**32 - 1, np.uint32)
    _smallest_hashes(words, starts, ends, factors, smallest)
    # Minima crowd near zero. Their fourth root spreads them over 16 bits and keeps their order.
    return np.ceil(np.sqrt(np.sqrt(smallest / 2**32)) * 0xFFFF).astype(np.uint16)


def signatures(block: TokenBlock, lexicon: Lexicon) -> Integers:
    """A row of 256 bytes for each article's text. It is all zeros for a text without words."""
    words = lexicon.prints[block.tokens]
    starts, ends = block.text_starts.astype(np.int64), block.offsets[1:].astype(np.int64)
    whole = _min_hashes(words, starts, ends, _HASHES)
    opening = _min_hashes(words, starts, np.minimum(ends, starts + _FEWEST_WORDS), _OPENING_HASHES)
    table = np.hstack([whole, opening])
    table[starts == ends] = 0
    return table


@njit(nogil=True, cache=True)
def _follow(
    table: Integers,
    rows: Integers,
    neighbours: Integers,
    ignored: Flags,
    most_own: tuple[float, float],
    leaders: Integers,
    start: int,
    end: int,
) -> None:
    """Give each text the leader it shares most with, among those of its neighbours."""
    for text in range(start, end):
        mine = table[rows[text]]
        best = _LEAST_SHARED
        for band in range(len(neighbours)):
            leader = leaders[neighbours[band, text]]
            if leader == leaders[text]:
                continue
            theirs = table[rows[leader]]
            shared = own = other = opening = 0
            for column in range(_HASHES):
                shared += (mine[column] == theirs[column]) & ~ignored[text, column]
                own += mine[column] < theirs[column]
                other += mine[column] > theirs[column]
            for column in range(_HASHES, len(mine)):
                opening += mine[column] == theirs[column]
            limit = most_own[0] if opening >= _LEAST_SHARED_OPENING else most_own[1]
            if shared > best * (shared + own + other) and own <= limit * (shared + own):
                best = shared / (shared + own + other)
                leaders[text] = leader


def _find_leaders(
    table: Integers, rows: Integers, ignored: Flags, most_own: tuple[float, float], progress: Progress
) -> Integers:
    """For these rows, longest first: the place among them of the text that each reprints, or its own."""
    bands = table[:, :_HASHES].view(f"u{2 * _HASHES_IN_BAND}").T
    # A text's neighbour in a band is the last text before it with the same hashes there.
    neighbours = np.empty((len(bands), len(rows)), np.int32)
    for number, band in enumerate(bands):
        progress(0.8 * number / len(bands))
        keys = band[rows]
        order = np.argsort(keys, kind="stable")
        repeats = np.flatnonzero(np.diff(keys[order]) == 0)
        neighbours[number] = np.arange(len(rows))
        neighbours[number, order[repeats + 1]] = order[repeats]
    leaders = np.arange(len(rows), dtype=np.int32)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        progress(0.8 + 0.2 * start / len(rows))
        _follow(
            table, rows, neighbours, ignored, most_own, leaders, start, min(start + _ROWS_AT_ONCE, len(rows))
        )
    return leaders


def _boilerplate(table: Integers, rows: Integers, progress: Progress) -> Flags:
    """Which hashes many of these texts share, two at a time.

    One hash alone would not do: among a million texts, every 16-bit value is common by chance.
    """
    flags = np.zeros((len(rows), _HASHES), bool)
    pairs = table[:, :_HASHES].view(np.uint32)
    for column in range(pairs.shape[1]):
        progress(column / pairs.shape[1])
        _, inverse, counts = np.unique(pairs[rows, column], return_inverse=True, return_counts=True)
        flags[counts[inverse] >= _BOILERPLATE_TEXTS, 2 * column : 2 * column + 2] = True
    return flags


def group_stories(signatures: Integers, progress: Progress) -> Integers:
    """A story number from 0 up for each row. The order of the rows changes no story."""
    progress = part(progress, 0, 1, tr("Looking for reprints"))
    table = np.ascontiguousarray(signatures, np.uint16)
    sums = table[:, :_HASHES].sum(axis=1, dtype=np.int64)
    with_text = np.flatnonzero(sums)
    progress(0)
    _, rows, distinct = np.unique(row_prints(table)[with_text], return_index=True, return_inverse=True)
    progress(0)
    # More words give smaller minima. Ties stay in the order of their fingerprints.
    order = np.argsort(sums[with_text[rows]], kind="stable")
    rows = with_text[rows[order]]

    nothing = np.zeros((len(rows), _HASHES), bool)
    copied = _find_leaders(table, rows, nothing, _MOST_OWN_IN_COPY, part(progress, 0, 0.35))
    # Only with copies out of the way does the number of texts that share words tell boilerplate.
    originals, original_of = np.unique(copied, return_inverse=True)
    boilerplate = _boilerplate(table, rows[originals], part(progress, 0.35, 0.65))
    edited = _find_leaders(table, rows[originals], boilerplate, _MOST_OWN_IN_EDITED, part(progress, 0.65, 1))
    leaders, story_of = np.unique(edited, return_inverse=True)

    stories = np.empty(len(table), np.int64)
    stories[with_text] = story_of[original_of[np.argsort(order)[distinct]]]
    stories[sums == 0] = len(leaders) + np.arange(len(table) - len(with_text))
    return stories
