"""Each article is split into words once. Later steps stream those words and never read the texts."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Integers
from floodgui.articles import Article
from floodgui.progress import Progress
from floodgui.project.file import Project
from floodgui.workflow.catalogue import Catalogue, describe, join

if TYPE_CHECKING:
    from floodgui.corpus.tokens import Lexicon, TokenBlock

BLOCK_ARTICLES = 2000
BLOCK_CHARACTERS = 6_000_000


class ArticleIndex:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._shelves = project.shelves
        parts = list(self._shelves.values("index/catalogue", Catalogue))
        self.catalogue = join(parts)
        self._block_sizes = [len(part) for part in parts]
        self._lexicon: Lexicon | None = None
        self._stored_words = 0
        self._loading = threading.Lock()

    @property
    def lexicon(self) -> Lexicon:
        from floodgui.corpus.tokens import Lexicon

        with self._loading:
            if self._lexicon is None:
                words = [word for part in self._shelves.values("index/words", list[str]) for word in part]
                self._lexicon, self._stored_words = Lexicon(words), len(words)
            return self._lexicon

    def update(self, progress: Progress) -> None:
        """Take in the articles imported since the last time."""
        rows = np.arange(len(self.catalogue), len(self._project.articles))
        parts = [self.catalogue]
        done = 0
        try:
            for articles in in_batches(self._project.articles.read(rows)):
                progress(done / len(rows))
                parts.append(self._add_block(rows[done : done + len(articles)], articles))
                done += len(articles)
        finally:
            self.catalogue = join(parts)

    def blocks(self, rows: Integers, progress: Progress) -> Iterator[TokenBlock]:
        """The words of these articles, in ascending order of row."""
        from floodgui.corpus.tokens import TokenBlock

        for number, wanted in self._locate("index/tokens", rows, progress):
            block = self._shelves.get(number, TokenBlock)
            yield block if wanted.all() else block.select(wanted)

    def signatures(self, rows: Integers, progress: Progress) -> np.ndarray:
        located = self._locate("index/signatures", rows, progress)
        return np.concatenate([self._shelves.get(number, np.ndarray)[wanted] for number, wanted in located])

    def _locate(self, shelf: str, rows: Integers, progress: Progress) -> Iterator[tuple[int, np.ndarray]]:
        sizes = self._block_sizes.copy()
        wanted = np.zeros(sum(sizes), np.bool_)
        wanted[rows] = True
        start = 0
        for number, size in zip(self._shelves.numbers(shelf), sizes, strict=False):
            progress(start / len(wanted))
            if wanted[start : start + size].any():
                yield number, wanted[start : start + size]
            start += size

    def _add_block(self, rows: Integers, articles: list[Article]) -> Catalogue:
        from floodgui.corpus.languages import detect_languages
        from floodgui.corpus.notices import is_stock_notice
        from floodgui.corpus.reprints import signatures
        from floodgui.corpus.tokens import tokenise

        lexicon = self.lexicon
        texts = ["" if is_stock_notice(article.text) else article.text.strip() for article in articles]
        block = tokenise(rows, [article.title for article in articles], texts, lexicon)
        words = np.diff(block.offsets) - block.title_lengths
        content_keys = [key for _, key in self._project.articles.identities(rows)]
        part = describe(
            articles, content_keys, [bool(text) for text in texts], words, detect_languages(block, lexicon)
        )
        block_signatures = signatures(block, lexicon)
        with self._project.database.transaction():
            self._shelves.add("index/words", lexicon.words[self._stored_words :])
            self._shelves.add("index/tokens", block)
            self._shelves.add("index/signatures", block_signatures)
            self._shelves.add("index/catalogue", part)
        self._stored_words = len(lexicon.words)
        self._block_sizes.append(len(part))
        return part


def in_batches(articles: Iterator[Article]) -> Iterator[list[Article]]:
    batch: list[Article] = []
    characters = 0
    for article in articles:
        batch.append(article)
        characters += len(article.text)
        if len(batch) >= BLOCK_ARTICLES or characters >= BLOCK_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
