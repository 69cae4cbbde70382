"""Train a topic model, and find the topic mix of any document."""

from types import ModuleType

import numpy as np
from scipy.sparse import csr_array

from floodgui.arrays import Floats
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress
from floodgui.topics.model import Kind, ModelSpec, TopicModel
from floodgui.topics.workers import Workers, blocks

LARGEST_SEED = 2**32 - 1
SMALLEST_PRIOR, LARGEST_PRIOR = 1e-6, 1000
LARGE_CORPUS = 5000
DOCUMENTS_PER_BATCH = 5000


def default_passes(kind: Kind, n_documents: int) -> int:
    """More passes than these cost time without filtering measurably better."""
    for_small, for_large = (20, 10) if kind == Kind.LDA else (30, 15)
    return for_small if n_documents < LARGE_CORPUS else for_large


def fit(counts: csr_array, spec: ModelSpec, progress: Progress) -> TopicModel:
    """Train on a documents x terms matrix of counts. Empty documents are ignored."""
    _check_settings(spec)
    with Workers(progress) as workers:
        counts = workers.call(_standardised, counts)
        # Dropping the pointers of empty rows spares a copy of the matrix.
        pointers = np.unique(counts.indptr)
        counts = csr_array(
            (counts.data, counts.indices, pointers), shape=(len(pointers) - 1, counts.shape[1])
        )
        _check_size(counts, spec.topics)
        model = workers.call(_engine, spec.kind).train(counts, spec, workers)
    progress(1.0)
    return model


def posteriors(model: TopicModel, counts: csr_array, progress: Progress) -> Floats:
    """Each document's shares of the topics, or NaN where the model knows none of its words."""
    if counts.shape[1] != model.topic_terms.shape[1]:
        raise ValueError("The counts were not made with the model's vocabulary.")
    weights = np.empty((counts.shape[0], len(model.topic_terms)), np.float32)
    with Workers(progress) as workers:
        engine = workers.call(_engine, model.spec.kind)
        for start, stop in blocks(len(weights), DOCUMENTS_PER_BATCH):
            workers.fraction = start / len(weights)
            batch = engine.topic_weights(model, _standardised(counts[start:stop]), workers)
            totals = batch.sum(axis=1, keepdims=True)
            weights[start:stop] = batch / np.where(totals > 0, totals, np.nan)
    progress(1.0)
    return weights


def _engine(kind: Kind) -> ModuleType:
    """Imported on first use, since the libraries are slow to load."""
    if kind == Kind.LDA:
        from floodgui.topics import lda

        return lda
    from floodgui.topics import nmf

    return nmf


def _standardised(counts: csr_array) -> csr_array:
    """One set of types, so that each kernel is compiled once, and no stored zeros."""
    arrays = counts.data.astype(np.float32), counts.indices.astype(np.int32), counts.indptr.astype(np.int32)
    copy = csr_array(arrays, shape=counts.shape)
    copy.sum_duplicates()
    copy.eliminate_zeros()
    return copy


def _check_settings(spec: ModelSpec) -> None:
    if spec.topics < 2:
        raise UserError(tr("A model needs at least 2 topics. Choose more topics."))
    if spec.passes < 1:
        raise UserError(tr("Training needs at least 1 pass. Choose more passes."))
    if not 0 <= spec.seed <= LARGEST_SEED:
        message = tr("The seed must be a whole number from 0 to {largest}. Choose another seed.")
        raise UserError(message.format(largest=number(LARGEST_SEED)))
    if any(
        prior is not None and not SMALLEST_PRIOR <= prior <= LARGEST_PRIOR for prior in (spec.alpha, spec.eta)
    ):
        message = tr(
            "The priors must lie between {smallest} and {largest}. Change them, or leave them automatic."
        )
        raise UserError(message.format(smallest=number(SMALLEST_PRIOR, 6), largest=number(LARGEST_PRIOR)))
    if spec.learn_priors and (spec.alpha is not None or spec.eta is not None):
        raise UserError(
            tr("The priors can be either set or learned. Leave them automatic, or switch off learning.")
        )


def _check_size(counts: csr_array, topics: int) -> None:
    most = min(counts.shape[0], int(np.count_nonzero(np.bincount(counts.indices))))
    if most < 2:
        raise UserError(
            tr("There are too few articles or different words to find topics. Add more articles.")
        )
    if topics > most:
        message = tr(
            "These articles allow at most {most} topics, not {topics}. Choose fewer topics or add articles."
        )
        raise UserError(message.format(most=number(most), topics=number(topics)))
