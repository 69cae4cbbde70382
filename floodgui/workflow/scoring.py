"""Scores are computed once and stored, so that the same article always has the same score."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Floats, Integers
from floodgui.i18n import tr
from floodgui.progress import Progress, part, silent
from floodgui.workflow.study import Study

if TYPE_CHECKING:
    from floodgui.corpus.documents import Documents
    from floodgui.corpus.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Scored:
    rows: Integers
    values: Floats


def store_scores(study: Study, owner: int, scored: Scored) -> None:
    study.project.shelves.add(f"scores/{owner}", scored)


def stored_scores(
    study: Study, owner: int, rows: Integers, width: int, compute: Callable[[Integers], Iterator[Scored]]
) -> Floats:
    """The values of these articles under a model or classifier. Those that it lacks are computed."""
    position = np.full(len(study.index.catalogue), -1, np.int32)
    position[rows] = np.arange(len(rows))
    values = np.full((len(rows), width), np.nan, np.float32)
    known = np.zeros(len(rows), np.bool_)

    def take(scored: Scored) -> None:
        places = position[scored.rows]
        wanted = places >= 0
        values[places[wanted]] = scored.values[wanted].reshape(-1, width)
        known[places[wanted]] = True

    for scored in study.project.shelves.values(f"scores/{owner}", Scored):
        take(scored)
    if not known.all():
        for scored in compute(np.sort(rows[~known])):
            store_scores(study, owner, scored)
            take(scored)
    return values


def score_documents(
    study: Study,
    vocabulary: Vocabulary,
    rows: Integers,
    score: Callable[[Documents, Progress], Floats],
    progress: Progress,
) -> Iterator[Scored]:
    """Stream these articles, in ascending order of row, through a model."""
    done = 0
    for documents in _encoded(study, vocabulary, rows, silent):
        end = done + len(documents)
        stretch = part(progress, done / len(rows), end / len(rows), tr("Scoring the articles"))
        yield Scored(documents.rows, score(documents, stretch))
        done = end


def read_documents(study: Study, vocabulary: Vocabulary, rows: Integers, progress: Progress) -> Documents:
    """These articles, in the order given."""
    from floodgui.corpus.documents import stack

    documents = stack(list(_encoded(study, vocabulary, rows, progress)))
    return documents.take(np.searchsorted(documents.rows, rows))


def _encoded(study: Study, vocabulary: Vocabulary, rows: Integers, progress: Progress) -> Iterator[Documents]:
    from floodgui.corpus.documents import Encoder

    return map(Encoder(vocabulary, study.index.lexicon).encode, study.index.blocks(rows, progress))
