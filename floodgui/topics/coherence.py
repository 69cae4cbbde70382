"""How well a topic's top terms belong together."""

import numpy as np
from scipy.sparse import csr_array

from floodgui.arrays import Floats
from floodgui.topics.model import TopicModel

TOP_TERMS = 10


def coherence(model: TopicModel, counts: csr_array) -> Floats:
    """Each topic's mean NPMI over the pairs of its top terms: -1 if never together, 1 if never apart."""
    top = np.array([model.top_terms(topic, TOP_TERMS) for topic in range(len(model.topic_terms))])
    present = (counts[:, top.ravel()] > 0).astype(np.float64).tocsc()
    size = top.shape[1]
    first, second = np.triu_indices(size, 1)
    scores = np.empty(len(top))
    for topic in range(len(top)):
        columns = present[:, topic * size : (topic + 1) * size]
        shares = (columns.T @ columns).toarray() / max(counts.shape[0], 1)
        together = shares[first, second]
        with np.errstate(divide="ignore", invalid="ignore"):
            npmi = np.log(together / (shares[first, first] * shares[second, second])) / -np.log(together)
        scores[topic] = np.select([together == 0, together == 1], [-1.0, 1.0], npmi).mean()
    return scores
