"""gensim's LdaModel with its E-step and M-step compiled. Importing this module takes a second or two."""

from itertools import pairwise
from typing import Any

import numpy as np
from gensim.models.ldamodel import LdaModel, LdaState
from gensim.utils import FakeDict
from scipy.sparse import csr_array

from floodgui.arrays import Floats
from floodgui.topics import lda_kernels, lda_steps
from floodgui.topics.lanes import aligned_zeros
from floodgui.topics.workers import Workers, blocks


class CompiledLda(LdaModel):
    """Trains on consecutive rows of `counts` (float32, columns sorted), with one M-step after each chunk.

    gensim's topics x terms matrices are transposed views of the term-major ones that the kernels use.
    """

    def __init__(self, counts: csr_array, start: Floats, workers: Workers, **settings: Any) -> None:
        """`start` holds the first statistics, terms x topics. The settings are LdaModel's."""
        terms, topics = start.shape
        # Built for one term and then widened, since gensim's random start is slow and would be thrown away.
        super().__init__(num_topics=topics, id2word=FakeDict(1), update_every=1, eval_every=0, **settings)
        self.id2word, self.num_terms = FakeDict(terms), terms
        self.eta: Floats = np.repeat(self.eta, terms)
        self._counts, self._workers = counts, workers
        self._sstats, self._collected, self._beta = (aligned_zeros(terms, topics) for _ in range(3))
        self.state.eta, self.state.sstats = self.eta, self._sstats[:, :topics].T
        self.expElogbeta = self._beta[:, :topics].T
        self._collected[:, :topics] = start
        uses = np.cumsum(np.bincount(counts.indices, minlength=terms))
        cuts = np.searchsorted(uses, np.linspace(0, counts.nnz, workers.threads + 1)[1:-1])
        self._term_ranges = list(pairwise([0, *cuts.tolist(), terms]))
        self._documents_seen = 0

    def begin(self) -> None:
        """Turn the start into topics, leaving out eta as gensim does."""
        self._blend(0.0, 1.0, np.zeros_like(self.eta))

    def train(self) -> None:
        self.begin()
        self.update(range(self._counts.shape[0]))

    def do_estep(self, chunk: list[int], state: LdaState) -> Floats:
        counts, rows = self._counts, range(chunk[0], chunk[-1] + 1)
        found = lda_steps.infer(
            counts, rows, self._beta, self.alpha, self.iterations, self.gamma_threshold, self._workers
        )
        indptr = counts.indptr[rows.start : rows.stop + 1]
        shared = indptr, counts.indices, found.word_ratios, found.thetas, self._beta, self._collected
        self._workers.map(lda_kernels.collect, [(*shared, *terms) for terms in self._term_ranges])
        state.sstats, state.numdocs = self._collected[:, : self.num_topics].T, len(chunk)
        self._documents_seen += len(chunk)
        self._workers.fraction = self._documents_seen / (self.passes * counts.shape[0])
        return found.gammas

    def do_mstep(self, rho: float, other: LdaState, extra_pass: bool = False) -> None:
        """`other` is the state that the last E-step filled."""
        self._blend(1.0 - rho, rho * self.state.numdocs / other.numdocs, self.state.eta)
        if self.optimize_eta:
            self.update_eta(np.ascontiguousarray(self.state.get_lambda()), rho)
        if not extra_pass:
            self.num_updates += other.numdocs

    def _blend(self, old_weight: float, new_weight: float, eta: Floats) -> None:
        # The blocks are fixed and their sums added in order, so the number of threads changes nothing.
        parts = [slice(*block) for block in blocks(self.num_terms, lda_steps.TERMS_PER_BLOCK)]
        sums = aligned_zeros(len(parts), self.num_topics)
        self._workers.map(
            lda_kernels.blend,
            [
                (self._sstats[part], old_weight, self._collected[part], new_weight, sums[i])
                for i, part in enumerate(parts)
            ],
        )
        topic_mass = sums[:, : self.num_topics].sum(axis=0, dtype=np.float64) + eta.sum(dtype=np.float64)
        lda_steps.expect(self._sstats, eta, topic_mass, self._beta, self._workers)
