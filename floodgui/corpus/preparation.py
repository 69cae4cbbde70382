"""The settings that turn words into a topic model's terms."""

from dataclasses import dataclass
from math import log10


@dataclass(frozen=True)
class Preparation:
    lemmatise: bool = True
    added_stop_words: tuple[str, ...] = ()
    removed_stop_words: tuple[str, ...] = ()
    min_articles: int | None = None
    """A term must occur in this many articles. None chooses by the number of articles."""
    max_share: float = 0.5
    """A term may occur in at most this share of the articles."""
    max_terms: int = 50_000
    """The commonest terms are kept. Keyword forms come on top of this."""

    def least_articles(self, articles: int) -> int:
        if self.min_articles is not None:
            return self.min_articles
        # 2 up to some hundreds of articles, 3 for a thousand, and 5 for twenty thousand.
        return max(2, round(1.5 * log10(max(articles, 1) / 10)))
