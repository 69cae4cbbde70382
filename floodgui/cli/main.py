"""The program's entry."""

import gc
import sys
from collections.abc import Sequence

from floodgui.cli.arguments import COMMANDS, command_parser, window_parser
from floodgui.cli.terminal import Terminal
from floodgui.errors import UserError

INTERRUPTED = 130
# Python's default has it search the libraries' objects for garbage over and over while they load.
ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or arguments[0] not in COMMANDS:
        options = window_parser().parse_args(arguments)
        from floodgui.gui.application import run

        return run(options.project, options.sample, options.self_test)

    options = command_parser().parse_args(arguments)
    from floodgui.cli.commands import run_command

    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    terminal = Terminal()
    try:
        run_command(options, terminal)
    except UserError as error:
        terminal.say(f"floodgui: {error}")
        return 1
    except KeyboardInterrupt:
        terminal.say("floodgui: cancelled.")
        return INTERRUPTED
    return 0
