"""Trained topic models: storing them, and loading one with what the window shows of its topics."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Floats, Integers
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.project.state import Training
from floodgui.relevance.rule import Rule, keyword_columns, keyword_probabilities
from floodgui.topics.model import ModelSpec, TopicModel
from floodgui.workflow.cleaning import Selection
from floodgui.workflow.scoring import Scored, score_documents, store_scores, stored_scores
from floodgui.workflow.study import Study

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.relevance.candidates import Candidate

SHOWN_TERMS = 20
SHOWN_STORIES = 25


@dataclass(frozen=True)
class Groundwork:
    """What the models of one training run share."""

    basis: str
    """A fingerprint of the keywords and word settings. A model with another one is out of date."""
    stories: str
    """A fingerprint of the stories that there were."""
    training: Training
    vocabulary: int
    sample: int
    """These two are numbers of stored items."""
    sample_size: int
    tried: tuple[ModelSpec, ...]
    seconds: float


@dataclass(frozen=True)
class ModelRecord:
    groundwork: Groundwork
    spec: ModelSpec
    weights: int
    automatic: Rule
    """The choice made without labels."""
    coherence: float


@dataclass(frozen=True)
class Term:
    text: str
    probability: float
    is_keyword: bool


@dataclass(frozen=True)
class Topic:
    terms: tuple[Term, ...]
    keyword_probability: float
    """Of all ticked forms together."""
    by_keyword: tuple[float, ...]
    share: float
    top_stories: tuple[int, ...]

    @property
    def default_name(self) -> str:
        return ", ".join(term.text for term in self.terms[:3])


@dataclass(frozen=True, eq=False)
class LoadedModel:
    number: int
    record: ModelRecord
    model: TopicModel
    vocabulary: Vocabulary
    posteriors: Floats
    """Stories by topics."""
    topics: tuple[Topic, ...]


def describe_spec(spec: ModelSpec) -> str:
    return tr("{kind}, {count} topics").format(kind=spec.kind.upper(), count=spec.topics)


def model_records(study: Study, query: int) -> dict[int, ModelRecord]:
    shelves = study.project.shelves
    return {number: shelves.get(number, ModelRecord) for number in shelves.numbers(f"models/{query}")}


def save_model(
    study: Study,
    query: int,
    groundwork: Groundwork,
    candidate: Candidate,
    rows: Integers,
    automatic: Rule,
    coherence: float,
) -> int:
    shelves = study.project.shelves
    weights = shelves.add("weights", candidate.model)
    store_scores(study, weights, Scored(rows, candidate.posteriors))
    record = ModelRecord(groundwork, candidate.model.spec, weights, automatic, coherence)
    return shelves.add(f"models/{query}", record)


def load_vocabulary(study: Study, groundwork: Groundwork) -> Vocabulary:
    from floodgui.corpus.vocabulary import Vocabulary

    number = groundwork.vocabulary
    return study.remember("vocabulary", number, partial(study.project.shelves.get, number, Vocabulary))


def load_model(study: Study, number: int, selection: Selection, progress: Progress) -> LoadedModel:
    def load() -> LoadedModel:
        record = study.project.shelves.get(number, ModelRecord)
        model = study.project.shelves.get(record.weights, TopicModel)
        vocabulary = load_vocabulary(study, record.groundwork)

        def infer(documents: Documents, progress: Progress) -> Floats:
            from floodgui.topics.fitting import posteriors

            return posteriors(model, documents.counts, progress)

        mixes = stored_scores(
            study,
            record.weights,
            selection.leaders,
            record.spec.topics,
            lambda rows: score_documents(study, vocabulary, rows, infer, progress),
        )
        return LoadedModel(number, record, model, vocabulary, mixes, _topics(model, vocabulary, mixes))

    return study.remember("model", (number, selection.fingerprint), load)


def _topics(model: TopicModel, vocabulary: Vocabulary, posteriors: Floats) -> tuple[Topic, ...]:
    columns = keyword_columns(vocabulary)
    by_keyword = keyword_probabilities(model, vocabulary)
    scored = np.flatnonzero(~np.isnan(posteriors[:, 0]))
    topics = []
    for topic, probabilities in enumerate(model.topic_terms):
        shares = posteriors[scored, topic]
        top = (
            np.argpartition(-shares, min(SHOWN_STORIES, len(shares) - 1))[:SHOWN_STORIES]
            if len(shares)
            else scored
        )
        terms = [
            Term(vocabulary.terms[term], float(probabilities[term]), term in columns)
            for term in model.top_terms(topic, SHOWN_TERMS)
        ]
        topics.append(
            Topic(
                tuple(terms),
                float(probabilities[columns].sum()),
                tuple(by_keyword[topic].tolist()),
                float(shares.sum(dtype=np.float64) / max(1, len(shares))),
                tuple(scored[top[np.argsort(-shares[top], kind="stable")]].tolist()),
            )
        )
    return tuple(topics)
