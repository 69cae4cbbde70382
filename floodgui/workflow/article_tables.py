"""Articles as tables, with what the filter made of each."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np

from floodgui.arrays import Integers
from floodgui.articles import Article
from floodgui.exporting.table import Column, Kind, Table
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.workflow.ids import article_ids
from floodgui.workflow.outcomes import BY_THRESHOLD, RELEVANT, Outcome, outcome_names
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


@dataclass(frozen=True)
class Addition:
    """Columns that follow the text, with their cells for an article row."""

    columns: Sequence[Column]
    cells: Callable[[int], Sequence[Any]]


NOTHING_ADDED = Addition((), lambda _row: ())


class ArticleTables:
    """Every table from one of these has the same columns."""

    def __init__(self, study: Study, files: Sequence[int], addition: Addition, progress: Progress) -> None:
        self._store = study.project.articles
        self._ids = article_ids(study, progress)
        self._addition = addition
        imported = [self._store.files[number] for number in files]
        self._fields = list(dict.fromkeys(name for file in imported for name in file.field_names))
        self._has_vendor_ids = any(file.has_vendor_ids for file in imported)
        first = [
            Column(tr("id")),
            Column(tr("title")),
            Column(tr("date"), Kind.DATE),
            Column(tr("source")),
            Column(tr("text"), Kind.LONG_TEXT),
            *addition.columns,
        ]
        last = [
            Column(tr("input_id")),
            *[Column(tr("document_number"))] * self._has_vendor_ids,
            Column(tr("file")),
        ]
        self._columns = [*first, *_carried(self._fields, [*first, *last]), *last]

    def table(self, name: str, rows: Integers) -> Table:
        def cells() -> Iterator[list[Any]]:
            return map(self._cells, rows.tolist(), self._store.read(rows))

        return Table(name, self._columns, cells, len(rows))

    def _cells(self, row: int, article: Article) -> list[Any]:
        return [
            self._ids[row],
            article.title,
            date.fromisoformat(article.date) if article.date else article.unread_date or None,
            article.source,
            article.text,
            *self._addition.cells(row),
            *(article.fields.get(name, "") for name in self._fields),
            article.own_id,
            *[article.vendor_id] * self._has_vendor_ids,
            self._store.file_of(row).name,
        ]


def _carried(fields: Sequence[str], own: Sequence[Column]) -> Iterator[Column]:
    """The input's other columns, renamed where they would be mistaken for one of ours."""
    reserved = {column.name.casefold() for column in own}
    taken = reserved | {name.casefold() for name in fields}
    for name in fields:
        if name.casefold() in reserved:
            while name.casefold() in taken:
                name = f"input_{name}"
            taken.add(name.casefold())
        yield Column(name)


def decision_columns(snapshots: Sequence[Snapshot]) -> Addition:
    deciders = [_decision_cells(snapshot) for snapshot in snapshots]
    if len(snapshots) == 1:
        return Addition(_decision_headings(""), deciders[0])

    def cells(row: int) -> list[Any]:
        each = [decider(row) for decider in deciders]
        hazards = [snapshot.name for snapshot, cells in zip(snapshots, each, strict=True) if cells[0]]
        leading = max(
            each, key=lambda cells: (cells[0] == 1, cells[0] is None and bool(cells[2]), cells[1] or 0)
        )
        return [*leading[:3], "; ".join(hazards), *(cell for cells in each for cell in cells)]

    columns = [*_decision_headings("")[:3], Column(tr("hazards"))]
    return Addition(columns + [c for each in snapshots for c in _decision_headings(f" ({each.name})")], cells)


def _decision_headings(suffix: str) -> list[Column]:
    return [
        Column(tr("relevant") + suffix, Kind.INTEGER),
        Column(tr("score") + suffix, Kind.NUMBER),
        Column(tr("reason") + suffix),
        Column(tr("story") + suffix, Kind.INTEGER),
    ]


def _decision_cells(snapshot: Snapshot) -> Callable[[int], tuple[int | None, float | None, str, int | None]]:
    _, decisions = snapshot.current_filter()
    selection = snapshot.selection
    reason, outcomes = reasons(snapshot), {int(outcome): outcome for outcome in Outcome}

    def cells(row: int) -> tuple[int | None, float | None, str, int | None]:
        position = selection.position(row)
        if position is None:
            return 0, None, tr("Not in this query"), None
        outcome, story = outcomes[decisions.article_outcomes.item(position)], selection.story.item(position)
        is_filtered = selection.removal.item(position) == Outcome.UNDECIDED
        score = decisions.scores.item(story) if is_filtered else math.nan
        return (
            None if outcome is Outcome.NOT_SCORED else int(outcome in RELEVANT),
            None if math.isnan(score) else score,
            reason(outcome, story),
            story + 1 if story >= 0 else None,
        )

    return cells


def reasons(snapshot: Snapshot) -> Callable[[Outcome, int], str]:
    """Puts an outcome into words, with the topic that mattered most for that story."""
    names = outcome_names()
    model = snapshot.model
    if model is None or not snapshot.uses_topics:
        return lambda outcome, _story: names[outcome]
    everything = np.arange(len(model.topics))
    ticked = np.array(snapshot.rule.topics) if snapshot.rule.topics else everything
    topics = [f"{topic + 1} ({snapshot.topic_name(topic)})" for topic in everything.tolist()]
    reached = tr("{outcome}, most of all through topic {topic}")
    missed = tr("{outcome}; the largest topic is {topic}")

    def reason(outcome: Outcome, story: int) -> str:
        if outcome not in BY_THRESHOLD:
            return names[outcome]
        sentence, among = (reached, ticked) if outcome is Outcome.REACHES_THRESHOLD else (missed, everything)
        return sentence.format(
            outcome=names[outcome], topic=topics[among[model.posteriors[story].take(among).argmax()]]
        )

    return reason
