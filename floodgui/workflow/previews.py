"""What a file would give, before it is imported."""

from collections.abc import Sequence
from dataclasses import dataclass

from floodgui.articles import Article
from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing import limits
from floodgui.importing.documents.markers import shape
from floodgui.importing.documents.reading import document_lines
from floodgui.importing.reading import preview, read
from floodgui.importing.tables.articles import TablePreview
from floodgui.progress import Progress
from floodgui.workflow.intake import Pending


@dataclass(frozen=True)
class TableGroup:
    """Tables with the same headings, whose columns need confirming only once."""

    preview: TablePreview
    positions: list[int]


def group_tables(pending: Sequence[Pending], progress: Progress) -> list[TableGroup]:
    groups: dict[tuple[object, ...], TableGroup] = {}
    for position, each in enumerate(pending):
        progress(position / len(pending), tr("Reading {name}").format(name=each.source.name))
        try:
            found = table_preview(each)
        except UserError:
            continue  # The import meets the same error, and lists it with the file.
        if found is not None:
            groups.setdefault((found.headers, found.sheets), TableGroup(found, [])).positions.append(position)
    return list(groups.values())


def table_preview(pending: Pending) -> TablePreview | None:
    return preview(pending.source, pending.options)


def lines_of(pending: Pending, progress: Progress) -> list[str]:
    limits.check_size(pending.source.size, limits.DOCUMENT_BYTES)
    return document_lines(pending.source.head(limits.DOCUMENT_BYTES), progress)


def has_line_like(pending: Pending, example: str, progress: Progress) -> bool:
    try:
        return table_preview(pending) is None and shape(example) in map(shape, lines_of(pending, progress))
    except UserError:
        return False  # The import meets the same error, and lists it with the file.


def articles_in(pending: Pending, progress: Progress) -> list[Article]:
    records = read(pending.source, pending.options, progress).records
    return [record for record in records if isinstance(record, Article)]
