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

from floodgui.arrays import Flags, Floats
from floodgui.progress import Progress
from floodgui.relevance.rule import keyword_columns
from floodgui.topics.weighting import inverse_document_frequencies, tfidf

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary
    from floodgui.relevance.candidates import Candidate

MIXED_SHARE = 0.6
"""The largest share of relevant stories that is usual in a mixed corpus."""
# In a mixed corpus the cut lies a little below the mean strength, since a lost story is the worse mistake.
# It rises with the skewness: a long upper tail means that the relevant stories are a small minority.
SKEWNESS = (1.4, 2.1)
MIXED_CUT = (-0.2, 0.2)
# The cut falls by up to this much as stories without a keyword grow common: having one then says more.
KEYWORD_BONUS = 0.2
# The stretches over which each sign of a lopsided corpus goes from absent to plain: see _relevant_share.
CLEAN_LIKENESS = (0.34, 0.41)
CLEAN_REPEATS = (0.45, 0.55)
NOISY_LIKENESS = (0.47, 0.57)
# Among few stories no subject stands out, whatever they are about, so that is no reason to drop them.
NOISY_STORIES = (50, 150)
NOISY_SHARE = 0.1
FEWEST_IN_A_HALF = 5
# How much a story without a keyword counts against its topics, where one with a keyword counts 1.
WEIGHT_WITHOUT_KEYWORD = 0.2


@dataclass(frozen=True)
class Evidence:
    strength: Floats
    """Of each story. Among those with a keyword, the mean is 0 and the standard deviation 1."""
    has_keyword: Flags
    share: float
    """A rough guess at how many of the stories with a keyword are relevant."""

    def margins(self, largest_share: float = 1.0) -> Floats:
        """How far each story lies above the cut, supposing that at most the given share is relevant."""
        if not self.has_keyword.any():
            return np.zeros(len(self.strength))
        cut = float(np.quantile(self.strength[self.has_keyword], 1 - min(self.share, largest_share)))
        # That a corpus looks clean says nothing for a story without a keyword.
        return self.strength - np.where(self.has_keyword, cut, max(cut, MIXED_CUT[0] - KEYWORD_BONUS))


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
    mixes = [np.nan_to_num(candidate.posteriors) for candidate in candidates]
    keywords = keyword_columns(vocabulary)
    predicted = np.mean(
        [
            np.log(mix @ candidate.model.topic_terms[:, keywords].sum(axis=1) + 1e-5)
            for candidate, mix in zip(candidates, mixes, strict=True)
        ],
        axis=0,
    )
    typical = _usual_for_topics(mixes, emphasis, has_keyword.astype(float))
    topical = standard(standard(predicted) + standard(typical) + 0.5 * emphasis)
    progress(0.3)
    core = np.maximum(topical, 0)
    passage_likeness = _likeness(documents.passages, core)
    progress(0.6)
    form_record = _record_of_forms(documents.forms, topical)
    strength = standard(topical + standard(passage_likeness) + 0.5 * standard(form_record))
    # The database may have matched a field that we lack, so stories without a keyword go by their topics.
    usual = _usual_for_topics(mixes, strength, np.where(has_keyword, 1, WEIGHT_WITHOUT_KEYWORD))
    strength = np.where(has_keyword, strength, usual)
    likenesses = np.column_stack([passage_likeness, _likeness(documents.counts, core)])
    share = _relevant_share(strength, has_keyword, (hits > 1) | documents.in_title, likenesses)
    progress(1.0)
    return Evidence(strength, has_keyword, share)


def _usual_for_topics(mixes: Sequence[Floats], values: Floats, weights: Floats) -> Floats:
    """For each story, the weighted mean value of the stories on the same topics."""
    return np.mean([mix @ ((values * weights) @ mix / (weights @ mix + 1)) for mix in mixes], axis=0)


def _likeness(counts: csr_array, weights: Floats) -> Floats:
    """Each story's TF-IDF cosine with all the others, as a weighted sum."""
    matrix = tfidf(counts, inverse_document_frequencies(counts))
    with_itself = weights * (np.diff(matrix.indptr) > 0)
    return np.maximum(matrix @ (weights @ matrix) - with_itself, 0)


def _record_of_forms(forms: csr_array, values: Floats) -> Floats:
    """For each story, the mean value of the other stories with its word forms. Rare forms say little."""
    stories, columns = forms.nonzero()
    others = np.bincount(columns, values[stories])[columns] - values[stories]
    records = others / (np.bincount(columns)[columns] + 1)
    forms_in_story = np.maximum(np.bincount(stories, minlength=len(values)), 1)
    return np.bincount(stories, records, len(values)) / forms_in_story


def _relevant_share(strength: Floats, has_keyword: Flags, repeats: Flags, likenesses: Floats) -> float:
    """Guess how much is relevant by comparing the weaker half of the stories with the stronger half.

    In a mixed corpus the halves are about different things, and the cut lies near the mean. If they are
    alike, the corpus is lopsided: nearly all relevant if most stories repeat a keyword or have one in the
    title, and otherwise nearly all noise.
    """
    strength, repeats, likenesses = strength[has_keyword], repeats[has_keyword], likenesses[has_keyword]
    weaker = strength < np.median(strength)
    if weaker.sum() < FEWEST_IN_A_HALF:
        return 1.0
    ratios = likenesses[weaker].mean(axis=0) / np.maximum(likenesses[~weaker].mean(axis=0), 1e-9)
    alike = np.sqrt(ratios.prod())
    earnest = np.interp(repeats.mean(), CLEAN_REPEATS, (0, 1))
    clean = earnest * np.interp(alike, CLEAN_LIKENESS, (0, 1))
    noisy = (1 - earnest) * np.interp(alike, NOISY_LIKENESS, (0, 1))
    noisy *= np.interp(len(strength), NOISY_STORIES, (0, 1))
    cut = np.interp(np.mean(strength**3), SKEWNESS, MIXED_CUT) - KEYWORD_BONUS * np.mean(~has_keyword)
    return float(clean + noisy * NOISY_SHARE + (1 - clean - noisy) * np.mean(strength > cut))
