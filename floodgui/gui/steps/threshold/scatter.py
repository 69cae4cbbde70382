"""The posterior scatter plot, with its histogram and the θ line to drag."""

import math
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor

from floodgui.gui.steps.threshold.cloud import DENSITY_BINS, HISTOGRAM_BINS, Cloud
from floodgui.gui.theme import colours
from floodgui.gui.widgets.axes import ScaleAxis
from floodgui.gui.widgets.plots import Canvas, add_legend, name_axis, pen, translucent
from floodgui.i18n import number, tr

CLICK_REACH_PIXELS = 10


class Scatter(Canvas):
    theta_moving = Signal(float)
    theta_moved = Signal(float)
    story_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Scatter plot"))
        self.cloud: Cloud | None = None
        self._marked: int | None = None
        self._x_axis = ScaleAxis("bottom")
        self.plot = self.add_plot(bottom=self._x_axis, left=ScaleAxis("left"))
        self.plot.setYRange(-0.02, 1.03, padding=0)
        self._density = pg.ImageItem(axisOrder="col-major")
        self._dropped = pg.ScatterPlotItem(size=6, pen=None, brush=translucent(colours().dropped, 0.9))
        self._kept = pg.ScatterPlotItem(size=6, pen=None, brush=translucent(colours().accent, 0.8))
        self._labelled = {
            True: pg.ScatterPlotItem(size=11, symbol="t1", pen=colours().surface, brush=colours().relevant),
            False: pg.ScatterPlotItem(size=11, symbol="x", pen=None, brush=colours().irrelevant),
        }
        self._ring = pg.ScatterPlotItem(size=15, pen=pg.mkPen(colours().text, width=2), brush=None)
        self._undated = pg.LinearRegionItem(
            movable=False, brush=translucent(colours().dropped, 0.15), pen=pg.mkPen(None)
        )
        self._undated.setZValue(-1)
        self.line = pg.InfiniteLine(
            angle=0,
            movable=True,
            bounds=(0, 1),
            pen=pen(colours().theta, 2),
            hoverPen=pen(colours().theta, 5),
        )
        self.line.setCursor(Qt.CursorShape.SizeVerCursor)
        self.line.addMarker("o", position=0.985, size=12)
        self._theta_text = pg.InfLineLabel(
            self.line, position=0.96, color=colours().theta, fill=translucent(colours().surface, 0.85)
        )
        self._theta_text.anchors = [(1, 1), (1, 0)]
        self.line.sigDragged.connect(self._drag)
        self.line.sigPositionChangeFinished.connect(lambda: self.theta_moved.emit(self._dragged_theta))
        marks = (self._dropped, self._kept, *self._labelled.values(), self._ring, self._undated)
        for item in (self._density, *marks, self.line):
            self.plot.addItem(item)

        self._side = self.add_plot()
        self._side.hideAxis("left")
        self._side.getAxis("bottom").setTicks([[(0, " ")]])
        name_axis(self._side, "bottom", tr("Stories"))
        self._side.setYRange(-0.02, 1.03, padding=0)
        self._side.setFixedWidth(70)
        self._bars = pg.BarGraphItem(x0=0, y0=[0], width=[0], height=0.9 / HISTOGRAM_BINS, pen=pg.mkPen(None))
        self._side.addItem(self._bars)
        self._legend = add_legend(self, 5)
        self.scene().sigMouseClicked.connect(self._click)

    @property
    def _dragged_theta(self) -> float:
        return round(float(self.line.value()) ** 2, 3)

    def display(self, cloud: Cloud, theta: float, x_name: str, y_name: str) -> None:
        is_new_view = self.cloud is None or self.cloud.x_range != cloud.x_range
        self.cloud = cloud
        name_axis(self.plot, "bottom", x_name)
        name_axis(self.plot, "left", y_name)
        self._x_axis.show_dates(cloud.is_dated, cloud.first_day)
        left, right = cloud.x_range
        margin = 0.02 * (right - left)
        self.plot.setLimits(xMin=left - margin, xMax=right + 2 * margin, minXRange=min(1.0, right - left))
        if is_new_view:
            self.plot.setXRange(left - margin, right + 2 * margin, padding=0)
        self.plot.setMouseEnabled(cloud.is_dated and cloud.density is None, False)
        self._undated.setVisible(cloud.has_undated)
        self._undated.setRegion((left - margin, min(cloud.first_day, right + 2 * margin)))
        self._legend.clear()
        self._legend.addItem(self._kept, tr("Kept"))
        self._legend.addItem(self._dropped, tr("Dropped"))
        for truth, name in ((True, tr("Labelled relevant")), (False, tr("Labelled not relevant"))):
            points = cloud.labelled[truth]
            self._labelled[truth].setData(x=cloud.x[points], y=cloud.y[points])
            if len(points):
                self._legend.addItem(self._labelled[truth], name)
        if cloud.has_undated:
            shade = translucent(colours().dropped, 0.3)
            self._legend.addItem(
                pg.ScatterPlotItem(symbol="s", size=14, pen=None, brush=shade), tr("No date")
            )
        self._side.setXRange(0, max(1, cloud.histogram.max()), padding=0.02)
        self._density.setVisible(cloud.density is not None)
        self._kept.clear()
        self._dropped.clear()
        self.line.setVisible(cloud.has_theta_line)
        if not self.line.moving:
            self.line.setValue(math.sqrt(theta))
            self._colour(theta)
        self.mark(self._marked)

    def mark(self, story: int | None) -> None:
        self._marked = story
        if self.cloud is not None:
            points = np.flatnonzero(self.cloud.stories == (-1 if story is None else story))
            self._ring.setData(x=self.cloud.x[points], y=self.cloud.y[points])

    def _drag(self) -> None:
        self._colour(self._dragged_theta)
        self.theta_moving.emit(self._dragged_theta)

    def _colour(self, theta: float) -> None:
        cloud = self.cloud
        assert cloud is not None
        self._theta_text.setFormat(f"θ = {number(theta, 3)}")
        if cloud.density is None:
            kept = np.where(cloud.follows_theta, cloud.scores >= theta, cloud.kept)
            self._kept.setData(x=cloud.x[kept], y=cloud.y[kept])
            self._dropped.setData(x=cloud.x[~kept], y=cloud.y[~kept])
        else:
            self._shade(cloud, *cloud.density, theta)
        starts = np.arange(HISTOGRAM_BINS) / HISTOGRAM_BINS
        is_above = (starts + 0.5 / HISTOGRAM_BINS >= math.sqrt(theta)) & cloud.has_theta_line
        brushes = [pg.mkBrush(colours().dropped), pg.mkBrush(colours().accent)]
        self._bars.setOpts(
            y0=starts, width=cloud.histogram, brushes=[brushes[above] for above in is_above.tolist()]
        )

    def _shade(self, cloud: Cloud, everything: np.ndarray, kept: np.ndarray, theta: float) -> None:
        """The picture has a fixed size, so a drag costs the same for any number of stories."""
        if cloud.y_is_score:
            is_above = (np.arange(DENSITY_BINS[1]) + 0.5) / DENSITY_BINS[1] >= math.sqrt(theta)
            is_kept = np.broadcast_to(is_above, DENSITY_BINS)
        else:
            is_kept = 2 * kept > everything
        palette = np.array(
            [QColor(colour).getRgb() for colour in (colours().control, colours().accent)], np.uint8
        )
        picture = palette.take(is_kept.astype(np.uint8), axis=0)
        picture[..., 3] = (everything > 0) * (60 + 195 * np.log1p(everything) / np.log1p(everything.max()))
        self._density.setImage(picture, autoLevels=False, levels=None)
        self._density.setRect(QRectF(cloud.x_range[0], 0, cloud.x_range[1] - cloud.x_range[0], 1))

    def _click(self, event: Any) -> None:
        view = self.plot.getViewBox()
        if self.cloud is not None and view.sceneBoundingRect().contains(event.scenePos()):
            point = view.mapSceneToView(event.scenePos())
            story = self.cloud.nearest(point.x(), point.y(), view.viewPixelSize(), CLICK_REACH_PIXELS)
            if story is not None:
                self.story_clicked.emit(story)
