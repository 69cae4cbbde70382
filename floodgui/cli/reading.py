"""The import, as convert and filter both do it."""

from argparse import Namespace
from dataclasses import asdict, replace

from floodgui.cli.checks import written_paths
from floodgui.cli.terminal import Terminal
from floodgui.errors import UserError
from floodgui.exporting.report import GENERATOR
from floodgui.importing.records import ReadOptions
from floodgui.project.articles import ImportedFile
from floodgui.workflow.intake import Pending, find_files, import_files, problems
from floodgui.workflow.previews import has_line_like, table_preview
from floodgui.workflow.rereading import read_again
from floodgui.workflow.study import Study

LISTED_PROBLEMS = 10
# The readers' advice names this button of the window.
SPLIT_BUTTON = "Split at lines like this one"
SPLIT_HINT = "On the command line, add --split-at 'THAT LINE', or --one-article."


def read_files(study: Study, query: int, options: Namespace, terminal: Terminal) -> str:
    """Returns what is wrong with the files that could not be read."""
    pending = _find(options, terminal)
    _read_again(study, query, pending, terminal)
    intake = import_files(study, query, pending, terminal.progress, for_filtering=options.command == "filter")
    unread = [file for file in intake.files if file.error]
    if len(unread) == len(pending):
        raise UserError(_errors(unread) or "There are no files to read.")
    for file in intake.files:
        if not file.error:
            _describe(file, terminal)
    for name in intake.repeated:
        terminal.say(f"{name}: already imported, so it adds nothing")
    return _errors(unread)


def _find(options: Namespace, terminal: Terminal) -> list[Pending]:
    day_first = None if options.dates is None else options.dates == "day-first"
    chosen = ReadOptions(day_first=day_first, one_article=options.one_article)
    outputs = {path.resolve() for path in written_paths(options)}
    pending, split = [], replace(chosen, split_like=options.split_at or "")
    for each in find_files(options.files, chosen, terminal.progress):
        if each.path.resolve() in outputs:
            is_project = vars(options).get("project") and each.path.samefile(options.project)
            if not is_project and not _is_earlier_output(each):
                raise UserError(
                    f"“{each.path}” is one of the files to read. Choose another name for the output."
                )
        elif options.split_at and has_line_like(each, options.split_at, terminal.progress):
            pending.append(replace(each, options=split))
        else:
            pending.append(each)
    if options.split_at and all(each.options != split for each in pending):
        raise UserError(f"No document has a line like “{options.split_at}”. Give --split-at a whole line.")
    return pending


def _is_earlier_output(pending: Pending) -> bool:
    """In a folder that is being read, such a file may be replaced, but a download may not."""
    try:
        table = table_preview(pending)
    except UserError:
        return not pending.source.size  # The JSON Lines of a run that kept nothing.
    return "input_id" in table.headers if table else GENERATOR.encode() in pending.source.head(200)


def _read_again(study: Study, query: int, pending: list[Pending], terminal: Terminal) -> None:
    """Apply the options to files that a project already has. Columns chosen in the window stay."""
    by_place = {(str(each.path), each.source.name): each for each in pending}
    for number in study.state(query).files:
        old = study.project.articles.files[number]
        if old.error or not (each := by_place.get((old.path, old.name))):
            continue
        given = {
            name: value
            for name, value in asdict(each.options).items()
            if value != getattr(ReadOptions(), name)
        }
        wanted = replace(old.options, **given)
        if wanted != old.options and each.source.checksum(terminal.progress) == old.checksum:
            result = read_again(study, query, old, replace(each, options=wanted), terminal.progress)
            for file in result.intake.files:
                _describe(file, terminal)
            if result.left_behind:
                terminal.say(f"  Labelled articles that are no longer there: {result.left_behind:,}")


def _describe(file: ImportedFile, terminal: Terminal) -> None:
    terminal.say(f"{file.name}: {file.format}, articles read: {file.count:,}, skipped: {len(file.skipped):,}")
    found = problems(file)
    for problem in found[:LISTED_PROBLEMS]:
        terminal.say(f"  {_with_hint(problem)}")
    if len(found) > LISTED_PROBLEMS:
        terminal.say(f"  Further problems: {len(found) - LISTED_PROBLEMS:,}")


def _errors(files: list[ImportedFile]) -> str:
    return _with_hint(" ".join(f"{file.name}: {file.error}" for file in files))


def _with_hint(message: str) -> str:
    return f"{message} {SPLIT_HINT}" if SPLIT_BUTTON in message else message
