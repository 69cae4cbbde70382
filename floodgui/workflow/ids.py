"""Ids that are unique in a project, and depend neither on file names nor on the order of import."""

from collections import Counter

from floodgui.progress import Progress
from floodgui.workflow.study import Study

PROGRESS_EVERY = 5000


def article_ids(study: Study, progress: Progress) -> list[str]:
    """By row. Empty for articles that no query uses."""
    files = sorted({file for query in study.project.queries.names() for file in study.state(query).files})
    return study.remember("ids", files, lambda: _assign(study, files, progress))


def _assign(study: Study, files: list[int], progress: Progress) -> list[str]:
    store = study.project.articles
    rows = store.rows_of(files)
    identities = []
    first_content: dict[str, int] = {}
    shared = {""}
    for position, (own_id, content) in enumerate(store.identities(rows)):
        if position % PROGRESS_EVERY == 0:
            progress(position / len(rows))
        identities.append((own_id, content))
        if first_content.setdefault(own_id, content) != content:
            shared.add(own_id)

    ids = [""] * len(store)
    copies: Counter[str] = Counter()
    for row, (own_id, content) in zip(rows.tolist(), identities, strict=True):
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
