"""The topic engine's speed beside gensim's and tomotopy's, and the comparison behind its default schedules.

    python -m tests.benchmarks.engine SHARED_FOLDER [--topics K] [--schedules]

Each engine gets the same matrix, already in its own format. Compilation, which is cached, is not timed.
"""

import argparse
import time
import warnings
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import tomotopy
from gensim.models import LdaModel, LdaMulticore, Nmf
from gensim.utils import FakeDict
from scipy.sparse import csc_matrix
from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from threadpoolctl import threadpool_limits

from floodgui.progress import silent
from floodgui.topics import lda_steps
from floodgui.topics.coherence import coherence
from floodgui.topics.compiled_lda import CompiledLda
from floodgui.topics.fitting import default_passes, fit, posteriors
from floodgui.topics.lda import GAMMA_THRESHOLD, SCORING_ITERATIONS
from floodgui.topics.model import Kind, ModelSpec, TopicModel
from floodgui.topics.workers import Workers, thread_count
from tests.benchmarks.datasets import SETS, load, load_news, prepare

MAIN_TOPICS = 50
SEEDS = (0, 1, 2)
GENSIM_DEFAULTS = {"chunksize": 2000, "iterations": 50, "gamma_threshold": 0.001, "decay": 0.5, "offset": 1.0}


def timed(function, *arguments, **settings):
    start = time.perf_counter()
    result = function(*arguments, **settings)
    return result, time.perf_counter() - start


def mean_coherence(topic_terms, counts):
    return coherence(TopicModel(ModelSpec(Kind.LDA, len(topic_terms), 1, 0), topic_terms), counts).mean()


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(caption, *cells):
    print(f"\n{caption}\n")
    row(*cells)
    row(*["---"] * len(cells))


def compiled_lda(counts, topics, seed, **settings):
    with Workers(silent) as workers:
        start = np.random.RandomState(seed).gamma(100, 1 / 100, (topics, counts.shape[1])).T  # as gensim does
        lda = CompiledLda(counts, start, workers, **settings)
        lda.train()
    return lda


def bags_of_words(counts):
    """Plain ints, as from gensim's doc2bow. LdaMulticore would be slowed by pickling numpy's."""
    pairs = list(zip(counts.indices.tolist(), counts.data.astype(int).tolist(), strict=True))
    return [pairs[start:stop] for start, stop in pairwise(counts.indptr)]


def against_gensim(counts, all_topics):
    header(
        f"Same settings for all: online updates, {GENSIM_DEFAULTS}, priors 1/K, the same start, float32, no "
        f"perplexity estimates. LdaMulticore has {thread_count()} workers, and merges one chunk from each. "
        "floodgui starts γ at 1, not near it, and guards against division by zero as gensim does in float64.",
        *("K", "Passes", "Engine", "Seconds", "Coherence", "floodgui is faster by"),
    )
    corpus, words = bags_of_words(counts), FakeDict(counts.shape[1])
    rivals = {"LdaModel": LdaModel, "LdaMulticore": partial(LdaMulticore, workers=thread_count())}
    for topics in all_topics:
        passes = 10 if topics == MAIN_TOPICS else 2  # gensim would take too long with ten for each K.
        ours, our_seconds = timed(compiled_lda, counts, topics, 0, passes=passes, **GENSIM_DEFAULTS)
        row(
            topics,
            passes,
            "floodgui",
            f"{our_seconds:.2f}",
            f"{mean_coherence(ours.get_topics(), counts):.3f}",
            "",
        )
        for name, rival in rivals.items():
            model, seconds = timed(
                rival,
                corpus,
                topics,
                words,
                passes=passes,
                eval_every=None,
                random_state=0,
                **GENSIM_DEFAULTS,
            )
            quality = mean_coherence(model.get_topics(), counts)
            row(
                topics,
                passes,
                f"gensim {name}",
                f"{seconds:.2f}",
                f"{quality:.3f}",
                f"{seconds / our_seconds:.1f}×",
            )


def tomotopy_run(counts, topics, seed):
    model = tomotopy.LDAModel(k=topics, seed=seed)
    for bag in bags_of_words(counts):
        model.add_doc([str(term) for term, repeats in bag for _ in range(repeats)])
    _, seconds = timed(model.train, 100, workers=thread_count())
    topic_terms = np.zeros((topics, counts.shape[1]))
    topic_terms[:, [int(word) for word in model.used_vocabs]] = [
        model.get_topic_word_dist(k) for k in range(topics)
    ]
    return seconds, mean_coherence(topic_terms, counts)


def our_run(counts, topics, passes, seed):
    model, seconds = timed(fit, counts, ModelSpec(Kind.LDA, topics, passes, seed), silent)
    return seconds, coherence(model, counts).mean()


def against_tomotopy(counts, topics):
    header(
        f"K = {topics}, means over {len(SEEDS)} seeds. tomotopy has its default settings and "
        f"{thread_count()} workers. floodgui runs its own schedule, afresh for each number of passes.",
        *("Engine", "Seconds", "Coherence", "Within 0.01 of tomotopy, faster by"),
    )
    their_seconds, target = np.mean([tomotopy_run(counts, topics, seed) for seed in SEEDS], axis=0)
    row(f"tomotopy ({tomotopy.isa}), 100 sweeps", f"{their_seconds:.2f}", f"{target:.3f}", "")
    for passes in 2, 3, 5, 10:
        seconds, quality = np.mean([our_run(counts, topics, passes, seed) for seed in SEEDS], axis=0)
        reached = quality >= target - 0.01
        row(
            f"floodgui, {passes} passes",
            f"{seconds:.2f}",
            f"{quality:.3f}",
            f"{their_seconds / seconds:.1f}×" if reached else "not reached",
        )


def product(kind, counts, topics, seed, passes=None):
    model = fit(
        counts, ModelSpec(kind, topics, passes or default_passes(kind, counts.shape[0]), seed), silent
    )
    return model.topic_terms, posteriors(model, counts, silent)


def lda_from_noise(counts, topics, seed, **settings):
    lda = compiled_lda(counts, topics, seed, **settings)
    with Workers(silent) as workers:
        rows = range(counts.shape[0])
        found = lda_steps.infer(
            counts, rows, lda._beta, lda.alpha, SCORING_ITERATIONS, GAMMA_THRESHOLD, workers
        )
    return lda.get_topics(), found.gammas


def tfidf(counts):
    return TfidfTransformer(sublinear_tf=True).fit_transform(counts)


def sklearn_nmf(weigh, counts, topics, seed, **settings):
    model = NMF(topics, max_iter=30, tol=0, random_state=seed, **settings)
    weights = model.fit_transform(weigh(counts))
    return model.components_, weights * model.components_.sum(axis=1)


def gensim_nmf(counts, topics, seed):
    matrix = csc_matrix(tfidf(counts).T)
    model = Nmf(matrix, topics, FakeDict(counts.shape[1]), passes=10, eval_every=0, random_state=seed)
    return model.get_topics(), model._solveproj(matrix, model._W, v_max=np.inf).T * model._W.sum(axis=0)


KULLBACK_LEIBLER = {"init": "nndsvda", "solver": "mu", "beta_loss": "kullback-leibler"}
SCHEDULES = {
    "LDA, gensim's online schedule, 10 passes": partial(lda_from_noise, passes=10),
    "LDA, batch from a random start, 20 passes": partial(lda_from_noise, passes=20, decay=0),
    "LDA, ours with 10 passes": partial(product, Kind.LDA, passes=10),
    "**LDA, ours (default)**": partial(product, Kind.LDA),
    "LDA, ours with 60 passes": partial(product, Kind.LDA, passes=60),
    "NMF, ours with 15 passes": partial(product, Kind.NMF, passes=15),
    "**NMF, ours (default: scikit-learn, TF-IDF, Frobenius)**": partial(product, Kind.NMF),
    "NMF, ours with 90 passes": partial(product, Kind.NMF, passes=90),
    "NMF, scikit-learn, counts, Frobenius": partial(sklearn_nmf, lambda counts: counts, init="random"),
    "NMF, scikit-learn, TF-IDF, KL": partial(sklearn_nmf, tfidf, **KULLBACK_LEIBLER),
    "NMF, scikit-learn, counts, KL": partial(sklearn_nmf, lambda counts: counts, **KULLBACK_LEIBLER),
    "NMF, gensim, TF-IDF, 10 passes": gensim_nmf,
}


def filter_auc(weights, labels):
    features = np.sqrt(np.nan_to_num(weights / weights.sum(axis=1, keepdims=True)))[labels >= 0]
    labels, folds = labels[labels >= 0], StratifiedKFold(5, shuffle=True, random_state=0)
    scores = cross_val_predict(
        LogisticRegression(C=10), features, labels, cv=folds, method="decision_function"
    )
    return roc_auc_score(labels, scores)


def compare_schedules(shared):
    header(
        "Cross-validated AUC of a logistic regression on square-rooted posteriors. Means over the five "
        "labelled sets, K = 10, 20 and 40, and two seeds. The time covers training and scoring.",
        *("Schedule", "AUC", "Coherence", "Seconds a model"),
    )
    sets = [load(shared, name) for name in SETS]
    matrices = [prepare(each.titles, each.texts, each.keywords, each.language)[0].counts for each in sets]
    for kind in Kind:
        product(kind, matrices[0], 10, 0)
    for name, schedule in SCHEDULES.items():
        results = []
        for labelled, counts in zip(sets, matrices, strict=True):
            for topics, seed in ((topics, seed) for topics in (10, 20, 40) for seed in SEEDS[:2]):
                (terms, weights), seconds = timed(schedule, counts.sorted_indices(), topics, seed)
                results.append((filter_auc(weights, labelled.labels), mean_coherence(terms, counts), seconds))
        row(name, *(f"{mean:.3f}" for mean in np.mean(results, axis=0)))


def compare_speed(shared, topics):
    counts = prepare(*load_news(shared), "Hochwasser*", "de")[0].counts
    counts = counts[np.diff(counts.indptr) > 0].sorted_indices()
    print(f"{counts.shape[0]:,} articles, {counts.shape[1]:,} terms, {counts.nnz:,} non-zeros.")
    compiled_lda(counts, 10, 0)
    product(Kind.LDA, counts, 10, 0, passes=1)
    against_gensim(counts, [topics] if topics else [20, MAIN_TOPICS, 100])
    against_tomotopy(counts, topics or MAIN_TOPICS)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--topics", type=int, help="run only this K")
    parser.add_argument("--schedules", action="store_true", help="compare filter quality instead of speed")
    arguments = parser.parse_args()
    warnings.filterwarnings("ignore", "The training result may differ")
    # gensim's products are too small to gain from BLAS threads, which would only compete with its workers.
    with threadpool_limits(1, user_api="blas"):
        if arguments.schedules:
            compare_schedules(arguments.shared)
        else:
            compare_speed(arguments.shared, arguments.topics)


if __name__ == "__main__":
    main()
