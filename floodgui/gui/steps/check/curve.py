"""Precision against recall, over all values of θ."""

import pyqtgraph as pg

from floodgui.gui.theme import colours
from floodgui.gui.widgets.plots import Canvas, name_axis, pen
from floodgui.i18n import number, percent, tr
from floodgui.relevance.evaluation import precision_recall_curve
from floodgui.workflow.quality import Evidence

TICKS = (0, 0.25, 0.5, 0.75, 1)


class CurvePlot(Canvas):
    def __init__(self) -> None:
        super().__init__(tr("Precision and recall over θ"))
        plot = self.add_plot()
        plot.setRange(xRange=(-0.04, 1.1), yRange=(-0.05, 1.07), padding=0)
        for side, name in (("bottom", tr("Recall")), ("left", tr("Precision"))):
            name_axis(plot, side, name)
            plot.getAxis(side).setTicks([[(tick, percent(tick)) for tick in TICKS]])
        self._curve = plot.plot(pen=pen(colours().accent, 2))
        self._point = pg.ScatterPlotItem(size=11, pen=None, brush=colours().theta)
        self._text = pg.TextItem(color=colours().theta, anchor=(1, -0.2))
        plot.addItem(self._point)
        plot.addItem(self._text)

    def display(self, evidence: Evidence, theta: float) -> None:
        curve, confusion = precision_recall_curve(evidence.truth, evidence.scores), evidence.confusion(theta)
        self._curve.setData(curve.recall, curve.precision)
        self._point.clear()
        self._text.setText("")
        if confusion.recall and confusion.precision:
            self._point.setData(x=[confusion.recall.value], y=[confusion.precision.value])
            self._text.setText(f"θ = {number(theta, 3)}")
            self._text.setPos(confusion.recall.value, confusion.precision.value)
