"""Latent Dirichlet allocation: the training schedule, and scoring with a stored model."""

from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array

from floodgui.arrays import Floats
from floodgui.topics import lda_steps
from floodgui.topics.lanes import aligned_zeros
from floodgui.topics.model import ModelSpec, TopicModel, largest
from floodgui.topics.weighting import inverse_document_frequencies, tfidf
from floodgui.topics.workers import Workers

if TYPE_CHECKING:
    from floodgui.topics.compiled_lda import CompiledLda

# Stopping early in training keeps a document from settling on topics that are not formed yet.
TRAINING_ITERATIONS = 15
# gensim's defaults.
SCORING_ITERATIONS = 50
GAMMA_THRESHOLD = 1e-3
# A document of which the topics explain fewer words than this would only be given the prior.
FEWEST_EXPLAINED_WORDS = 0.01
# A topic starts from one document in this many of its share. Small corpora have few true neighbours.
DOCUMENTS_PER_NEIGHBOUR = 25
MOST_NEIGHBOURS = 10


def train(counts: csr_array, spec: ModelSpec, workers: Workers) -> TopicModel:
    lda = workers.call(_untrained, counts, spec, workers)
    lda.train()
    topic_terms = np.ascontiguousarray(lda.state.get_lambda())
    # Terms never seen have only the prior. Scoring must not take them for evidence.
    topic_terms[:, np.bincount(counts.indices, minlength=counts.shape[1]) == 0] = 0
    mass = topic_terms.sum(axis=1, dtype=np.float64).astype(np.float32)
    return TopicModel(spec, topic_terms / mass[:, None], topic_mass=mass, alpha=lda.alpha)


def topic_weights(model: TopicModel, counts: csr_array, workers: Workers) -> Floats:
    """Each document's γ, or zeros where the topics explain none of its words."""
    assert model.topic_mass is not None and model.alpha is not None
    topics, terms = model.topic_terms.shape
    beta = aligned_zeros(terms, topics)
    np.multiply(model.topic_terms.T, model.topic_mass, out=beta[:, :topics])
    lda_steps.expect(beta, np.zeros(terms, np.float32), model.topic_mass, beta, workers)
    alpha = np.array(model.alpha, np.float32)  # A read-only array would need a second compilation.
    rows = range(counts.shape[0])
    gammas = lda_steps.infer(counts, rows, beta, alpha, SCORING_ITERATIONS, GAMMA_THRESHOLD, workers).gammas
    gammas[(gammas - alpha).sum(axis=1) < FEWEST_EXPLAINED_WORDS] = 0
    return gammas


def random_start(terms: int, topics: int, random: np.random.Generator) -> Floats:
    """gensim's start, terms x topics: Gamma(100, 1/100)."""
    return random.standard_gamma(100, (terms, topics), dtype=np.float32) / 100


def seeded_start(counts: csr_array, topics: int, random: np.random.Generator) -> Floats:
    """Adds a random document and its nearest neighbours to each topic: better topics in fewer passes.

    Every topic gets the same number of words, since those that start smaller than the others starve.
    """
    documents, terms = counts.shape
    size = int(np.clip(documents // (DOCUMENTS_PER_NEIGHBOUR * topics), 1, MOST_NEIGHBOURS))
    weighted = tfidf(counts, inverse_document_frequencies(counts))
    similarities = weighted @ weighted[random.choice(documents, topics, replace=False)].T.toarray(order="C")
    start, mean_length = random_start(terms, topics, random), counts.data.sum(dtype=np.float64) / documents
    for topic in range(topics):
        nearest = largest(similarities[:, topic], size)
        words = counts[nearest].sum(axis=0)
        start[:, topic] += words * (mean_length / words.sum())
    return start


def _untrained(counts: csr_array, spec: ModelSpec, workers: Workers) -> "CompiledLda":
    from floodgui.topics.compiled_lda import CompiledLda  # Scoring does not have to wait for gensim.

    return CompiledLda(
        counts,
        seeded_start(counts, spec.topics, np.random.default_rng(spec.seed)),
        workers,
        passes=spec.passes,
        # One chunk and no decay make this batch variational Bayes, in which each pass replaces the topics.
        chunksize=counts.shape[0],
        decay=0,
        iterations=TRAINING_ITERATIONS,
        gamma_threshold=GAMMA_THRESHOLD,
        alpha="auto" if spec.learn_priors else spec.alpha,
        eta="auto" if spec.learn_priors else spec.eta,
    )
