"""Better topics and θ from the training labels."""

from dataclasses import dataclass, replace

from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.project.state import Method, QueryState
from floodgui.relevance.automatic import choose
from floodgui.relevance.goal import Goal
from floodgui.relevance.rule import Rule
from floodgui.relevance.stability import Stability, stability
from floodgui.relevance.tuning import Option, tune, with_labels
from floodgui.workflow.pool import gather_pool, tried_specs, wide_specs
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study
from floodgui.workflow.training import Fitted, keep_candidate


@dataclass(frozen=True, eq=False)
class Tuning:
    fitted: Fitted
    options: list[Option]
    stability: Stability
    """Of the first option, which is the best."""


def search_rules(study: Study, snapshot: Snapshot, goal: Goal, progress: Progress) -> Tuning:
    pool = gather_pool(study, snapshot, wide_specs(snapshot), part(progress, 0, 0.5))
    candidates, vocabulary = pool.candidates(part(progress, 0.5, 0.5)), pool.fitted.vocabulary
    comparing = part(progress, 0.5, 0.6, tr("Comparing models, topics and θ"))
    options = tune(candidates, pool.documents, vocabulary, pool.labels, goal, comparing)
    repeating = part(progress, 0.6, 1, tr("Trying other seeds"))
    steadiness = stability(candidates, options[0], pool.documents, vocabulary, pool.labels, goal, repeating)
    return Tuning(pool.fitted, options, steadiness)


def learn_rule(study: Study, snapshot: Snapshot, progress: Progress) -> None:
    """Move from the automatic choice as far as the training labels support, however few they are."""
    pool = gather_pool(study, snapshot, tried_specs(snapshot), part(progress, 0, 0.6))
    candidates = pool.candidates(part(progress, 0.6, 0.6))
    choice = with_labels(
        candidates, pool.documents, pool.fitted.vocabulary, pool.labels, part(progress, 0.6, 0.9)
    )
    adopt_rule(study, snapshot, pool.fitted, choice.candidate, choice.rule, part(progress, 0.9, 1))


def adopt_rule(
    study: Study, snapshot: Snapshot, fitted: Fitted, candidate: int, rule: Rule, progress: Progress
) -> None:
    identity = fitted.groundwork.sample, fitted.candidates[candidate].model.spec
    stored = {(record.groundwork.sample, record.spec): number for number, record in snapshot.models.items()}
    model = stored.get(identity)
    if model is None:
        automatic = choose(
            fitted.candidates, fitted.documents, fitted.vocabulary, progress, among=[candidate]
        )
        model = keep_candidate(study, snapshot.query, fitted, candidate, automatic.rule)

    def edit(state: QueryState) -> QueryState:
        rules, labels = (
            {**state.rules, model: rule},
            {**state.placed_with, model: snapshot.training_fingerprint},
        )
        return replace(state, model=model, rules=rules, placed_with=labels, method=Method.TOPICS)

    study.project.queries.change(snapshot.query, tr("Tune topics and θ"), edit)
