"""Step 1: bringing files into a query."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from floodgui.articles import Article
from floodgui.errors import ProjectError, UserError
from floodgui.i18n import counted, number, tr
from floodgui.importing.reading import read
from floodgui.importing.records import ReadOptions, Skipped
from floodgui.importing.sources import Source, find_sources
from floodgui.progress import Progress, part
from floodgui.project.articles import ArticleStore, ImportedFile
from floodgui.project.state import QueryState
from floodgui.workflow.index import in_batches
from floodgui.workflow.study import Study


@dataclass(frozen=True)
class Pending:
    """A file that is about to be read."""

    source: Source
    path: Path
    options: ReadOptions


@dataclass(frozen=True)
class Intake:
    files: list[ImportedFile]
    repeated: list[str]
    """The names of files whose content the query already had."""
    outdated: set[int]
    """The query's files that these take the place of."""

    def added_to(self, state: QueryState) -> QueryState:
        files = {*state.files} - self.outdated | {file.number for file in self.files}
        return replace(state, files=tuple(sorted(files)))


def find_files(paths: Sequence[Path], options: ReadOptions, progress: Progress) -> list[Pending]:
    found = [
        Pending(source, (source.path or path).absolute(), options)
        for path in paths
        for source in find_sources([path], part(progress, 0, 0))
    ]
    if not found:
        raise UserError(tr("There are no files to import here. Choose the files that the database gave you."))
    return found


def find_again(file: ImportedFile, progress: Progress) -> Pending:
    path = Path(file.path)
    for pending in find_files([path], file.options, progress) if path.exists() else []:
        if pending.source.name == file.name or pending.source.path == path:
            return pending
    raise UserError(
        tr("“{name}” is no longer where it was. Remove it here, and add it again.").format(name=file.name)
    )


def import_files(
    study: Study,
    query: int,
    pending: Sequence[Pending],
    progress: Progress,
    for_filtering: bool = True,
) -> Intake:
    """Read the files, and add them to the query as one step. A file that fails is listed with its error."""
    intake = read_files(study, query, pending, progress, (), for_filtering)
    study.project.queries.change(query, tr("Import files"), intake.added_to)
    return intake


def read_files(
    study: Study,
    query: int,
    pending: Sequence[Pending],
    progress: Progress,
    replacing: Sequence[int],
    for_filtering: bool,
) -> Intake:
    store = study.project.articles
    present = [store.files[number] for number in study.state(query).files if number not in replacing]
    checksums = {file.checksum for file in present if not file.error}
    known = {(file.checksum, repr(file.options)): file for file in store.files if not file.error}
    intake = Intake([], [], set(replacing))
    reading = part(progress, 0, 0.5 if for_filtering else 1)
    total, done = sum(each.source.size + 1 for each in pending), 0
    for each in pending:
        activity = tr("Reading {name}").format(name=each.source.name)
        stretch = part(reading, done / total, (done := done + each.source.size + 1) / total, activity)
        file = ImportedFile(each.source.name, str(each.path), options=each.options)
        try:
            file = replace(file, checksum=each.source.checksum(part(stretch, 0, 0.05)))
            if file.checksum in checksums:
                intake.repeated.append(file.name)
                continue
            file = known.get((file.checksum, repr(file.options))) or _store(
                store, each, file, part(stretch, 0.05, 1)
            )
            checksums.add(file.checksum)
        except ProjectError:
            raise
        except UserError as error:
            store.start_file()
            file = store.finish_file(replace(file, error=str(error)))
        intake.files.append(file)
    if for_filtering:
        study.index.update(part(progress, 0.5, 1, tr("Splitting the articles into words")))

    tried_again = {(file.path, file.name) for file in intake.files}
    intake.outdated.update(f.number for f in present if f.error and (f.path, f.name) in tried_again)
    return intake


def _store(store: ArticleStore, pending: Pending, file: ImportedFile, progress: Progress) -> ImportedFile:
    reading = read(pending.source, pending.options, progress)
    skipped: list[Skipped] = []
    field_names: dict[str, str] = {}
    unread_dates, has_vendor_ids = 0, False

    def articles() -> Iterator[Article]:
        for record in reading.records:
            if isinstance(record, Skipped):
                skipped.append(record)
            else:
                yield record

    store.start_file()
    for batch in in_batches(articles()):
        store.append(batch)
        for article in batch:
            field_names.update(article.fields)
            unread_dates += bool(article.unread_date)
            has_vendor_ids |= bool(article.vendor_id)
    return store.finish_file(
        replace(
            file,
            format=reading.format,
            stated_count=reading.stated_count,
            skipped=tuple(skipped),
            warnings=tuple(reading.warnings),
            unread_dates=unread_dates,
            field_names=tuple(field_names),
            has_vendor_ids=has_vendor_ids,
        )
    )


def problems(file: ImportedFile) -> list[str]:
    """Everything about a file that the user should know, the gravest first."""
    found = [file.error] if file.error else []
    if file.stated_count is not None and file.stated_count != file.count:
        found.append(
            tr("The file states {stated} articles, but {read} were read.").format(
                stated=number(file.stated_count), read=number(file.count)
            )
        )
    found += file.warnings
    if file.unread_dates:
        found.append(
            counted(
                file.unread_dates,
                tr("{n} date could not be read, and is kept as typed."),
                tr("{n} dates could not be read, and are kept as typed."),
            )
        )
    found += [tr("Skipped {where}: {reason}").format(where=s.where, reason=s.reason) for s in file.skipped]
    return found
