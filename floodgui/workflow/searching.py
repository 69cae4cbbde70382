"""Finding articles by what they contain."""

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.workflow.study import Study

PROGRESS_EVERY = 200
HEADINGS_AT_ONCE = 10_000


def search(study: Study, rows: Integers, wanted: str, progress: Progress) -> Flags:
    """Which of these ascending rows hold every wanted word in their title, text, source, date or id."""
    from floodgui.corpus.words import split_words

    words = wanted.casefold().split()
    if not words:
        return np.ones(len(rows), np.bool_)
    progress = part(progress, 0, 1, tr("Searching"))
    pieces = split_words(" ".join(words))
    in_words = _in_words(study, rows, pieces, part(progress, 0, 0.5))
    found = np.logical_and.reduce(in_words | _in_headings(study, rows, pieces, part(progress, 0.5, 0.8)), 1)
    # The index holds neither punctuation nor stock notices, so only the texts can settle these.
    unsure = np.flatnonzero(~study.index.catalogue.has_text[rows] | (found & (pieces != words)))
    for done, article in enumerate(study.project.articles.read(rows[unsure])):
        if done % PROGRESS_EVERY == 0:
            progress(0.8 + 0.2 * done / len(unsure))
        date = article.date or article.unread_date
        whole = f"{article.title} {article.source} {date} {article.own_id} {article.text}".casefold()
        found[unsure[done]] = all(word in whole for word in words)
    return found


def _in_words(study: Study, rows: Integers, pieces: list[str], progress: Progress) -> Flags:
    """Articles by pieces: whether the piece is part of a word of the title or text."""
    from floodgui.corpus.tokens import WORDS_AT_ONCE

    spellings = study.index.lexicon.words
    holds = np.zeros((len(pieces), len(spellings)), np.bool_)
    for start in range(0, holds.shape[1], WORDS_AT_ONCE):
        progress(0.2 * start / holds.shape[1])
        end = min(start + WORDS_AT_ONCE, holds.shape[1])
        folded = "\n".join(spellings[start:end]).casefold().split("\n")
        for flags, piece in zip(holds, pieces, strict=True):
            flags[start:end] = [piece in word for word in folded]
    found = np.zeros((len(rows), len(pieces)), np.bool_)
    for block in study.index.blocks(rows, part(progress, 0.2, 1)):
        places = np.searchsorted(rows, block.rows)
        for column, flags in enumerate(holds):
            found[places[block.articles_at(np.flatnonzero(flags.take(block.tokens)))], column] = True
    return found


def _in_headings(study: Study, rows: Integers, pieces: list[str], progress: Progress) -> Flags:
    found = np.zeros((len(rows), len(pieces)), np.bool_)
    for start in range(0, len(rows), HEADINGS_AT_ONCE):
        progress(start / len(rows))
        batch = slice(start, start + HEADINGS_AT_ONCE)
        headings = study.project.articles.headings(rows[batch])
        lines = [f"{each.source} {each.date} {each.own_id}".casefold() for each in headings]
        for column, piece in enumerate(pieces):
            found[batch, column] = [piece in line for line in lines]
    return found
