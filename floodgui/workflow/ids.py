"""Ids that are unique in a project, and depend neither on file names nor on the order of import."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from floodgui.arrays import Integers
from floodgui.progress import Progress, part
from floodgui.workflow.study import Study

PROGRESS_EVERY = 5000


def article_ids(study: Study, progress: Progress) -> list[str]:
    """By row. Empty for articles that no query uses."""
    files = sorted({file for query in study.project.queries.names() for file in study.state(query).files})
    return study.remember("ids", files, lambda: _assign(study, files, progress))


def _assign(study: Study, files: list[int], progress: Progress) -> list[str]:
    store = study.project.articles
    rows = store.rows_of(files)
    ids = [""] * len(store)
    contents, hashes = np.zeros(len(store), np.int64), np.zeros(len(store), np.int64)
    is_doubtful = np.zeros(len(store), np.bool_)
    for row, (own_id, content) in zip(
        _reported(rows, part(progress, 0, 0.8)), store.identities(rows), strict=True
    ):
        ids[row], contents[row], hashes[row] = own_id, content, hash(own_id)
        # An id of this shape could clash with one made below.
        is_doubtful[row] = not own_id or "~" in own_id or own_id[-17:-16] == "-"
    # Nearly all ids occur once. They stay as they are, and out of the slow bookkeeping.
    _, group, sizes = np.unique(hashes[rows], return_inverse=True, return_counts=True)
    rows = rows[is_doubtful[rows] | (sizes[group] > 1)]

    first_content: dict[str, int] = {}
    shared = {""}
    for row in _reported(rows, part(progress, 0.8, 0.9)):
        if first_content.setdefault(ids[row], contents.item(row)) != contents.item(row):
            shared.add(ids[row])

    copies: Counter[str] = Counter()
    for row in _reported(rows, part(progress, 0.9, 1)):
        own_id, content = ids[row], contents.item(row)
        if own_id in shared:
            # The letters keep spreadsheets from taking it for a number.
            name = stem = f"{own_id or 'fg'}-{content % 2**64:016x}"
            is_taken = name in first_content
        else:
            name = stem = own_id
            is_taken = False
        # Only exact copies are numbered, so their order makes no difference.
        is_taken = is_taken or name in copies
        while is_taken:
            copies[stem] += 1
            name = f"{stem}~{copies[stem] + 1}"
            is_taken = name in first_content
        copies.setdefault(name, 0)
        ids[row] = name
    return ids


def _reported(rows: Integers, progress: Progress) -> Iterator[int]:
    for start in range(0, len(rows), PROGRESS_EVERY):
        progress(start / len(rows))
        yield from rows[start : start + PROGRESS_EVERY].tolist()
