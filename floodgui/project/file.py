"""A project file, and the stores in it."""

from pathlib import Path

from floodgui.project.articles import ArticleStore
from floodgui.project.database import Database
from floodgui.project.labels import LabelStore
from floodgui.project.queries import QueryStore
from floodgui.project.shelves import Shelves


class Project:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = Database(path)
        try:
            self.queries = QueryStore(self.database)
            self.articles = ArticleStore(self.database)
            self.shelves = Shelves(self.database)
        except BaseException:
            self.database.close()
            raise
        self.labels = LabelStore(self.database)

    def close(self) -> None:
        self.database.close()
