"""Orders of steps in which labels, filters or files could end up in the wrong place."""

from PySide6.QtCore import Qt

from floodgui.gui.places import Place
from floodgui.workflow.outcomes import Outcome
from tests.gui.sample import ARTICLES, KEYS, write_table


def label_some(driver, count):
    driver.click(driver.go_to(Place.CHECK).labels.quick)
    return driver.label(KEYS, count)


def labelled_ids(driver):
    store, snapshot = driver.workspace.session.study.project.articles, driver.snapshot
    return {store.get(int(snapshot.selection.leaders[story])).own_id for story in snapshot.verdicts.training}


def test_correcting_the_columns_keeps_labels_and_hand_decisions(trained):
    read = label_some(trained, 5)
    assert "too few labels" in trained.workspace.check.banner.text.text()
    page = trained.go_to(Place.ARTICLES)
    trained.click(page.browser.reader.keep)
    trained.open_tab(page.tabs, 1)
    trained.click(page.files.columns)
    trained.pick(trained.form.roles["source"], "(none)")
    trained.click(trained.form.go_ahead)
    assert trained.snapshot.selection.rows[0] == len(ARTICLES)
    assert labelled_ids(trained) == set(read)
    assert trained.snapshot.article_outcomes[0] == Outcome.OVERRULED_IN
    trained.window.menus.undo.trigger()
    trained.settle()
    assert trained.snapshot.selection.rows[0] == 0
    assert labelled_ids(trained) == set(read)


def test_another_hazard_gets_a_query_without_the_labels(trained):
    read, flood = label_some(trained, 3), trained.snapshot.query
    trained.pick(trained.go_to(Place.KEYWORDS).hazard, "Storm")
    trained.answer("Start a new query")
    assert (trained.snapshot.name, labelled_ids(trained)) == ("Storm", set())
    trained.pick(trained.workspace.sidebar.query, "Flood")
    assert (trained.snapshot.query, labelled_ids(trained)) == (flood, set(read))


def test_undo_while_labelling_goes_back_an_article(trained):
    before = trained.snapshot.state
    page = trained.go_to(Place.CHECK)
    trained.click(page.labels.quick)
    first = page.labeller.opened.row
    trained.key("1")
    trained.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert page.labeller.opened.row == first
    assert trained.workspace.session.state == before


def test_labels_can_be_reviewed_and_corrected_later(trained):
    label_some(trained, 3)
    before = list(trained.snapshot.verdicts.training.values())
    trained.workspace.check.labels.training_more.menu().actions()[3].trigger()
    trained.settle()
    for key in (Qt.Key.Key_Right, "4", Qt.Key.Key_Right):
        trained.key(key)
    assert sorted(trained.snapshot.verdicts.training.values()) == sorted([before[0], "unsure", before[2]])


def test_own_files_never_join_the_sample(driver, tmp_path):
    driver.click(driver.window.start.sample)
    with driver.choosing(tmp_path / "own.floodgui"):
        driver.drop(write_table(tmp_path / "own.csv", [{"text": "Der Pegel steigt."}]))
    driver.click(driver.form.go_ahead)
    assert len(driver.snapshot.selection.rows) == 1
    assert driver.workspace.articles.browser.table.model().index(0, 0).data() == "Der Pegel steigt."


def test_a_step_takes_no_clicks_while_it_shows_the_query_before(trained):
    trained.click(trained.go_to(Place.OVERVIEW).add)
    trained.workspace.session.switch_to(trained.workspace.session.study.first_query())
    assert not trained.workspace.articles.isEnabled()
    trained.settle()
    assert trained.workspace.articles.isEnabled()


def test_training_again_asks_before_replacing_an_adjusted_filter(trained):
    trained.type_into(trained.go_to(Place.THRESHOLD).theta, "0.7")
    trained.click(trained.go_to(Place.TOPICS).train_again)
    trained.answer("Cancel")
    assert trained.snapshot.rule.theta == 0.7


def test_an_unrelated_table_can_be_left_out_and_new_files_can_reach_all_hazards(trained, tmp_path):
    trained.click(trained.go_to(Place.OVERVIEW).split)
    trained.click(trained.form.go_ahead)
    log = write_table(tmp_path / "a-log.csv", [{"Tag": "Montag", "Treffer": 12}])
    trained.drop(log, write_table(tmp_path / "new.csv", [{"text": "Der Pegel steigt."}]))
    trained.click(trained.form.other_way)
    trained.click(trained.form.go_ahead)
    trained.answer("Add to them too")
    study = trained.workspace.session.study
    assert [file.name for file in trained.snapshot.files] == ["articles.csv", "new.csv"]
    assert {study.state(query).files for query in study.project.queries.names()} == {
        trained.snapshot.state.files
    }


def test_a_label_file_replaces_labels_only_when_the_user_agrees(trained, tmp_path):
    read = label_some(trained, 3)
    before = trained.snapshot.verdicts.training
    path = write_table(tmp_path / "l.csv", [{"id": name, "label": "unsure"} for name in read])
    for answer, expected in (("Cancel", before), ("Replace them", dict.fromkeys(before, "unsure"))):
        with trained.choosing(path):
            trained.workspace.check.labels.training_more.menu().actions()[2].trigger()
            trained.settle()
        assert "(3)" in trained.answer(answer)
        assert trained.snapshot.verdicts.training == expected


def test_splitting_reuses_the_query_that_has_the_hazard(trained):
    trained.click(trained.go_to(Place.OVERVIEW).split)
    trained.click(trained.form.go_ahead)
    names = trained.workspace.session.study.project.queries.names().values()
    assert [name for name in names if "Flood" in name] == ["Flood"]
    assert trained.snapshot.has_filter


def test_text_files_do_not_silently_lack_the_excluded_articles(trained, tmp_path):
    trained.click(trained.go_to(Place.EXPORT).options.with_excluded)
    trained.click_main()
    with trained.choosing(path := tmp_path / "texts.zip"):
        trained.answer("Export unchecked")
    assert "export to Excel" in trained.answer("OK")
    assert not path.exists()
