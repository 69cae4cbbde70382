"""Articles from a document: in a vendor's layout, split where the user says, or a single one."""

from collections.abc import Iterator

from floodgui.articles import Article
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.importing.documents.containers import open_document
from floodgui.importing.documents.lines import Lines, positions
from floodgui.importing.documents.markers import layout_like, repeated_marker
from floodgui.importing.documents.plain import parse_plain
from floodgui.importing.documents.tabular import is_tabular
from floodgui.importing.records import Reading, Skipped
from floodgui.importing.vendors import apa, europresse, factiva, lexisnexis, nexis_uni, proquest, wiso
from floodgui.importing.vendors.layout import Layout, NotAnArticle
from floodgui.progress import Progress, part, silent

# APA comes after wiso, whose Austrian papers open with APA's header.
_VENDORS = (europresse, factiva, proquest, nexis_uni, lexisnexis, wiso, apa)


def read_document(
    data: bytes,
    split_like: str = "",
    progress: Progress = silent,
    one_article: bool = False,
) -> Reading:
    document = open_document(data, part(progress, 0, 0.6))
    lines = document.lines
    found = _find_layout(lines, split_like, part(progress, 0.6, 0.7)) if lines else None
    layout, records = found or _single_article(lines, one_article)
    if len(records) == 1 and not one_article and len(landmarks := positions(records[0], layout.landmark)) > 1:
        raise _unknown_layout(records[0][landmarks[0]].text)
    articles = _articles(layout, records, document.warnings, part(progress, 0.7, 1))
    return Reading(
        f"{layout.name} ({document.kind})", articles, layout.stated_count(lines), document.warnings
    )


def is_vendor_download(text: str) -> bool:
    return (
        not is_tabular(text)
        and _find_layout(open_document(text.encode(), silent).lines, "", silent) is not None
    )


def document_lines(data: bytes, progress: Progress = silent) -> list[str]:
    """The lines from which the user picks split_like."""
    return [line.text for line in open_document(data, progress).lines]


def _find_layout(lines: Lines, split_like: str, progress: Progress) -> tuple[Layout, list[Lines]] | None:
    layouts = [layout_like(split_like, lines)] if split_like.strip() else [x.LAYOUT for x in _VENDORS]
    for index, layout in enumerate(layouts):
        progress(index / len(layouts))
        if records := layout.split(lines):
            return layout, records
    return None


def _single_article(lines: Lines, is_sure: bool) -> tuple[Layout, list[Lines]]:
    if not lines:
        raise UserError(tr("This file holds no text. Download it again."))
    if not is_sure and (marker := repeated_marker(lines)):
        raise _unknown_layout(marker)
    return Layout(tr("Single article"), lambda lines: [lines], parse_plain), [lines]


def _unknown_layout(marker: str) -> UserError:
    return UserError(
        tr(
            'This file seems to hold several articles in an unknown layout: lines like "{line}" recur. '
            'In the window, use "Split at lines like this one" and pick a line that every article has. '
            "If it is a single article, pick its first line."
        ).format(line=marker[:80])
    )


def _articles(
    layout: Layout, records: list[Lines], warnings: list[str], progress: Progress
) -> Iterator[Article | Skipped]:
    for index, record in enumerate(records):
        progress(index / len(records))
        where = tr("Record {number}").format(number=number(index + 1))
        try:
            article = layout.parse(record)
        except NotAnArticle as reason:
            yield Skipped(where, str(reason))
            continue
        if article == Article():
            yield Skipped(where, tr("The record is empty."))
            continue
        if len(positions(record, layout.landmark)) > 1:
            warnings.append(
                tr(
                    'Record {number} ("{title}") may hold more than one article. '
                    'Check it, and if so use "Split at lines like this one".'
                ).format(number=number(index + 1), title=article.title)
            )
        yield article
