"""The methods report. It holds no article's title or text, so it can be shared."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from floodgui.errors import UserError
from floodgui.exporting.atomic import check_writable, replacing
from floodgui.exporting.report import Flow, Grid, Section, Stage, to_html
from floodgui.i18n import number, percent, tr
from floodgui.project.state import Method
from floodgui.relevance.evaluation import Confusion
from floodgui.workflow.choices import coding_rule
from floodgui.workflow.description import settings
from floodgui.workflow.export import spare_inputs
from floodgui.workflow.methods_text import agreement_statement, methods_paragraph
from floodgui.workflow.outcomes import CLEANED, EXCLUDED, RELEVANT, Outcome, outcome_names
from floodgui.workflow.quality import Assessment, errors_by_source, errors_by_year, reveal
from floodgui.workflow.quality_text import confusion_rows, error_rows, figure_rows, quality_statement
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

LISTED_FORMS = 300


def check_report_path(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(tr("The report is a web page, so its name must end in .html."))
    check_writable(path)


def write_report(study: Study, snapshots: Sequence[Snapshot], path: Path) -> None:
    check_report_path(path)
    spare_inputs(study, path)
    with replacing(path) as temporary:
        temporary.write_text(report_html(study, snapshots), encoding="utf-8")


def report_html(study: Study, snapshots: Sequence[Snapshot]) -> str:
    sections = [
        replace(section, heading=f"{snapshot.name}: {section.heading}") if len(snapshots) > 1 else section
        for snapshot in snapshots
        for section in _sections(study, snapshot)
    ]
    title = tr("Methods report: {queries}").format(queries=", ".join(snapshot.name for snapshot in snapshots))
    return to_html(title, tr("en-GB"), sections)


def _sections(study: Study, snapshot: Snapshot) -> list[Section]:
    assessment = reveal(study, snapshot)
    lines = [line for line in settings(snapshot) if line[1]]
    state = snapshot.state
    if Method.LLM in state.deciders(state.method):
        lines.append((tr("Prompt"), study.project.shelves.get(state.classifiers[Method.LLM].number, str)))
    files = [
        (
            # Databases and people alike name a single article's file after its headline.
            file.name if file.count > 1 else tr("File {number} (name left out)").format(number=number(place)),
            file.format or tr("Not read"),
            number(file.count),
            number(len(file.skipped)),
            file.checksum,
        )
        for place, file in enumerate(snapshot.files, 1)
    ]
    return [
        Section(tr("Methods paragraph"), [methods_paragraph(snapshot, assessment)]),
        Section(tr("Flow of articles"), [_flow(snapshot)]),
        Section(tr("Quality"), _quality(snapshot, assessment)),
        Section(tr("Chosen topics"), _topics(snapshot)),
        Section(tr("Word forms"), _forms(snapshot)),
        Section(tr("Settings"), [Grid([tr("Setting"), tr("Value")], lines)]),
        Section(
            tr("Files"), [Grid([tr("File"), tr("Format"), tr("Articles"), tr("Skipped"), "SHA-256"], files)]
        ),
    ]


def _flow(snapshot: Snapshot) -> Flow:
    counts, names = snapshot.counts, outcome_names()

    def line(name: str, count: int) -> str:
        return f"{name} (n = {number(count)})"

    def losses(outcomes: Iterable[Outcome]) -> list[str]:
        return [line(names[outcome], counts[outcome]) for outcome in outcomes if counts[outcome]] or [
            tr("None")
        ]

    return Flow(
        [
            Stage(line(tr("Imported"), len(snapshot.selection.rows)), losses(CLEANED)),
            Stage(
                line(tr("Left for filtering"), int(snapshot.selection.sizes.sum())),
                losses((Outcome.NOT_SCORED, *EXCLUDED)),
            ),
            Stage(line(tr("Relevant"), sum(counts[outcome] for outcome in RELEVANT))),
        ]
    )


def _quality(snapshot: Snapshot, assessment: Assessment | None) -> list[str | Grid]:
    rule = coding_rule(snapshot)
    parts: list[str | Grid] = [quality_statement(assessment)]
    if assessment is None:
        return parts
    evidence, threshold = assessment.evidence, assessment.threshold

    def errors(heading: str, groups: dict[str, Confusion]) -> Grid:
        headings = [heading, tr("Labels"), tr("Wrongly kept"), tr("Wrongly dropped")]
        return Grid(headings, error_rows(groups))

    return [
        *parts,
        Grid(["", tr("This filter"), tr("Keeping everything")], figure_rows(evidence, threshold)),
        tr("Labels marked unsure, and left out: {count}.").format(count=number(evidence.unsure)),
        Grid(["", tr("Kept"), tr("Dropped")], confusion_rows(assessment.confusion)),
        agreement_statement(snapshot),
        rule and tr("Coding rule: {rule}").format(rule=rule),
        errors(tr("Year"), errors_by_year(snapshot, evidence, threshold)),
        errors(tr("Source"), errors_by_source(snapshot, evidence, threshold)),
    ]


def _topics(snapshot: Snapshot) -> list[str | Grid]:
    topics = snapshot.current_filter()[0].topics
    names = snapshot.state.topic_names.get(snapshot.current_filter()[0].number, {})
    rows = [
        (
            f"{topic + 1} {names.get(topic, '')}",
            percent(topics[topic].keyword_probability, 2),
            percent(topics[topic].share, 1),
            ", ".join(term.text for term in topics[topic].terms[:10]),
        )
        for topic in snapshot.rule.topics
    ]
    note = (
        "" if snapshot.uses_topics else tr("Another classifier decided. These topics describe the articles.")
    )
    return [note, Grid([tr("Topic"), tr("Keyword probability"), tr("Share"), tr("Top words")], rows)]


def _forms(snapshot: Snapshot) -> list[str | Grid]:
    matches = snapshot.matches
    assert matches is not None

    def listed(ticked: bool) -> str:
        forms = [
            f"{form.text} ({number(count)})"
            for form, count, is_ticked in zip(
                matches.hits.forms, matches.articles, matches.ticked, strict=True
            )
            if is_ticked == ticked and count
        ]
        if ticked and len(forms) > LISTED_FORMS:
            forms[LISTED_FORMS:] = [
                tr("and {count} rarer ones").format(count=number(len(forms) - LISTED_FORMS))
            ]
        return ", ".join(forms) or tr("None")

    return [
        tr("Ticked, with the number of articles: {forms}").format(forms=listed(True)),
        tr("Unticked: {forms}").format(forms=listed(False)),
    ]
