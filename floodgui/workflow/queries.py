"""A study of several hazards: adding queries, and working through all of them."""

from collections.abc import Sequence
from dataclasses import replace

from floodgui.errors import ProjectError, UserError
from floodgui.i18n import tr
from floodgui.presets import hazard_name, preset
from floodgui.progress import Progress, part
from floodgui.project.state import QueryState
from floodgui.workflow.refresh import language_of, take_snapshot
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


def add_query(study: Study, name: str, state: QueryState | None = None) -> int:
    return study.project.queries.add(_free_name(study, name), state or QueryState())


def query_for(study: Study, hazards: Sequence[str], keywords: str | None) -> int:
    """The query for the same hazard or keywords, or else a new one: another's labels would not hold."""
    states = {query: study.state(query) for query in study.project.queries.names()}
    for query, state in states.items():
        if state.hazard in hazards or (keywords and state.keywords == keywords.strip()):
            return query
    for query, state in states.items():
        if not state.keywords:
            return query
    return add_query(study, hazard_name(hazards[0]) if hazards else tr("Query"))


def with_same_files(study: Study, query: int) -> list[int]:
    """Hazards split from one import can be compared only while they have the same files."""
    files, others = study.state(query).files, study.project.queries.names().keys() - {query}
    return [other for other in others if files and study.state(other).files == files]


def share_files(study: Study, query: int, others: Sequence[int]) -> None:
    for other in others:
        study.change(other, tr("Import files"), files=study.state(query).files)


def rename_query(study: Study, query: int, name: str) -> None:
    if name.strip() and name.strip() != study.project.queries.name(query):
        study.project.queries.rename(query, _free_name(study, name.strip(), query))


def remove_query(study: Study, query: int) -> None:
    if len(study.project.queries.names()) == 1:
        raise UserError(tr("A project needs at least one query."))
    study.project.queries.set_removed(query, True)


def bring_back(study: Study, query: int) -> None:
    queries = study.project.queries
    queries.rename(query, _free_name(study, queries.name(query)))
    queries.set_removed(query, False)


def split_by_hazard(study: Study, query: int, hazards: Sequence[str]) -> list[int]:
    """A query for each hazard, of this one's articles that have one of its keywords.

    A query that has no keywords yet becomes the first of them. One that has the hazard already gets the files.
    """
    queries, state = study.project.queries, study.state(query)
    language = language_of(study, state)
    keywords = {hazard: preset(hazard, language).keywords for hazard in hazards}
    states = {number: study.state(number) for number in queries.names()}
    earlier = {each.hazard: number for number, each in states.items() if each.keywords}
    is_unused = not state.keywords
    made = []
    for hazard in hazards:
        share = QueryState(
            files=state.files,
            cleaning=replace(state.cleaning, require_keyword=True),
            language=state.language,
            hazard=hazard,
            keywords=keywords[hazard],
            provenance=state.provenance,
        )
        if hazard in earlier:
            made.append(earlier[hazard])
            present = states[made[-1]]
            files, cleaning = (
                tuple(sorted({*present.files, *state.files})),
                replace(present.cleaning, require_keyword=True),
            )
            study.change(made[-1], tr("Split by hazard"), files=files, cleaning=cleaning)
        elif is_unused:
            is_unused = False
            made.append(query)
            study.change(query, tr("Split by hazard"), **vars(share))
            rename_query(study, query, hazard_name(hazard))
        else:
            made.append(add_query(study, hazard_name(hazard), share))
    return made


def all_snapshots(study: Study, queries: Sequence[int], progress: Progress) -> list[Snapshot]:
    return [
        take_snapshot(study, query, part(progress, done / len(queries), (done + 1) / len(queries)))
        for done, query in enumerate(queries)
    ]


def run_all(study: Study, queries: Sequence[int], progress: Progress) -> dict[int, str]:
    """Train each query that has no up-to-date filter. Returns why any had to be skipped."""
    from floodgui.workflow.training import train

    skipped = {}
    for done, query in enumerate(queries):
        name = study.project.queries.name(query)

        def report(fraction: float, activity: str = "", done: int = done, name: str = name) -> None:
            progress((done + fraction) / len(queries), f"{name}: {activity}" if activity else "")

        snapshot = take_snapshot(study, query, part(report, 0, 0.1))
        try:
            if not snapshot.has_filter:
                train(study, query, part(report, 0.1, 1))
        except ProjectError:
            raise
        except UserError as error:
            skipped[query] = str(error)
    return skipped


def _free_name(study: Study, name: str, query: int | None = None) -> str:
    """Names head columns in the workbook, so no two may be alike."""
    taken = {other.casefold() for number, other in study.project.queries.names().items() if number != query}
    numbered = (f"{name} {count}" for count in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each.casefold() not in taken)
