"""Searching models, topics and θ for the user's goal, with training labels."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Floats, Integers
from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.relevance.automatic import Choice, choose
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.evidence import weigh_evidence
from floodgui.relevance.goal import Aim, Goal
from floodgui.relevance.learning import learn_chances
from floodgui.relevance.quick_check import place_theta
from floodgui.relevance.rule import Combine, Rule, keyword_ranks, rule_scores, topics_by_probability
from floodgui.relevance.search import THETAS, best_step, best_topics, merits
from floodgui.topics.coherence import coherence

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.relevance.candidates import Candidate

RANKS = (1, 3, 5, 10, 20, 30, 50, 100, 200)
GAMMAS = (0.05, 0.02, 0.01, 0.005, 0.003, 0.002, 0.001, 0.0005)
FEWEST_OF_EACH_TO_TUNE = 2
FEWEST_TO_TUNE = 10


class Origin(StrEnum):
    """How an option's topics were chosen."""

    AUTOMATIC = "automatic"
    RANK = "rank"
    PROBABILITY = "probability"


@dataclass(frozen=True)
class Option:
    candidate: int
    rule: Rule
    origin: Origin
    setting: float | None
    """k for Origin.RANK, γ for Origin.PROBABILITY."""
    training: Confusion
    """On the labels that were tuned on, so it flatters: never a test result."""
    coherence: float
    """The mean over the model's topics."""
    share_kept: float


def tune(
    candidates: Sequence[Candidate],
    documents: Documents,
    vocabulary: Vocabulary,
    labels: Integers,
    goal: Goal,
    progress: Progress,
    among: Sequence[int] | None = None,
) -> list[Option]:
    """For each model and each way of choosing topics, the rule that serves the goal. The best comes first.

    Rules are judged on all stories, by their chances of being relevant. So the first option need not have the
    best figures on the training labels alone, which a rule can reach by luck.
    """
    _require_both_classes(labels)
    evidence = weigh_evidence(candidates, documents, vocabulary, part(progress, 0, 0.2))
    chances = learn_chances(candidates, evidence, labels)
    labelled = labels >= 0
    indices = range(len(candidates)) if among is None else among
    found = []
    for done, index in enumerate(indices):
        candidate = candidates[index]
        best: dict[Origin, tuple[float, Rule, float | None]] = {}
        for origin, setting, topics in _topic_sets(candidate, vocabulary, chances, goal):
            progress(0.2 + 0.8 * done / len(indices))
            for combine in (Combine.SUM, Combine.ANY):
                merit, rule = _with_best_theta(candidate, Rule(topics, 0.0, combine), chances, labels, goal)
                if topics and (origin not in best or merit > best[origin][0]):
                    best[origin] = merit, rule, setting
        model_coherence = float(coherence(candidate.model, documents.counts).mean())
        for origin, (merit, rule, setting) in best.items():
            kept = rule_scores(candidate.posteriors, rule) >= rule.theta
            training = Confusion.of(labels[labelled] == 1, kept[labelled])
            option = Option(index, rule, origin, setting, training, model_coherence, float(kept.mean()))
            found.append((merit, option))
    progress(1.0)
    return [option for _, option in sorted(found, key=lambda each: -each[0])]


def with_labels(
    candidates: Sequence[Candidate],
    documents: Documents,
    vocabulary: Vocabulary,
    labels: Integers,
    progress: Progress,
    among: Sequence[int] | None = None,
) -> Choice:
    """The default for any number of training labels. Few, or those of one class, only place θ."""
    each = [np.count_nonzero(labels == label) for label in (0, 1)]
    if min(each) >= FEWEST_OF_EACH_TO_TUNE and sum(each) >= FEWEST_TO_TUNE:
        best = tune(candidates, documents, vocabulary, labels, Goal(), progress, among)[0]
        return Choice(best.candidate, best.rule)
    choice = choose(candidates, documents, vocabulary, progress, among)
    scores = rule_scores(candidates[choice.candidate].posteriors, choice.rule)
    theta = place_theta(scores, choice.rule.theta, labels)
    return Choice(choice.candidate, replace(choice.rule, theta=theta))


def _require_both_classes(labels: Integers) -> None:
    if (labels < 0).all():
        raise UserError(tr("Tuning needs training labels. Label some articles first."))
    if not (labels == 0).any():
        message = tr(
            "All training labels say “relevant”, so tuning cannot learn what to drop. "
            "Label more articles, until some are not relevant."
        )
        raise UserError(message)
    if not (labels == 1).any():
        message = tr(
            "All training labels say “not relevant”, so tuning cannot learn what to keep. "
            "Label more articles, until some are relevant."
        )
        raise UserError(message)


def _topic_sets(
    candidate: Candidate, vocabulary: Vocabulary, chances: Floats, goal: Goal
) -> Iterator[tuple[Origin, float | None, tuple[int, ...]]]:
    yield Origin.AUTOMATIC, None, best_topics(candidate.posteriors, chances, goal)
    ranks = keyword_ranks(candidate.model, vocabulary, max(RANKS))
    for k in RANKS:
        yield Origin.RANK, k, tuple(np.flatnonzero(ranks <= k).tolist())
    for gamma in GAMMAS:
        yield Origin.PROBABILITY, gamma, topics_by_probability(candidate.model, vocabulary, gamma)


def _with_best_theta(
    candidate: Candidate, rule: Rule, chances: Floats, labels: Integers, goal: Goal
) -> tuple[float, Rule]:
    scores = rule_scores(candidate.posteriors, rule)
    merit = merits(scores, chances, goal)
    if goal.aim is Aim.RECALL:
        # The recall must hold on the labels themselves too, where the user can see it.
        reached = merits(scores[labels == 1], np.ones(np.count_nonzero(labels == 1)), goal) > 0
        merit[1:] *= reached[1:]
    return float(merit.max()), replace(rule, theta=float(THETAS[best_step(merit)]))
