"""NMF: scikit-learn's, on TF-IDF."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.decomposition import non_negative_factorization
from sklearn.preprocessing import normalize

from floodgui.arrays import Floats
from floodgui.topics.kernels import least_squares
from floodgui.topics.model import ModelSpec, TopicModel
from floodgui.topics.workers import Workers


def _tfidf(counts: csr_array, idf: Floats) -> csr_array:
    values = (1 + np.log(counts.data)) * idf[counts.indices]
    return normalize(csr_array((values, counts.indices, counts.indptr), shape=counts.shape))


def train(counts: csr_array, spec: ModelSpec, workers: Workers) -> TopicModel:
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    idf = (1 + np.log((1 + counts.shape[0]) / (1 + frequency))).astype(np.float32)
    _, terms, _ = workers.call(
        lambda: non_negative_factorization(
            _tfidf(counts, idf),
            n_components=spec.topics,
            init="random",
            max_iter=spec.passes,
            tol=0,
            random_state=spec.seed,
        )
    )
    terms += 1e-12
    return TopicModel(spec, np.ascontiguousarray(terms / terms.sum(axis=1, keepdims=True)), term_weights=idf)


def topic_weights(model: TopicModel, counts: csr_array, workers: Workers) -> Floats:
    assert model.term_weights is not None
    terms = model.topic_terms
    weights = np.zeros((counts.shape[0], len(terms)), np.float32)
    workers.call(least_squares, terms @ terms.T, _tfidf(counts, model.term_weights) @ terms.T, 200, weights)
    return weights
