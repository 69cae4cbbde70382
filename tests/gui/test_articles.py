from openpyxl import Workbook
from PySide6.QtWidgets import QMessageBox

from floodgui.gui.places import Place
from floodgui.workflow.outcomes import Outcome
from tests.gui.sample import ARTICLES, write_table

FEW = ARTICLES[:12]
RECORDS = "\n".join(
    f"=== Treffer {n + 1} ===\n{a['title']}\n{a['date']}\n\n{a['text']}\n" for n, a in enumerate(FEW)
)


def stored(driver):
    return list(driver.workspace.session.study.project.articles.read(driver.snapshot.selection.rows))


def test_many_files_by_dialog_ask_once_about_like_columns(driver, tmp_path):
    driver.new_project(tmp_path / "p.floodgui")
    german = [
        {"Überschrift": a["title"], "Datum": a["date"], "Volltext": a["text"], "Ressort": "Lokal"}
        for a in FEW
    ]
    paths = [write_table(tmp_path / f"{n}.csv", german[n::2], ";", "cp1252") for n in range(2)]
    with driver.choosing(*paths):
        driver.click_main()
    assert driver.form.roles["title"].currentText() == "Überschrift"
    driver.click(driver.form.go_ahead)
    assert not driver.dialogs()
    assert {article.text for article in stored(driver)} == {article["text"] for article in FEW}
    assert stored(driver)[0].fields == {"Ressort": "Lokal"}

    driver.drop(paths[0])
    driver.click(driver.form.go_ahead)
    assert len(stored(driver)) == len(FEW)
    assert "added nothing" in driver.workspace.activity.text.text()


def test_columns_and_sheet_can_be_corrected(driver, tmp_path):
    book = Workbook()
    for sheet, articles in ((book.active, FEW[:5]), (book.create_sheet("Neu"), FEW[5:])):
        sheet.append(["Text", "Korrigiert"])
        for article in articles:
            sheet.append([article["title"], article["text"]])
    book.save(tmp_path / "t.xlsx")
    driver.new_project(tmp_path / "p.floodgui")
    driver.drop(tmp_path / "t.xlsx")
    form = driver.form
    driver.pick(form.sheet, "Neu")
    driver.pick(form.roles["text"], "(none)")
    assert not form.go_ahead.isEnabled()
    driver.pick(form.roles["text"], "Korrigiert")
    driver.click(form.go_ahead)
    assert [article.text for article in stored(driver)] == [article["text"] for article in FEW[5:]]


def test_ambiguous_dates_are_named_and_then_settled(driver, tmp_path):
    table = write_table(tmp_path / "t.csv", [{"date": "03/04/2020", "text": a["text"]} for a in FEW])
    driver.new_project(tmp_path / "p.floodgui", table)
    page = driver.workspace.articles
    assert page.files.isVisible()
    assert "03/04/2020" in page.files.details.toPlainText()
    driver.click(page.files.columns)
    driver.pick(driver.form.date_order, "3 April")
    driver.click(driver.form.go_ahead)
    assert {article.date for article in stored(driver)} == {"2020-04-03"}
    assert len(driver.snapshot.files) == 1


def test_a_bad_file_is_listed_and_does_not_stop_the_rest(driver, tmp_path):
    (empty := tmp_path / "leer.csv").touch()
    driver.new_project(tmp_path / "p.floodgui", empty, write_table(tmp_path / "t.csv", FEW))
    page = driver.workspace.articles
    assert len(stored(driver)) == len(FEW)
    assert page.banner.text.text() == "1 file could not be read."
    assert "empty" in page.files.details.toPlainText()
    driver.click(page.files.remove)
    assert page.banner.isHidden()


def test_an_unknown_layout_is_split_at_a_line_that_the_user_picks(driver, tmp_path):
    (path := tmp_path / "export.txt").write_text(RECORDS, encoding="utf-8")
    driver.new_project(tmp_path / "p.floodgui", path)
    page = driver.workspace.articles
    assert not stored(driver)
    driver.click(page.files.split)
    driver.click_item(driver.form.lines, 0)
    assert driver.form.count.text() == "12 articles"
    driver.click(driver.form.go_ahead)
    assert [(a.title, a.date) for a in stored(driver)] == [(a["title"], a["date"]) for a in FEW]


def test_a_live_blog_can_be_kept_as_one_article(driver, tmp_path):
    (path := tmp_path / "blog.txt").write_text(RECORDS, encoding="utf-8")
    driver.new_project(tmp_path / "p.floodgui", path)
    driver.click(driver.workspace.articles.files.split)
    driver.click(driver.form.other_way)
    (article,) = stored(driver)
    assert all(each["text"] in article.text for each in FEW)


def test_cleaning_rules_show_their_counts_and_can_be_reversed(trained):
    page = trained.go_to(Place.ARTICLES)
    trained.open_tab(page.tabs, 2)
    cleaning = page.cleaning
    assert cleaning.counts[Outcome.DUPLICATE].text() == "− 2"
    trained.click(cleaning.ticks["drop_duplicates"])
    assert cleaning.counts[Outcome.DUPLICATE].text() == "0"
    trained.type_into(cleaning.first_date, "1.1.2021")
    assert cleaning.counts[Outcome.OUT_OF_PERIOD].text() == f"− {sum(a['date'] < '2021' for a in ARTICLES)}"
    trained.type_into(cleaning.first_date, "gestern")
    assert "not a date" in trained.answer("OK")
    trained.type_into(cleaning.first_date, "")
    source = int(cleaning.sources.items[0])
    trained.click_item(cleaning.sources, source, tick=True)
    name = trained.snapshot.catalogue.sources[source]
    assert (
        cleaning.counts[Outcome.EXCLUDED_SOURCE].text() == f"− {sum(a['source'] == name for a in ARTICLES)}"
    )


def test_search_and_outcome_narrow_the_table(trained):
    browser = trained.go_to(Place.ARTICLES).browser
    trained.type_into(browser.search, "FLUTLICHT")
    trained.wait_for(lambda: len(browser.table.items) < len(ARTICLES))
    trained.settle()
    wanted = [n for n, a in enumerate(ARTICLES) if "flutlicht" in (a["title"] + a["text"]).lower()]
    assert browser.table.items.tolist() == wanted
    assert browser.reader.opened.row in wanted
    trained.type_into(browser.search, "")
    trained.pick(browser.outcome, "Duplicate")
    assert len(browser.table.items) == 2


def test_too_few_articles_and_no_hit_say_what_to_do(driver, tmp_path):
    driver.new_project(tmp_path / "p.floodgui", write_table(tmp_path / "t.csv", FEW))
    driver.set_keywords("*flut*, *hochwasser*, Vulkan")
    assert "Vulkan" in driver.workspace.keywords.banner.text.text()
    driver.train()
    assert "Too few articles" in driver.answer("OK")
    driver.set_keywords("Vulkan")
    driver.train()
    assert "Check their spelling" in driver.answer("OK")
    driver.set_keywords('"Land unter')
    assert len(driver.dialogs(QMessageBox)) == 1
    driver.answer("OK")
    assert driver.snapshot.state.keywords == "Vulkan"
    driver.go_to(Place.TOPICS)
    assert not driver.dialogs()
