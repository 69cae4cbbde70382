"""The compiled inner loops. Matrices over terms and topics are term-major: one row a term."""

import numpy as np
from numba import njit

from floodgui.arrays import Floats, Integers

compiled = njit(nogil=True, cache=True, error_model="numpy", fastmath={"contract", "reassoc", "nsz"})
f32 = np.float32

EPSILON = np.finfo(np.float32).eps


@compiled
def exp_digamma(x: np.float32) -> np.float32:
    y = x + f32(2.5)
    z = f32(1) / (y * y)
    shifted = y * (f32(1) + z * (f32(1 / 24) + z * (f32(-37 / 5760) + z * f32(10313 / 2903040))))
    step = f32(1) / x + f32(1) / (x + f32(1)) + f32(1) / (x + f32(2))
    return shifted * np.exp(-step) if step < f32(30) else f32(0)


@compiled
def infer(
    indptr: Integers,
    indices: Integers,
    counts: Floats,
    beta: Floats,
    alpha: Floats,
    iterations: int,
    threshold: float,
    gamma: Floats,
    sstats: Floats,
) -> None:
    topics = len(alpha)
    theta = np.empty(topics, f32)
    sums = np.empty(topics, f32)
    for d in range(len(gamma)):
        gamma[d] = 1
        change = f32(0)
        for step in range(iterations + 1):
            scale = f32(1) / exp_digamma(gamma[d].sum())
            for k in range(topics):
                theta[k] = exp_digamma(gamma[d, k]) * scale
                sums[k] = 0
            last = step == iterations
            if step > 0 and change < threshold * topics:
                last = True
            for i in range(indptr[d], indptr[d + 1]):
                w = indices[i]
                norm = EPSILON
                for k in range(topics):
                    norm += theta[k] * beta[w, k]
                ratio = counts[i] / norm
                for k in range(topics):
                    sums[k] += ratio * beta[w, k]
                if last and len(sstats):
                    for k in range(topics):
                        sstats[w, k] += ratio * beta[w, k] * theta[k]
            if last:
                break
            change = f32(0)
            for k in range(topics):
                new = alpha[k] + theta[k] * sums[k]
                change += abs(new - gamma[d, k])
                gamma[d, k] = new


@compiled
def least_squares(gram: Floats, projections: Floats, sweeps: int, weights: Floats) -> None:
    """Each document's non-negative topic weights, by coordinate descent from zero."""
    topics = len(gram)
    for d in range(len(weights)):
        residual = projections[d]
        for _ in range(sweeps):
            moved = size = 0.0
            for k in range(topics):
                step = max(residual[k] / gram[k, k], -weights[d, k])
                if step != 0:
                    weights[d, k] += step
                    for other in range(topics):
                        residual[other] -= step * gram[k, other]
                    moved += abs(step)
                size += weights[d, k]
            if moved <= 1e-5 * size:
                break
