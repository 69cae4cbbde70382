"""Non-negative matrix factorisation: scikit-learn's least-squares fit to TF-IDF."""

import numpy as np
from scipy.sparse import csr_array
from sklearn.decomposition import non_negative_factorization
from threadpoolctl import ThreadpoolController

from floodgui.arrays import Floats
from floodgui.topics.lanes import compiled
from floodgui.topics.model import ModelSpec, TopicModel
from floodgui.topics.weighting import inverse_document_frequencies, tfidf
from floodgui.topics.workers import Workers, blocks

# Roughly the multiplications in one call of the library: a fraction of a second.
WORK_PER_STEP = 500_000_000
MOST_SCORING_SWEEPS = 200
SCORING_TOLERANCE = 1e-5

_LIBRARIES = ThreadpoolController()


def train(counts: csr_array, spec: ModelSpec, workers: Workers) -> TopicModel:
    idf = inverse_document_frequencies(counts)
    weighted = workers.call(tfidf, counts, idf)

    def step(weights: Floats | None, terms: Floats | None, passes: int) -> tuple[Floats, Floats]:
        init = "random" if terms is None else "custom"
        return non_negative_factorization(
            weighted, weights, terms, spec.topics, init=init, max_iter=passes, tol=0, random_state=spec.seed
        )[:2]

    # BLAS adds in an order that depends on its number of threads.
    with _LIBRARIES.limit(limits=1, user_api="blas"):
        weights, terms = workers.call(step, None, None, 1)
        passes_per_step = max(
            1, WORK_PER_STEP // ((counts.nnz + sum(counts.shape) * spec.topics) * spec.topics)
        )
        for done in range(1, spec.passes, passes_per_step):
            workers.fraction = done / spec.passes
            weights, terms = workers.call(step, weights, terms, min(passes_per_step, spec.passes - done))
        topic_terms = np.ascontiguousarray(terms)
        mass = topic_terms.sum(axis=1)
        topic_terms[mass == 0] = 1  # Very repetitive texts can leave a topic empty.
        topic_terms /= topic_terms.sum(axis=1, keepdims=True)
        overlaps = topic_terms @ topic_terms.T
    return TopicModel(spec, topic_terms, topic_mass=mass, term_weights=idf, overlaps=overlaps)


def topic_weights(model: TopicModel, counts: csr_array, workers: Workers) -> Floats:
    """The best non-negative fit to each document. Topics sum to 1, so the weights include each topic's mass.

    scikit-learn's `transform` stops when the whole batch has converged, so a row would depend on the others.
    """
    assert model.topic_mass is not None and model.term_weights is not None and model.overlaps is not None
    idf, overlaps = model.term_weights, np.array(model.overlaps, np.float64)
    term_topics = np.ascontiguousarray(model.topic_terms.T)
    term_topics[:, model.topic_mass == 0] = 0

    def solve(start: int, stop: int) -> Floats:
        projections = (tfidf(counts[start:stop], idf) @ term_topics).astype(np.float64)
        weights = np.zeros_like(projections)
        _descend(overlaps, projections, weights)
        return weights

    documents = counts.shape[0]
    return np.vstack(workers.map(solve, blocks(documents, max(500, -(-documents // workers.threads)))))


@compiled
def _descend(overlaps: Floats, residuals: Floats, weights: Floats) -> None:
    """Coordinate descent, one document at a time. The residuals start as the projections on the topics."""
    topics = len(overlaps)
    for document in range(len(weights)):
        residual, weight = residuals[document], weights[document]
        for _ in range(MOST_SCORING_SWEEPS):
            moved = size = 0.0
            for topic in range(topics):
                change = max(residual[topic] / overlaps[topic, topic], -weight[topic])
                if change != 0:
                    weight[topic] += change
                    moved += abs(change)
                    for other in range(topics):
                        residual[other] -= change * overlaps[topic, other]
                size += weight[topic]
            if moved <= SCORING_TOLERANCE * size:
                break
