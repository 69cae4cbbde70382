"""What the command line accepts."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from floodgui import __version__
from floodgui.presets import HAZARDS

COMMANDS = ("convert", "filter")
KEY_VARIABLE = "FLOODGUI_API_KEY"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def window_parser() -> ArgumentParser:
    parser = _Parser(
        prog="floodgui",
        description="Keep the news articles that are about your hazard. Opens the window.",
        epilog="To work without the window, see: floodgui convert --help, and floodgui filter --help.",
    )
    what = parser.add_mutually_exclusive_group()
    what.add_argument("project", nargs="?", type=Path, help="a project to open")
    what.add_argument("--sample", action="store_true", help="open the sample")
    what.add_argument("--self-test", action="store_true", help="do the main job on the sample, and exit")
    parser.add_argument("--version", action="version", version=f"floodgui {__version__}")
    return parser


def command_parser() -> ArgumentParser:
    parser = _Parser(prog="floodgui")
    commands = parser.add_subparsers(dest="command", required=True)
    convert = commands.add_parser("convert", description="Read exports into one table, with no cleaning.")
    filtering = commands.add_parser("filter", description="Write the relevant articles.")
    for command in (convert, filtering):
        command.add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="files, folders or ZIP archives"
        )
        command.add_argument(
            "-o", "--output", required=True, type=Path, metavar="OUT", help=".xlsx, .csv, .jsonl or .parquet"
        )
        command.add_argument("--dates", choices=("day-first", "month-first"), help="how to read 03/04/2020")
        command.add_argument(
            "--split-at", metavar="LINE", help="split documents at lines like this one, where they have any"
        )
        command.add_argument(
            "--one-article", action="store_true", help="read a document in an unknown layout as one article"
        )
    _add_filter_options(filtering)
    return parser


def _add_filter_options(parser: ArgumentParser) -> None:
    wanted = parser.add_mutually_exclusive_group(required=True)
    wanted.add_argument("--keywords", help="as in a database query, such as 'Hochwasser*,*flut*'")
    wanted.add_argument(
        "--hazard", action="append", help=f"{', '.join(HAZARDS)}; repeat it to split a mixed import"
    )
    add = parser.add_argument
    add("--language", type=str.lower, help="such as de or en (default: detected)")
    add("--all", action="store_true", help="write every imported article, each with its reason")
    add("--one-per-story", action="store_true", help="leave out reprints")
    add("--project", type=Path, metavar="FILE", help="save the work for the window, or carry on with it")
    add("--seed", type=_whole(0, 999_999_999), metavar="N")
    add("--model", type=str.lower, choices=("lda", "nmf"))
    add("--topics", type=_whole(2, 500), metavar="K")
    add("--passes", type=_whole(1, 1000), metavar="N")
    add("--theta", type=_share, metavar="X", help="the threshold, from 0 to 1")
    add("--labels", type=Path, metavar="FILE", help="training labels: columns id and label")
    add(
        "--test-labels",
        type=Path,
        metavar="FILE",
        help="labels of a random sample, used only for quality figures",
    )
    add("--report", type=Path, metavar="FILE.html", help="write the methods report")
    add(
        "--method",
        type=str.lower,
        choices=("topics", "refined", "embedding", "llm", "vote"),
        help="default: topics, or refined once there are enough labels",
    )
    add("--encoder", metavar="NAME", help="the embedding model: a name on huggingface.co, or a folder")
    add("--encoder-url", metavar="URL", help="take that model's frozen embeddings from this server")
    add("--frozen", action="store_true", help="do not fine-tune the embedding model, which is quicker")
    add(
        "--llm-url",
        metavar="URL",
        help=f"an OpenAI-compatible server; its key, if any, goes in {KEY_VARIABLE}",
    )
    add("--llm-model", metavar="NAME")
    add("--llm-nearest", type=_whole(1, 999_999_999), metavar="N", help="ask only about N doubtful stories")
    add("--send-articles", action="store_true", help="agree that articles go to a server on another computer")


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not typed.isdecimal() or not low <= int(typed) <= high:
            raise ArgumentTypeError(f"must be a whole number from {low} to {high}, not {typed}")
        return int(typed)

    return read


def _share(typed: str) -> float:
    try:
        if 0 <= (value := float(typed.replace(",", "."))) <= 1:
            return value
    except ValueError:
        pass
    raise ArgumentTypeError(f"must be a number from 0 to 1, not {typed}")
