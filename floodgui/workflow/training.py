"""Step 3: training topic models, and choosing among them without labels."""

from dataclasses import dataclass, replace

import numpy as np

from floodgui.arrays import Integers
from floodgui.corpus.documents import Documents
from floodgui.corpus.vocabulary import Vocabulary, build_vocabulary
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress, part
from floodgui.project.state import Method, Training
from floodgui.relevance.automatic import choose
from floodgui.relevance.candidates import Candidate, candidate_specs, fit_candidates
from floodgui.relevance.rule import Rule
from floodgui.relevance.sampling import random_order
from floodgui.topics.coherence import coherence
from floodgui.topics.model import ModelSpec
from floodgui.workflow.matching import Matches
from floodgui.workflow.models import Groundwork, load_model, load_vocabulary, save_model
from floodgui.workflow.refresh import before_models
from floodgui.workflow.scoring import read_documents
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

FEWEST_STORIES = 20


@dataclass(frozen=True, eq=False)
class Fitted:
    """The models of one training run, with the stories that they were fitted on."""

    groundwork: Groundwork
    vocabulary: Vocabulary
    documents: Documents
    candidates: list[Candidate]


def train(study: Study, query: int, progress: Progress) -> None:
    snapshot = before_models(study, query, part(progress, 0, 0.02))
    matches = _ready_for_training(snapshot)
    settings = snapshot.state.training
    eligible = np.flatnonzero(~snapshot.unticked_only)
    # The test sample is drawn from the same keys, so the two need different seeds.
    order = random_order(snapshot.selection.keys[eligible], settings.seed + 1)
    sample = snapshot.selection.leaders[eligible[order[: settings.max_stories]]]
    # Scoring the stories outside the sample is quick, but there may be fifty times as many.
    fitted_at = 1 / (1 + 0.02 * (len(eligible) / len(sample) - 1))
    fitting = part(progress, 0.02, fitted_at)

    preparing = part(fitting, 0, 0.15, tr("Preparing the words"))
    vocabulary = build_vocabulary(
        lambda: study.index.blocks(sample, part(preparing, 0, 0.7)),
        study.index.lexicon,
        matches.query.keywords,
        matches.ticked_forms,
        snapshot.language,
        snapshot.state.preparation,
        part(preparing, 0.7, 0.8),
    )
    documents = read_documents(study, vocabulary, sample, part(preparing, 0.8, 1))
    specs = specs_for(settings, len(sample))
    candidates = fit_candidates(documents, specs, part(fitting, 0.15, 0.93))
    choice = choose(candidates, documents, vocabulary, part(fitting, 0.93, 1, tr("Choosing the topics")))

    shelves = study.project.shelves
    groundwork = Groundwork(
        basis=snapshot.basis,
        stories=snapshot.selection.fingerprint,
        training=settings,
        vocabulary=shelves.add("vocabularies", vocabulary),
        sample=shelves.add("samples", sample),
        sample_size=len(sample),
        tried=tuple(specs),
    )
    fitted = Fitted(groundwork, vocabulary, documents, candidates)
    study.remember("fitted", (groundwork.sample, specs), lambda: fitted)
    model = keep_candidate(study, query, fitted, choice.candidate, choice.rule)
    load_model(study, model, snapshot.selection, part(progress, fitted_at, 1))
    study.change(query, tr("Train"), model=model, method=Method.TOPICS)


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
        sample: Integers = study.project.shelves.get(groundwork.sample, np.ndarray)
        documents = read_documents(
            study, vocabulary, sample, part(progress, 0, 0.1, tr("Preparing the words"))
        )
        return Fitted(
            groundwork, vocabulary, documents, fit_candidates(documents, specs, part(progress, 0.1, 1))
        )

    return study.remember("fitted", (groundwork.sample, specs), fit)


def is_trained(snapshot: Snapshot) -> bool:
    """Whether training again would only give the same model."""
    return (
        snapshot.model is not None
        and not snapshot.is_out_of_date
        and not snapshot.articles_changed
        and snapshot.model.record.groundwork.training == snapshot.state.training
    )


def _ready_for_training(snapshot: Snapshot) -> Matches:
    if not len(snapshot.selection.rows):
        raise UserError(tr("There are no articles yet. Go to Articles, and add your files."))
    if snapshot.matches is None or not snapshot.matches.query.keywords:
        raise UserError(
            tr("There are no keywords yet. Go to Keywords, and choose a hazard or type your own.")
        )
    if not snapshot.matches.hits.forms:
        raise UserError(
            tr(
                "No article contains any of the keywords ({keywords}). Check their spelling, the language and "
                "the text column. A * stands for any letters, as in *flut*."
            ).format(keywords=" ".join(snapshot.state.keywords.split()))
        )
    if not snapshot.matches.with_ticked_form:
        raise UserError(
            tr("No article is left that has a ticked word form. Tick some, or loosen the cleaning.")
        )
    stories = int((~snapshot.unticked_only).sum())
    if stories < FEWEST_STORIES:
        raise UserError(
            tr(
                "Too few articles to find topics in: {count} different ones, where at least {fewest} are "
                "needed. Add more articles, or simply read these."
            ).format(count=number(stories), fewest=number(FEWEST_STORIES))
        )
    return snapshot.matches
