"""Step 3: training topic models, and choosing among them without labels."""

import time
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from floodgui.arrays import Integers
from floodgui.corpus.documents import Documents
from floodgui.corpus.lemmas import load_dictionary
from floodgui.corpus.vocabulary import Vocabulary, build_vocabulary
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.project.state import Method, Training
from floodgui.relevance.automatic import choose
from floodgui.relevance.candidates import Candidate, candidate_specs, fit_candidates
from floodgui.relevance.rule import Rule
from floodgui.relevance.sampling import random_order
from floodgui.topics.coherence import coherence
from floodgui.topics.model import ModelSpec
from floodgui.topics.workers import Workers
from floodgui.workflow.models import Groundwork, load_model, load_vocabulary, save_model
from floodgui.workflow.readiness import ready_for_training
from floodgui.workflow.refresh import before_models
from floodgui.workflow.scoring import read_documents
from floodgui.workflow.study import Study


@dataclass(frozen=True, eq=False)
class Fitted:
    """The models of one training run, with the stories that they were fitted on."""

    groundwork: Groundwork
    vocabulary: Vocabulary
    documents: Documents
    candidates: list[Candidate]


def train(study: Study, query: int, progress: Progress) -> None:
    started = time.monotonic()
    snapshot = before_models(study, query, part(progress, 0, 0.02))
    matches = ready_for_training(snapshot)
    settings = snapshot.state.training
    eligible = np.flatnonzero(~snapshot.unticked_only)
    # The test sample is drawn from the same keys, so the two need different seeds.
    order = random_order(snapshot.selection.keys[eligible], settings.seed + 1)
    sample = snapshot.selection.leaders[eligible[order[: settings.max_stories]]]
    specs = specs_for(settings, len(sample))
    preparing, fitting, choosing, scoring = _stages(
        part(progress, 0.02, 1), specs, len(sample), len(eligible)
    )

    _await_dictionary(snapshot.language, snapshot.state.preparation.lemmatise, part(preparing, 0, 0))
    vocabulary = build_vocabulary(
        lambda: study.index.blocks(sample, part(preparing, 0.3, 0.8)),
        study.index.lexicon,
        matches.query.keywords,
        matches.ticked_forms,
        snapshot.language,
        snapshot.state.preparation,
        part(preparing, 0.8, 0.9),
    )
    documents = read_documents(study, vocabulary, sample, part(preparing, 0.9, 1))
    candidates = fit_candidates(documents, specs, fitting)
    choice = choose(candidates, documents, vocabulary, choosing)

    shelves = study.project.shelves
    groundwork = Groundwork(
        basis=snapshot.basis,
        stories=snapshot.selection.fingerprint,
        training=settings,
        vocabulary=shelves.add("vocabularies", vocabulary),
        sample=shelves.add("samples", sample),
        sample_size=len(sample),
        tried=tuple(specs),
        seconds=time.monotonic() - started,
    )
    fitted = Fitted(groundwork, vocabulary, documents, candidates)
    study.remember("fitted", (groundwork.sample, specs), lambda: fitted)
    model = keep_candidate(study, query, fitted, choice.candidate, choice.rule)
    load_model(study, model, snapshot.selection, scoring)
    study.change(query, tr("Train"), model=model, method=Method.TOPICS)


def _stages(progress: Progress, specs: list[ModelSpec], sampled: int, stories: int) -> list[Progress]:
    """Shares of the progress bar, from the seconds that each stage takes on two cores."""
    full = sampled / 20_000
    seconds = [
        (1.3 + 3.2 * full**0.6, tr("Preparing the words")),
        (1.2 + full**0.8 * sum(spec.passes * (spec.topics + 15) for spec in specs) / 350, ""),
        (0.12 * full**0.5 * len(specs), tr("Choosing the topics")),
        # Later stories bring fewer new words to lemmatise.
        (0.1 + 1.7 * ((stories - sampled) / 20_000) ** 0.85, ""),
    ]
    edges = np.cumsum([0, *(length for length, _ in seconds)])
    bounds = pairwise((edges / edges[-1]).tolist())
    return [part(progress, *stretch, name) for stretch, (_, name) in zip(bounds, seconds, strict=True)]


def _await_dictionary(language: str, is_needed: bool, progress: Progress) -> None:
    """In another thread, so that Cancel acts meanwhile."""
    if is_needed:
        with Workers(progress) as workers:
            workers.call(load_dictionary, language)


def keep_candidate(study: Study, query: int, fitted: Fitted, candidate: int, automatic: Rule) -> int:
    chosen = fitted.candidates[candidate]
    quality = float(coherence(chosen.model, fitted.documents.counts).mean())
    return save_model(study, query, fitted.groundwork, chosen, fitted.documents.rows, automatic, quality)


def specs_for(settings: Training, stories: int) -> list[ModelSpec]:
    specs = candidate_specs(stories, settings.seed, settings.kind, settings.topics, settings.passes)
    return [
        replace(spec, alpha=settings.alpha, eta=settings.eta, learn_priors=settings.learn_priors)
        for spec in specs
    ]


def refit(study: Study, groundwork: Groundwork, specs: list[ModelSpec], progress: Progress) -> Fitted:
    """Only the chosen model is stored. The same seeds give the others again when labels call for them."""

    def fit() -> Fitted:
        vocabulary = load_vocabulary(study, groundwork)
        _await_dictionary(vocabulary.rule.language, vocabulary.rule.lemmatise, part(progress, 0, 0))
        sample: Integers = study.project.shelves.get(groundwork.sample, np.ndarray)
        documents = read_documents(
            study, vocabulary, sample, part(progress, 0, 0.1, tr("Preparing the words"))
        )
        return Fitted(
            groundwork, vocabulary, documents, fit_candidates(documents, specs, part(progress, 0.1, 1))
        )

    return study.remember("fitted", (groundwork.sample, specs), fit)
