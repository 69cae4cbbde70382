"""The compiled steps compute what plain gensim computes."""

import numpy as np
import pytest
from gensim.matutils import Sparse2Corpus
from gensim.models.ldamodel import LdaModel, LdaState
from gensim.utils import FakeDict
from scipy.special import digamma

from floodgui.progress import silent
from floodgui.topics import lda_steps
from floodgui.topics.compiled_lda import CompiledLda
from floodgui.topics.fitting import fit, posteriors
from floodgui.topics.lanes import aligned_zeros
from floodgui.topics.lda import SCORING_ITERATIONS, TRAINING_ITERATIONS, random_start, seeded_start
from floodgui.topics.model import Kind, ModelSpec
from floodgui.topics.workers import Workers
from tests.topics.corpora import planted

COUNTS = planted(documents=150)[0]
CORPUS = list(Sparse2Corpus(COUNTS, documents_columns=False))
DOCUMENTS, TERMS = COUNTS.shape
PRIORS = {"default": {}, "given": {"alpha": 0.4, "eta": 0.2}, "learned": {"alpha": "auto", "eta": "auto"}}


class StartAtOne(np.random.RandomState):
    """gensim draws each document's first γ at random around 1. The kernel starts at 1."""

    def gamma(self, shape, scale, size):
        return np.ones(size)


@pytest.fixture
def workers():
    with Workers(silent) as workers:
        yield workers


def plain_gensim(start, dtype=np.float64, **settings):
    plain = LdaModel(
        None, start.shape[1], FakeDict(TERMS), eval_every=0, dtype=dtype, random_state=0, **settings
    )
    plain.state.sstats[:] = start.T
    plain.expElogbeta = np.exp(digamma(start.T) - digamma(start.sum(axis=0))[:, None]).astype(dtype)
    return plain


def shares(matrix):
    return matrix / matrix.sum(axis=1, keepdims=True)


def perplexity(model):
    return np.exp(-model.log_perplexity(CORPUS))


def warmed_up_pair(topics, priors, workers):
    """Both models in the same state, after enough training for sparse topics and uneven priors."""
    start = random_start(TERMS, topics, np.random.default_rng(0))
    compiled = CompiledLda(COUNTS, start, workers, passes=3, chunksize=50, **priors)
    compiled.train()
    plain = plain_gensim(start, **priors)
    plain.random_state = StartAtOne()
    plain.alpha, plain.eta = compiled.alpha.astype(np.float64), compiled.eta.astype(np.float64)
    plain.state.sstats[:], plain.state.numdocs = compiled.state.sstats, DOCUMENTS
    plain.sync_state()
    return compiled, plain


def empty_state(model):
    return LdaState(model.eta, model.state.sstats.shape, model.dtype)


@pytest.mark.parametrize("priors", PRIORS.values(), ids=PRIORS)
@pytest.mark.parametrize("topics", [5, 16, 50])
def test_one_e_step(topics, priors, workers):
    compiled, plain = warmed_up_pair(topics, priors, workers)
    ours, theirs = empty_state(compiled), empty_state(plain)

    gammas = compiled.do_estep(list(range(40, 140)), ours)
    expected = plain.do_estep(CORPUS[40:140], theirs)

    np.testing.assert_allclose(shares(gammas), shares(expected), atol=1e-3)
    np.testing.assert_allclose(ours.sstats, theirs.sstats, rtol=1e-3, atol=1e-3)
    assert ours.numdocs == theirs.numdocs


@pytest.mark.parametrize("priors", PRIORS.values(), ids=PRIORS)
@pytest.mark.parametrize(("topics", "rho"), [(5, 1.0), (50, 0.3)])
def test_one_m_step(topics, rho, priors, workers):
    compiled, plain = warmed_up_pair(topics, priors, workers)
    ours, theirs = empty_state(compiled), empty_state(plain)
    compiled.do_estep(list(range(100)), ours)
    theirs.sstats[:], theirs.numdocs = ours.sstats, ours.numdocs

    compiled.do_mstep(rho, ours)
    plain.do_mstep(rho, theirs)

    np.testing.assert_allclose(compiled.state.get_lambda(), plain.state.get_lambda(), rtol=1e-3)
    np.testing.assert_allclose(compiled.expElogbeta, plain.expElogbeta, rtol=1e-3, atol=1e-10)
    np.testing.assert_allclose(compiled.eta, plain.eta, rtol=1e-3)


@pytest.mark.parametrize("priors", ["default", "learned"])
@pytest.mark.parametrize("schedule", [{"chunksize": 64}, {"chunksize": DOCUMENTS, "decay": 0}], ids=str)
def test_perplexity_of_a_whole_run(schedule, priors, workers):
    """Against gensim as it comes: float32, and random first γs."""
    start = seeded_start(COUNTS, 8, np.random.default_rng(0))
    settings = {"passes": 5, **schedule, **PRIORS[priors]}
    compiled, plain = (
        CompiledLda(COUNTS, start, workers, **settings),
        plain_gensim(start, np.float32, **settings),
    )

    compiled.train()
    plain.update(CORPUS)

    assert perplexity(compiled) == pytest.approx(perplexity(plain), rel=0.02)


@pytest.mark.parametrize("learn_priors", [False, True])
def test_fit_and_posteriors_are_gensims(learn_priors):
    model = fit(COUNTS, ModelSpec(Kind.LDA, 8, passes=4, seed=3, learn_priors=learn_priors), silent)
    start = seeded_start(COUNTS, 8, np.random.default_rng(3))
    plain = plain_gensim(
        start, decay=0, iterations=TRAINING_ITERATIONS, **PRIORS["learned" if learn_priors else "default"]
    )
    plain.random_state = StartAtOne()

    plain.update(CORPUS, passes=4)

    np.testing.assert_allclose(model.alpha, plain.alpha, rtol=1e-3)
    assert (np.ptp(model.alpha) > 0) == learn_priors
    seen = COUNTS.sum(axis=0) > 0
    np.testing.assert_allclose(model.topic_terms, shares(plain.state.get_lambda() * seen), atol=1e-4)
    plain.iterations = SCORING_ITERATIONS
    plain.state.sstats[:, ~seen] = 1e-9 - plain.state.eta[~seen]
    plain.sync_state()
    np.testing.assert_allclose(
        posteriors(model, COUNTS, silent), shares(plain.inference(CORPUS)[0]), atol=1e-3
    )


def test_exp_digamma_over_its_whole_range(workers):
    values = aligned_zeros(100, 16)
    values[:] = np.geomspace(1e-6, 1e9, values.size).reshape(values.shape)
    result = aligned_zeros(100, 16)

    lda_steps.expect(values, np.zeros(100, np.float32), np.ones(16), result, workers)

    expected = np.exp(digamma(values.astype(np.float64)) - digamma(1))
    np.testing.assert_allclose(result, expected, rtol=1e-4, atol=2e-11)
