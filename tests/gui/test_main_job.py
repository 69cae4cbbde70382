import pytest
from PySide6.QtCore import Qt

from floodgui.gui.places import Place
from floodgui.workflow.sample import SAMPLE_ARTICLES
from tests.gui.sample import ARTICLES, KEYS, read_sheet

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_from_a_dropped_file_to_the_workbook(driver, tmp_path):
    with driver.choosing(tmp_path / "Meine Studie"):
        driver.drop(SAMPLE_ARTICLES)
    assert driver.form.roles["text"].currentText() == "text"
    driver.click(driver.form.go_ahead)
    workspace = driver.workspace
    assert workspace.sidebar.steps[Place.ARTICLES].state.text() == "296 articles"

    driver.click_main()
    keywords = workspace.keywords
    driver.pick(keywords.hazard, "Flood")
    floodlight = [form.key for form in driver.snapshot.matches.hits.forms].index("flutlicht")
    driver.click_item(keywords.forms, floodlight)
    assert "Flutlicht" in keywords.examples.toPlainText()
    driver.click_item(keywords.forms, floodlight, tick=True)

    driver.click_main()
    driver.click_main()
    assert workspace.sidebar.steps[Place.TOPICS].state.text().endswith("topics")

    driver.click_main()
    threshold, seen_live = workspace.threshold, []
    before = threshold.counts.text()
    driver.drag_theta(0.8, while_held=lambda: seen_live.append(threshold.counts.text()))
    theta = driver.snapshot.rule.theta
    assert theta == pytest.approx(0.8, abs=0.02)
    assert before != seen_live[0] == threshold.counts.text()
    rescued = int(threshold.below.items[0])
    driver.click_item(threshold.below, rescued)
    driver.click(threshold.reader.keep)

    export = driver.go_to(Place.EXPORT)
    assert export.quality.text.text().startswith("Unchecked")
    driver.click(export.options.with_excluded)
    driver.click_main()
    with driver.choosing(workbook := tmp_path / "relevant.xlsx"):
        driver.answer("Export unchecked")

    rows, excluded = read_sheet(workbook), read_sheet(workbook, "Excluded articles")
    assert f"{len(rows)} kept" in threshold.counts.text()
    assert len(rows) + len(excluded) == len(ARTICLES)
    originals = {article["id"]: article for article in ARTICLES}
    assert all(row["text"] == originals[row["id"]]["text"] for row in rows)
    assert [(row["id"], row["reason"]) for row in rows if row["score"] < theta] == [
        (ARTICLES[rescued]["id"], "Kept by hand")
    ]
    assert sum(KEYS[row["id"]] != "3" for row in rows) > 0.9 * len(rows)
    ruled_out = [row for row in excluded if row["reason"] == "Only unticked word forms"]
    assert ruled_out
    assert all("Flutlicht" in row["title"] + row["text"] for row in ruled_out)
    settings = {row["Setting"]: row["Flood"] for row in read_sheet(workbook, "Settings")}
    assert settings["Quality"].startswith("Unchecked")
    assert float(settings["Threshold θ"]) == theta


def test_the_main_job_by_keyboard_alone(driver, tmp_path):
    def tab_to(widget):
        for _ in range(60):
            if widget.hasFocus():
                return
            driver.key(Qt.Key.Key_Tab)
        pytest.fail("Tab never reaches it")

    def press_main():
        tab_to(driver.workspace.steps[driver.workspace.place].call_to_action)
        driver.key(Qt.Key.Key_Space)

    tab_to(driver.window.start.sample)
    driver.key(Qt.Key.Key_Space)
    driver.key(Qt.Key.Key_2, CONTROL)
    tab_to(driver.workspace.keywords.forms)
    driver.key(Qt.Key.Key_Down)
    driver.key(Qt.Key.Key_Right)
    driver.key(Qt.Key.Key_Space)
    assert len(driver.snapshot.state.unticked_forms) == 1
    driver.key(Qt.Key.Key_Space)
    for _ in range(3):
        press_main()
    theta = driver.snapshot.rule.theta
    tab_to(driver.workspace.threshold.theta)
    driver.key(Qt.Key.Key_Up)
    assert driver.snapshot.rule.theta == pytest.approx(theta + 0.01)
    press_main()
    press_main()
    assert len(driver.label(KEYS)) == 20
    press_main()
    with driver.choosing(workbook := tmp_path / "relevant.xlsx"):
        press_main()
    assert len(read_sheet(workbook)) == driver.snapshot.decisions.kept
