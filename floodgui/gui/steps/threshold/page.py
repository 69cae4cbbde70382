"""Step 4."""

from floodgui.gui.places import Place
from floodgui.gui.session import Session
from floodgui.gui.steps.step import Step
from floodgui.gui.steps.threshold.cloud import make_cloud
from floodgui.gui.steps.threshold.scatter import Scatter
from floodgui.gui.widgets.article_list import ArticleList
from floodgui.gui.widgets.basics import (
    Choice,
    Number,
    captioned,
    column,
    growing,
    label,
    panel,
    row,
    side_by_side,
)
from floodgui.gui.widgets.plots import save_button
from floodgui.gui.widgets.reader import Reader
from floodgui.gui.widgets.table import Field
from floodgui.i18n import number, tr
from floodgui.project.labels import Purpose
from floodgui.project.state import Method
from floodgui.relevance.rule import Combine
from floodgui.workflow import choices
from floodgui.workflow.decisions import Decisions
from floodgui.workflow.description import combine_name
from floodgui.workflow.methods import method_name
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.quality import Evidence, gather_evidence
from floodgui.workflow.quality_text import without_interval
from floodgui.workflow.snapshot import Snapshot

NEIGHBOURS = 50


class ThresholdStep(Step):
    def __init__(self, session: Session) -> None:
        help_line = tr(
            "Each dot is a story: an article with its reprints. Drag the line θ until the relevant ones lie above it."
        )
        super().__init__(session, Place.THRESHOLD, help_line)
        self._lane = session.new_lane()
        self._evidence: Evidence | None = None
        self.theta = Number(tr("Threshold θ"), 0, 1, lambda: self._set_theta(self.theta.value()), 3)
        self.combine = Choice(
            tr("Decision rule"), {rule: combine_name(rule) for rule in Combine}, self._set_rule
        )
        self.method = label(role="muted")
        self.counts, self.figures = label(role="heading"), label(role="muted")
        self.y_axis = Choice[int | None](tr("Upwards"), {}, lambda _: self._redraw())
        self.x_axis = Choice[int | None](tr("Across"), {}, lambda _: self._redraw())
        self.x_axis.narrow(12)
        self.y_axis.narrow(12)
        self.scatter = Scatter()
        self.scatter.theta_moving.connect(self._show_theta)
        self.scatter.theta_moved.connect(self._set_theta)
        self.scatter.story_clicked.connect(
            lambda story: self._open(int(self.snapshot.selection.leaders[story]))
        )
        score = Field(tr("Score"), self._score_of, 5, True)
        self.above = ArticleList(session, tr("Just above θ: kept"), [score], tr("None"))
        self.below = ArticleList(session, tr("Just below θ: dropped"), [score], tr("None"))
        for neighbours in (self.above, self.below):
            neighbours.fit_height(4)
            neighbours.picked.connect(self._open)
        self.reader = Reader(session, tr("Click a dot, or an article in the lists, to read it."))
        self.save_picture = save_button(self._draw_for_print)
        axes = row(captioned(self.y_axis), captioned(self.x_axis), None, self.save_picture)
        plot = panel(column(growing(self.scatter), axes, spacing=2, margin=6), "card")
        left = panel(column(plot, row(self.above, self.below)))
        self.fill(
            column(
                row(captioned(self.theta), self.combine, self.method, None, self.counts, spacing=12),
                self.figures,
                side_by_side({left: 2, self.reader: 1}),
            )
        )

    @property
    def _decisions(self) -> Decisions:
        assert self.snapshot.decisions is not None
        return self.snapshot.decisions

    def display(self, snapshot: Snapshot) -> None:
        assert snapshot.model is not None
        topics = {
            topic: f"{topic + 1}. {snapshot.topic_name(topic)}" for topic in range(len(snapshot.model.topics))
        }
        self.y_axis.offer({None: tr("Score")} | topics)
        self.x_axis.offer({None: tr("Date")} | topics)
        self.combine.show_value(snapshot.rule.combine)
        has_theta = snapshot.state.method is not Method.VOTE
        self.theta.setEnabled(has_theta)
        self.scatter.line.setMovable(has_theta)
        self.combine.setVisible(snapshot.uses_topics)
        self.method.setText("" if snapshot.uses_topics else method_name(snapshot.state.method))
        if snapshot.uses_topics and snapshot.rule.theta == 0 and self.banner.isHidden():
            text = tr(
                "With θ = 0, everything is kept. floodgui chooses that when nearly all articles look relevant."
            )
            self.banner.say(text, role="note")
        self._evidence = gather_evidence(snapshot, Purpose.TRAINING, self._decisions.filter_scores)
        self.figures.setVisible(bool(len(self._evidence.stories)))
        self._show_theta(self._decisions.threshold)
        self.reader.reload()
        self._redraw()

    def _redraw(self) -> None:
        snapshot, x_topic, y_topic = self.snapshot, self.x_axis.value, self.y_axis.value
        theta, x_name, y_name = (
            self._decisions.threshold,
            self.x_axis.currentText(),
            self.y_axis.currentText(),
        )
        self._lane.start(
            lambda _: make_cloud(snapshot, x_topic, y_topic),
            lambda cloud: self.scatter.display(cloud, theta, x_name, y_name),
        )

    def _draw_for_print(self) -> Scatter:
        scatter = Scatter()
        if self.scatter.cloud is not None:
            names = self.x_axis.currentText(), self.y_axis.currentText()
            scatter.display(self.scatter.cloud, self._decisions.threshold, *names)
            scatter.line.clearMarkers()
            scatter.plot.setXRange(*self.scatter.plot.viewRange()[0], padding=0)
        return scatter

    def _show_theta(self, theta: float) -> None:
        decisions = self._decisions
        self.theta.show_value(theta)
        kept, not_scored = decisions.kept_at(theta), decisions.counts[Outcome.NOT_SCORED]
        counts = tr("Articles: {kept} kept, {dropped} dropped")
        if not_scored:
            counts = tr("Articles: {kept} kept, {dropped} dropped, {not_scored} not scored")
        self.counts.setText(
            counts.format(
                kept=number(kept), dropped=number(decisions.filtered - kept), not_scored=number(not_scored)
            )
        )
        place, leaders = decisions.place(theta), self.snapshot.selection.leaders
        self.above.show_items(leaders[decisions.ranked[place : place + NEIGHBOURS]])
        self.below.show_items(leaders[decisions.ranked[max(0, place - NEIGHBOURS) : place][::-1]])
        if self._evidence is not None and len(self._evidence.stories):
            confusion = self._evidence.confusion(theta)
            precision, recall, f1 = map(
                without_interval, (confusion.precision, confusion.recall, confusion.f1)
            )
            self.figures.setText(
                tr(
                    "On {count} training labels, which are no test: precision {precision}, recall {recall}, F1 {f1}."
                ).format(count=number(confusion.total), precision=precision, recall=recall, f1=f1)
            )

    def _score_of(self, row: int) -> str:
        return number(self._decisions.scores[self.snapshot.selection.story_of(row) or 0], 3)

    def _open(self, row: int) -> None:
        self.reader.open(row)
        self.scatter.mark(self.snapshot.selection.story_of(row))
        self.above.point_at(row)
        self.below.point_at(row)

    def _set_theta(self, theta: float) -> None:
        self.session.act(choices.set_threshold, self.snapshot, theta)

    def _set_rule(self, combine: Combine) -> None:
        self.session.act(choices.change_rule, self.snapshot, tr("Change the decision rule"), combine=combine)
