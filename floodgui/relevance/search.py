"""Finding the topics and θ that best serve a goal, given each story's chance of being relevant."""

import numpy as np

from floodgui.arrays import Floats, Integers
from floodgui.relevance.goal import Aim, Goal
from floodgui.relevance.rule import Combine, Rule, rule_scores

THETAS = np.arange(1001) / 1000
"""Every θ that the program proposes: three decimals, as the user will write it down."""
LOG_ODDS_AT_THETA = -0.4
"""F1 is highest with the cut where stories have a chance of about 40%, not 50%."""


def theta_steps(scores: Floats) -> Integers:
    """For each score, the position in THETAS of the highest θ that keeps it."""
    return np.searchsorted(THETAS, scores, side="right") - 1


def totals_kept(steps: Integers, values: Floats | None = None) -> Floats:
    """For each θ, the number of stories kept, or the sum of their values."""
    return np.cumsum(np.bincount(steps, values, minlength=len(THETAS))[::-1], dtype=float)[::-1]


def merits(scores: Floats, chances: Floats, goal: Goal) -> Floats:
    """How well each θ can be expected to serve the goal, 1 being perfect. Unscored stories are left out."""
    scored = ~np.isnan(scores)
    steps = theta_steps(scores[scored])
    kept, hits = np.maximum(totals_kept(steps), 1), totals_kept(steps, chances[scored])
    relevant = max(hits[0], 1e-9)
    match goal.aim:
        case Aim.F1:
            return 2 * hits / (kept + relevant)
        case Aim.BALANCED:
            return hits / np.maximum(kept, relevant)
        case Aim.PRECISION:
            return 1.25 * hits / (kept + 0.25 * relevant)
        case Aim.RECALL:
            return np.where(hits >= goal.min_recall * relevant, hits / kept, 0.0)


def best_step(merit: Floats) -> int:
    """The middle one of equally good θs, which leaves most room for stories that were not seen."""
    best = np.flatnonzero(merit == merit.max())
    # Keeping everything is said most plainly, and most safely, by θ = 0.
    return 0 if best[0] == 0 else int(best[len(best) // 2])


def best_topics(posteriors: Floats, chances: Floats, goal: Goal) -> tuple[int, ...]:
    """Topics whose sum serves the goal: those richest in relevant stories, then single changes."""

    def merit(topics: frozenset[int]) -> float:
        scores = rule_scores(posteriors, Rule(tuple(topics), 0.0, Combine.SUM))
        return float(merits(scores, chances, goal).max())

    mix = np.nan_to_num(posteriors)
    order = np.argsort(-(chances @ mix) / (mix.sum(axis=0) + 1), kind="stable").tolist()
    chosen = max((frozenset(order[:size]) for size in range(1, len(order))), key=merit)
    reached = merit(chosen)
    for topic in order:
        changed = chosen ^ {topic}
        if changed and (gained := merit(changed)) > reached + 0.002:
            chosen, reached = changed, gained
    return tuple(sorted(chosen))
