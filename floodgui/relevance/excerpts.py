"""The part of an article that the embedding classifier and the LLM get to read."""

import textwrap
from collections.abc import Collection
from dataclasses import dataclass

from floodgui.corpus.passages import find_spans, passages

# In characters. Together with a prompt they fit a context of 2,048 tokens, which small servers start with.
LONGEST_TITLE = 250
LONGEST_OPENING = 600
LONGEST_PASSAGE = 500
MOST_PASSAGES = 4
WORDS_AROUND = 20


@dataclass(frozen=True)
class Excerpt:
    title: str
    opening: str
    passages: tuple[str, ...]
    """Around the keywords, in the order of the text."""


def excerpt(title: str, text: str, form_keys: Collection[str]) -> Excerpt:
    return Excerpt(_start(title, LONGEST_TITLE), _start(text, LONGEST_OPENING), _varied(text, form_keys))


def _start(text: str, length: int) -> str:
    line = " ".join(text.split(maxsplit=length)[:length])
    return line if len(line) <= length else line[: length - 1].rsplit(" ", 1)[0] + "…"


def _varied(text: str, form_keys: Collection[str]) -> tuple[str, ...]:
    """Passages with a form not yet seen go first, so that many floodlights cannot crowd out one flood."""
    seen: set[str] = set()
    ranked: list[tuple[bool, int, str]] = []
    for passage in passages(text, form_keys, WORDS_AROUND):
        for piece in textwrap.wrap(passage, LONGEST_PASSAGE, break_on_hyphens=False):
            if forms := {span.form_key for span in find_spans(piece, form_keys)}:
                ranked.append((forms <= seen, len(ranked), piece))
                seen |= forms
    return tuple(piece for _, _, piece in sorted(sorted(ranked)[:MOST_PASSAGES], key=lambda each: each[1]))
