"""What people have said about single articles."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from floodgui.project.database import Database


class Verdict(StrEnum):
    MAIN = "main"
    MENTION = "mention"
    RELEVANT = "relevant"
    """From a label file that does not tell main subjects from mentions."""
    IRRELEVANT = "irrelevant"
    UNSURE = "unsure"

    def is_relevant(self, mentions_count: bool) -> bool | None:
        if self is Verdict.UNSURE:
            return None
        return mentions_count if self is Verdict.MENTION else self is not Verdict.IRRELEVANT


class Purpose(StrEnum):
    TRAINING = "training"
    TEST = "test"


class Coder(StrEnum):
    FIRST = "first"
    SECOND = "second"
    SETTLED = "settled"
    """What both agreed on afterwards. It replaces neither label, so their agreement stays as measured."""


class Label(NamedTuple):
    row: int
    verdict: Verdict
    purpose: Purpose
    coder: Coder = Coder.FIRST


class LabelStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, query: int) -> tuple[Label, ...]:
        """Oldest first."""
        found = self._database.rows(
            "SELECT row, value, purpose, coder FROM labels WHERE query = ? ORDER BY rowid", (query,)
        )
        return tuple(
            Label(row, Verdict(value), Purpose(purpose), Coder(coder)) for row, value, purpose, coder in found
        )

    def save(self, query: int, labels: Iterable[Label]) -> None:
        with self._database.transaction() as connection:
            connection.executemany(
                "INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?, ?)",
                ((query, int(label.row), label.coder, label.purpose, label.verdict) for label in labels),
            )
