"""64-bit fingerprints, which stand in for words so that millions of them can be handled as arrays.

Among five million words, the chance that any two share a fingerprint is below one in a million.
"""

from collections.abc import Sequence

import numpy as np
from numba import njit

from floodgui.arrays import Integers
from floodgui.corpus.words import code_points

ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@njit(nogil=True, cache=True)
def _hash_spans(codes: Integers, starts: Integers, ends: Integers, prints: Integers) -> None:
    for span in range(len(starts)):
        state = ODD_MULTIPLIER
        for position in range(starts[span], ends[span]):
            state = (state ^ np.uint64(codes[position])) * ODD_MULTIPLIER
            state ^= state >> np.uint64(32)
        prints[span] = state


def span_prints(codes: Integers, starts: Integers, ends: Integers) -> Integers:
    """A fingerprint for each stretch of an array of 32-bit numbers."""
    # Always the same array types, so that the kernel is compiled once.
    codes = codes.view()
    codes.flags.writeable = False
    prints = np.empty(len(starts), np.uint64)
    _hash_spans(codes, starts.astype(np.int64), ends.astype(np.int64), prints)
    return prints


def word_prints(words: Sequence[str]) -> Integers:
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    ends = np.cumsum(lengths)
    return span_prints(code_points("".join(words)), ends - lengths, ends)


def row_prints(table: Integers) -> Integers:
    """A fingerprint for each row of a table whose rows fill whole 32-bit numbers."""
    codes = np.ascontiguousarray(table).view(np.uint32)
    starts = np.arange(len(codes)) * codes.shape[1]
    return span_prints(codes.ravel(), starts, starts + codes.shape[1])


def with_room(array: np.ndarray, size: int) -> np.ndarray:
    """The array, padded with zeros to at least this size. Doubling keeps the total cost linear."""
    return array if size <= len(array) else np.pad(array, (0, max(size, 2 * len(array)) - len(array)))


@njit(nogil=True, cache=True, inline="always")
def _slot(wanted: np.uint64, slots: Integers, known: Integers) -> np.int64:
    """The slot that holds this fingerprint's number, or the empty one where it belongs."""
    mask = len(slots) - 1
    slot = np.int64(wanted) & mask
    while slots[slot] >= 0 and known[slots[slot]] != wanted:
        slot = (slot + 1) & mask
    return slot


@njit(nogil=True, cache=True)
def _find(prints: Integers, slots: Integers, known: Integers, numbers: Integers) -> None:
    for index in range(len(prints)):
        numbers[index] = slots[_slot(prints[index], slots, known)]


@njit(nogil=True, cache=True)
def _number(prints: Integers, slots: Integers, known: Integers, count: int, numbers: Integers) -> int:
    for index in range(len(prints)):
        slot = _slot(prints[index], slots, known)
        if slots[slot] < 0:
            slots[slot] = count
            known[count] = prints[index]
            count += 1
        numbers[index] = slots[slot]
    return count


class Numbering:
    """Numbers fingerprints 0, 1, 2 and so on, in the order in which it first sees them."""

    def __init__(self) -> None:
        self.count = 0
        self._known = np.empty(0, np.uint64)
        self._slots = np.full(1, -1, np.int32)

    @property
    def prints(self) -> Integers:
        return self._known[: self.count]

    def number(self, prints: Integers) -> Integers:
        most = self.count + len(prints)
        self._known = with_room(self._known, most)
        if 2 * most > len(self._slots):
            self._slots = np.full(1 << (2 * most).bit_length(), -1, np.int32)
            _number(self.prints, self._slots, self._known, 0, np.empty(self.count, np.int32))
        numbers = np.empty(len(prints), np.int32)
        self.count = _number(prints, self._slots, self._known, self.count, numbers)
        return numbers

    def find(self, prints: Integers) -> Integers:
        """-1 for a fingerprint that it has not seen."""
        numbers = np.empty(len(prints), np.int32)
        _find(prints, self._slots, self._known, numbers)
        return numbers


class Index:
    """Finds fingerprints in a fixed list."""

    def __init__(self, prints: Integers) -> None:
        self._numbering = Numbering()
        numbers = self._numbering.number(prints)
        # The spare entry at the end is where the number -1 leads.
        self._positions = np.full(self._numbering.count + 1, -1)
        self._positions[numbers] = np.arange(len(prints))

    def find(self, prints: Integers) -> Integers:
        """The position of each in the list, or -1."""
        return self._positions.take(self._numbering.find(prints))
