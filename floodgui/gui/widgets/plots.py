"""What all plots share: their look, and saving them for print."""

from html import escape
from pathlib import Path
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QPushButton

from floodgui.exporting.atomic import replacing
from floodgui.gui import dialogs
from floodgui.gui.theme import colours
from floodgui.gui.widgets.basics import button
from floodgui.i18n import tr

PRINT_SCALE = 3
PRINT_DOTS_PER_METRE = 11811


class Canvas(pg.GraphicsLayoutWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self.setBackground(colours().surface)
        self.setAntialiasing(True)
        self.setMinimumSize(260, 150)
        self.ci.setContentsMargins(6, 8, 12, 4)
        self.ci.setSpacing(2)

    def add_plot(self, **axes: pg.AxisItem) -> pg.PlotItem:
        plot = self.addPlot(axisItems=axes, enableMenu=False)
        plot.hideButtons()
        plot.setMouseEnabled(False, False)
        for side in ("left", "bottom"):
            plot.getAxis(side).setPen(colours().dropped)
            plot.getAxis(side).setTextPen(colours().muted)
            plot.getAxis(side).enableAutoSIPrefix(False)
        return plot

    def save_button(self) -> QPushButton:
        return button(tr("Save picture…"), self._ask_where)

    def _ask_where(self) -> None:
        kinds = [(tr("PNG picture"), ".png"), (tr("SVG drawing"), ".svg")]
        if path := dialogs.choose_destination(self, tr("Save picture"), self.accessibleName(), kinds):
            self.save(path)

    def save(self, path: Path) -> None:
        size = self.viewport().size()
        with replacing(path) as temporary:
            if path.suffix.lower() == ".svg":
                drawing = QSvgGenerator()
                drawing.setFileName(str(temporary))
                drawing.setSize(size)
                drawing.setViewBox(self.viewport().rect())
                drawing.setResolution(self.logicalDpiX())
                drawing.setTitle(self.accessibleName())
                self._draw(drawing, size, 1)
                del drawing  # Closes the file.
            else:
                image = QImage(size * PRINT_SCALE, QImage.Format.Format_RGB32)
                self._draw(image, size, PRINT_SCALE)
                image.setDotsPerMeterX(PRINT_DOTS_PER_METRE)
                image.setDotsPerMeterY(PRINT_DOTS_PER_METRE)
                if not image.save(str(temporary), "PNG"):  # type: ignore[call-overload]
                    raise OSError(tr("The picture could not be written."))

    def _draw(self, device: Any, size: QSize, scale: int) -> None:
        """Dots are drawn as shapes, and not from the screen's cached pixels."""
        items = [item for item in self.scene().items() if hasattr(item, "setExportMode")]
        target = QRectF(0, 0, size.width() * scale, size.height() * scale)
        with QPainter(device) as painter:
            painter.fillRect(target, QColor(colours().surface))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for item in items:
                item.setExportMode(True, {"antialias": True, "resolutionScale": scale})
            self.scene().render(painter, target, self.mapToScene(self.viewport().rect()).boundingRect())
            for item in items:
                item.setExportMode(False)


def name_axis(plot: pg.PlotItem, side: str, text: str) -> None:
    plot.setLabel(side, escape(text), color=colours().muted)


def add_legend(canvas: Canvas, columns: int) -> pg.LegendItem:
    """In a row of its own below the plots, where it hides no data."""
    legend = pg.LegendItem(
        labelTextColor=colours().muted, colCount=columns, horSpacing=10, sampleType=_Swatch
    )
    legend.layout.setContentsMargins(50, 0, 0, 0)
    legend.mouseDragEvent = lambda event: event.ignore()
    canvas.ci.addItem(legend, row=1, col=0)
    legend.setSizePolicy(pg.QtWidgets.QSizePolicy.Policy.Fixed, pg.QtWidgets.QSizePolicy.Policy.Fixed)
    return legend


class _Swatch(pg.ItemSample):
    def mouseClickEvent(self, event: Any) -> None:
        """pyqtgraph would hide the data."""
        event.ignore()


def translucent(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
