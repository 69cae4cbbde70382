"""TF-IDF as in scikit-learn's TfidfTransformer(sublinear_tf=True), which LDA should not wait to import."""

import numpy as np
from scipy.sparse import csr_array

from floodgui.arrays import Floats


def inverse_document_frequencies(counts: csr_array) -> Floats:
    documents_with_term = np.bincount(counts.indices, minlength=counts.shape[1])
    return (1 + np.log((1 + counts.shape[0]) / (1 + documents_with_term))).astype(np.float32)


def tfidf(counts: csr_array, idf: Floats) -> csr_array:
    """Each row has length 1."""
    values = (1 + np.log(counts.data)) * idf[counts.indices]
    squares = csr_array((values * values, counts.indices, counts.indptr), shape=counts.shape)
    values /= np.repeat(np.sqrt(squares.sum(axis=1)), np.diff(counts.indptr))
    return csr_array((values, counts.indices, counts.indptr), shape=counts.shape)
