"""The inner loops of variational LDA. `beta` is exp(E[log β]), and `theta` is exp(E[log θ]).

Every matrix has one row a term or a document, and one column a topic, padded with zeros to whole lanes.
"""

from typing import Any

import numpy as np

from floodgui.arrays import Floats, Integers
from floodgui.topics.lanes import WIDTH, compiled, helper, load, spread, store, total, transpose, zero_from

# Once a topic explains less of a document than this many words, it is left out of further iterations.
NEGLIGIBLE_WORDS = 1e-6
# Two lanes of words are handled at once, to keep the processor busy while one waits for its sum.
WORDS_AT_ONCE = 2 * WIDTH
# gensim's guard against division by zero, as with dtype=float64. Its float32 guard outweighs the probability
# of a rare word, which then drops out of every topic, and the word may be a keyword.
EPSILON = float(np.finfo(np.float64).eps)


@helper
def exp_digamma(x: Any) -> Any:
    """exp(ψ(x)) to five digits, from ψ(x) = ψ(x + 3) - 1/x - 1/(x + 1) - 1/(x + 2) and a series at x + 3.

    Results below 1e-11 become 0, since their products would be subnormal numbers, which are very slow.
    """
    y = x + 2.5
    z = 1 / (y * y)
    series = y * (1 + z * (1 / 24 + z * (-37 / 5760 + z * (10313 / 2903040))))
    drop = (2 + x * (6 + 3 * x)) / (x * (x + 1) * (x + 2))
    t = drop * (-1 / 64)
    power = 1 + t * (1 + t * (1 / 2 + t * (1 / 6 + t * (1 / 24 + t * (1 / 120 + t * (1 / 720))))))
    for _ in range(6):
        power = power * power
    return zero_from(series * power, drop, 26)


@helper
def _weigh_words(
    block: Floats, words: int, offsets: Integers, alive: int, theta: Floats, counts: Floats, ratios: Floats
) -> None:
    """ratios = counts / phinorm"""
    for word in range(0, words, WORDS_AT_ONCE):
        left = right = spread(EPSILON)
        for slot in range(alive):
            left = left + theta[slot] * load(block, offsets[slot] + word)
            right = right + theta[slot] * load(block, offsets[slot] + word + WIDTH)
        store(ratios, word, load(counts, word) / left)
        store(ratios, word + WIDTH, load(counts, word + WIDTH) / right)


@helper
def _dot(block: Floats, offset: int, ratios: Floats, words: int) -> float:
    left = right = spread(0)
    word = 0
    while word < words:
        left = left + load(ratios, word) * load(block, offset + word)
        right = right + load(ratios, word + WIDTH) * load(block, offset + word + WIDTH)
        word += WORDS_AT_ONCE
    return total(left + right)


@compiled
def infer(
    indptr: Integers,
    indices: Integers,
    data: Floats,
    beta: Floats,
    alpha: Floats,
    iterations: int,
    threshold: float,
    gammas: Floats,
    thetas: Floats,
    word_ratios: Floats,
    scratch: Floats,
    index_scratch: Integers,
) -> None:
    """gensim's loop over documents, with γ starting at 1. Fills gammas, thetas and word_ratios.

    `block` holds the document's part of beta, one row a topic, starting at `offsets`. The topics that are
    still alive occupy the first slots of gamma, theta, topic_at and offsets.
    """
    topics, stride = len(alpha), beta.shape[1]
    counts, ratios, gamma, theta, block = scratch[0], scratch[1], scratch[2], scratch[3], scratch[4:]
    word_starts, topic_at, offsets = index_scratch[0], index_scratch[1], index_scratch[2]
    for document in range(len(gammas)):
        first = indptr[document]
        length = indptr[document + 1] - first
        words = -(-length // WORDS_AT_ONCE) * WORDS_AT_ONCE
        for word in range(words):
            word_starts[word] = indices[first + word] * stride if word < length else 0
            counts[word] = data[first + word] if word < length else 0
        for word in range(0, words, WIDTH):
            for topic in range(0, stride, WIDTH):
                transpose(beta, word_starts, word, topic, block, topic * words + word, words)
        for topic in range(topics):
            topic_at[topic], offsets[topic], gamma[topic] = topic, topic * words, 1
            gammas[document, topic], thetas[document, topic] = alpha[topic], 0

        alive, gamma_sum, converged = topics, np.float32(topics), False
        for iteration in range(iterations + 1):
            scale = 1 / (exp_digamma(spread(gamma_sum)) + 1e-30)
            for slot in range(0, alive, WIDTH):
                store(theta, slot, exp_digamma(load(gamma, slot)) * scale)
            _weigh_words(block, words, offsets, alive, theta, counts, ratios)
            if converged or iteration == iterations:
                break
            kept, change = 0, np.float32(0)
            for slot in range(alive):
                topic, offset = topic_at[slot], offsets[slot]
                explained = theta[slot] * _dot(block, offset, ratios, words)
                updated = alpha[topic] + explained
                change += abs(updated - gamma[slot])
                gamma_sum += updated - gamma[slot]
                topic_at[kept], offsets[kept], gamma[kept] = topic, offset, updated
                kept += explained > NEGLIGIBLE_WORDS
            alive, converged = kept, bool(change < threshold * topics)

        for slot in range(alive):
            gammas[document, topic_at[slot]], thetas[document, topic_at[slot]] = gamma[slot], theta[slot]
        for word in range(length):
            word_ratios[first + word] = ratios[word]


@compiled
def collect(
    indptr: Integers,
    indices: Integers,
    word_ratios: Floats,
    thetas: Floats,
    beta: Floats,
    sstats: Floats,
    start: int,
    stop: int,
) -> None:
    """The sufficient statistics of a range of terms. Each is summed in document order, whatever the range."""
    stride = beta.shape[1]
    for at in range(start * stride, stop * stride, WIDTH):
        store(sstats, at, spread(0))
    for document in range(len(thetas)):
        for word in range(indptr[document], indptr[document + 1]):
            term = indices[word]
            if term >= stop:
                break
            if term >= start:
                ratio = word_ratios[word]
                for topic in range(0, stride, WIDTH):
                    at = term * stride + topic
                    store(sstats, at, load(sstats, at) + ratio * load(thetas, document * stride + topic))
    for at in range(start * stride, stop * stride, WIDTH):
        store(sstats, at, load(sstats, at) * load(beta, at))


@compiled
def blend(sstats: Floats, old_weight: float, other: Floats, new_weight: float, sums: Floats) -> None:
    """Mix the other statistics into sstats, and add the result's columns to sums."""
    stride = sstats.shape[1]
    for term in range(len(sstats)):
        for topic in range(0, stride, WIDTH):
            at = term * stride + topic
            mixed = old_weight * load(sstats, at) + new_weight * load(other, at)
            mixed = zero_from(mixed, 0 - mixed, -1e-20)  # Decaying values must not become subnormal.
            store(sstats, at, mixed)
            store(sums, topic, load(sums, topic) + mixed)


@compiled
def expect(sstats: Floats, eta: Floats, scales: Floats, beta: Floats) -> None:
    """beta = exp(ψ(λ)) times each topic's scale, where λ = sstats + eta."""
    stride = sstats.shape[1]
    for term in range(len(sstats)):
        for topic in range(0, stride, WIDTH):
            at = term * stride + topic
            store(beta, at, exp_digamma(load(sstats, at) + eta[term]) * load(scales, topic))
