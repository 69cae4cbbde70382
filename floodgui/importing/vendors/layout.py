"""What a vendor's module provides."""

from collections.abc import Callable
from dataclasses import dataclass
from textwrap import shorten

from floodgui.articles import Article
from floodgui.i18n import tr
from floodgui.importing.documents.lines import Lines, joined


class NotAnArticle(Exception):
    """Raised for one record, with the reason that the user is shown."""

    @classmethod
    def notice(cls, lines: Lines) -> "NotAnArticle":
        quoted = shorten(joined(lines[:20]), 300, placeholder=" …")
        return cls(tr("In place of an article, the file says: {notice}").format(notice=quoted))


@dataclass(frozen=True, slots=True)
class Layout:
    name: str
    split: Callable[[Lines], list[Lines]]
    """The records, without cover pages. Empty where the file does not have this layout."""
    parse: Callable[[Lines], Article]
    landmark: Callable[[str], object] = lambda text: False
    """Matches a line that a record has once. Two of them show that the vendor has changed its separator."""
    stated_count: Callable[[Lines], int | None] = lambda lines: None
