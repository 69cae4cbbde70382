"""The embedding classifier and the LLM. Both read the texts, and only their scores are stored."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Integers
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress, part
from floodgui.project.codec import fingerprint
from floodgui.project.labels import Purpose
from floodgui.project.state import Classifier, Method
from floodgui.relevance.embedding import EMBEDDING_THRESHOLD, train_embedding
from floodgui.relevance.excerpts import Excerpt, excerpt
from floodgui.relevance.llm import ANSWER_RULES, ask, default_prompt
from floodgui.relevance.server import Server
from floodgui.workflow.choices import coding_rule
from floodgui.workflow.methods import keep_classifier, method_scores
from floodgui.workflow.scoring import Scored, store_scores
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

EMBEDDED_AT_ONCE = 512
LLM_THRESHOLD = 0.5
UNDECIDED_IN_A_ROW = 25


@dataclass(frozen=True)
class Answer:
    row: int
    is_relevant: bool
    seconds: float


def run_embedding(
    study: Study,
    snapshot: Snapshot,
    encoder: str | Server,
    fine_tune: bool,
    may_download: bool,
    progress: Progress,
) -> None:
    snapshot.current_filter()
    started, leaders = time.monotonic(), snapshot.selection.leaders
    labels = snapshot.verdicts.decided(Purpose.TRAINING)
    learned_at = 1 / (1 + len(leaders) / (2000 if fine_tune else 100))
    scorer = train_embedding(
        encoder,
        fine_tune,
        list(_excerpts(study, snapshot, leaders[list(labels)])),
        np.array(list(labels.values()), np.bool_),
        snapshot.state.training.seed,
        may_download,
        part(progress, 0, learned_at),
    )
    rows = leaders[~snapshot.unticked_only]
    scores = np.empty(len(rows))
    scoring = part(progress, learned_at, 1, tr("Scoring the articles"))
    for start in range(0, len(rows), EMBEDDED_AT_ONCE):
        end = min(start + EMBEDDED_AT_ONCE, len(rows))
        stretch = part(scoring, start / len(rows), end / len(rows))
        scores[start:end] = scorer(list(_excerpts(study, snapshot, rows[start:end])), stretch)
    name = encoder if isinstance(encoder, str) else encoder.model
    text = (
        tr("{model}, fine-tuned on {count} labels")
        if fine_tune
        else tr("{model}, frozen, with {count} labels")
    )
    description = text.format(model=name, count=number(len(labels)))
    _keep(study, snapshot, Method.EMBEDDING, Scored(rows, scores), description, time.monotonic() - started)


def llm_prompt(snapshot: Snapshot) -> str:
    definition = coding_rule(snapshot) or tr("A real event of this kind: {keywords}").format(
        keywords=snapshot.state.keywords
    )
    return snapshot.state.llm_prompt or default_prompt(definition, snapshot.language)


def run_llm(
    study: Study, snapshot: Snapshot, server: Server, nearest: int | None, progress: Progress
) -> None:
    """Ask about every story, or about those nearest θ while the topics decide the rest.

    Each verdict is stored as it comes, so running again asks only about what is still open.
    """
    snapshot.current_filter()
    shelves, leaders, prompt = study.project.shelves, snapshot.selection.leaders, llm_prompt(snapshot)
    topic_scores, theta = method_scores(study, snapshot, Method.TOPICS, progress)
    # A story that the topics could not score needs asking about most of all.
    distances = np.nan_to_num(np.abs(np.sqrt(topic_scores) - np.sqrt(theta)))
    by_doubt = np.argsort(distances, kind="stable")
    asked = by_doubt[~snapshot.unticked_only[by_doubt]][:nearest]
    shelf = f"answers/{fingerprint(server.model, prompt, snapshot.basis)}"
    answers = {answer.row: answer for answer in shelves.values(shelf, Answer)}
    rows = leaders[asked][~np.isin(leaders[asked], list(answers))]
    for done, (row, text) in enumerate(zip(rows.tolist(), _excerpts(study, snapshot, rows), strict=True)):
        if done == UNDECIDED_IN_A_ROW and not answers:
            raise UserError(
                tr(
                    "“{model}” gave no usable answer about any of the first articles. Try another model."
                ).format(model=server.model)
            )
        activity = tr("Asking about story {number} of {count}").format(
            number=number(done + 1), count=number(len(rows))
        )
        started = time.monotonic()
        verdict = ask(server, prompt, text, part(progress, done / len(rows), done / len(rows), activity))
        if verdict is not None:
            answers[row] = Answer(row, verdict, time.monotonic() - started)
            shelves.add(shelf, answers[row])

    scores = np.where(np.isnan(topic_scores), np.nan, topic_scores >= theta)
    wanted = [answers.get(row) for row in leaders[asked].tolist()]
    scores[asked] = [answer.is_relevant if answer else np.nan for answer in wanted]
    description = server.model
    if len(asked) < (~snapshot.unticked_only).sum():
        description = tr("{model} for the {count} stories nearest θ, topics for the rest").format(
            model=server.model, count=number(len(asked))
        )
    seconds = sum(answer.seconds for answer in wanted if answer)
    _keep(study, snapshot, Method.LLM, Scored(leaders, scores), description, seconds)


def _excerpts(study: Study, snapshot: Snapshot, rows: Integers) -> Iterator[Excerpt]:
    keys = set(snapshot.current_filter()[0].vocabulary.forms)
    return (excerpt(article.title, article.text, keys) for article in study.project.articles.read(rows))


def _keep(
    study: Study, snapshot: Snapshot, method: Method, scored: Scored, description: str, seconds: float
) -> None:
    is_llm = method is Method.LLM
    note = f"{llm_prompt(snapshot)}\n\n{ANSWER_RULES}" if is_llm else description
    threshold, labels = (
        (LLM_THRESHOLD, "") if is_llm else (EMBEDDING_THRESHOLD, snapshot.training_fingerprint)
    )
    shelves = study.project.shelves
    # The same result again is no new filter, and must not count as one against the test figures.
    shelf = f"classifiers/{fingerprint(note, scored)}"
    known = shelves.numbers(shelf)
    earlier = snapshot.state.classifiers.get(method)
    is_same = earlier and (earlier.basis, earlier.labels, earlier.description) == (
        snapshot.basis,
        labels,
        description,
    )
    if earlier and is_same and earlier.number in known:
        return
    owner = shelves.add(shelf, note)
    store_scores(study, owner, scored)
    classifier = Classifier(owner, threshold, snapshot.basis, description, seconds, labels)
    keep_classifier(study, snapshot.query, method, classifier, use=False)
