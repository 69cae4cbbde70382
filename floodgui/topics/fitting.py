"""Train a topic model, and find the topic mix of any document."""

import math
from types import ModuleType

import numpy as np
from scipy.sparse import csr_array

from floodgui.arrays import Floats
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress
from floodgui.topics.model import Kind, ModelSpec, TopicModel
from floodgui.topics.workers import Workers

LARGEST_SEED = 2**32 - 1


def default_passes(kind: Kind, n_documents: int) -> int:
    return 20 if kind == Kind.LDA else 40


def fit(counts: csr_array, spec: ModelSpec, progress: Progress) -> TopicModel:
    """Train on a documents x terms matrix of counts. Empty documents are ignored."""
    counts = _standardised(counts)
    counts = counts[np.diff(counts.indptr) > 0]
    _check_settings(spec)
    _check_size(counts, spec.topics)
    with Workers(progress) as workers:
        model = workers.call(_engine, spec.kind).train(counts, spec, workers)
    progress(1.0)
    return model


def posteriors(model: TopicModel, counts: csr_array, progress: Progress) -> Floats:
    """Each document's shares of the topics, or NaN where the model knows none of its words."""
    if counts.shape[1] != model.topic_terms.shape[1]:
        raise ValueError("The counts were not made with the model's vocabulary.")
    with Workers(progress) as workers:
        weights = workers.call(_engine, model.spec.kind).topic_weights(model, _standardised(counts), workers)
    weights[np.diff(counts.indptr) == 0] = 0
    totals = weights.sum(axis=1, keepdims=True)
    weights /= np.where(totals > 0, totals, np.nan)
    progress(1.0)
    return weights


def _engine(kind: Kind) -> ModuleType:
    """Imported on first use, since the libraries are slow to load."""
    from floodgui.topics import lda, nmf

    return lda if kind == Kind.LDA else nmf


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
    if any(prior is not None and not 0 < prior < math.inf for prior in (spec.alpha, spec.eta)):
        raise UserError(tr("The priors alpha and eta must be above 0. Raise them, or leave them automatic."))


def _check_size(counts: csr_array, topics: int) -> None:
    most = min(counts.shape[0], np.count_nonzero(np.bincount(counts.indices)))
    if most < 2:
        raise UserError(
            tr("There are too few articles or different words to find topics. Add more articles.")
        )
    if topics > most:
        message = tr(
            "These articles allow at most {most} topics, not {topics}. Choose fewer topics, or add more articles."
        )
        raise UserError(message.format(most=number(most), topics=number(topics)))
