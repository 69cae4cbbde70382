"""The random sample that is kept for testing, and a record of every look at its results.

The record is no part of the history of choices, so Undo cannot erase it.
"""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.project.codec import fingerprint
from floodgui.project.labels import Coder, Label, Purpose, Verdict
from floodgui.project.state import Method
from floodgui.relevance.sampling import labels_needed, random_order
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

TEST_SEED = 0
MOST_SET_ASIDE = 3000
FURTHER_LABELS = 50


@dataclass(frozen=True)
class Look:
    filter: str
    verdicts: dict[int, Verdict]
    """By article row."""


def sample_order(study: Study, snapshot: Snapshot) -> Integers:
    """All stories, in the order in which they join the test sample."""
    selection = snapshot.selection
    return study.remember("test order", selection.keys, lambda: random_order(selection.keys, TEST_SEED))


def count_set_aside(snapshot: Snapshot) -> int:
    return min(len(snapshot.selection.leaders) // 2, MOST_SET_ASIDE)


def labels_wanted(snapshot: Snapshot, margin: float) -> int:
    """How many test labels give precision and recall to within this margin."""
    decisions = snapshot.decisions
    assert decisions is not None
    ranked = len(decisions.ranked)
    share_kept = (ranked - decisions.place(decisions.threshold)) / max(1, ranked)
    return labels_needed(margin, share_kept, len(decisions.scores))


def labels_missing(snapshot: Snapshot, margin: float) -> int:
    """The size of the next round of test labels."""
    missing = min(labels_wanted(snapshot, margin), count_set_aside(snapshot)) - len(snapshot.verdicts.test)
    return missing if missing > 0 else FURTHER_LABELS


def open_for_training(study: Study, snapshot: Snapshot) -> Flags:
    """The stories that may be picked: unlabelled, in need of a classifier, and not set aside for testing."""
    order = sample_order(study, snapshot)
    is_open = ~snapshot.unticked_only
    is_open[order[: count_set_aside(snapshot)]] = False
    is_open[list(snapshot.verdicts.labelled)] = False
    return is_open


def next_for_testing(study: Study, snapshot: Snapshot, count: int) -> list[int]:
    order = sample_order(study, snapshot)
    return order[~np.isin(order, [*snapshot.verdicts.training, *snapshot.verdicts.test])][:count].tolist()


def gaps(study: Study, snapshot: Snapshot) -> int:
    """How many stories the test labels pass over. With none, they are a random sample of all stories."""
    order = sample_order(study, snapshot)
    tested = np.isin(order, list(snapshot.verdicts.test))
    if not tested.any():
        return 0
    used_up = [
        snapshot.selection.story_of(row)
        for rows in study.project.shelves.values(f"used tests/{snapshot.query}", list[int])
        for row in rows
    ]
    last = np.flatnonzero(tested)[-1]
    passed_over = order[:last][~tested[:last]]
    return int((~np.isin(passed_over, [story for story in used_up if story is not None])).sum())


def filter_fingerprint(snapshot: Snapshot) -> str:
    state = snapshot.state
    deciders = [
        (state.model, snapshot.rule) if method is Method.TOPICS else state.classifiers[method]
        for method in state.deciders(state.method)
    ]
    return fingerprint(deciders, state.unticked_forms, state.cleaning, state.mentions_count)


def looks(study: Study, snapshot: Snapshot) -> list[Look]:
    return list(study.project.shelves.values(f"looks/{snapshot.query}/", Look))


def current_look(snapshot: Snapshot) -> Look:
    leaders = snapshot.selection.leaders
    verdicts = {int(leaders[story]): verdict for story, verdict in snapshot.verdicts.test.items()}
    return Look(filter_fingerprint(snapshot), verdicts)


def record_look(study: Study, snapshot: Snapshot) -> None:
    look = current_look(snapshot)
    if look.verdicts and look not in looks(study, snapshot):
        study.project.shelves.add(f"looks/{snapshot.query}/", look)


def draw_fresh_sample(study: Study, snapshot: Snapshot) -> None:
    """The test labels so far become training labels, and testing goes on with stories never seen."""
    verdicts = current_look(snapshot).verdicts
    project = study.project
    with project.database.transaction():
        project.labels.save(
            snapshot.query,
            (Label(row, verdict, Purpose.TRAINING, Coder.FIRST) for row, verdict in verdicts.items()),
        )
        project.shelves.add(f"used tests/{snapshot.query}", list(verdicts))
        project.shelves.clear(f"looks/{snapshot.query}/")
