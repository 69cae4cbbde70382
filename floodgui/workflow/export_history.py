"""The record of each export, from which its filter can be restored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from floodgui.i18n import tr
from floodgui.project.state import QueryState
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study


@dataclass(frozen=True)
class ExportRecord:
    time: str
    file_name: str
    relevant: int
    state: QueryState


def record_export(study: Study, snapshots: Sequence[Snapshot], path: Path) -> None:
    time = datetime.now().isoformat(timespec="seconds")
    for snapshot in snapshots:
        record = ExportRecord(time, path.name, snapshot.current_filter()[1].kept, snapshot.state)
        study.project.shelves.add(f"exports/{snapshot.query}", record)


def earlier_exports(study: Study, query: int) -> list[ExportRecord]:
    return list(study.project.shelves.values(f"exports/{query}", ExportRecord))


def has_exported(study: Study, snapshot: Snapshot) -> bool:
    """Whether the last export was of the results as they are now."""
    last = study.project.shelves.latest(f"exports/{snapshot.query}", ExportRecord)
    if last is None or snapshot.decisions is None:
        return False
    return (last.state, last.relevant) == (snapshot.state, snapshot.decisions.kept)


def restore(study: Study, query: int, record: ExportRecord) -> None:
    """Go back to the filter of an export. Labels, and what the user has written since, stay."""

    def restored(now: QueryState) -> QueryState:
        return replace(
            record.state, provenance=now.provenance, topic_names=now.topic_names, coding_rule=now.coding_rule
        )

    study.project.queries.change(query, tr("Restore an export's filter"), restored)
