"""Finding and reading single articles."""

from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Integers
from floodgui.articles import Article
from floodgui.i18n import tr
from floodgui.progress import Progress
from floodgui.workflow.article_tables import reasons
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

EXAMPLES = 25
WORDS_AROUND = 10
LARGEST_TOPICS = 3
PROGRESS_EVERY = 200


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
    story: int | None
    reprints: int
    outcome: Outcome
    reason: str
    score: float | None
    mix: tuple[Cause, ...]


def mark(text: str, form_keys: set[str]) -> Marked:
    if not form_keys:
        return Marked(text, ())
    from floodgui.corpus.passages import find_spans

    return Marked(text, tuple((span.start, span.end) for span in find_spans(text, form_keys)))


def open_article(study: Study, snapshot: Snapshot, row: int) -> OpenedArticle:
    store, selection = study.project.articles, snapshot.selection
    article = store.get(row)
    keys = {form.key for form in snapshot.matches.hits.forms} if snapshot.matches else set()
    position = selection.position(row)
    outcome = Outcome.UNDECIDED if position is None else Outcome(snapshot.article_outcomes[position])
    is_filtered = position is not None and selection.removal[position] == Outcome.UNDECIDED
    story = selection.story_of(row) if is_filtered else None
    score, mix = None, []
    if story is not None and snapshot.model and snapshot.decisions:
        if not np.isnan(snapshot.decisions.scores[story]):
            score = float(snapshot.decisions.scores[story])
        shares = np.nan_to_num(snapshot.model.posteriors[story])
        mix = [
            Cause(
                f"{topic + 1}. {snapshot.topic_name(topic)}",
                float(shares[topic]),
                topic in snapshot.rule.topics,
            )
            for topic in np.argsort(-shares)[:LARGEST_TOPICS].tolist()
            if shares[topic] >= 0.01
        ]
    return OpenedArticle(
        row=row,
        article=article,
        title=mark(article.title, keys),
        text=mark(article.text, keys),
        file=store.file_of(row).name,
        story=story,
        reprints=0 if story is None else int(selection.sizes[story]) - 1,
        outcome=outcome,
        reason=reasons(snapshot)(outcome, story or 0),
        score=score,
        mix=tuple(mix),
    )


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


def search(study: Study, rows: Integers, wanted: str, progress: Progress) -> Integers:
    """The articles that hold every wanted word in their title, text, source, date or id."""
    words = wanted.casefold().split()
    if not words:
        return rows
    found = np.zeros(len(rows), np.bool_)
    for position, article in enumerate(study.project.articles.read(rows)):
        if position % PROGRESS_EVERY == 0:
            progress(position / len(rows), tr("Searching"))
        whole = f"{article.title} {article.source} {article.date} {article.own_id} {article.text}".casefold()
        found[position] = all(word in whole for word in words)
    return rows[found]
