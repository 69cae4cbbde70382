"""Topics and θ with random training labels: ten draws a set, scored on the other labelled articles.

Run as `python -m tests.benchmarks.tuned SHARED_FOLDER`.
"""

import sys
from collections import defaultdict

import numpy as np

from floodgui.progress import silent
from floodgui.relevance.automatic import choose
from floodgui.relevance.rule import rule_scores
from floodgui.relevance.tuning import with_labels
from tests.benchmarks.datasets import SETS, load
from tests.benchmarks.unlabelled import figures, judge, only, print_header, print_row, train

LABEL_COUNTS = (10, 25, 50, 100)
DRAWS = range(10)
METHODS = ("keep everything", "no labels", "with labels")


def kept_by(choice, candidates):
    return rule_scores(candidates[choice.candidate].posteriors, choice.rule) >= choice.rule.theta


def measure(articles, counts):
    """For each number of labels, each method's mean F1."""
    labels = articles.labels
    candidates, documents, vocabulary = train(articles, range(len(labels)), seed=0)
    automatic = kept_by(choose(candidates, documents, vocabulary, silent), candidates)
    for count in counts:
        f1 = []
        for draw in DRAWS:
            used = np.random.default_rng(draw).choice(np.flatnonzero(labels >= 0), count, replace=False)
            choice = with_labels(candidates, documents, vocabulary, only(labels, used), silent)
            decisions = np.ones(len(labels), bool), automatic, kept_by(choice, candidates)
            f1.append([figures(kept, labels, used)[2] for kept in decisions])
        yield count, np.mean(f1, axis=0)


def main(shared):
    results = defaultdict(dict)
    for name in SETS:
        # Too few of de_heat's labels would be left to score.
        counts = [count for count in LABEL_COUNTS if (name, count) != ("de_heat", 100)]
        for count, f1 in measure(load(shared, name), counts):
            results[count][name] = f1
    means = {count: np.mean(list(by_set.values()), axis=0) for count, by_set in results.items()}
    print_header("Labels", "Method", *SETS, "Mean F1")
    for count, by_set in results.items():
        for position, method in enumerate(METHODS):
            cells = [by_set[name][position] if name in by_set else "" for name in SETS]
            print_row(str(count), method, *cells, means[count][position])
    gains = [(f"Gain in F1 from {n} labels", means[n][2] - means[n][1], 0.0, None) for n in LABEL_COUNTS[:3]]
    return judge([*gains, ("Mean F1 with 100 labels", means[100][2], 0.75, 0.80)])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
