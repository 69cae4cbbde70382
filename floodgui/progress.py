"""The one callback that long functions take."""

from typing import Protocol


class Progress(Protocol):
    def __call__(self, fraction: float, activity: str = "") -> None:
        """Hear how much is done, from 0 to 1. May raise Cancelled, so call it several times a second."""


def silent(fraction: float, activity: str = "") -> None:
    """Progress that nobody watches."""


def part(progress: Progress, start: float, end: float, name: str = "") -> Progress:
    """Progress for a task that fills the stretch from start to end of a larger one."""

    def report(fraction: float, activity: str = "") -> None:
        progress(start + (end - start) * fraction, activity or name)

    return report
