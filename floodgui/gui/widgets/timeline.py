"""Attention over time, as bars for one query or lines for several."""

from html import escape
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from floodgui.arrays import Integers
from floodgui.gui.session import Session
from floodgui.gui.theme import SERIES, colours
from floodgui.gui.widgets.article_list import ArticleList
from floodgui.gui.widgets.axes import CountAxis, ScaleAxis
from floodgui.gui.widgets.basics import (
    Choice,
    button,
    column,
    growing,
    help_text,
    label,
    row,
    side_by_side,
    tick_box,
)
from floodgui.gui.widgets.plots import Canvas, add_legend, name_axis, pen, save_button, translucent
from floodgui.gui.widgets.reader import Reader
from floodgui.i18n import counted, number, tr
from floodgui.workflow.attention import Attention, Counting, Period, count_attention, suitable_period
from floodgui.workflow.snapshot import Snapshot

MOST_SOURCES = 300


def _centred(attention: Attention) -> np.ndarray:
    """The periods' edges, shifted so that each bar stands over the label of its first day."""
    edges = attention.edges.astype(float)
    return edges - np.diff(edges[:2]).sum() / 2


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
        self._edges = edges = _centred(attention)
        gaps = 0.08 * np.diff(edges)
        for low, high, colour, name in (
            (0, attention.before, translucent(colours().dropped, 0.6), tr("Before filtering")),
            (0, attention.after, colours().accent, tr("After filtering")),
            (
                attention.fewest,
                attention.most,
                translucent(colours().theta, 0.5),
                tr("If θ were 25% higher or lower"),
            ),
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
            edges = _centred(attention)
            line = pen(SERIES[position % len(SERIES)], 2)
            self._legend.addItem(
                self.plot.plot((edges[:-1] + edges[1:]) / 2, attention.after, pen=line), escape(name)
            )

    def _start(self, series: list[Attention], highest: int, unit: str) -> None:
        self.plot.clear()
        self._legend.clear()
        self._edges = np.empty(0)
        name_axis(self.plot, "left", unit)
        edges = np.concatenate([[], *(_centred(each) for each in series)])
        self.plot.showAxis("bottom", bool(len(edges)))
        if len(edges):
            margin = 0.03 * np.ptp(edges)
            left, right = edges.min() - margin, edges.max() + margin
            self.plot.setLimits(xMin=left, xMax=right, minXRange=1)
            self.plot.setRange(xRange=(left, right), yRange=(0, 1.05 * highest), padding=0)

    def _click(self, event: Any) -> None:
        view = self.plot.getViewBox()
        period = (
            int(np.searchsorted(self._edges, view.mapSceneToView(event.scenePos()).x(), side="right")) - 1
        )
        if view.sceneBoundingRect().contains(event.scenePos()) and 0 <= period < len(self._edges) - 1:
            self.period_clicked.emit(period)


class ArticlesDialog(QDialog):
    """The relevant articles behind one bar."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.count = label(role="heading")
        self.articles = ArticleList(session, tr("Relevant articles"), when_empty=tr("None"))
        self.reader = Reader(session, tr("Click an article to read it."))
        self.articles.picked.connect(self.reader.open)
        session.changed.connect(self.reader.reload)
        self.finished.connect(lambda _: self.reader.open(None))
        body = side_by_side({self.articles: 1, self.reader: 1})
        self.setLayout(column(self.count, body, row(None, button(tr("Close"), self.accept)), margin=12))
        self.resize(960, 560)

    def show_articles(self, period: str, rows: Integers) -> None:
        self.setWindowTitle(period)
        self.count.setText(
            f"{period}: {counted(len(rows), tr('{n} relevant article'), tr('{n} relevant articles'))}"
        )
        self.articles.show_items(rows)
        self.articles.point_at(int(rows[0]) if len(rows) else None)
        self.reader.open(self.articles.current)
        self.open()


class Timeline(QFrame):
    """The plot with its controls. For one query, a click on a bar lists its articles."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._lane = session.new_lane()
        self._snapshots: list[Snapshot] = []
        self._series: dict[str, Attention] = {}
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
        self.listed = ArticlesDialog(self, session)
        self.save_picture = save_button(self._draw_for_print)
        foot = row(self.undated, self.save_picture)
        foot.setStretch(0, 1)
        picture = column(
            row(self.period, self.source, self.stories, None), growing(self.plot), foot, spacing=2, margin=8
        )
        self.setProperty("role", "card")
        self.setLayout(picture)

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
        self._count()

    def _choose_period(self, _: Period) -> None:
        self._is_period_chosen = True
        self._count()

    def _count(self) -> None:
        snapshots, counting = self._snapshots, self.counting
        self._lane.start(
            lambda _: {each.name: count_attention(each, counting) for each in snapshots}, self._draw
        )

    def _draw_on(self, plot: TimePlot) -> None:
        unit = tr("Stories") if self.stories.isChecked() else tr("Articles")
        if len(self._series) == 1:
            plot.show_bars(next(iter(self._series.values())), unit)
        else:
            plot.show_lines(self._series, unit)

    def _draw_for_print(self) -> TimePlot:
        plot = TimePlot()
        self._draw_on(plot)
        plot.plot.setXRange(*self.plot.plot.viewRange()[0], padding=0)
        return plot

    def _draw(self, series: dict[str, Attention]) -> None:
        self._series = series
        self._draw_on(self.plot)
        before = sum(each.undated_before for each in series.values())
        after = sum(each.undated_after for each in series.values())
        text = tr("Without a date, and not shown: {before} before filtering, {after} after.")
        self.undated.setText(text.format(before=number(before), after=number(after)) if before else "")

    def _list_period(self, period: int) -> None:
        (attention,) = self._series.values()
        first, after = attention.edges[period : period + 2]
        self.listed.show_articles(
            tr("{first} to {last}").format(first=first, last=after - 1), attention.relevant_rows(period)
        )
