"""Which stories to read next, and saving what the reader says of them."""

from collections.abc import Collection

import numpy as np

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.project.labels import Coder, Label, Purpose, Verdict
from floodgui.relevance.quick_check import pick_stories, place_theta
from floodgui.workflow.holdout import open_for_training
from floodgui.workflow.quality import coder_agreement
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


def save_label(
    study: Study, snapshot: Snapshot, story: int, verdict: Verdict, purpose: Purpose, coder: Coder
) -> None:
    study.project.labels.save(
        snapshot.query, [Label(int(snapshot.selection.leaders[story]), verdict, purpose, coder)]
    )


def for_quick_check(study: Study, snapshot: Snapshot, count: int) -> list[int]:
    _, decisions = snapshot.current_filter()
    eligible = open_for_training(study, snapshot)
    return pick_stories(
        decisions.filter_scores, decisions.threshold, eligible, snapshot.state.training.seed, count
    ).tolist()


def supported_theta(snapshot: Snapshot) -> float:
    """Where the training labels would put θ."""
    _, decisions = snapshot.current_filter()
    labels = snapshot.verdicts.for_learning(np.arange(len(decisions.scores)))
    return place_theta(decisions.filter_scores, decisions.threshold, labels)


def most_informative(
    study: Study, snapshot: Snapshot, waiting: Collection[int], count: int, progress: Progress
) -> list[int]:
    """The stories from which the refined classifier would learn most, apart from those already waiting."""
    from floodgui.relevance.picking import pick_next
    from floodgui.relevance.refined import fit_draft, refined_scores
    from floodgui.workflow.refining import pool_features

    features = pool_features(study, snapshot, part(progress, 0, 0.9))
    pool = features.pool
    draft = fit_draft(features.space, features.matrix, pool.labels, part(progress, 0.9, 1))
    is_open = open_for_training(study, snapshot)
    is_open[list(waiting)] = False
    eligible = (pool.stories >= 0) & is_open[pool.stories]
    scores = refined_scores(draft, features.matrix)
    picked = pick_next(scores, draft.threshold, pool.labels, eligible, features.seed, count)
    return list(dict.fromkeys(pool.stories[picked].tolist()))


def for_second_coder(snapshot: Snapshot) -> list[int]:
    by_coder = snapshot.verdicts.by_coder
    return [story for story in by_coder[Coder.FIRST] if story not in by_coder[Coder.SECOND]]


def unsettled(snapshot: Snapshot) -> list[int]:
    found = coder_agreement(snapshot)
    return (
        [story for story in found[1] if story not in snapshot.verdicts.by_coder[Coder.SETTLED]]
        if found
        else []
    )


def at_least_one(stories: list[int]) -> list[int]:
    if not stories:
        raise UserError(tr("No articles are left for this kind of label."))
    return stories


def can_refine(snapshot: Snapshot) -> bool:
    from floodgui.relevance.refined import enough_labels

    stories = np.array(list(snapshot.verdicts.training), np.int64)
    return enough_labels(snapshot.verdicts.for_learning(stories[~snapshot.unticked_only[stories]]))
