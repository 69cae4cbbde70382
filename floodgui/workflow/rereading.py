"""Reading a file again with corrected columns or splitting, without losing the work done on its articles."""

from dataclasses import dataclass, replace

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.project.articles import ArticleStore, ImportedFile, text_key
from floodgui.project.state import QueryState
from floodgui.workflow.intake import Intake, Pending, read_files
from floodgui.workflow.study import Study


@dataclass(frozen=True)
class Rereading:
    intake: Intake
    left_behind: int
    """Labelled or hand-decided articles that have no counterpart now. Undo brings them back."""


def read_again(
    study: Study, query: int, old: ImportedFile, pending: Pending, progress: Progress
) -> Rereading:
    project = study.project
    intake = read_files(study, query, [pending], part(progress, 0, 0.9), [old.number], for_filtering=True)
    if old.count and intake.files and intake.files[0].error:
        raise UserError(intake.files[0].error)
    labels, overrules = project.labels.all(query), study.state(query).overrules
    worked_on = {
        row for row in (*(label.row for label in labels), *overrules) if project.articles.file_of(row) == old
    }
    moved = _counterparts(project.articles, worked_on, old, intake.files[0]) if intake.files else {}
    project.labels.save(
        query, [label._replace(row=moved[label.row]) for label in labels if label.row in moved]
    )

    def with_decisions(state: QueryState) -> QueryState:
        carried = {moved[row]: keep for row, keep in state.overrules.items() if row in moved}
        return replace(intake.added_to(state), overrules=state.overrules | carried)

    project.queries.change(query, tr("Import files"), with_decisions)
    return Rereading(intake, len(worked_on) - len(moved))


def _counterparts(
    store: ArticleStore, rows: set[int], old: ImportedFile, new: ImportedFile
) -> dict[int, int]:
    """By place where the same records were read, and otherwise by text."""
    if not rows:
        return {}
    shapes = [(file.checksum, file.count, file.options.sheet, file.options.split_like) for file in (old, new)]
    if shapes[0] == shapes[1]:
        return {row: row - old.first_row + new.first_row for row in rows}
    new_rows = store.rows_of([new.number])
    texts = zip(new_rows.tolist(), store.read(new_rows), strict=True)
    by_text = {text_key(article.text): row for row, article in texts if article.text}
    return {row: by_text[key] for row in rows if (key := text_key(store.get(row).text)) in by_text}
