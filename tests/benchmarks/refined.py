"""The refined classifier's F1 on real news, beside the label-free choice and a baseline in ASReview's style.

Run: python -m tests.benchmarks.refined SHARED_FOLDER
"""

import sys
from collections import defaultdict

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from floodgui.progress import silent
from floodgui.relevance.automatic import choose
from floodgui.relevance.candidates import candidate_specs, fit_candidates
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.features import build_features, feature_matrix
from floodgui.relevance.picking import pick_next
from floodgui.relevance.refined import enough_labels, fit_draft, fit_refined, refined_scores
from floodgui.relevance.rule import rule_scores
from tests.benchmarks.datasets import SETS, load, prepare

DRAWS = range(10)
ONE_HALF = "picked, the same half held out in all draws"
# Number of labels and how they are chosen: the must and the aim.
TARGETS = {
    (25, "random"): (0, 0),
    (50, "random"): (0.78, 0.83),
    (100, "random"): (0.83, 0.87),
    (50, ONE_HALF): (0.78, 0.85),
    (50, "picked, another half held out in each draw"): (0.78, 0.85),
}
TOO_SMALL_FOR_100 = "de_heat"


class Trial:
    """One corpus, with everything that needs no labels."""

    def __init__(self, titles, texts, keywords, language):
        documents, vocabulary = prepare(titles, texts, keywords, language)
        candidates = fit_candidates(documents, candidate_specs(len(documents), 0), silent)
        choice = choose(candidates, documents, vocabulary, silent)
        self.rule = rule_scores(candidates[choice.candidate].posteriors, choice.rule), choice.rule.theta
        self.space = build_features(documents, vocabulary, candidates, 0, silent)
        self.matrix = feature_matrix(self.space, documents, silent)
        whole = [f"{title} {text}" for title, text in zip(titles, texts, strict=True)]
        self.tf_idf = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, max_df=0.95).fit_transform(whole)

    def scores_and_threshold(self, labels):
        """Where there are too few labels of one class, the label-free choice stays in force."""
        if not enough_labels(labels):
            return self.rule
        refined = fit_refined(self.space, self.matrix, labels, silent)
        return refined_scores(refined, self.matrix), refined.threshold

    def picked_labels(self, truth, eligible, count, seed):
        labels = np.full_like(truth, -1)
        for _ in range(count):
            draft = fit_draft(self.space, self.matrix, labels, silent)
            story = pick_next(refined_scores(draft, self.matrix), draft.threshold, labels, eligible, seed)
            labels[story] = truth[story]
        return labels

    def baseline_keeps(self, labels):
        """ASReview's default features and classifier, with classes balanced, cut at the labelled share."""
        known = labels >= 0
        share = labels[known].mean()
        if share in (0, 1):
            return np.full(len(labels), bool(share))
        machine = LinearSVC(C=0.11, class_weight="balanced", random_state=0)
        scores = machine.fit(self.tf_idf[known], labels[known]).decision_function(self.tf_idf)
        return scores >= np.quantile(scores[~known], 1 - share)


def measure(trial, truth, count, manner, seed):
    """F1 of the label-free choice, the baseline and the refined classifier, on stories none has seen."""
    shuffled = np.random.default_rng(0 if manner == ONE_HALF else seed).permutation(
        np.flatnonzero(truth >= 0)
    )
    offered, held_out = np.split(shuffled, [count if manner == "random" else len(shuffled) // 2])
    at_random = np.full_like(truth, -1)
    drawn = np.random.default_rng(seed).choice(offered, count, replace=False)
    at_random[drawn] = truth[drawn]
    eligible = np.isin(np.arange(len(truth)), offered)
    labels = at_random if manner == "random" else trial.picked_labels(truth, eligible, count, seed)
    keeps = (
        np.greater_equal(*trial.rule),
        trial.baseline_keeps(at_random),
        np.greater_equal(*trial.scores_and_threshold(labels)),
    )
    return [Confusion.of(truth[held_out] == 1, kept[held_out]).f1.value for kept in keeps]


def main(shared):
    results = defaultdict(dict)
    for name in SETS:
        data = load(shared, name)
        trial = Trial(data.titles, data.texts, data.keywords, data.language)
        for count, manner in TARGETS:
            if count < 100 or name != TOO_SMALL_FOR_100:
                draws = [measure(trial, data.labels, count, manner, seed) for seed in DRAWS]
                results[count, manner][name] = np.mean(draws, axis=0)

    print("Mean F1 over ten draws. The ASReview-style baseline always learns from random labels.\n")
    print("| Labels | No labels | ASReview-style | Refined | Must | Aim |", *(f"{name} |" for name in SETS))
    print("|---" * (6 + len(SETS)) + "|")
    failed = False
    for (count, manner), by_set in results.items():
        label_free, baseline, refined = np.mean(list(by_set.values()), axis=0)
        must, aim = TARGETS[count, manner]
        must = max(must, label_free)
        failed |= refined < must
        cells = [f"{label_free:.3f}", f"{baseline:.3f}", f"**{refined:.3f}**", f"{must:.2f}", aim or ""]
        cells += [f"{by_set[name][-1]:.2f}" if name in by_set else "" for name in SETS]
        print(f"| {count} {manner} |", *(f"{cell} |" for cell in cells))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
