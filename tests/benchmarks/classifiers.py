"""Every classifier on the same training labels and the same test labels.

Run: python -m tests.benchmarks.classifiers SHARED_FOLDER [--llm-url URL --llm-model NAME] [--sets NAME ...]
Needs the embeddings extra, and downloads the default encoder.
"""

import argparse
import time

import numpy as np

from floodgui.presets import preset
from floodgui.progress import silent
from floodgui.relevance.automatic import choose
from floodgui.relevance.candidates import candidate_specs, fit_candidates
from floodgui.relevance.embedding import DEFAULT_ENCODER, EMBEDDING_THRESHOLD, train_embedding
from floodgui.relevance.encoder_files import encoder_folder
from floodgui.relevance.evaluation import Confusion
from floodgui.relevance.excerpts import excerpt
from floodgui.relevance.features import build_features, feature_matrix
from floodgui.relevance.goal import Goal
from floodgui.relevance.llm import ask, default_prompt
from floodgui.relevance.refined import fit_refined, refined_scores
from floodgui.relevance.rule import rule_scores
from floodgui.relevance.sentence_encoder import SentenceEncoder
from floodgui.relevance.server import Server
from floodgui.relevance.tuning import tune
from floodgui.relevance.vote import MAJORITY, vote
from tests.benchmarks.datasets import load, prepare

SETS = ("de_flood", "en_flood")
TRAINING_LABELS = 100
MOST_TEST_LABELS = 300
SEED = 0
TOPICS, FINE_TUNED, LLM = "Topics, tuned", "Embedding, fine-tuned", "LLM"


class Contest:
    """One set, split once. Each method gives its scores for the test articles, and its threshold."""

    def __init__(self, data):
        self.data = data
        shuffled = np.random.default_rng(SEED).permutation(np.flatnonzero(data.labels >= 0))
        self.training, self.test = np.split(shuffled[: TRAINING_LABELS + MOST_TEST_LABELS], [TRAINING_LABELS])
        self.labels = np.full_like(data.labels, -1)
        self.labels[self.training] = data.labels[self.training]
        self.documents, self.vocabulary = prepare(data.titles, data.texts, data.keywords, data.language)

    def candidates(self):
        return fit_candidates(self.documents, candidate_specs(len(self.documents), SEED), silent)

    def excerpts(self, rows):
        return [excerpt(self.data.titles[row], self.data.texts[row], self.vocabulary.forms) for row in rows]

    def topics(self, with_labels):
        candidates = self.candidates()
        if with_labels:
            best = tune(candidates, self.documents, self.vocabulary, self.labels, Goal(), silent)[0]
        else:
            best = choose(candidates, self.documents, self.vocabulary, silent)
        return rule_scores(candidates[best.candidate].posteriors[self.test], best.rule), best.rule.theta

    def refined(self):
        space = build_features(self.documents, self.vocabulary, self.candidates(), SEED, silent)
        matrix = feature_matrix(space, self.documents, silent)
        refined = fit_refined(space, matrix, self.labels, silent)
        return refined_scores(refined, matrix[self.test]), refined.threshold

    def embedding(self, fine_tune):
        excerpts, truth = self.excerpts(self.training), self.labels[self.training] == 1
        scorer = train_embedding(DEFAULT_ENCODER, fine_tune, excerpts, truth, SEED, False, silent)
        return scorer(self.excerpts(self.test), silent), EMBEDDING_THRESHOLD

    def llm(self, server):
        prompt = default_prompt(preset("flood", self.data.language).definition, self.data.language)
        return np.array([ask(server, prompt, each, silent) for each in self.excerpts(self.test)], float), 0.5


def timed(method, *arguments):
    started = time.perf_counter()
    return method(*arguments), time.perf_counter() - started


def compare(contest, server):
    # Once untimed, so that no method pays for compiling and importing.
    contest.topics(True)
    results = {
        "Keep everything": ((np.ones(len(contest.test)), 0.5), 0.0),
        "Topics, no labels": timed(contest.topics, False),
        TOPICS: timed(contest.topics, True),
        "Refined": timed(contest.refined),
        "Embedding, frozen": timed(contest.embedding, False),
        FINE_TUNED: timed(contest.embedding, True),
    }
    if server:
        results[LLM] = timed(contest.llm, server)
        voters, seconds = zip(*(results[name] for name in (TOPICS, FINE_TUNED, LLM)), strict=True)
        results["Vote"] = (vote(voters), MAJORITY), sum(seconds)
    return results


def cell(estimate):
    return f"{estimate.value:.2f} ({estimate.low:.2f}–{estimate.high:.2f})" if estimate else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared")
    parser.add_argument("--llm-url")
    parser.add_argument("--llm-model", default="")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    options = parser.parse_args()
    server = Server(options.llm_url, options.llm_model) if options.llm_url else None
    SentenceEncoder(encoder_folder(DEFAULT_ENCODER, True, silent))

    print(f"One draw of {TRAINING_LABELS} training labels, with 95% intervals. Undecided counts as not kept.")
    print("Time covers training and scoring the test articles. Topic models train on the whole set.")
    print(f"The vote is that of: {TOPICS}; {FINE_TUNED}; {LLM} ({options.llm_model or 'not run'}).\n")
    print("| Set (test labels) | Classifier | Precision | Recall | F1 | Undecided | Seconds | × topics |")
    print("|---" * 8 + "|")
    for name in options.sets:
        contest = Contest(load(options.shared, name))
        truth = contest.data.labels[contest.test] == 1
        results = compare(contest, server)
        for method, ((scores, threshold), seconds) in results.items():
            found = Confusion.of(truth, scores >= threshold)
            cells = [f"{name} ({len(truth)})", method, *map(cell, (found.precision, found.recall, found.f1))]
            cells += [np.isnan(scores).sum(), f"{seconds:.1f}", f"{seconds / results[TOPICS][1]:.1f}"]
            print("|", *(f"{each} |" for each in cells), flush=True)


if __name__ == "__main__":
    main()
