"""What all plots share: their look, and saving them for print."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QPen
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QPushButton

from floodgui.errors import UserError
from floodgui.exporting.atomic import replacing
from floodgui.gui import dialogs
from floodgui.gui.theme import colours, on_paper
from floodgui.gui.widgets.basics import button
from floodgui.i18n import tr

PRINT_SIZE = QSize(760, 440)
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
                self._draw(drawing)
                del drawing  # Closes the file.
            else:
                image = QImage(size * PRINT_SCALE, QImage.Format.Format_RGB32)
                image.setDevicePixelRatio(PRINT_SCALE)
                self._draw(image)
                image.setDotsPerMeterX(PRINT_DOTS_PER_METRE)
                image.setDotsPerMeterY(PRINT_DOTS_PER_METRE)
                if not image.save(str(temporary), "PNG"):  # type: ignore[call-overload]
                    raise OSError(tr("The picture could not be written."))

    def _draw(self, device: Any) -> None:
        """Dots are drawn as shapes, and not from the screen's cached pixels."""
        items = [item for item in self.scene().items() if hasattr(item, "setExportMode")]
        target = QRectF(self.viewport().rect())
        with QPainter(device) as painter:
            painter.fillRect(target, self.backgroundBrush())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for item in items:
                item.setExportMode(True, {"antialias": True})
            self.scene().render(painter, target, self.mapToScene(self.viewport().rect()).boundingRect())


def save_button(draw: Callable[[], Canvas]) -> QPushButton:
    """The plot is drawn anew, so that every picture has the same size and a white background."""

    def save() -> None:
        with on_paper():
            canvas = draw()
            canvas.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            canvas.resize(PRINT_SIZE)
            canvas.show()
            canvas.grab()  # Lays it out.
        kinds = [(tr("PNG picture"), ".png"), (tr("SVG drawing"), ".svg")]
        try:
            if path := dialogs.choose_destination(
                control, tr("Save picture"), canvas.accessibleName(), kinds
            ):
                canvas.save(path)
        except UserError as error:
            dialogs.show_error(control, error)
        finally:
            canvas.deleteLater()

    control = button(tr("Save picture…"), save)
    return control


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


def pen(colour: str, width: int) -> QPen:
    """pyqtgraph's widths are in the screen's pixels, which are half the size at 200%."""
    return pg.mkPen(colour, width=width * QGuiApplication.primaryScreen().devicePixelRatio())


def translucent(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
