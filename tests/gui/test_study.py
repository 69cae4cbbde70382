import zipfile

import numpy as np

from floodgui.gui.places import Place
from floodgui.presets import HAZARDS, hazard_name
from tests.gui.sample import ARTICLES, read_sheet, write_table


def run_all_hazards(driver, project, articles, workbook):
    driver.new_project(project, articles)
    overview = driver.go_to(Place.OVERVIEW)
    driver.click(overview.split)
    driver.click(driver.form.go_ahead)
    driver.click_main()
    skipped = driver.answer("OK") if driver.dialogs() else ""
    with driver.choosing(workbook):
        driver.click_main()
        driver.click(driver.form.go_ahead)
    return skipped


def test_a_mixed_import_is_split_run_and_exported_as_one_workbook(driver, tmp_path):
    mixed = [
        {**a, "text": a["text"] + " Dazu kam ein Orkan." * ("Hochwasser" in a["text"])} for a in ARTICLES
    ]
    workbook = tmp_path / "all.xlsx"
    skipped = run_all_hazards(
        driver, tmp_path / "p.floodgui", write_table(tmp_path / "mixed.csv", mixed), workbook
    )
    assert len(driver.workspace.overview.table.items) == len(HAZARDS)
    assert "Skipped Wildfire: No article contains" in skipped
    rows, both = read_sheet(workbook), read_sheet(workbook, "Several hazards")
    assert both
    assert [row for row in rows if row["hazards"] == "Flood; Storm"] == both
    assert len({row["id"] for row in rows}) == len(rows)


def test_all_seven_presets_run_over_real_news(driver, shared, tmp_path):
    workbook = tmp_path / "all.xlsx"
    assert not run_all_hazards(driver, tmp_path / "p.floodgui", shared / "data" / "de_news.parquet", workbook)
    named = {name for row in read_sheet(workbook) for name in row["hazards"].split("; ")}
    assert named == set(map(hazard_name, HAZARDS))


def test_queries_keep_their_own_work_and_a_removed_one_comes_back(trained):
    flood = trained.snapshot
    overview = trained.go_to(Place.OVERVIEW)
    trained.click(overview.add)
    assert not len(trained.snapshot.selection.rows)
    trained.pick(trained.workspace.sidebar.query, "Flood")
    assert trained.snapshot.state == flood.state
    trained.go_to(Place.OVERVIEW)
    trained.click(overview.remove)
    assert flood.query not in overview.table.items
    trained.click(overview.bring_back)
    trained.click_item(overview.table, flood.query)
    assert trained.snapshot.decisions.kept == flood.decisions.kept


def test_a_bar_lists_its_articles_and_the_counts_go_into_the_workbook(trained, tmp_path):
    timeline = trained.go_to(Place.EXPORT).timeline
    trained.pick(timeline.period, "By year")
    trained.click_plot(timeline.plot, np.datetime64("2021-01-01").astype(float), 5)
    listed = {ARTICLES[row]["id"] for row in timeline.listed.articles.items}
    timeline.listed.close()
    trained.click_main()
    with trained.choosing(path := tmp_path / "out.xlsx"):
        trained.answer("Export unchecked")
    assert listed == {row["id"] for row in read_sheet(path) if row["date"].year == 2021}
    assert read_sheet(path, "Over time")[2]["After filtering"] == len(listed) > 0


def test_a_sample_as_text_files_and_restoring_an_export(trained, tmp_path):
    export, exported = trained.go_to(Place.EXPORT), trained.snapshot.state
    trained.click(export.options.sampled)
    trained.type_into(export.options.sample_size, "15")
    trained.click_main()
    with trained.choosing(path := tmp_path / "maxqda.zip"):
        trained.answer("Export unchecked")
    with zipfile.ZipFile(path) as archive:
        assert len(archive.namelist()) == 15
    trained.set_keywords("Deich*")
    trained.go_to(Place.EXPORT)
    trained.open_tab(export.tabs, 2)
    trained.click_item(export.history, 0)
    trained.click(export.restore)
    assert trained.snapshot.state == exported
    assert export.main_button.isEnabled()
