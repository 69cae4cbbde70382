"""The automatic choice with no labels, and after the quick check.

Run as `python -m tests.benchmarks.unlabelled SHARED_FOLDER`. Each seed trains and resamples anew.
The rows on the quick check leave out the articles that were read for it.
"""

import sys

import numpy as np

from floodgui.progress import silent
from floodgui.relevance.automatic import choose
from floodgui.relevance.candidates import candidate_specs, fit_candidates
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.quick_check import pick_stories, place_theta
from floodgui.relevance.rule import rule_scores
from tests.benchmarks.datasets import SETS, load, prepare

SEEDS = range(4)
CHECKS_PER_SEED = 8
CORPORA = {"as it is": None, "95% relevant": 0.95, "5% relevant": 0.05}
METHODS = ("keep everything", "no labels", "before the quick check", "after the quick check")
MEASURES = ("precision", "recall", "F1")


def resample(labels, share, seed):
    """As many labelled articles as can be drawn without repeats, with this share relevant."""
    if share is None:
        return np.arange(len(labels))
    random = np.random.default_rng(seed)
    classes = [(np.flatnonzero(labels == 1), share), (np.flatnonzero(labels == 0), 1 - share)]
    size = min(len(members) / part for members, part in classes)
    drawn = [random.choice(members, round(size * part), replace=False) for members, part in classes]
    return np.sort(np.concatenate(drawn))


def train(articles, rows, seed):
    titles, texts = [articles.titles[row] for row in rows], [articles.texts[row] for row in rows]
    documents, vocabulary = prepare(titles, texts, articles.keywords, articles.language)
    return fit_candidates(documents, candidate_specs(len(documents), seed), silent), documents, vocabulary


def figures(kept, labels, used=()):
    """Precision, recall and F1 on the labelled articles that were not used for learning."""
    judged = labels >= 0
    judged[list(used)] = False
    confusion = Confusion.of(labels[judged] == 1, kept[judged])
    return [each.value if each else 0.0 for each in (confusion.precision, confusion.recall, confusion.f1)]


def only(labels, rows):
    shown = np.full(len(labels), -1, np.int8)
    shown[rows] = labels[rows]
    return shown


def measure(articles, share, seed):
    rows = resample(articles.labels, share, seed)
    labels = articles.labels[rows]
    candidates, documents, vocabulary = train(articles, rows, seed)
    choice = choose(candidates, documents, vocabulary, silent)
    scores, theta = rule_scores(candidates[choice.candidate].posteriors, choice.rule), choice.rule.theta
    checked = []
    for draw in range(CHECKS_PER_SEED):
        picked = pick_stories(scores, theta, labels >= 0, draw)
        placed = place_theta(scores, theta, only(labels, picked))
        checked.append([figures(scores >= each, labels, picked) for each in (theta, placed)])
    return figures(np.ones(len(rows), bool), labels), figures(scores >= theta, labels), *np.mean(checked, 0)


def print_row(*cells):
    print("| " + " | ".join(cell if isinstance(cell, str) else f"{cell:.3f}" for cell in cells) + " |")


def print_header(*cells):
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def judge(targets):
    """Print (what, measured, must, aim) rows, and return the exit status."""
    print_header("Target", "Measured", "Must", "Aim", "Result")
    missed = False
    for what, measured, must, aim in targets:
        failed = must is not None and measured < must
        verdict = "FAILED" if failed else "aim missed" if aim is not None and measured < aim else "met"
        print_row(what, measured, *("" if limit is None else limit for limit in (must, aim)), verdict)
        missed |= failed
    return int(missed)


def main(shared):
    sets = [load(shared, name) for name in SETS]
    results = {}
    print_header("Corpus", "Method", *(f"F1 {name}" for name in SETS), *(f"Mean {each}" for each in MEASURES))
    for corpus, share in CORPORA.items():
        runs = np.array([[measure(articles, share, seed) for articles in sets] for seed in SEEDS])
        for position, method in enumerate(METHODS):
            results[corpus, method] = values = runs[:, :, position]  # seeds x sets x measures
            print_row(corpus, method, *values[..., 2].mean(axis=0), *values.mean(axis=(0, 1)))
    mixed = results["as it is", "no labels"]
    flood = mixed[:, SETS.index("de_flood")]
    clean, checked = (results["95% relevant", method][..., 1].mean() for method in METHODS[1::2])
    unfiltered, filtered = (results["5% relevant", method][..., 2].mean() for method in METHODS[:2])
    return judge(
        [
            ("Mean F1", mixed[..., 2].mean(), 0.66, 0.75),
            ("Mean F1, worst seed", mixed[..., 2].mean(axis=1).min(), 0.66, None),
            ("de_flood precision, worst seed", flood[:, 0].min(), 0.70, None),
            ("de_flood F1, worst seed", flood[:, 2].min(), 0.74, None),
            ("95% relevant: recall", clean, None, 0.85),
            ("95% relevant: recall after the quick check", checked, 0.9, None),
            ("5% relevant: F1 over that of keeping everything", filtered / unfiltered, None, 3.0),
        ]
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
