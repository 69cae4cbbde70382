"""What convert and filter share: checking the paths, a project to work in, and the import."""

from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from floodgui.cli.terminal import Terminal
from floodgui.errors import UserError
from floodgui.exporting.writing import check_destination
from floodgui.importing.records import ReadOptions
from floodgui.project.articles import ImportedFile
from floodgui.workflow.export import convert
from floodgui.workflow.intake import find_files, import_files, problems
from floodgui.workflow.study import Study

LISTED_PROBLEMS = 10


def run_command(options: Namespace, terminal: Terminal) -> None:
    is_filter = options.command == "filter"
    labels = [path for path in (options.labels, options.test_labels) if path] if is_filter else []
    _check_paths([*options.files, *labels], options.output)
    with ExitStack() as stack:
        if is_filter:
            from floodgui.cli.filtering import check_options, choose_query, run_filter

            check_options(options)
        project = options.project if is_filter else None
        path = project or Path(stack.enter_context(TemporaryDirectory(prefix="floodgui-"))) / "project"
        study = stack.enter_context(Study(path, is_temporary=project is None))
        query = choose_query(study, options) if is_filter else study.first_query()
        unread = _import(study, query, options, terminal)
        if is_filter:
            run_filter(study, query, options, terminal)
        else:
            count = convert(study, query, options.output, terminal.progress)
            terminal.say(f"Articles written to {options.output}: {count:,}.")
    if unread:
        raise UserError(f"{options.output} is written, but without these files. {_errors(unread)}")


def _check_paths(inputs: list[Path], output: Path) -> None:
    for path in inputs:
        if not path.exists():
            raise UserError(f"There is no file or folder “{path}”. Check its name.")
        if path.resolve() == output.resolve():
            raise UserError(f"“{output}” is also an input. Choose another name for the output.")
    check_destination(output)


def _import(study: Study, query: int, options: Namespace, terminal: Terminal) -> list[ImportedFile]:
    """Returns the files that could not be read."""
    day_first = None if options.dates is None else options.dates == "day-first"
    pending = find_files(options.files, ReadOptions(day_first=day_first), terminal.progress)
    # An earlier run's output may lie in a folder that is being read.
    outputs = {path.resolve() for path in (options.output, vars(options).get("report")) if path}
    pending = [each for each in pending if each.path.resolve() not in outputs]
    intake = import_files(study, query, pending, terminal.progress, for_filtering=options.command == "filter")
    unread = [file for file in intake.files if file.error]
    if len(unread) == len(pending):
        raise UserError(_errors(unread) or "There are no files to read.")
    for file in intake.files:
        if not file.error:
            terminal.say(
                f"{file.name}: {file.format}, articles read: {file.count:,}, skipped: {len(file.skipped):,}"
            )
            found = problems(file)
            for problem in found[:LISTED_PROBLEMS]:
                terminal.say(f"  {problem}")
            if len(found) > LISTED_PROBLEMS:
                terminal.say(f"  Further problems: {len(found) - LISTED_PROBLEMS:,}")
    for name in intake.repeated:
        terminal.say(f"{name}: already imported, so it adds nothing")
    return unread


def _errors(files: list[ImportedFile]) -> str:
    return " ".join(f"{file.name}: {file.error}" for file in files)
