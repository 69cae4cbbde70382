"""Messages and progress on the terminal."""

import shutil
import sys
import time

REDRAW_SECONDS = 0.1


class Terminal:
    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._drawn_at = 0.0
        self._activity = ""
        self._drawn = 0

    def progress(self, fraction: float, activity: str = "") -> None:
        self._activity = activity or self._activity
        if self._is_live and time.monotonic() - self._drawn_at > REDRAW_SECONDS:
            self._drawn_at = time.monotonic()
            self._draw(
                f"{fraction:4.0%} {_printable(self._activity)}"[: shutil.get_terminal_size().columns - 1]
            )

    def say(self, message: str) -> None:
        if self._drawn:
            self._draw("")
        print(_printable(message), file=sys.stderr)

    def _draw(self, line: str) -> None:
        print(f"\r{line:{self._drawn}}\r", end="", file=sys.stderr, flush=True)
        self._drawn = len(line)


def _printable(text: str) -> str:
    """File names and cells end up in messages, and must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
