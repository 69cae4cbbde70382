"""Counts drawn from known topics."""

import numpy as np
from scipy.sparse import csr_array

TOPICS = 5


def planted(documents=300, terms=400, words=80, seed=0):
    """The counts, the true topics and each document's true mix."""
    random = np.random.default_rng(seed)
    topics = random.dirichlet(np.full(terms, 0.05), TOPICS)
    mixes = random.dirichlet(np.full(TOPICS, 0.1), documents)
    return csr_array(random.poisson(words * mixes @ topics).astype(np.float32)), topics, mixes
