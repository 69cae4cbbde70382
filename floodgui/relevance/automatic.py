"""The choice of model, topics and θ with no labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from scipy.special import expit

from floodgui.progress import Progress, part
from floodgui.relevance.evidence import MIXED_SHARE, weigh_evidence
from floodgui.relevance.goal import Goal
from floodgui.relevance.rule import Combine, Rule, rule_scores
from floodgui.relevance.search import LOG_ODDS_AT_THETA, THETAS, best_step, best_topics, merits

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.relevance.candidates import Candidate

# Log odds of relevance for each unit of strength. Steep, so that the rule follows the evidence's cut closely.
SLOPE = 6.0


@dataclass(frozen=True)
class Choice:
    candidate: int
    rule: Rule


def choose(
    candidates: Sequence[Candidate],
    documents: Documents,
    vocabulary: Vocabulary,
    progress: Progress,
    among: Sequence[int] | None = None,
) -> Choice:
    """The plain rule on one model that agrees best with the evidence from all the models."""
    evidence = weigh_evidence(candidates, documents, vocabulary, part(progress, 0, 0.3))
    chances = expit(SLOPE * evidence.margins() + LOG_ODDS_AT_THETA)
    # Even in a corpus that looks clean, the ticked topics tell strong stories from weak ones, and only θ is
    # lenient. So if the guess was wrong, raising θ is enough to put it right.
    ranking = expit(SLOPE * evidence.margins(MIXED_SHARE) + LOG_ODDS_AT_THETA)
    indices = range(len(candidates)) if among is None else among
    found = []
    for done, index in enumerate(indices):
        progress(0.3 + 0.7 * done / len(indices))
        posteriors = candidates[index].posteriors
        topics = best_topics(posteriors, ranking, Goal())
        scores = rule_scores(posteriors, Rule(topics, 0.0, Combine.SUM))
        merit = merits(scores, chances, Goal())
        rule = Rule(topics, float(THETAS[best_step(merit)]), Combine.SUM)
        found.append((merit.max() + merits(scores, ranking, Goal()).max(), Choice(index, rule)))
    progress(1.0)
    return max(found, key=lambda each: each[0])[1]
