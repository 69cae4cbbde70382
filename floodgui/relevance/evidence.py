"""What the stories themselves say about their relevance, with no labels and no knowledge of the hazard.

A query's real subject shows in stories that dwell on the keywords. The topics, word forms and passages of
those stories then vouch for others.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from floodgui.arrays import Flags, Floats, Integers
from floodgui.progress import Progress
from floodgui.relevance.rule import keyword_columns
from floodgui.relevance.search import LOG_ODDS_AT_THETA

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.relevance.candidates import Candidate

# How fast the log odds of relevance rise with the strength.
SLOPE = 3.0
# In a mixed corpus, the cut lies this far below the mean strength.
LENIENCE = 0.1
# The stretches over which each sign of a lopsided corpus goes from absent to plain: see _relevant_share.
CLEAN_LIKENESS = (0.34, 0.41)
CLEAN_REPEATS = (0.25, 0.35)
NOISY_LIKENESS = (0.42, 0.6)
NOISY_SHARE = 0.1
FEWEST_TO_HALVE = 10


@dataclass(frozen=True)
class Evidence:
    strength: Floats
    """Of each story. Among those with a keyword, the mean is 0 and the standard deviation 1."""
    has_keyword: Flags
    share: float
    """A rough guess at how many of the stories with a keyword are relevant."""

    def log_odds(self, most: float = 1.0) -> Floats:
        """Of each story's being relevant, supposing that no greater share than `most` is."""
        if not self.has_keyword.any():
            return np.zeros(len(self.strength))
        cut = np.quantile(self.strength[self.has_keyword], 1 - min(self.share, most))
        # That the keywords are used in earnest says nothing for a story that has none.
        cuts = np.where(self.has_keyword, cut, max(cut, -LENIENCE))
        return SLOPE * (self.strength - cuts) + LOG_ODDS_AT_THETA

    def chances(self, most: float = 1.0) -> Floats:
        return expit(self.log_odds(most))


def weigh_evidence(
    candidates: Sequence[Candidate], documents: Documents, vocabulary: Vocabulary, progress: Progress
) -> Evidence:
    hits = documents.forms.sum(axis=1).astype(float)
    has_keyword = hits > 0
    if not has_keyword.any():
        return Evidence(np.zeros(len(documents)), has_keyword, 1.0)

    def standard(values: Floats) -> Floats:
        spread = values[has_keyword].std()
        return (values - values[has_keyword].mean()) / (spread if spread > 1e-6 else 1.0)

    # The 100 words keep one hit in a brief note from counting as much as many in a long report.
    density = np.log((hits + documents.in_title + 0.5) / (documents.lengths + 100))
    emphasis = standard(standard(np.log1p(hits) + documents.in_title) + standard(density))
    predicted, typical = _seen_through_topics(candidates, keyword_columns(vocabulary), emphasis)
    topical = standard(standard(predicted) + standard(typical) + 0.5 * emphasis)
    progress(0.3)
    core = np.maximum(topical, 0)
    passage_likeness = _likeness(documents.passages, core)
    progress(0.6)
    form_record = _record_of_forms(documents.forms, topical)
    strength = standard(topical + standard(passage_likeness) + 0.5 * standard(form_record))
    likenesses = [passage_likeness[has_keyword], _likeness(documents.counts, core)[has_keyword]]
    repeats = (hits > 1) | documents.in_title
    progress(1.0)
    return Evidence(
        strength, has_keyword, _relevant_share(strength[has_keyword], repeats[has_keyword], likenesses)
    )


def _seen_through_topics(
    candidates: Sequence[Candidate], keywords: Integers, emphasis: Floats
) -> tuple[Floats, Floats]:
    """Summed over the models: the log keyword probability of each story's topics, and their usual emphasis."""
    predicted, typical = np.zeros((2, len(emphasis)))
    centred = emphasis - emphasis.mean()
    for candidate in candidates:
        mix = np.nan_to_num(candidate.posteriors)
        predicted += np.log(mix @ candidate.model.topic_terms[:, keywords].sum(axis=1) + 1e-5)
        typical += mix @ (centred @ mix / (mix.sum(axis=0) + 1))
    return predicted, typical


def _likeness(counts: csr_array, weights: Floats) -> Floats:
    """Each story's TF-IDF cosine with all the others, as a weighted sum."""
    stories_with = np.bincount(counts.indices, minlength=counts.shape[1])
    rarity = 1 + np.log((1 + counts.shape[0]) / (1 + stories_with))
    values = (1 + np.log(counts.data)) * rarity[counts.indices]
    matrix = csr_array((values, counts.indices, counts.indptr), shape=counts.shape)
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    scale = np.divide(1, lengths, out=np.zeros(len(lengths)), where=lengths > 0)
    with_itself = weights * (lengths > 0)
    return np.maximum(scale * (matrix @ (scale * weights @ matrix)) - with_itself, 0)


def _record_of_forms(forms: csr_array, values: Floats) -> Floats:
    """For each story, the mean value of the other stories with its word forms. Rare forms say little."""
    stories, columns = forms.nonzero()
    others = np.bincount(columns, values[stories])[columns] - values[stories]
    records = others / (np.bincount(columns)[columns] + 1)
    forms_in_story = np.maximum(np.bincount(stories, minlength=len(values)), 1)
    return np.bincount(stories, records, len(values)) / forms_in_story


def _relevant_share(strength: Floats, repeats: Flags, likenesses: Sequence[Floats]) -> float:
    """Guess how much is relevant by comparing the weaker half of the stories with the stronger half.

    In a mixed corpus the halves are about different things, and the cut lies near the mean. If they are
    alike, the corpus is lopsided: nearly all relevant if even the weaker half often repeats a keyword or
    has one in the title, and otherwise nearly all noise.
    """
    weaker = strength < np.median(strength)
    if weaker.sum() < FEWEST_TO_HALVE // 2:
        return 1.0
    ratios = [likeness[weaker].mean() / max(likeness[~weaker].mean(), 1e-9) for likeness in likenesses]
    alike = np.sqrt(np.prod(ratios))
    earnest = np.interp(repeats[weaker].mean(), CLEAN_REPEATS, (0, 1))
    clean = earnest * np.interp(alike, CLEAN_LIKENESS, (0, 1))
    noisy = (1 - earnest) * np.interp(alike, NOISY_LIKENESS, (0, 1))
    mixed = np.mean(strength > -LENIENCE)
    return float(clean + noisy * NOISY_SHARE + (1 - clean - noisy) * mixed)
