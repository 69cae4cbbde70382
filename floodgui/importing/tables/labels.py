"""Label files: a table with the columns id and label, and perhaps role."""

import re
from dataclasses import dataclass
from pathlib import Path

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing.formats import open_table
from floodgui.importing.sources import find_sources
from floodgui.importing.tables.columns import ARTICLE_NAMES, Names, fold, named_roles
from floodgui.importing.tables.grid import Grid, find_grid
from floodgui.progress import silent

_NAMES: Names = {
    "id": ARTICLE_NAMES["id"],
    "label": "label labels kodierung codierung bewertung einstufung urteil code relevant relevanz relevance",
    "role": "role rolle",
}
_SPELLINGS = {
    "main": "main mainsubject maintopic hauptthema haupt",
    "mention": "mention mentioned mentions erwahnung erwaehnung erwahnt erwaehnt",
    "relevant": "relevant yes y ja j true wahr x include included",
    "irrelevant": "irrelevant notrelevant nonrelevant nichtrelevant no n nein false falsch exclude excluded",
    "unsure": "unsure notsure uncertain unclear maybe unsicher unklar vielleicht",
}
_MEANINGS = {spelling: label for label, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_DIGIT = re.compile(r"\+?([01])(?:[.,]0+)?(?:[eE][+-]?0+)?")


@dataclass(frozen=True)
class LabelFile:
    labels: dict[str, str]
    """For each id: main, mention, relevant, irrelevant or unsure."""
    problems: tuple[str, ...]


def read_labels(path: Path) -> LabelFile:
    labels: dict[str, str] = {}
    contradicted: set[str] = set()
    problems = []
    for grid in _label_grids(path):
        roles = named_roles(grid.headers, _NAMES)
        for row in grid.rows(silent):
            if grid.repeats_header(row):
                continue
            cells = dict(zip(grid.headers, row.cells, strict=False))
            article_id, value, role = (cells.get(roles.get(name, ""), "").strip() for name in _NAMES)
            label = _meaning(value, role)
            message = ""
            if row.unreadable or row.repaired:
                message = tr("The entry at {place} is damaged. Check it in the file.")
            elif not value:
                continue
            elif label is None:
                message = tr("The label “{value}” at {place} is unknown and was left out. Use 1 or 0.")
            elif not article_id:
                message = tr("The label “{value}” at {place} has no id and was left out.")
            elif label == "relevant" and fold(role) not in ("", "na", "relevant"):
                message = tr("The role at {place} is unknown and was left out. Use main or mention.")
            if label and article_id:
                agreed = _reconcile(labels.get(article_id, label), label)
                if agreed is None:
                    contradicted.add(article_id)
                    message = tr("The id “{id}” has another label at {place} than before, and was left out.")
                labels[article_id] = agreed or labels[article_id]
            if message:
                problems.append(message.format(place=grid.place(row), value=value[:40], id=article_id))
    return LabelFile(
        {key: label for key, label in labels.items() if key not in contradicted}, tuple(problems)
    )


def _label_grids(path: Path) -> list[Grid]:
    grids = []
    for source in find_sources([path]):
        table = open_table(source, silent, headings=_NAMES)
        grids += [find_grid(sheet, _NAMES, silent) for sheet in (table.sheets if table else [])]
    if grids := [grid for grid in grids if named_roles(grid.headers, _NAMES).keys() >= {"id", "label"}]:
        return grids
    raise UserError(
        tr("No labels were found. Give the table two columns with the headings “id” and “label”.")
    )


def _meaning(value: str, role: str) -> str | None:
    if digit := _DIGIT.fullmatch(value):
        label = "relevant" if digit[1] == "1" else "irrelevant"
    elif value.endswith("?"):
        label = "unsure"
    elif fold(value) in _MEANINGS:
        label = _MEANINGS[fold(value)]
    else:
        return None
    detail = _MEANINGS.get(fold(role))
    return detail if label == "relevant" and detail in ("main", "mention") else label


def _reconcile(earlier: str, later: str) -> str | None:
    """The more exact of two labels, or None if they contradict each other."""
    both = {earlier, later}
    if both in ({"relevant", "main"}, {"relevant", "mention"}):
        both.remove("relevant")
    return both.pop() if len(both) == 1 else None
