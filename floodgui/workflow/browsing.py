"""Reading single articles."""

from dataclasses import dataclass

import numpy as np

from floodgui.articles import Article
from floodgui.progress import Progress
from floodgui.project.state import Method
from floodgui.workflow.holdout import current_look, looks
from floodgui.workflow.outcomes import CLEANED, Outcome
from floodgui.workflow.refined_scores import explain_story
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

EXAMPLES = 25
WORDS_AROUND = 10
MOST_CAUSES = 12
SMALLEST_SHARE = 0.01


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
    if story in snapshot.verdicts.test and current_look(snapshot) not in looks(study, snapshot):
        return Judgement(True, outcome, None, (), True)  # Score beside label would be a test result.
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
