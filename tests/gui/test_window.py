import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from floodgui.gui import workspace
from floodgui.gui.manual import Manual
from floodgui.gui.places import Place
from floodgui.gui.widgets.table import Table
from floodgui.workflow.study import Study
from tests.gui.sample import ARTICLES, write_table

MARKUP = "<h1>Fett</h1><img src=x> &amp;"


def every_view(driver):
    for place in Place:
        page = driver.go_to(place)
        yield page
        tabs = getattr(page, "tabs", QTabWidget())
        for index in range(1, tabs.count()):
            driver.open_tab(tabs, index)
            yield page


def start_long_training(driver):
    page = driver.go_to(Place.TOPICS)
    driver.click(page.settings.toggle)
    driver.type_into(page.settings.passes, "1000")
    driver.press(page.train_again)


def test_a_project_reopens_as_it_was_with_its_undo_history(trained):
    trained.type_into(trained.go_to(Place.THRESHOLD).theta, "0.5")
    before = trained.snapshot
    trained.window.close_project()
    trained.settle()
    trained.click(trained.window.start.recent[0])
    assert trained.workspace.place is Place.THRESHOLD
    assert trained.snapshot.state == before.state
    assert (trained.snapshot.decisions.scores == before.decisions.scores).all()
    assert trained.window.menus.undo.text() == "Undo: Move θ"
    trained.drag_theta(0.1)
    assert trained.snapshot.rule.theta < 0.2


def test_closing_during_training_asks_and_leaves_a_whole_project(trained):
    path, model = trained.workspace.session.study.project.path, trained.snapshot.model.number
    start_long_training(trained)
    assert not trained.window.close()
    trained.answer("Stop it")
    assert not trained.window.isVisible()
    with Study.open(path) as study:
        assert study.state(study.first_query()).model == model


def test_a_foreign_file_and_a_project_open_elsewhere_are_refused(driver, tmp_path):
    (foreign := tmp_path / "brief.floodgui").write_text("Sehr geehrte Damen und Herren, " * 100)
    driver.drop(foreign)
    assert "not a floodgui project" in driver.answer("OK")
    with Study(taken := tmp_path / "taken.floodgui"):
        driver.drop(taken)
        assert "another window" in driver.answer("OK")
    size = taken.stat().st_size
    with driver.choosing(taken):
        driver.click(driver.window.start.new)
    assert "exists already" in driver.answer("OK")
    assert taken.stat().st_size == size
    assert driver.workspace is None


def test_an_unexpected_error_offers_its_details_and_loses_nothing(trained, monkeypatch):
    monkeypatch.setattr(workspace, "train", lambda *_: 1 / 0)
    before = trained.snapshot.state
    trained.click(trained.go_to(Place.TOPICS).train_again)
    assert "Something went wrong" in trained.answer("Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert trained.snapshot.state == before


def test_markup_shows_as_text_everywhere(driver, tmp_path):
    rows = [
        {**a, "title": MARKUP + a["title"], "source": MARKUP, "text": MARKUP + a["text"]} for a in ARTICLES
    ]
    driver.new_project(tmp_path / "p.floodgui", write_table(tmp_path / "&amp;&lt;h1.csv", rows))
    driver.set_keywords("*flut*, *hochwasser*")
    driver.train()
    for place, table in ((Place.TOPICS, "topics"), (Place.OVERVIEW, "table")):
        names = getattr(driver.go_to(place), table)
        driver.click_item(names, names.items[0])
        driver.key(Qt.Key.Key_F2)
        driver.type_into(QApplication.focusWidget(), MARKUP)
    assert driver.snapshot.name == MARKUP
    assert MARKUP in driver.snapshot.state.topic_names[driver.snapshot.model.number].values()

    rendered = []
    for _ in every_view(driver):
        for widget in filter(QWidget.isVisible, driver.window.findChildren(QWidget)):
            rich = [widget.toolTip()]
            if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
                rich.append(widget.text())
            if isinstance(widget, Table) and len(widget.items):
                columns = range(widget.model().columnCount())
                rich += [widget.model().index(0, n).data(Qt.ItemDataRole.ToolTipRole) or "" for n in columns]
            if isinstance(widget, QTextEdit):
                rich.append(widget.toHtml())
            for html in rich:
                document = QTextDocument()
                document.setHtml(html)
                rendered.append(document.toPlainText())
    with_markup = [text for text in rendered if "Fett" in text]
    assert len(with_markup) > 10
    assert all("<h1>Fett" in text or "Fett</h1>" in text for text in with_markup)
    assert any("&amp;&lt;h1.csv" in text for text in rendered)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_view_fits_1280_by_720_and_names_its_controls(trained, language):
    trained.window.menus.language[language].trigger()
    trained.settle()
    kinds = (
        QAbstractButton,
        QAbstractItemView,
        QAbstractSpinBox,
        QComboBox,
        QLineEdit,
        QPlainTextEdit,
        QTextEdit,
    )
    for page in every_view(trained):
        assert trained.window.size().toTuple() == (1280, 720), page
        for control in page.findChildren(QWidget):
            is_part = isinstance(control, QHeaderView) or isinstance(control.parent(), kinds)
            if isinstance(control, kinds) and control.isVisible() and not is_part:
                name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
                assert control.accessibleName() or name, control


def test_f1_opens_the_current_steps_page(trained):
    trained.go_to(Place.THRESHOLD)
    trained.key(Qt.Key.Key_F1)
    (manual,) = trained.dialogs(Manual)
    assert manual.pages.source().fileName() == "threshold.md"
    assert "θ" in manual.pages.toPlainText()
