"""What the refined classifier sees of a story. No label goes into it, so new labels leave it as it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import block_diag, csr_array, eye_array, hstack
from scipy.special import expit

from floodgui.arrays import Floats, Integers
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.relevance.candidates import Candidate, candidate_specs
from floodgui.relevance.evidence import weigh_evidence
from floodgui.relevance.logistic import fit_logistic
from floodgui.topics.fitting import fit, posteriors
from floodgui.topics.model import TopicModel
from floodgui.topics.weighting import inverse_document_frequencies, tfidf

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary


class Block(StrEnum):
    """The groups of columns, from left to right. Passages are the words around the keywords."""

    TOPICS = "topics"
    PASSAGE_TOPICS = "passage_topics"
    WORDS = "words"
    PASSAGE_WORDS = "passage_words"
    EMPHASIS = "emphasis"
    FORMS = "forms"


# Each block's part in the total variance. F1 hardly depends on the exact values.
IMPORTANCE = dict.fromkeys(Block, 0.17) | {Block.EMPHASIS: 0.05, Block.FORMS: 0.27}
# Keeps a block that hardly varies, such as the forms of a single bare keyword, from being blown up.
LEAST_VARIANCE = 0.1
SMALLEST_TOPIC_SHARE = 0.01
MOST_MODEL_BYTES = 16_000_000
MOST_PASSAGE_TERMS = 10_000
# The higher, the more closely the guess follows the label-free evidence, quirks included.
EVIDENCE_DETAIL = 1000


@dataclass(frozen=True, eq=False)
class Measures:
    """The means of turning documents into blocks of columns."""

    models: tuple[TopicModel, ...]
    passage_models: tuple[TopicModel, ...]
    passage_terms: Integers
    """The vocabulary's columns that the passage models know."""
    rarity: Floats
    passage_rarity: Floats
    form_pieces: csr_array
    """Forms by their runs of 4 to 6 letters, through which a label for one form informs those like it."""


@dataclass(frozen=True, eq=False)
class FeatureSpace:
    measures: Measures
    scales: Floats
    """A factor for each block."""
    centre: Floats
    """The average story of the pool."""
    guess: Floats
    """Weights that mimic the label-free evidence. Their sums over the pool are standardised."""


def build_features(
    documents: Documents,
    vocabulary: Vocabulary,
    candidates: Sequence[Candidate],
    seed: int,
    progress: Progress,
) -> FeatureSpace:
    progress = part(progress, 0, 1, tr("Preparing the refined classifier"))
    measures = _fit_measures(documents, vocabulary, candidates, seed, part(progress, 0, 0.5))
    strength = weigh_evidence(candidates, documents, vocabulary, part(progress, 0.5, 0.55)).strength
    scorable = np.diff(documents.counts.indptr) > 0
    blocks = _blocks(measures, documents.take(scorable), part(progress, 0.55, 0.8))
    scales = np.array([_scale(measures, block, columns) for block, columns in blocks.items()])
    matrix = _joined(blocks, scales)
    centre = matrix.mean(axis=0, dtype=float)

    spread = spreading(measures) * np.sqrt(EVIDENCE_DETAIL / matrix.shape[0])
    targets = expit(strength[scorable] - strength[scorable].mean())
    no_guess = np.zeros(len(targets))
    guess = spread @ fit_logistic(matrix @ spread, centre @ spread, targets, no_guess, part(progress, 0.8, 1))
    progress(1.0)
    return FeatureSpace(measures, scales, centre, guess / max((matrix @ guess).std(), 0.01))


def feature_matrix(space: FeatureSpace, documents: Documents, progress: Progress) -> csr_array:
    """A row a document, whatever batch it comes in. The row of a document without known words is empty."""
    return _joined(_blocks(space.measures, documents, progress), space.scales)


def block_widths(measures: Measures) -> dict[Block, int]:
    return {
        Block.TOPICS: sum(model.spec.topics for model in measures.models),
        Block.PASSAGE_TOPICS: sum(model.spec.topics for model in measures.passage_models),
        Block.WORDS: len(measures.rarity),
        Block.PASSAGE_WORDS: len(measures.passage_rarity),
        Block.EMPHASIS: 3,
        Block.FORMS: measures.form_pieces.shape[0],
    }


def spreading(measures: Measures) -> csr_array:
    """Columns by the things that get a weight: each column stands for itself, but a form for its pieces."""
    plain = sum(block_widths(measures).values()) - measures.form_pieces.shape[0]
    return block_diag([eye_array(plain), measures.form_pieces], format="csr")


def _fit_measures(
    documents: Documents,
    vocabulary: Vocabulary,
    candidates: Sequence[Candidate],
    seed: int,
    progress: Progress,
) -> Measures:
    stories_with = np.bincount(documents.passages.indices)
    commonest = np.argsort(-stories_with, kind="stable")[:MOST_PASSAGE_TERMS]
    passage_terms = np.sort(commonest[stories_with[commonest] > 0])
    return Measures(
        models=_small_models(candidates),
        passage_models=_fit_passage_models(documents.passages[:, passage_terms], seed, progress),
        passage_terms=passage_terms,
        rarity=inverse_document_frequencies(documents.counts),
        # Next to a keyword, common words tell nearly as much as rare ones.
        passage_rarity=np.sqrt(inverse_document_frequencies(documents.passages)),
        form_pieces=_form_pieces(vocabulary.forms, documents.forms),
    )


def _small_models(candidates: Sequence[Candidate]) -> tuple[TopicModel, ...]:
    """One model of each kind and size, smallest first, while there is room. Further seeds add nothing."""
    distinct = {(each.model.spec.topics, each.model.spec.kind): each.model for each in reversed(candidates)}
    models = [distinct[key] for key in sorted(distinct)]
    fitting_in = np.cumsum([model.topic_terms.nbytes for model in models]) <= MOST_MODEL_BYTES
    return tuple(models[: max(1, fitting_in.sum())])


def _fit_passage_models(passages: csr_array, seed: int, progress: Progress) -> tuple[TopicModel, ...]:
    stories = int(np.count_nonzero(np.diff(passages.indptr)))
    most_topics = min(stories, passages.shape[1])
    specs = [
        spec for spec in candidate_specs(stories, seed) if spec.seed == seed and spec.topics <= most_topics
    ]
    return tuple(
        fit(passages, spec, part(progress, done / len(specs), (done + 1) / len(specs)))
        for done, spec in enumerate(specs)
    )


def _form_pieces(forms: Sequence[str], counts: csr_array) -> csr_array:
    from sklearn.feature_extraction.text import CountVectorizer

    if counts.nnz == 0:
        return csr_array((len(forms), 0), dtype=np.float32)
    cutter = CountVectorizer(analyzer="char_wb", ngram_range=(4, 6), binary=True, dtype=np.float32)
    pieces = csr_array(cutter.fit([forms[seen] for seen in np.unique(counts.indices)]).transform(forms))
    pieces.data *= np.sqrt(inverse_document_frequencies(counts @ pieces))[pieces.indices]
    return pieces


def _blocks(measures: Measures, documents: Documents, progress: Progress) -> dict[Block, csr_array]:
    hits = documents.forms.sum(axis=1)
    # The 100 words keep one hit in a brief note from counting as much as many in a long report.
    per_thousand = 1000 * hits / (documents.lengths + 100)
    passages = documents.passages[:, measures.passage_terms]
    return {
        Block.TOPICS: _topic_columns(measures.models, documents.counts, part(progress, 0, 0.7)),
        Block.PASSAGE_TOPICS: _topic_columns(measures.passage_models, passages, part(progress, 0.7, 1)),
        Block.WORDS: tfidf(documents.counts, measures.rarity),
        Block.PASSAGE_WORDS: tfidf(documents.passages, measures.passage_rarity),
        Block.EMPHASIS: csr_array(
            np.column_stack([np.log1p(hits), np.log1p(per_thousand), documents.in_title])
        ),
        Block.FORMS: _form_columns(documents.forms, measures.form_pieces),
    }


def _topic_columns(models: Sequence[TopicModel], counts: csr_array, progress: Progress) -> csr_array:
    columns = [csr_array((counts.shape[0], 0), dtype=np.float32)]
    for done, model in enumerate(models):
        shares = posteriors(model, counts, part(progress, done / len(models), (done + 1) / len(models)))
        # Roots, since a passing mention is a small share and still matters.
        columns.append(csr_array(np.sqrt(np.where(shares >= SMALLEST_TOPIC_SHARE, shares / len(models), 0))))
    return hstack(columns, format="csr")


def _form_columns(counts: csr_array, pieces: csr_array) -> csr_array:
    """Damped counts, scaled so that a story's pieces together have length 1."""
    damped = counts.astype(np.float32)
    damped.data = 1 + np.log(damped.data)
    lengths = np.sqrt((damped @ pieces).power(2).sum(axis=1))
    damped.data /= np.repeat(np.maximum(lengths, 1), np.diff(damped.indptr))
    return damped


def _scale(measures: Measures, block: Block, columns: csr_array) -> float:
    if block is Block.FORMS:
        columns = columns @ measures.form_pieces
    means = columns.sum(axis=0, dtype=float) / columns.shape[0]
    variance = np.square(columns.data).sum(dtype=float) / columns.shape[0] - means @ means
    return float(np.sqrt(IMPORTANCE[block] / max(variance, LEAST_VARIANCE)))


def _joined(blocks: dict[Block, csr_array], scales: Floats) -> csr_array:
    scaled = [columns * float(scale) for columns, scale in zip(blocks.values(), scales, strict=True)]
    return hstack(scaled, format="csr", dtype=np.float32)
