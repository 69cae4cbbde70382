"""The user's small changes. Each is saved at once, and can be undone."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from floodgui.corpus.languages import stop_words
from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.presets import hazard_name, preset
from floodgui.project.state import Method, QueryState
from floodgui.workflow.queries import rename_query
from floodgui.workflow.refresh import language_of
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


def set_keywords(study: Study, query: int, keywords: str) -> None:
    """Refuses keywords that cannot be read, so that stored ones always can."""
    from floodgui.corpus.keywords import parse_query

    parse_query(keywords)
    study.change(query, tr("Change the keywords"), keywords=keywords.strip())


def use_preset(study: Study, query: int, hazard: str) -> None:
    state = study.state(query)
    chosen = preset(hazard, language_of(study, state))
    study.change(query, tr("Choose a hazard"), hazard=hazard, keywords=chosen.keywords)
    earlier_name = hazard_name(state.hazard) if state.hazard else tr("Query 1")
    if study.project.queries.name(query) == earlier_name:
        rename_query(study, query, hazard_name(hazard))


def coding_rule(snapshot: Snapshot) -> str:
    """The user's own, or else the preset's."""
    state = snapshot.state
    if state.coding_rule or not state.hazard:
        return state.coding_rule
    return preset(state.hazard, "de" if snapshot.language == "de" else "en").definition


def tick_forms(study: Study, query: int, keys: Collection[str], ticked: bool) -> None:
    def edit(state: QueryState) -> QueryState:
        unticked = {*state.unticked_forms} - {*keys} if ticked else {*state.unticked_forms, *keys}
        return replace(state, unticked_forms=tuple(sorted(unticked)))

    study.project.queries.change(query, tr("Tick word forms") if ticked else tr("Untick word forms"), edit)


def stop_words_in_use(snapshot: Snapshot) -> list[str]:
    preparation = snapshot.state.preparation
    listed = stop_words(snapshot.language) - set(preparation.removed_stop_words)
    return sorted(listed | set(preparation.added_stop_words))


def set_stop_words(study: Study, snapshot: Snapshot, typed: str) -> None:
    """Only the differences from the standard list are kept, since those are what a paper reports."""
    wanted, standard = set(typed.lower().replace(",", " ").split()), stop_words(snapshot.language)
    preparation = replace(
        study.state(snapshot.query).preparation,
        added_stop_words=tuple(sorted(wanted - standard)),
        removed_stop_words=tuple(sorted(word for word in standard - wanted if " " not in word)),
    )
    study.change(snapshot.query, tr("Change the word settings"), preparation=preparation)


def remove_files(study: Study, query: int, numbers: Collection[int]) -> None:
    files = tuple(number for number in study.state(query).files if number not in numbers)
    study.change(query, tr("Remove files"), files=files)


def change_rule(study: Study, snapshot: Snapshot, description: str, **changes: Any) -> None:
    model = snapshot.model
    assert model is not None

    def edit(state: QueryState) -> QueryState:
        rule = state.rules.get(model.number, model.record.automatic)
        changed = replace(rule, **changes)
        return state if changed == rule else replace(state, rules={**state.rules, model.number: changed})

    study.project.queries.change(snapshot.query, description, edit)


def tick_topic(study: Study, snapshot: Snapshot, topic: int, ticked: bool) -> None:
    # A second click may come before the snapshot has caught up with the first.
    topics = set(replace(snapshot, state=study.state(snapshot.query)).rule.topics)
    topics = topics | {topic} if ticked else topics - {topic}
    description = tr("Tick a topic") if ticked else tr("Untick a topic")
    change_rule(study, snapshot, description, topics=tuple(sorted(topics)))


def set_threshold(study: Study, snapshot: Snapshot, threshold: float) -> None:
    method = snapshot.state.method
    if method is Method.TOPICS:
        change_rule(study, snapshot, tr("Move θ"), theta=threshold)
        return
    if method is Method.VOTE:
        raise UserError(tr("The vote goes by the majority, so it has no θ to set."))
    classifiers = study.state(snapshot.query).classifiers
    moved = replace(classifiers[method], threshold=threshold)
    study.change(snapshot.query, tr("Move θ"), classifiers={**classifiers, method: moved})


def place_theta(study: Study, snapshot: Snapshot, theta: float) -> None:
    assert snapshot.model is not None
    state, model = study.state(snapshot.query), snapshot.model.number
    rules = {**state.rules, model: replace(snapshot.rule, theta=theta)}
    placed_with = {**state.placed_with, model: snapshot.training_fingerprint}
    study.change(snapshot.query, tr("Move θ"), rules=rules, placed_with=placed_with)


def name_topic(study: Study, snapshot: Snapshot, topic: int, name: str) -> None:
    assert snapshot.model is not None
    names, model = study.state(snapshot.query).topic_names, snapshot.model.number
    named = {**names, model: {**names.get(model, {}), topic: name.strip()}}
    study.change(snapshot.query, tr("Name a topic"), topic_names=named)


def overrule(study: Study, snapshot: Snapshot, row: int, keep: bool | None) -> None:
    """None hands the story back to the filter."""
    selection = snapshot.selection
    earlier = study.state(snapshot.query).overrules
    story = selection.story_of(row)
    overrules = {other: kept for other, kept in earlier.items() if selection.story_of(other) != story}
    if keep is not None:
        overrules[row] = keep
    study.change(snapshot.query, tr("Decide by hand"), overrules=overrules)
