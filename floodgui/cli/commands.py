"""What convert and filter share: a project to work in, and the order of the work."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from floodgui.cli.checks import check_filter_options, check_paths
from floodgui.cli.reading import read_files
from floodgui.cli.terminal import Terminal
from floodgui.errors import ProjectError, UserError
from floodgui.presets import find_hazard
from floodgui.workflow.export import convert
from floodgui.workflow.queries import query_for
from floodgui.workflow.study import Study


def run_command(options: Namespace, terminal: Terminal) -> None:
    check_paths(options)
    errors = (_filter if options.command == "filter" else _convert)(options, terminal)
    if errors:
        raise UserError(f"{options.output} is written, but without these files. {errors}")


def _convert(options: Namespace, terminal: Terminal) -> str:
    with _temporary_study() as study:
        query = study.first_query()
        errors = read_files(study, query, options, terminal)
        count = convert(study, query, options.output, terminal.progress)
    terminal.say(f"Articles written to {options.output}: {count:,}.")
    return errors


def _filter(options: Namespace, terminal: Terminal) -> str:
    from floodgui.cli.filtering import run_filter

    options.hazard = list(dict.fromkeys(map(find_hazard, options.hazard or [])))
    check_filter_options(options)
    with Study(options.project) if options.project else _temporary_study() as study:
        query = query_for(study, options.hazard, options.keywords)
        errors = read_files(study, query, options, terminal)
        run_filter(study, query, options, terminal)
    return errors


@contextmanager
def _temporary_study() -> Iterator[Study]:
    try:
        with TemporaryDirectory(prefix="floodgui-") as folder, Study(Path(folder, "project"), True) as study:
            yield study
    except ProjectError as error:
        raise UserError(
            f"There is not enough room in the folder for temporary files, “{gettempdir()}”. "
            "Free some space, or name another folder in the environment variable TMPDIR."
        ) from error
