"""A few numbers about every article: all that cleaning and plotting need, without the texts."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.articles import Article
from floodgui.project.articles import text_key

NO_KEY = 0


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Each array has one entry an article."""

    sources: tuple[str, ...]
    source: Integers
    """A position in `sources`."""
    content_key: Integers
    duplicate_keys: Integers
    """Three columns. Articles that agree in any of them are the same record."""
    day: np.ndarray
    words: Integers
    has_text: Flags
    language: np.ndarray

    def __len__(self) -> int:
        return len(self.source)


def describe(
    articles: Sequence[Article],
    content_keys: Sequence[int],
    has_text: Sequence[bool],
    words: Integers,
    languages: np.ndarray,
) -> Catalogue:
    sources: dict[str, int] = {}
    source = [sources.setdefault(article.source, len(sources)) for article in articles]
    return Catalogue(
        sources=tuple(sources),
        source=np.array(source, np.int32),
        content_key=np.array(content_keys, np.int64),
        duplicate_keys=np.array(list(map(_duplicate_keys, articles, has_text)), np.int64).reshape(-1, 3),
        day=np.array([article.date or "NaT" for article in articles], "datetime64[D]"),
        words=words.astype(np.int32),
        has_text=np.array(has_text, np.bool_),
        language=np.asarray(languages).astype("S3"),
    )


def join(parts: Sequence[Catalogue]) -> Catalogue:
    parts = parts or [describe([], [], [], np.empty(0, np.int32), np.empty(0, "S3"))]
    sources: dict[str, int] = {}
    renumbered = [
        np.array([sources.setdefault(name, len(sources)) for name in part.sources], np.int32)[part.source]
        for part in parts
    ]
    arrays = [
        np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Catalogue)[2:]
    ]
    return Catalogue(tuple(sources), np.concatenate(renumbered), *arrays)


def _duplicate_keys(article: Article, has_text: bool) -> tuple[int, int, int]:
    date = article.date or article.unread_date
    # Without a text, or without source and date, too little is known to go by these alone.
    title = "" if has_text and (article.source or date) else article.title
    same_record = text_key(article.source.casefold(), date, title, article.text)
    if not has_text and not title:
        same_record = NO_KEY
    # Two databases may use the same number, so the date or the title has to agree as well.
    with_date, with_title = (
        text_key(article.vendor_id, detail) if article.vendor_id and detail else NO_KEY
        for detail in (date, article.title)
    )
    return same_record, with_date, with_title
