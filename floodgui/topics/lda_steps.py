"""The parts of LDA that training and scoring share, spread over threads. Needs no gensim."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import digamma

from floodgui.arrays import Floats
from floodgui.topics import lda_kernels
from floodgui.topics.lanes import aligned_zeros
from floodgui.topics.workers import Workers, blocks

TERMS_PER_BLOCK = 4096
MOST_DOCUMENTS_PER_BLOCK = 500


@dataclass(frozen=True)
class Inference:
    gammas: Floats
    thetas: Floats  # exp(E[log θ])
    word_ratios: Floats  # count / phinorm, laid out like counts.data


def infer(
    counts: csr_array,
    rows: range,
    beta: Floats,
    alpha: Floats,
    iterations: int,
    threshold: float,
    workers: Workers,
) -> Inference:
    """Each document is inferred on its own, so neither blocks nor threads affect the result."""
    documents, stride = len(rows), beta.shape[1]
    gammas = np.empty((documents, len(alpha)), np.float32)
    result = Inference(gammas, aligned_zeros(documents, stride), np.empty(counts.nnz, np.float32))

    def infer_block(start: int, stop: int) -> None:
        indptr = counts.indptr[rows.start + start : rows.start + stop + 1]
        width = max(stride, np.diff(indptr).max() + lda_kernels.WORDS_AT_ONCE)
        lda_kernels.infer(
            indptr, counts.indices, counts.data, beta, alpha, iterations, threshold,
            gammas[start:stop], result.thetas[start:stop], result.word_ratios,
            aligned_zeros(stride + 4, width), np.empty((3, width), np.intp),
        )  # fmt: skip

    size = min(MOST_DOCUMENTS_PER_BLOCK, documents // (4 * workers.threads) + 32)
    workers.map(infer_block, blocks(documents, size))
    return result


def expect(sstats: Floats, eta: Floats, topic_mass: Floats, beta: Floats, workers: Workers) -> None:
    """Fill beta with exp(E[log β]) for λ = sstats + eta, whose columns sum to topic_mass."""
    scales = aligned_zeros(1, len(topic_mass))[0]
    # The cap keeps the scale of an empty topic finite.
    scales[: len(topic_mass)] = np.exp(np.minimum(-digamma(topic_mass), 60))
    parts = [slice(*block) for block in blocks(len(beta), TERMS_PER_BLOCK)]
    workers.map(lda_kernels.expect, [(sstats[part], eta[part], scales, beta[part]) for part in parts])
