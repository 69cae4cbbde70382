"""LDA: gensim's model with a compiled E-step."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import digamma

from floodgui.arrays import Floats
from floodgui.topics.kernels import infer
from floodgui.topics.model import ModelSpec, TopicModel
from floodgui.topics.workers import Workers


def _infer(counts: csr_array, beta: Floats, alpha: Floats, sstats: Floats) -> Floats:
    gamma = np.empty((counts.shape[0], len(alpha)), np.float32)
    infer(
        counts.indptr,
        counts.indices,
        counts.data,
        np.ascontiguousarray(beta.T),
        alpha,
        50,
        1e-3,
        gamma,
        sstats,
    )
    return gamma


def train(counts: csr_array, spec: ModelSpec, workers: Workers) -> TopicModel:
    from gensim.models import LdaModel
    from gensim.utils import FakeDict

    class CompiledLda(LdaModel):
        def inference(self, chunk: list[int], collect_sstats: bool = False) -> tuple[Floats, Floats]:
            sstats = np.zeros(self.expElogbeta.shape[::-1], np.float32)
            return workers.call(_infer, counts, self.expElogbeta, self.alpha, sstats), sstats.T

    n, terms = counts.shape
    lda = CompiledLda(
        range(n),
        spec.topics,
        FakeDict(terms),
        chunksize=n,
        passes=spec.passes,
        update_every=0,
        decay=0,
        eval_every=0,
        random_state=spec.seed,
        alpha="auto" if spec.learn_priors else spec.alpha,
        eta=spec.eta,
    )
    return TopicModel(spec, lda.get_topics(), topic_mass=lda.state.get_lambda().sum(axis=1), alpha=lda.alpha)


def topic_weights(model: TopicModel, counts: csr_array, workers: Workers) -> Floats:
    assert model.topic_mass is not None and model.alpha is not None
    mass = model.topic_mass[:, None]
    beta = np.exp(digamma(model.topic_terms * mass) - digamma(mass))
    beta[beta < 1e-20] = 0
    return workers.call(_infer, counts, beta, model.alpha, np.empty((0, 0), np.float32))
