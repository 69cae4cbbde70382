"""What the user wants from tuning."""

from dataclasses import dataclass
from enum import StrEnum


class Aim(StrEnum):
    F1 = "f1"
    BALANCED = "balanced"
    """Precision and recall alike, so that the number of kept stories is about the number of relevant ones."""
    PRECISION = "precision"
    """Precision counts twice as much as recall (the F0.5 measure)."""
    RECALL = "recall"
    """The best precision with a recall of at least `Goal.min_recall`."""


@dataclass(frozen=True)
class Goal:
    aim: Aim = Aim.F1
    min_recall: float = 0.9
    """Used by Aim.RECALL only."""
