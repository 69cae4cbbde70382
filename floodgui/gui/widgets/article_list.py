"""Lists of articles. An item is an article's row in the project."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from floodgui.gui.session import Session
from floodgui.gui.widgets.table import Field, Table
from floodgui.i18n import tr
from floodgui.project.articles import Heading


def heading_reader(session: Session) -> Callable[[int], Heading]:
    store = session.study.project.articles

    @lru_cache(maxsize=500)
    def heading(row: int) -> Heading:
        """An article without a title goes by its first words."""
        found = next(store.headings([row]))
        return found if found.title else found._replace(title=store.get(row).text[:200])

    return heading


def title_field(heading: Callable[[int], Heading], title: str) -> Field:
    return Field(title, lambda row: heading(row).title or tr("(no title)"))


class ArticleList(Table):
    def __init__(
        self, session: Session, title: str, further: Sequence[Field] = (), when_empty: str = ""
    ) -> None:
        super().__init__(title, [title_field(heading_reader(session), title), *further], when_empty)
