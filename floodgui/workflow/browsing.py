"""Finding and reading single articles."""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.articles import Article
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.project.state import Method
from floodgui.workflow.outcomes import CLEANED, Outcome
from floodgui.workflow.refined_scores import explain_story
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

EXAMPLES = 25
WORDS_AROUND = 10
MOST_CAUSES = 12
SMALLEST_SHARE = 0.01
PROGRESS_EVERY = 200
HEADINGS_AT_ONCE = 10_000


@dataclass(frozen=True)
class Marked:
    """A text, with where the keywords are in it."""

    text: str
    spans: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Cause:
    """A topic's share of an article, or what a topic or word adds to its score."""

    name: str
    weight: float
    speaks_for: bool


@dataclass(frozen=True)
class OpenedArticle:
    row: int
    article: Article
    title: Marked
    text: Marked
    file: str
    reprints: int


@dataclass(frozen=True)
class Judgement:
    """What the filter made of an article."""

    can_overrule: bool
    outcome: Outcome
    score: float | None
    causes: tuple[Cause, ...]
    causes_are_shares: bool


def mark(text: str, form_keys: set[str]) -> Marked:
    if not form_keys:
        return Marked(text, ())
    from floodgui.corpus.passages import find_spans

    return Marked(text, tuple((span.start, span.end) for span in find_spans(text, form_keys)))


def open_article(study: Study, snapshot: Snapshot, row: int) -> OpenedArticle:
    store, story = study.project.articles, snapshot.selection.story_of(row)
    article = store.get(row)
    keys = {form.key for form in snapshot.matches.hits.forms} if snapshot.matches else set()
    reprints = 0 if story is None else int(snapshot.selection.sizes[story]) - 1
    return OpenedArticle(
        row, article, mark(article.title, keys), mark(article.text, keys), store.file_of(row).name, reprints
    )


def judge_article(study: Study, snapshot: Snapshot, row: int, progress: Progress) -> Judgement:
    position, story = snapshot.selection.position(row), snapshot.selection.story_of(row)
    assert position is not None
    outcome = Outcome(snapshot.article_outcomes[position])
    if story is None or snapshot.decisions is None or outcome in CLEANED:
        return Judgement(False, outcome, None, (), True)
    score = float(snapshot.decisions.scores[story])
    if np.isnan(score):
        return Judgement(True, outcome, None, (), True)
    is_refined = snapshot.state.method is Method.REFINED
    causes = _refined_causes(study, snapshot, story, progress) if is_refined else _topic_mix(snapshot, story)
    return Judgement(True, outcome, score, tuple(causes), not is_refined)


def _topic_mix(snapshot: Snapshot, story: int) -> list[Cause]:
    assert snapshot.model is not None
    shares = snapshot.model.posteriors[story]
    return [
        Cause(
            f"{topic + 1}. {snapshot.topic_name(topic)}", float(shares[topic]), topic in snapshot.rule.topics
        )
        for topic in np.argsort(-shares)[:MOST_CAUSES].tolist()
        if shares[topic] >= SMALLEST_SHARE
    ]


def _refined_causes(study: Study, snapshot: Snapshot, story: int, progress: Progress) -> list[Cause]:
    reasons = explain_story(study, snapshot, story, progress)[:MOST_CAUSES]
    return [Cause(reason.text, reason.weight, reason.weight > 0) for reason in reasons]


def form_examples(study: Study, snapshot: Snapshot, form: int) -> list[tuple[str, Marked]]:
    """Titles and passages of articles with this word form, from across the query."""
    from floodgui.corpus.passages import passages

    assert snapshot.matches is not None
    hits = snapshot.matches.hits
    is_form = np.arange(len(hits.forms)) == form
    rows = hits.rows[(hits.counts @ is_form.astype(np.int32) > 0) & snapshot.selection.stays]
    keys = {hits.forms[form].key}
    examples = []
    for article in study.project.articles.read(rows[:: len(rows) // EXAMPLES or 1][:EXAMPLES]):
        found = passages(article.text, keys, WORDS_AROUND) or [article.title]
        examples.append((article.title, mark(found[0], keys)))
    return examples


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
