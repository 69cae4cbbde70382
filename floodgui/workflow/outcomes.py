"""What became of an article. Every imported article has exactly one outcome."""

from enum import IntEnum

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.i18n import tr


class Outcome(IntEnum):
    UNDECIDED = 0
    """Passed cleaning, and there is no filter yet."""
    DUPLICATE = 1
    NO_KEYWORD = 2
    NO_TEXT = 3
    TOO_SHORT = 4
    TOO_LONG = 5
    OUT_OF_PERIOD = 6
    EXCLUDED_SOURCE = 7
    OTHER_LANGUAGE = 8
    NOT_SCORED = 9
    UNTICKED_FORMS = 10
    BELOW_THRESHOLD = 11
    LABELLED_OUT = 12
    OVERRULED_OUT = 13
    REACHES_THRESHOLD = 14
    LABELLED_IN = 15
    OVERRULED_IN = 16


CLEANED = tuple(outcome for outcome in Outcome if Outcome.DUPLICATE <= outcome < Outcome.NOT_SCORED)
EXCLUDED = tuple(outcome for outcome in Outcome if Outcome.NOT_SCORED < outcome < Outcome.REACHES_THRESHOLD)
BY_THRESHOLD = (Outcome.BELOW_THRESHOLD, Outcome.REACHES_THRESHOLD)
RELEVANT = tuple(outcome for outcome in Outcome if outcome >= Outcome.REACHES_THRESHOLD)


def is_relevant(outcomes: Integers) -> Flags:
    return outcomes >= Outcome.REACHES_THRESHOLD


def tally(outcomes: Integers) -> dict[Outcome, int]:
    return dict(zip(Outcome, np.bincount(outcomes, minlength=len(Outcome)).tolist(), strict=True))


def outcome_names() -> dict[Outcome, str]:
    return {
        Outcome.UNDECIDED: tr("Not filtered yet"),
        Outcome.DUPLICATE: tr("Duplicate"),
        Outcome.NO_KEYWORD: tr("No keyword"),
        Outcome.NO_TEXT: tr("No text"),
        Outcome.TOO_SHORT: tr("Too short"),
        Outcome.TOO_LONG: tr("Too long"),
        Outcome.OUT_OF_PERIOD: tr("Outside the period"),
        Outcome.EXCLUDED_SOURCE: tr("Source left out"),
        Outcome.OTHER_LANGUAGE: tr("Other language"),
        Outcome.NOT_SCORED: tr("Could not be scored"),
        Outcome.UNTICKED_FORMS: tr("Only unticked word forms"),
        Outcome.BELOW_THRESHOLD: tr("Score below the threshold"),
        Outcome.LABELLED_OUT: tr("Labelled not relevant"),
        Outcome.OVERRULED_OUT: tr("Dropped by hand"),
        Outcome.REACHES_THRESHOLD: tr("Score reaches the threshold"),
        Outcome.LABELLED_IN: tr("Labelled relevant"),
        Outcome.OVERRULED_IN: tr("Kept by hand"),
    }
