"""Where forms occur in one text, for showing it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from floodgui.corpus.words import code_points, fold_all, word_bounds


@dataclass(frozen=True)
class Span:
    start: int
    """Counted in Python's characters, in which an emoji is one."""
    end: int
    form_key: str


def find_spans(text: str, form_keys: Collection[str]) -> list[Span]:
    """Every hit that find_forms counts, in order. A phrase and a word within it overlap."""
    starts, ends = (bounds.tolist() for bounds in word_bounds(code_points(text)))
    words = fold_all([text[start:end] for start, end in zip(starts, ends, strict=True)])
    keys = set(form_keys)
    lengths = sorted({key.count(" ") + 1 for key in keys}, reverse=True)
    return [
        Span(starts[first], ends[first + length - 1], key)
        for first in range(len(words))
        for length in lengths
        if first + length <= len(words) and (key := " ".join(words[first : first + length])) in keys
    ]


def passages(text: str, form_keys: Collection[str], words_around: int) -> list[str]:
    """The hits with the words around them, each on one line. Passages that would overlap are joined."""
    starts, ends = word_bounds(code_points(text))
    stretches: list[list[int]] = []
    for span in find_spans(text, form_keys):
        first = int(np.searchsorted(starts, span.start)) - words_around
        last = int(np.searchsorted(ends, span.end)) + words_around
        if stretches and first <= stretches[-1][1]:
            stretches[-1][1] = max(last, stretches[-1][1])
        else:
            stretches.append([first, last])
    found = []
    for first, last in stretches:
        start, before = (starts[first], "… ") if first > 0 else (0, "")
        end, after = (ends[last], " …") if last < len(ends) - 1 else (len(text), "")
        found.append(before + " ".join(text[start:end].split()) + after)
    return found
