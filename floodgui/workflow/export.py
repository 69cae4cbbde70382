"""Step 6: writing the results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.errors import UserError
from floodgui.exporting.table import Table
from floodgui.exporting.text_files import write_text_files
from floodgui.exporting.writing import check_destination, write_tables
from floodgui.i18n import number, tr
from floodgui.progress import Progress, part
from floodgui.relevance.sampling import random_order
from floodgui.workflow import summary_tables
from floodgui.workflow.article_tables import NOTHING_ADDED, ArticleTables, decision_columns
from floodgui.workflow.attention import Counting
from floodgui.workflow.export_history import record_export
from floodgui.workflow.ids import article_ids
from floodgui.workflow.outcomes import Outcome, is_relevant
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


@dataclass(frozen=True)
class ExportOptions:
    everything: bool = False
    """Every imported article in the first table."""
    with_excluded: bool = False
    """On a sheet of their own, or in the one table of a format that has no sheets."""
    one_per_story: bool = False
    sample_size: int | None = None
    sample_seed: int = 0
    counting: Counting = field(default_factory=Counting)


def check_export_path(study: Study, path: Path) -> None:
    check_destination(path)
    spare_inputs(study, path)


def spare_inputs(study: Study, path: Path) -> None:
    if path.exists() and any(
        Path(file.path).resolve() == path.resolve() for file in study.project.articles.files
    ):
        raise UserError(
            tr("“{name}” is one of the imported files. Choose another name, so that it is not lost.").format(
                name=path.name
            )
        )


def export(
    study: Study, snapshots: Sequence[Snapshot], path: Path, options: ExportOptions, progress: Progress
) -> int:
    """Write the queries' results, and return how many relevant articles went out."""
    check_export_path(study, path)
    files = sorted({number for snapshot in snapshots for number in snapshot.state.files})
    articles = ArticleTables(study, files, decision_columns(snapshots), part(progress, 0, 0.05))
    imported = study.project.articles.rows_of(files)
    relevant = relevant_rows(snapshots, options)
    has_sheets = path.suffix.lower() == ".xlsx"
    is_whole = options.everything or (options.with_excluded and not has_sheets)
    if is_whole:
        passed_over = np.setdiff1d(relevant_rows(snapshots, ExportOptions()), relevant, assume_unique=True)
        tables = [articles.table(tr("Articles"), np.setdiff1d(imported, passed_over, assume_unique=True))]
    else:
        tables = [articles.table(tr("Relevant articles"), relevant)]
    if has_sheets:
        tables += _further_sheets(study, snapshots, articles, imported, options)
    write_tables(path, tables, part(progress, 0.05, 1, tr("Writing {name}").format(name=path.name)))
    record_export(study, snapshots, path)
    return len(relevant)


def export_text_files(
    study: Study, snapshots: Sequence[Snapshot], path: Path, options: ExportOptions, progress: Progress
) -> int:
    if options.with_excluded:
        raise UserError(
            tr("Text files are of the relevant articles only. For the excluded ones, export to Excel.")
        )
    spare_inputs(study, path)
    rows, ids = relevant_rows(snapshots, options), article_ids(study, part(progress, 0, 0.05))
    named = zip((ids[row] for row in rows.tolist()), study.project.articles.read(rows), strict=True)
    write_text_files(
        path, named, len(rows), part(progress, 0.05, 1, tr("Writing {name}").format(name=path.name))
    )
    record_export(study, snapshots, path)
    return len(rows)


def relevant_rows(snapshots: Sequence[Snapshot], options: ExportOptions) -> Integers:
    found = []
    for snapshot in snapshots:
        _, decisions = snapshot.current_filter()
        selection = snapshot.selection
        found.append(
            selection.leaders[is_relevant(decisions.outcomes)]
            if options.one_per_story
            else selection.rows[is_relevant(decisions.article_outcomes)]
        )
    rows = np.flatnonzero(np.bincount(np.concatenate(found)))
    if options.sample_size is None:
        return rows
    # Inverted keys make this sample independent of those for training and testing.
    order = random_order(~snapshots[0].catalogue.content_key[rows], options.sample_seed)
    return np.sort(rows[order[: options.sample_size]])


def _further_sheets(
    study: Study,
    snapshots: Sequence[Snapshot],
    articles: ArticleTables,
    imported: Integers,
    options: ExportOptions,
) -> list[Table]:
    def times(flags: Sequence[Flags]) -> Integers:
        rows = [snapshot.selection.rows[flag] for snapshot, flag in zip(snapshots, flags, strict=True)]
        return np.bincount(np.concatenate(rows), minlength=len(study.project.articles))[imported]

    relevant = times([is_relevant(snapshot.article_outcomes) for snapshot in snapshots])
    not_scored = times([snapshot.article_outcomes == Outcome.NOT_SCORED for snapshot in snapshots])
    sheets = []
    if len(snapshots) > 1:
        sheets.append(articles.table(tr("Several hazards"), imported[relevant > 1]))
    if not_scored.any():
        sheets.append(articles.table(tr("Not scored"), imported[not_scored > 0]))
    if options.with_excluded and not options.everything:
        sheets.append(articles.table(tr("Excluded articles"), imported[relevant + not_scored == 0]))
    return [
        *sheets,
        summary_tables.topics_table(snapshots),
        summary_tables.settings_table(study, snapshots, _scope(options)),
        summary_tables.counts_table(snapshots),
        summary_tables.attention_table(snapshots, options.counting),
        summary_tables.files_table(snapshots),
    ]


def _scope(options: ExportOptions) -> str:
    """What the first sheet holds. The other sheets describe all the articles."""
    scope = tr("Every imported article") if options.everything else tr("Relevant articles")
    limits = [tr("Only one article a story")] * options.one_per_story
    if options.sample_size is not None:
        text = tr("Random sample of at most {size}, seed {seed}")
        limits.append(text.format(size=number(options.sample_size), seed=options.sample_seed))
    return "; ".join([scope, *limits])


def convert(study: Study, query: int, path: Path, progress: Progress) -> int:
    """Write the query's articles as they were read."""
    check_export_path(study, path)
    files = study.state(query).files
    rows = study.project.articles.rows_of(files)
    table = ArticleTables(study, files, NOTHING_ADDED, part(progress, 0, 0.05)).table(tr("Articles"), rows)
    write_tables(path, [table], part(progress, 0.05, 1, tr("Writing {name}").format(name=path.name)))
    return len(rows)
