"""Attention over time, as bars for one query or lines for several."""

from html import escape
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from floodgui.gui.session import Session
from floodgui.gui.theme import SERIES, colours
from floodgui.gui.widgets.article_list import ArticleList
from floodgui.gui.widgets.axes import CountAxis, ScaleAxis
from floodgui.gui.widgets.basics import (
    Choice,
    column,
    growing,
    help_text,
    label,
    panel,
    row,
    side_by_side,
    tick_box,
)
from floodgui.gui.widgets.plots import Canvas, add_legend, name_axis, translucent
from floodgui.gui.widgets.reader import Reader
from floodgui.i18n import number, tr
from floodgui.workflow.attention import Attention, Counting, Period, count_attention, suitable_period
from floodgui.workflow.snapshot import Snapshot

MOST_SOURCES = 300


class TimePlot(Canvas):
    period_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Attention over time"))
        dates = ScaleAxis("bottom")
        dates.show_dates(True)
        self.plot = self.add_plot(bottom=dates, left=CountAxis("left"))
        self.plot.setMouseEnabled(True, False)
        self._legend = add_legend(self, 4)
        self._edges = np.empty(0)
        self.scene().sigMouseClicked.connect(self._click)

    def show_bars(self, attention: Attention, unit: str) -> None:
        self._start([attention], attention.before.max(initial=1), unit)
        self._edges = edges = attention.edges.astype(float)
        gaps = 0.08 * np.diff(edges)
        for low, high, colour, name in (
            (0, attention.before, translucent(colours().dropped, 0.6), tr("Before filtering")),
            (0, attention.after, colours().accent, tr("After filtering")),
            (attention.fewest, attention.most, translucent(colours().theta, 0.5), tr("With θ ± a quarter")),
        ):
            if len(edges):
                bars = pg.BarGraphItem(
                    x0=edges[:-1] + gaps,
                    x1=edges[1:] - gaps,
                    y0=low,
                    y1=high,
                    brush=colour,
                    pen=pg.mkPen(None),
                )
                self.plot.addItem(bars)
                self._legend.addItem(bars, name)

    def show_lines(self, series: dict[str, Attention], unit: str) -> None:
        self._start(
            list(series.values()),
            max((each.after.max(initial=1) for each in series.values()), default=1),
            unit,
        )
        for position, (name, attention) in enumerate(series.items()):
            edges = attention.edges.astype(float)
            pen = pg.mkPen(SERIES[position % len(SERIES)], width=2)
            self._legend.addItem(
                self.plot.plot((edges[:-1] + edges[1:]) / 2, attention.after, pen=pen), escape(name)
            )

    def _start(self, series: list[Attention], highest: int, unit: str) -> None:
        self.plot.clear()
        self._legend.clear()
        self._edges = np.empty(0)
        name_axis(self.plot, "left", unit)
        edges = np.concatenate([[], *(each.edges.astype(float) for each in series)])
        self.plot.showAxis("bottom", bool(len(edges)))
        if len(edges):
            self.plot.setLimits(xMin=edges.min(), xMax=edges.max(), minXRange=1)
            self.plot.setRange(xRange=(edges.min(), edges.max()), yRange=(0, 1.05 * highest), padding=0)

    def _click(self, event: Any) -> None:
        view = self.plot.getViewBox()
        period = (
            int(np.searchsorted(self._edges, view.mapSceneToView(event.scenePos()).x(), side="right")) - 1
        )
        if view.sceneBoundingRect().contains(event.scenePos()) and 0 <= period < len(self._edges) - 1:
            self.period_clicked.emit(period)


class Timeline(QFrame):
    """The plot with its controls. For one query, a click on a bar lists its articles."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lane = session.new_lane()
        self._snapshots: list[Snapshot] = []
        self._attention: Attention | None = None
        self._is_period_chosen = False
        periods = {
            Period.DAY: tr("By day"),
            Period.WEEK: tr("By week"),
            Period.MONTH: tr("By month"),
            Period.YEAR: tr("By year"),
        }
        self.period = Choice(tr("Period"), periods, self._choose_period)
        self.source = Choice[str | None](tr("Source"), {None: tr("All sources")}, lambda _: self._count())
        self.source.narrow(12)
        self.stories = tick_box(tr("Count stories once"), lambda _: self._count())
        self.plot = TimePlot()
        self.plot.period_clicked.connect(self._list_period)
        self.undated = help_text()
        self.listed = label(role="muted")
        self.articles = ArticleList(session, tr("Relevant articles"), when_empty=tr("None"))
        self.reader = Reader(session, tr("Click an article to read it."))
        self.articles.picked.connect(self.reader.open)
        self._details = side_by_side(
            {panel(column(self.listed, self.articles, spacing=2)): 1, self.reader: 1}
        )
        foot = row(self.undated, self.plot.save_button())
        foot.setStretch(0, 1)
        picture = column(
            row(self.period, self.source, self.stories, None), growing(self.plot), foot, spacing=2, margin=8
        )
        self.setLayout(column(growing(panel(picture, "card")), self._details))
        self._details.hide()

    @property
    def counting(self) -> Counting:
        return Counting(self.period.value, self.stories.isChecked(), self.source.value)

    def display(self, snapshots: list[Snapshot]) -> None:
        self._snapshots = snapshots
        if snapshots and not self._is_period_chosen:
            self.period.show_value(suitable_period(snapshots[0]))
        if snapshots:
            catalogue = snapshots[-1].catalogue
            rows = np.concatenate([snapshot.selection.rows for snapshot in snapshots])
            counts = np.bincount(catalogue.source[rows], minlength=len(catalogue.sources))
            largest = [
                catalogue.sources[each]
                for each in np.argsort(-counts, kind="stable")[:MOST_SOURCES]
                if counts[each]
            ]
            self.source.offer(
                {None: tr("All sources"), **{name: name or tr("No source") for name in largest}}
            )
        self.reader.reload()
        self._count()

    def _choose_period(self, _: Period) -> None:
        self._is_period_chosen = True
        self._details.hide()
        self._count()

    def _count(self) -> None:
        snapshots, counting = self._snapshots, self.counting
        self._lane.start(
            lambda _: {each.name: count_attention(each, counting) for each in snapshots}, self._draw
        )

    def _draw(self, series: dict[str, Attention]) -> None:
        unit = tr("Stories") if self.stories.isChecked() else tr("Articles")
        self._attention = next(iter(series.values())) if len(series) == 1 else None
        if self._attention is None:
            self.plot.show_lines(series, unit)
        else:
            self.plot.show_bars(self._attention, unit)
        self.undated.setText(
            tr("Without a date, and not shown: {before} before filtering, {after} after.").format(
                before=number(sum(each.undated_before for each in series.values())),
                after=number(sum(each.undated_after for each in series.values())),
            )
        )

    def _list_period(self, period: int) -> None:
        assert self._attention is not None
        rows, edges = self._attention.relevant_rows(period), self._attention.edges
        self.listed.setText(
            tr("{first} to {last}: {count}").format(
                first=edges[period], last=edges[period + 1] - 1, count=number(len(rows))
            )
        )
        self.articles.show_items(rows)
        self.articles.point_at(int(rows[0]) if len(rows) else None)
        self.reader.open(self.articles.current)
        self._details.show()
