"""All of a project's queries at a glance, to run and export together."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from floodgui.errors import UserError
from floodgui.gui import dialogs
from floodgui.gui.dialogs import Form
from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.steps.export.options import OptionsPanel
from floodgui.gui.steps.export.saving import SavedBanner, export_articles, save_report
from floodgui.gui.steps.step import Obstacle, Step
from floodgui.gui.widgets.basics import Banner, button, column, growing, help_text, row, tick_box
from floodgui.gui.widgets.table import Field, Table
from floodgui.gui.widgets.timeline import Timeline
from floodgui.i18n import number, tr
from floodgui.presets import HAZARDS, hazard_name
from floodgui.progress import Progress
from floodgui.workflow import queries
from floodgui.workflow.quality import assess
from floodgui.workflow.quality_text import with_interval
from floodgui.workflow.readiness import ready_for_training
from floodgui.workflow.snapshot import Snapshot
from floodgui.workflow.study import Study

MOST_VISIBLE_QUERIES = 7


@dataclass(frozen=True)
class _Summary:
    snapshot: Snapshot
    state: str
    quality: str
    can_train: bool


def _summarise(study: Study, snapshot: Snapshot) -> _Summary:
    if not snapshot.has_filter:
        try:
            ready_for_training(snapshot)
        except UserError as error:
            return _Summary(snapshot, str(error), "", False)
        return _Summary(snapshot, tr("Out of date") if snapshot.model else tr("Not trained yet"), "", True)
    assessment = assess(study, snapshot)
    quality = tr("Unchecked")
    if assessment is not None:
        quality = (
            f"F1 {with_interval(assessment.confusion.f1)}"
            if assessment.was_seen
            else tr("Results not yet seen")
        )
        quality += " *" * (assessment.was_seen and bool(assessment.caveats))
    return _Summary(snapshot, tr("Filtered"), quality, False)


class HazardsDialog(Form):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Split by hazard"), tr("Split"))
        self.hazards = {hazard: tick_box(hazard_name(hazard)) for hazard in HAZARDS}
        for tick in self.hazards.values():
            tick.setChecked(True)
        explanation = tr(
            "Each ticked hazard gets a query of its own, with those of the present query's articles that have one "
            "of its keywords. An article may belong to several."
        )
        self.fill(help_text(explanation), *self.hazards.values())
        self.accepted.connect(
            lambda: session.act(
                queries.split_by_hazard,
                session.query,
                [hazard for hazard, tick in self.hazards.items() if tick.isChecked()],
            )
        )


class OverviewStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__(
            session, Place.OVERVIEW, tr("Each hazard needs a filter of its own, so each gets its own query.")
        )
        self._lane = session.new_lane()
        self._summaries: dict[int, _Summary] = {}

        def snapshot(query: int) -> Snapshot:
            return self._summaries[query].snapshot

        def kept(query: int) -> str:
            return number(snapshot(query).current_filter()[1].kept) if snapshot(query).has_filter else ""

        self.table = Table(
            tr("Queries"),
            [
                Field(
                    tr("Query"),
                    lambda query: snapshot(query).name,
                    18,
                    hint=tr("Double-click a name to change it."),
                    on_edit=lambda query, name: session.act(queries.rename_query, query, name),
                ),
                Field(tr("Articles"), lambda query: number(snapshot(query).selection.sizes.sum()), 9, True),
                Field(tr("Relevant"), kept, 9, True),
                Field(
                    tr("Quality"),
                    lambda query: self._summaries[query].quality,
                    24,
                    hint=tr("* The Check step has a caveat."),
                ),
                Field(tr("State"), lambda query: self._summaries[query].state),
            ],
        )
        self.table.picked.connect(session.switch_to)
        self.add = button(tr("New query"), self._add)
        self.split = button(tr("Split by hazard…"), lambda: HazardsDialog(self, session).open())
        self.remove = button(tr("Remove"), self._remove)
        self.bring_back = button(
            tr("Bring back"), self._bring_back, hint=tr("Bring back the removed queries.")
        )
        self.report = button(tr("Save the methods report…"), self._save_report)
        self.export = button(tr("Export all to Excel…"), self._export)
        self.saved, self.timeline = SavedBanner(), Timeline(session)
        buttons = row(self.add, self.split, self.remove, self.bring_back, None, self.report, self.export)
        self.fill(column(self.saved, self.table, buttons, growing(self.timeline)))

    def obstacle(self, snapshot: Snapshot) -> Obstacle | None:
        return None

    def display(self, snapshot: Snapshot) -> None:
        study = self.session.study
        numbers = list(study.project.queries.names())
        self.split.setEnabled(bool(len(snapshot.selection.rows)))
        self.remove.setEnabled(len(numbers) > 1)
        self.bring_back.setVisible(bool(study.project.queries.removed_names()))
        self._offer_main()

        def summarise(progress: Progress) -> list[_Summary]:
            return [_summarise(study, each) for each in queries.all_snapshots(study, numbers, progress)]

        self._lane.start(summarise, self._show)

    @property
    def _ready(self) -> list[int]:
        return [query for query, summary in self._summaries.items() if summary.snapshot.has_filter]

    def _show(self, summaries: list[_Summary]) -> None:
        self.table.show_items([])
        self._summaries = {summary.snapshot.query: summary for summary in summaries}
        self.table.show_items(list(self._summaries))
        self.table.fit_height(min(MOST_VISIBLE_QUERIES, max(3, len(summaries))))
        self.table.point_at(self.session.query)
        self.timeline.display([self._summaries[query].snapshot for query in self._ready])
        self._offer_main()

    def _offer_main(self) -> None:
        is_done = bool(self._ready) and not any(summary.can_train for summary in self._summaries.values())
        self.set_main(*((self.export.text(), self._export) if is_done else (tr("Run all"), self._run_all)))
        self.export.setVisible(not is_done)
        for control in (self.export, self.report):
            control.setEnabled(bool(self._ready))

    def _add(self) -> None:
        self.session.switch_to(queries.add_query(self.session.study, tr("Query")))
        self.going_to.emit(Place.ARTICLES)

    def _remove(self) -> None:
        queries.remove_query(self.session.study, self.session.query)
        self.session.switch_to(self.session.study.first_query())

    def _bring_back(self) -> None:
        for query in self.session.study.project.queries.removed_names():
            self.session.act(queries.bring_back, query)

    def _run_all(self) -> None:
        study = self.session.study
        names = study.project.queries.names()

        def report(skipped: dict[int, str]) -> None:
            lines = [
                tr("Skipped {query}: {reason}").format(query=names[query], reason=why)
                for query, why in skipped.items()
            ]
            if lines:
                dialogs.tell(self, "\n\n".join(lines))

        self.session.run(
            tr("Run all"), lambda progress: queries.run_all(study, list(names), progress), report
        )

    def _export(self) -> None:
        dialog, options, warning = Form(self, tr("Export"), tr("Export…")), OptionsPanel(), Banner()
        summaries = self._summaries.values()
        left_out = [each.snapshot.name for each in summaries if not each.snapshot.has_filter]
        unread = [
            each.snapshot.name
            for each in summaries
            if each.snapshot.has_filter and not each.snapshot.verdicts.labelled
        ]
        warnings = {
            tr("These queries have no up-to-date filter, and will be missing: {names}."): left_out,
            tr(
                "Nobody has read a sample of these yet: {names}. The quick check is in each one's Check step."
            ): unread,
        }
        warning.say(
            "\n\n".join(text.format(names=", ".join(names)) for text, names in warnings.items() if names)
        )
        dialog.fill(warning, options)
        dialog.setMinimumWidth(480)
        name, counting = self.session.study.project.path.stem, self.timeline.counting
        dialog.accepted.connect(
            lambda: export_articles(
                self, self.session, self._ready, name, options.chosen(counting), self.saved.show_file
            )
        )
        dialog.open()

    def _save_report(self) -> None:
        save_report(
            self, self.session, self._ready, self.session.study.project.path.stem, self.saved.show_file
        )
