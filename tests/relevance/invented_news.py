"""Invented results of the query *quake*: reports of earthquakes, and its false friends."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from floodgui.progress import silent
from floodgui.relevance.candidates import candidate_specs, fit_candidates
from floodgui.relevance.rule import rule_scores
from tests.benchmarks.datasets import prepare

# For each subject: its form of the keyword, and its words. The first two are relevant.
SUBJECTS = [
    (
        "earthquake",
        "rubble rescuer survivor collapse shelter tent village victim hospital blanket convoy dog",
    ),
    (
        "earthquake",
        "magnitude epicentre fault tremor seismograph plate depth geologist crust wave sensor rift",
    ),
    ("quakers", "meeting prayer silence faith worship chapel pacifist elder hymn charity pew sermon"),
    ("youthquake", "election ballot voter party candidate campaign poll minister seat coalition debate tax"),
    (
        "quakecon",
        "console player shooter tournament keyboard graphics server studio sequel level prize arcade",
    ),
]
SHARED_WORDS = "morning city report official week country spokesman evening region newspaper".split()  # noqa: SIM905


@dataclass(frozen=True)
class News:
    candidates: list
    documents: object
    vocabulary: object
    subjects: np.ndarray

    @property
    def truth(self):
        return self.subjects < 2

    @property
    def pool(self):
        return self.candidates, self.documents, self.vocabulary

    def kept(self, choice):
        return rule_scores(self.candidates[choice.candidate].posteriors, choice.rule) >= choice.rule.theta

    def labels(self, count, truth=None):
        labels = np.full(len(self.subjects), -1, np.int8)
        rows = np.random.default_rng(1).choice(len(labels), count, replace=False)
        labels[rows] = (self.truth if truth is None else truth)[rows]
        return labels


@cache
def news(sizes=(30, 30, 30, 30, 30), titles=True, without_keyword=0.0, empty=0):
    """Stories on each subject, as many as `sizes` says. The last `empty` of them have no text."""
    random = np.random.default_rng(0)
    subjects = np.repeat(np.arange(len(SUBJECTS)), sizes)
    heads, texts = [], []
    for subject in subjects:
        keyword, words = SUBJECTS[subject]
        hits = (random.integers(2, 5) if subject < 2 else 1) * (random.random() >= without_keyword)
        text = [*random.choice(words.split(), 25), *random.choice(SHARED_WORDS, 6), *[keyword] * hits]
        texts.append(" ".join(random.permutation(text)))
        heads.append(keyword if titles and hits > 2 else "")
    texts[len(texts) - empty :] = [""] * empty
    documents, vocabulary = prepare(heads, texts, "*quake*", "en")
    candidates = fit_candidates(documents, candidate_specs(len(documents), 0), silent)
    return News(candidates, documents, vocabulary, subjects)
