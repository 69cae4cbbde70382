import pypdfium2
from openpyxl import load_workbook
from PySide6.QtCore import Qt

from floodgui.gui.places import Place
from floodgui.project.labels import Purpose, Verdict
from floodgui.project.state import Method
from tests.gui.sample import ARTICLES, KEYS, write_table


def labels_on_disk(driver):
    return driver.workspace.session.study.project.labels.all(driver.snapshot.query)


def label_for(driver, purpose, count):
    page = driver.go_to(Place.CHECK)
    driver.open_tab(page.tabs, 0)
    driver.click(page.labels.test if purpose is Purpose.TEST else page.labels.training)
    return driver.label(KEYS, count)


def from_menu(driver, control, position, path):
    with driver.choosing(path):
        control.menu().actions()[position].trigger()
        driver.settle()


def test_each_key_is_saved_before_the_next_article_and_back_corrects_it(trained):
    page = trained.go_to(Place.CHECK)
    trained.click_main()
    labeller = page.labeller
    assert "Hochwasser" in labeller.rule.toPlainText()
    first = labeller.opened.row
    trained.key("4")
    assert [(label.row, label.verdict) for label in labels_on_disk(trained)] == [(first, Verdict.UNSURE)]
    assert labeller.opened.row != first
    trained.key(Qt.Key.Key_Left)
    assert labeller.buttons[Verdict.UNSURE].isChecked()
    trained.key("2")
    assert [(label.row, label.verdict) for label in labels_on_disk(trained)] == [(first, Verdict.MENTION)]

    labeller.rule.setFocus()
    labeller.rule.selectAll()
    trained.key("1")
    trained.click(labeller.mentions)
    trained.click(labeller.finish)
    assert len(labels_on_disk(trained)) == 1
    assert trained.snapshot.state.coding_rule == "1"
    assert list(trained.snapshot.verdicts.decided(Purpose.TRAINING).values()) == [False]


def test_the_quick_check_is_offered_before_export_and_moves_theta_only_on_a_click(trained):
    trained.type_into(trained.go_to(Place.THRESHOLD).theta, "0.99")
    trained.go_to(Place.EXPORT)
    trained.click_main()
    trained.answer("Start the quick check")
    assert len(trained.label(KEYS)) == 20
    banner = trained.workspace.check.banner
    assert trained.snapshot.rule.theta == 0.99
    assert "suggest θ" in banner.text.text()
    trained.click(banner.button)
    assert trained.snapshot.rule.theta < 0.9
    assert "suggest θ" not in banner.text.text()
    assert "20 training labels, which are no test" in trained.go_to(Place.THRESHOLD).figures.text()


def test_refining_and_tuning_change_the_filter_only_on_a_click(trained):
    label_for(trained, Purpose.TRAINING, 26)
    page = trained.workspace.check
    trained.open_tab(page.tabs, 1)
    refined, tuning = page.improve.refined, page.improve.tuning
    assert "Cross-validated on your 26" in refined.status.text()
    assert trained.snapshot.uses_topics
    trained.click(refined.use)
    assert trained.snapshot.state.method is Method.REFINED
    threshold = trained.go_to(Place.THRESHOLD)
    trained.click_item(threshold.above, threshold.above.items[0])
    assert threshold.reader.mix.model().index(0, 1).data()[0] in "+−"
    trained.drag_theta(0.8)
    assert trained.snapshot.state.classifiers[Method.REFINED].threshold > 0.75

    trained.go_to(Place.CHECK)
    trained.click(refined.go_back)
    before = trained.snapshot.state
    assert before.method is Method.TOPICS
    trained.pick(tuning.aim, "Recall of at least")
    trained.click(tuning.search)
    assert "other seeds" in tuning.steadiness.text()
    assert trained.snapshot.state == before
    trained.click_item(tuning.options, 3)
    trained.click(tuning.use)
    assert f"{trained.snapshot.rule.theta:.3f}" == tuning.options.model().index(3, 1).data()


def test_tuning_without_both_classes_says_so(trained):
    page = trained.go_to(Place.CHECK)
    trained.click_main()
    trained.label(dict.fromkeys(KEYS, "1"), 5)
    trained.open_tab(page.tabs, 1)
    assert not page.improve.refined.use.isEnabled()
    trained.click(page.improve.tuning.search)
    assert "not relevant" in trained.answer("OK")


def test_test_results_stay_sealed_then_tell_of_later_changes(trained):
    tested = label_for(trained, Purpose.TEST, 50)
    page = trained.workspace.check
    trained.open_tab(page.tabs, 2)
    quality = page.quality
    assert not quality.figures.isVisible()
    browser = trained.go_to(Place.ARTICLES).browser
    trained.click_item(browser.table, int(tested[0]) - 1)
    assert browser.reader.decision.text() in ("Labelled relevant", "Labelled not relevant")
    trained.go_to(Place.CHECK)
    trained.click(quality.notice.button)
    assert quality.notice.isHidden()
    cells = [[int(quality.confusion.model().index(r, c).data()) for c in (1, 2)] for r in (0, 1)]
    assert sum(cells[0]) == sum(KEYS[name] != "3" for name in tested)
    assert sum(map(sum, cells)) == 50
    assert (len(quality.wrongly_dropped.items), len(quality.wrongly_kept.items)) == (cells[0][1], cells[1][0])

    trained.type_into(trained.go_to(Place.THRESHOLD).theta, "1")
    trained.go_to(Place.CHECK)
    trained.click(quality.notice.button)
    assert "changed after test results had been seen" in quality.notice.text.text()
    trained.open_tab(quality.errors, 1)
    trained.click_item(quality.wrongly_dropped, quality.wrongly_dropped.items[0])
    assert KEYS[quality.reader.opened.article.own_id] != "3"
    trained.click(quality.notice.button)
    trained.answer("Draw a fresh sample")
    assert len(trained.snapshot.verdicts.training) == 50
    assert not set(tested) & set(label_for(trained, Purpose.TEST, 5))


def test_a_second_coder_labels_in_excel_and_differences_are_settled(trained, tmp_path):
    tested = label_for(trained, Purpose.TEST, 10)
    labels = trained.workspace.check.labels
    from_menu(trained, labels.second_more, 0, path := tmp_path / "zweitkodierung.xlsx")
    book = load_workbook(path)
    header, *rows = book.worksheets[0].rows
    names = [cell.value for cell in header]
    assert "score" not in names
    assert [row[0].value for row in rows] == tested
    for position, row in enumerate(rows):
        assert not row[names.index("label")].value
        row[names.index("label")].value = "ja" if (KEYS[row[0].value] != "3") == (position > 1) else "nein"
    book.save(path)
    from_menu(trained, labels.second_more, 2, path)
    assert "agreed on 8 of 10" in labels.second_status.text()
    trained.click(labels.settle)
    assert "Second coder" in trained.workspace.check.labeller.note.text()
    assert sorted(trained.label(KEYS)) == sorted(tested[:2])
    assert "agreed on 8 of 10" in labels.second_status.text()
    assert not labels.settle.isVisible()


def test_unknown_ids_and_values_in_a_label_file_are_reported(trained, tmp_path):
    rows = [{"id": "0001", "label": "ja"}, {"id": "9999", "label": "nein"}, {"id": "0002", "label": "Banane"}]
    from_menu(
        trained, trained.go_to(Place.CHECK).labels.training_more, 2, write_table(tmp_path / "l.csv", rows)
    )
    said = trained.answer("OK")
    assert "9999" in said
    assert "Banane" in said
    assert len(labels_on_disk(trained)) == 1


def test_the_pdf_report_has_the_search_and_the_figures_but_no_article(trained, tmp_path):
    label_for(trained, Purpose.TEST, 10)
    export = trained.go_to(Place.EXPORT)
    trained.open_tab(export.tabs, 1)
    trained.type_into(export.provenance[0], "<b>wiso</b>")
    with trained.choosing(path := tmp_path / "Bericht.pdf"):
        trained.click(export.report)
    with pypdfium2.PdfDocument(path) as pdf:
        text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
    assert "298 articles from <b>wiso</b>" in text
    assert "On 10 test labels" in text
    assert not [article for article in ARTICLES if article["title"] in text]
