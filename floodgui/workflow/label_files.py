"""Labels on their way to and from Excel or CSV."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass
from pathlib import Path

from floodgui.errors import UserError
from floodgui.exporting.table import Column
from floodgui.exporting.writing import write_tables
from floodgui.i18n import number, tr
from floodgui.importing.tables.labels import read_labels
from floodgui.progress import Progress, part
from floodgui.project.labels import Coder, Label, Purpose, Verdict
from floodgui.workflow.article_tables import Addition, ArticleTables
from floodgui.workflow.export import check_export_path
from floodgui.workflow.ids import article_ids
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study
from floodgui.workflow.verdicts import verdict_names

NAMED_IDS = 8
# Where reprints were labelled differently, the story takes the first of these, so that none is lost.
PRECEDENCE = (Verdict.MAIN, Verdict.RELEVANT, Verdict.MENTION, Verdict.IRRELEVANT, Verdict.UNSURE)


@dataclass(frozen=True)
class LabelImport:
    query: int
    labels: list[Label]
    replaced: int
    """How many of them differ from a label that is already there."""
    problems: list[str]

    @property
    def count(self) -> int:
        return len(self.labels)


def export_labels(
    study: Study, snapshot: Snapshot, labels: dict[int, Verdict | None], path: Path, progress: Progress
) -> None:
    """A sheet of these stories to read and label. It shows no score, so it is fit for testing."""
    check_export_path(study, path)
    names = verdict_names()
    rows = snapshot.selection.leaders[list(labels)]
    cells = {
        row: [names[verdict] if verdict else ""] for row, verdict in zip(rows, labels.values(), strict=True)
    }
    addition = Addition([Column("label", width=16, choices=tuple(names.values()))], cells.__getitem__)
    tables = ArticleTables(study, snapshot.state.files, addition, part(progress, 0, 0.5))
    write_tables(path, [tables.table(tr("Labels"), rows)], part(progress, 0.5, 1))


def import_labels(
    study: Study, snapshot: Snapshot, path: Path, purpose: Purpose, coder: Coder, progress: Progress
) -> LabelImport:
    found = match_labels(study, snapshot, path, purpose, coder, progress)
    save_labels(study, found)
    return found


def save_labels(study: Study, found: LabelImport) -> None:
    study.project.labels.save(found.query, found.labels)


def match_labels(
    study: Study, snapshot: Snapshot, path: Path, purpose: Purpose, coder: Coder, progress: Progress
) -> LabelImport:
    """What a label file would add. Nothing is saved yet."""
    file = read_labels(path)
    ids, selection = article_ids(study, progress), snapshot.selection
    rows = _rows_named(file.labels.keys(), ids, selection.rows.tolist())
    if not rows:
        raise UserError(
            tr(
                "None of the ids in “{name}” belongs to an article here. Use the ids from floodgui's own export."
            ).format(name=path.name)
        )
    verdicts = snapshot.verdicts
    taken = set(verdicts.training) if purpose is Purpose.TEST else verdicts.labelled - set(verdicts.training)
    unknown, removed, other_kind = [], [], []
    differing: list[str] = []
    by_story: dict[int, dict[str, Verdict]] = defaultdict(dict)
    for name, value in file.labels.items():
        if name not in rows:
            unknown.append(name)
        elif (story := selection.story_of(rows[name])) is None:
            removed.append(name)
        elif story in taken:
            other_kind.append(name)
        else:
            by_story[story][name] = Verdict(value)
    labels, replaced, present = [], 0, verdicts.given(purpose, coder)
    for story, found in by_story.items():
        if {verdict.is_relevant(verdicts.mentions_count) for verdict in found.values()} >= {True, False}:
            differing += found
        verdict = min(found.values(), key=PRECEDENCE.index)
        labels.append(Label(int(selection.leaders[story]), verdict, purpose, coder))
        replaced += present.get(story, verdict) is not verdict

    findings = [
        (unknown, tr("Left out, because no article has the id ({count}): {ids}")),
        (removed, tr("Left out, because cleaning removed the article ({count}): {ids}")),
        (other_kind, tr("Left out, because no story may serve both training and testing ({count}): {ids}")),
        (differing, tr("Reprints with different labels, taken as relevant ({count}): {ids}")),
    ]
    listed = [text.format(count=number(len(names)), ids=_some(names)) for names, text in findings if names]
    return LabelImport(snapshot.query, labels, replaced, [*listed, *file.problems])


def _rows_named(names: Set[str], ids: Sequence[str], rows: Sequence[int]) -> dict[str, int]:
    """Excel saves the id 0042 of a CSV file as 42. That is understood where it can mean only one article."""
    found = {ids[row]: row for row in rows if ids[row] in names}
    padded = defaultdict(list)
    for row in rows if len(found) < len(names) else ():
        if ids[row].isdecimal() and (short := ids[row].lstrip("0") or "0") in names:
            padded[short].append(row)
    return {name: meant[0] for name, meant in padded.items() if len(meant) == 1} | found


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:NAMED_IDS]) + (", …" if len(names) > NAMED_IDS else "")
