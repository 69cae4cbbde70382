"""Uses the window as a person would: with the mouse and the keyboard."""

import math
import time
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QDialog, QFileDialog, QMessageBox

from floodgui.gui.dialogs import Form
from floodgui.gui.places import Place

LEFT = Qt.MouseButton.LeftButton
PATIENCE_SECONDS = 900


def pause(milliseconds):
    """QTest.qWait would keep the GIL from the workers."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Driver:
    def __init__(self, window):
        self.window = window

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def snapshot(self):
        return self.workspace.session.snapshot

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            pause(2)
            if condition():
                return
            assert time.monotonic() < deadline

    def settle(self):
        self.wait_for(
            lambda: (
                not self.window.opening.is_busy and (self.workspace is None or self.workspace.session.is_idle)
            )
        )

    def press(self, button):
        assert button.isVisible(), button.text()
        assert button.isEnabled(), button.text()
        spot = QPoint(8, button.height() // 2) if isinstance(button, QCheckBox) else button.rect().center()
        QTest.mouseClick(button, LEFT, pos=spot)

    def click(self, button):
        self.press(button)
        self.settle()

    def go_to(self, place):
        self.click(self.workspace.sidebar.button_for(place))
        return self.workspace.steps[place]

    def click_main(self):
        self.click(self.workspace.steps[self.workspace.place].call_to_action)

    def open_tab(self, tabs, index):
        QTest.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(index).center())
        self.settle()

    def pick(self, choice, text):
        row = choice.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert row >= 0, text
        QTest.mouseClick(choice, LEFT, pos=QPoint(choice.width() - 8, choice.height() // 2))
        choice.view().setCurrentIndex(choice.model().index(row, 0))
        QTest.keyClick(choice.view(), Qt.Key.Key_Return)
        self.settle()

    def click_item(self, table, item, tick=False):
        index = table.model().index(table.items.tolist().index(item), 0)
        table.scrollTo(index)
        cell = table.visualRect(index)
        QTest.mouseClick(
            table.viewport(), LEFT, pos=QPoint(cell.left() + 10, cell.center().y()) if tick else cell.center()
        )
        self.settle()

    def type_into(self, edit, text):
        edit.setFocus()
        edit.selectAll()
        QTest.keyClick(edit, Qt.Key.Key_Delete)
        for letter in text:
            QTest.sendKeyEvent(
                QTest.KeyAction.Click, edit, Qt.Key.Key_A, letter, Qt.KeyboardModifier.NoModifier
            )
        QTest.keyClick(edit, Qt.Key.Key_Return)
        self.settle()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.wait_for(self.window.isActiveWindow)
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        self.settle()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(
                QPointF(400, 300), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
            )
            QApplication.sendEvent(self.window, event)
        self.settle()

    @contextmanager
    def choosing(self, *paths):
        """Stands in for the system's file picker, which a test cannot click."""
        names = [str(path) for path in paths]
        with (
            patch.object(QFileDialog, "getSaveFileName", return_value=(names[0], "")),
            patch.object(QFileDialog, "getOpenFileName", return_value=(names[0], "")),
            patch.object(QFileDialog, "getOpenFileNames", return_value=(names, "")),
        ):
            yield

    def dialogs(self, kind=QDialog):
        return [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]

    @property
    def form(self):
        (form,) = self.dialogs(Form)
        return form

    def answer(self, text):
        """Click a message's button, and return what the message said."""
        (box,) = self.dialogs(QMessageBox)
        said = box.text()
        (button,) = [
            each for each in box.findChildren(QAbstractButton) if each.text().replace("&", "") == text
        ]
        self.click(button)
        return said

    @staticmethod
    def spot(canvas, x, y):
        for _ in range(2):  # The axes find their size when they are first drawn.
            canvas.grab()
            pause(1)
        return canvas.mapFromScene(canvas.plot.getViewBox().mapViewToScene(QPointF(x, y)))

    def click_plot(self, canvas, x, y):
        spot = self.spot(canvas, x, y)
        QTest.mouseMove(canvas.viewport(), spot)
        QTest.mouseClick(canvas.viewport(), LEFT, pos=spot)
        self.settle()

    def drag_theta(self, theta, while_held=lambda: None):
        scatter = self.workspace.threshold.scatter
        x = sum(scatter.cloud.x_range) / 2
        start, end = self.spot(scatter, x, scatter.line.value()), self.spot(scatter, x, math.sqrt(theta))
        for spot in (start + QPoint(4, 0), start):
            pause(15)  # pyqtgraph drops mouse moves that come faster than a hand makes them.
            QTest.mouseMove(scatter.viewport(), spot)
        QTest.mousePress(scatter.viewport(), LEFT, pos=start)
        for step in range(1, 7):
            pause(15)
            QTest.mouseMove(scatter.viewport(), start + (end - start) * (step / 6))
        while_held()
        QTest.mouseRelease(scatter.viewport(), LEFT, pos=end)
        self.settle()

    def new_project(self, path, *files):
        with self.choosing(path):
            self.click(self.window.start.new)
        if files:
            self.drop(*files)
            while self.dialogs(Form):
                self.click(self.form.go_ahead)

    def set_keywords(self, keywords):
        self.type_into(self.go_to(Place.KEYWORDS).keywords, keywords)

    def train(self):
        self.go_to(Place.TOPICS)
        self.click_main()

    def label(self, key_for_id, most=math.inf):
        """Label by keyboard until the round ends. Returns the ids read."""
        labeller, read = self.workspace.check.labeller, []
        while labeller.round is not None and len(read) < most:
            read.append(labeller.opened.article.own_id)
            self.key(key_for_id[read[-1]])
        if labeller.round is not None:
            self.key(Qt.Key.Key_Escape)
        return read
