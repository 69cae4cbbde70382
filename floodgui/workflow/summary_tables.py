"""The sheets that say how a workbook's articles were chosen."""

from collections.abc import Sequence
from typing import Any

from floodgui.exporting.table import Column, Kind, Table
from floodgui.i18n import tr
from floodgui.workflow.attention import Counting, count_attention
from floodgui.workflow.description import settings
from floodgui.workflow.intake import problems
from floodgui.workflow.outcomes import CLEANED, EXCLUDED, RELEVANT, Outcome, outcome_names
from floodgui.workflow.quality import reveal
from floodgui.workflow.quality_text import quality_statement
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


def small_table(name: str, columns: Sequence[Column], rows: Sequence[Sequence[Any]]) -> Table:
    return Table(name, columns, lambda: rows, len(rows))


def topics_table(snapshots: Sequence[Snapshot]) -> Table:
    columns = [
        Column(tr("Query")),
        Column(tr("Topic"), Kind.INTEGER),
        Column(tr("Ticked"), Kind.INTEGER),
        Column(tr("Name")),
        Column(tr("Keyword probability"), Kind.NUMBER),
        Column(tr("Share"), Kind.NUMBER),
        Column(tr("Top words"), width=120),
    ]
    rows = [
        (
            snapshot.name,
            number + 1,
            int(number in snapshot.rule.topics),
            snapshot.topic_name(number),
            topic.keyword_probability,
            topic.share,
            ", ".join(term.text for term in topic.terms),
        )
        for snapshot in snapshots
        for number, topic in enumerate(snapshot.current_filter()[0].topics)
    ]
    return small_table(tr("Topics"), columns, rows)


def settings_table(study: Study, snapshots: Sequence[Snapshot], scope: str) -> Table:
    each = [
        [
            (tr("Quality"), quality_statement(reveal(study, snapshot))),
            (tr("On the first sheet"), scope),
            *settings(snapshot),
        ]
        for snapshot in snapshots
    ]
    rows = [(line[0][0], *(value for _, value in line)) for line in zip(*each, strict=True)]
    columns = [Column(tr("Setting")), *(Column(snapshot.name, width=110) for snapshot in snapshots)]
    return small_table(tr("Settings"), columns, rows)


def counts_table(snapshots: Sequence[Snapshot]) -> Table:
    names = outcome_names()
    groups = [
        (tr("Removed in cleaning"), CLEANED),
        (tr("Not scored"), (Outcome.NOT_SCORED,)),
        (tr("Excluded"), EXCLUDED),
        (tr("Relevant"), RELEVANT),
    ]
    rows = [
        (tr("Imported"), tr("The sum of the rows below"), *(len(each.selection.rows) for each in snapshots))
    ]
    rows += [
        (group, names[outcome], *(snapshot.counts[outcome] for snapshot in snapshots))
        for group, outcomes in groups
        for outcome in outcomes
    ]
    columns = [Column(tr("Stage")), Column(tr("Outcome")), *(Column(s.name, Kind.INTEGER) for s in snapshots)]
    return small_table(tr("Counts"), columns, rows)


def attention_table(snapshots: Sequence[Snapshot], counting: Counting) -> Table:
    columns = [
        Column(tr("Query")),
        Column(tr("Period starting"), Kind.DATE),
        Column(tr("Counted")),
        Column(tr("Before filtering"), Kind.INTEGER),
        Column(tr("After filtering"), Kind.INTEGER),
        Column(tr("With θ a quarter higher"), Kind.INTEGER),
        Column(tr("With θ a quarter lower"), Kind.INTEGER),
    ]
    unit = tr("Stories") if counting.stories else tr("Articles")
    unit += "" if counting.source is None else f" ({counting.source})"
    rows: list[Sequence[Any]] = []
    for snapshot in snapshots:
        found = count_attention(snapshot, counting)
        series = (found.edges[:-1], found.before, found.after, found.fewest, found.most)
        periods = zip(*(values.tolist() for values in series), strict=True)
        rows += [(snapshot.name, start, unit, *counts) for start, *counts in periods]
        rows.append(
            (snapshot.name, tr("No date"), unit, found.undated_before, found.undated_after, None, None)
        )
    return small_table(tr("Over time"), columns, rows)


def files_table(snapshots: Sequence[Snapshot]) -> Table:
    columns = [
        Column(tr("File name")),
        Column(tr("Format")),
        Column(tr("Articles read"), Kind.INTEGER),
        Column(tr("Problems"), width=60),
        Column("SHA-256"),
    ]
    files = {file.number: file for snapshot in snapshots for file in snapshot.files}.values()
    rows = [(file.name, file.format, file.count, " ".join(problems(file)), file.checksum) for file in files]
    return small_table(tr("Files"), columns, rows)
