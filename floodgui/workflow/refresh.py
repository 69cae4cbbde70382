"""Working out a snapshot, reusing whatever the last change did not touch."""

from dataclasses import replace

import numpy as np

from floodgui.progress import Progress, part
from floodgui.project.state import QueryState
from floodgui.workflow.cleaning import main_language, select
from floodgui.workflow.decisions import decide
from floodgui.workflow.matching import count_matches, find_hits, has_keyword
from floodgui.workflow.methods import method_scores
from floodgui.workflow.models import load_model, model_records
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study
from floodgui.workflow.verdicts import by_story


def language_of(study: Study, state: QueryState) -> str:
    return state.language or main_language(study.index.catalogue, study.project.articles.rows_of(state.files))


def take_snapshot(study: Study, query: int, progress: Progress) -> Snapshot:
    snapshot = before_models(study, query, part(progress, 0, 0.5))
    snapshot = replace(snapshot, models=model_records(study, query))
    state, selection = snapshot.state, snapshot.selection
    if state.model is None or not len(selection.leaders):
        return snapshot
    snapshot = replace(snapshot, model=load_model(study, state.model, selection, part(progress, 0.5, 0.8)))
    scores, threshold = method_scores(study, snapshot, state.method, part(progress, 0.8, 1))
    decisions = decide(
        scores, threshold, selection, snapshot.unticked_only, snapshot.verdicts, state.overrules
    )
    return replace(snapshot, decisions=decisions)


def before_models(study: Study, query: int, progress: Progress) -> Snapshot:
    """A snapshot that ends with the keywords."""
    state = study.state(query)
    language = language_of(study, state)
    found = None
    if state.keywords and len(study.project.articles.rows_of(state.files)):
        found = find_hits(study, query, state, language, part(progress, 0, 0.5))
    cleaning = state.cleaning if found else replace(state.cleaning, require_keyword=False)
    inputs = (state.files, cleaning, language, state.keywords if cleaning.require_keyword else "")
    with_keyword = has_keyword(found[1]) if found else np.empty(0, np.bool_)
    selection = study.remember(
        "selection",
        inputs,
        lambda: select(study, query, state.files, cleaning, language, with_keyword, part(progress, 0.5, 1)),
    )
    matches = found and study.remember(
        "matches",
        (inputs, state.keywords, state.unticked_forms),
        lambda: count_matches(*found, selection, state.unticked_forms),
    )
    return Snapshot(
        query=query,
        name=study.project.queries.name(query),
        state=state,
        language=language,
        files=tuple(study.project.articles.files[number] for number in state.files),
        catalogue=study.index.catalogue,
        selection=selection,
        verdicts=by_story(study.project.labels.all(query), selection, state.mentions_count),
        matches=matches,
    )
