"""One study in the real window, from import to export. The window benchmark runs this in a fresh process.

    python -m tests.benchmarks.walk ARTICLES.csv SIZE FOLDER KEYWORDS

It prints a table, and leaves the seconds of one redraw while dragging θ in FOLDER/redraw.
"""

import itertools
import statistics
import sys
import time
from pathlib import Path

from PySide6.QtCore import QPoint, QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from floodgui.gui.application import Application, keep_responsive
from floodgui.gui.places import Place
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.tables import print_row
from tests.gui.driver import LEFT, Driver, pause

LABELS = 24
DRAG_MOVES = 60
POINTING_ATTEMPTS = 100


class Walk(Driver):
    def __init__(self, window, size, folder):
        super().__init__(window)
        self.folder = folder
        self.watch = Stopwatch(size)
        self.timing = self.watch.timing

    def settle(self):
        super().settle()
        messages = [(box.text(), box.detailedText()) for box in self.dialogs(QMessageBox)]
        assert not messages, messages

    def show(self, place):
        with self.timing(f"First display: {place.name.title()}"):
            return self.go_to(place)

    def cancel(self, task, fraction):
        """Click Cancel once the running job has got this far."""
        lane = self.workspace.session.main_lane
        self.wait_for(lambda: lane.job is None or lane.job.fraction >= fraction)
        if lane.job is None:
            print_row(f"Cancel {task}", "", "", "", "Done before the click")
        else:
            with self.timing(f"Cancel {task}"):
                self.press(self.workspace.activity.cancel)
                self.wait_for(lambda: not lane.is_busy)
        self.settle()

    def start_import(self, source, name):
        self.settle()
        with self.timing(f"New project ({name})"):
            self.new_project(self.folder / f"{name}.floodgui")
        with self.timing("Preview of the file"):
            self.drop(source)

    def articles(self):
        with self.timing("Import") as notes:
            self.click(self.form.go_ahead)
            notes.append(self.watch.estimates())
        browser = self.workspace.articles.browser
        everything = len(browser.table.items)
        with self.timing("Search, with the pause after typing"):
            self.type_into(browser.search, "Deich Sandsäcke")
            self.wait_for(lambda: len(browser.table.items) < everything)
            self.settle()

    def keywords(self, keywords):
        step = self.show(Place.KEYWORDS)
        with self.timing("Keyword forms") as notes:
            self.set_keywords(keywords)
            notes.append(f"{len(step.forms.items):,} forms")
        with self.timing("Untick a form"):
            self.click_item(step.forms, step.forms.items[8], tick=True)
        assert self.snapshot.state.unticked_forms

    def topics(self):
        self.go_to(Place.TOPICS)
        with self.timing("Train, and first display: Topics") as notes:
            self.click_main()
            notes.append(self.watch.estimates())
        assert self.snapshot.decisions
        self.press(self.workspace.topics.train_again)
        self.cancel("Train", 0.1)

    def threshold(self):
        """The median seconds from a move of the mouse to the finished picture."""
        scatter = self.show(Place.THRESHOLD).scatter
        view, seconds, thetas = scatter.viewport(), [], []
        scatter.theta_moving.connect(thetas.append)
        for attempt in range(POINTING_ATTEMPTS):  # The plot may still be settling into its layout.
            start = self.spot(scatter, sum(scatter.cloud.x_range) / 2, scatter.line.value()) + QPoint(
                attempt, 0
            )
            QTest.mouseMove(view, start)
            pause(50)
            if attempt and scatter.line.mouseHovering:
                break
        QTest.mousePress(view, LEFT, pos=start)
        for step in range(DRAG_MOVES):
            pause(15)
            before = time.perf_counter()
            QTest.mouseMove(view, start - QPoint(0, 6 + 2 * (step % 15)))
            for _ in range(2):  # The scene asks for its repaint through an event of its own.
                QApplication.processEvents()
            seconds.append(time.perf_counter() - before)
        assert len(thetas) > DRAG_MOVES / 2
        with self.timing("Let go of θ"):
            QTest.mouseRelease(view, LEFT, pos=start - QPoint(0, 6))
            self.settle()
        return statistics.median(seconds)

    def check(self):
        step = self.show(Place.CHECK)
        with self.timing("First article to label for training"):
            self.click(step.labels.training)
        keys = itertools.cycle([Qt.Key.Key_1, Qt.Key.Key_3])
        self.key(next(keys))
        with self.timing("Label, until the next pick is ready", LABELS) as notes:
            waits = []
            for key in itertools.islice(keys, LABELS):
                read, before = step.labeller.opened, time.perf_counter()
                QTest.keyClick(QApplication.focusWidget(), key)
                self.wait_for(lambda read=read: (step.labeller.opened or read) is not read)
                waits.append(1000 * (time.perf_counter() - before))
                self.settle()
            notes.append(
                f"Next article on show: median {statistics.median(waits):.0f} ms, worst {max(waits):.0f}"
            )
        with self.timing("Refined classifier: learn"):
            self.key(Qt.Key.Key_Escape)
            self.open_tab(step.tabs, 1)
        with self.timing("Tuning"):
            self.click(step.improve.tuning.search)
        self.press(step.improve.tuning.search)
        self.cancel("tuning", 0.65)
        with self.timing("Refined classifier: score all"):
            self.click(step.improve.refined.use)
        assert not self.snapshot.uses_topics

    def export(self):
        step, path = self.show(Place.EXPORT), self.folder / "out.xlsx"
        with self.choosing(path):
            with self.timing("Export a workbook") as notes:
                self.click_main()
                notes.append(f"{self.snapshot.decisions.kept:,} articles. {self.watch.estimates()}")
            path.unlink()
            self.press(step.call_to_action)
            self.cancel("export", 0.1)

    def reopen(self):
        path = self.workspace.session.study.project.path
        self.window.close_project()
        with self.timing("Reopen") as notes:
            self.window.open_project(path)
            self.settle()
            notes.append(f"{path.stat().st_size / 1e9:.2f} GB")


def main(source, size, folder, keywords):
    folder = Path(folder)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    application = Application()
    keep_responsive(application)
    application.window.resize(1280, 720)
    application.window.show()
    walk = Walk(application.window, int(size), folder)
    walk.start_import(source, "first")
    walk.articles()
    walk.keywords(keywords)
    walk.topics()
    (folder / "redraw").write_text(str(walk.threshold()))
    walk.check()
    walk.export()
    walk.reopen()
    application.window.close_project()
    walk.start_import(source, "second")
    walk.press(walk.form.go_ahead)
    walk.cancel("import", 0.1)
    application.window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
