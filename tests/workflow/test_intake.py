import json
import shutil
from dataclasses import replace

import pytest

from floodgui.errors import Cancelled
from floodgui.importing.records import ReadOptions
from floodgui.progress import silent
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.workflow import choices, index
from floodgui.workflow.intake import find_again, problems
from floodgui.workflow.labelling import save_label
from floodgui.workflow.rereading import read_again
from tests.workflow.support import article, write_csv


def test_a_file_adds_nothing_the_second_time_even_under_another_name(empty):
    empty.add([article("a"), article("b")])
    copy = shutil.copy(empty.folder / "articles.csv", empty.folder / "Kopie.csv")
    assert empty.add_files(empty.folder / "articles.csv", copy).repeated == ["articles.csv", "Kopie.csv"]
    assert len(empty.now.selection.rows) == len(empty.study.project.articles) == 2


def test_different_files_of_one_name_are_both_read(empty):
    empty.add([article("a")], "one/export.csv")
    empty.add([article("b")], "two/export.csv")
    assert empty.own_ids(empty.now.selection.rows) == ["a", "b"]


def test_a_bad_file_is_listed_stops_nothing_and_can_be_tried_again(empty):
    bad = empty.folder / "bad.csv"
    bad.touch()
    intake = empty.add_files(bad, write_csv(empty.folder / "good.csv", [article("a")]))
    assert [problems(file) for file in intake.files] == [
        ["This file is empty. Download or save it again."],
        [],
    ]
    empty.add([article("b")], "bad.csv")
    assert [(file.name, file.count) for file in empty.now.files] == [("good.csv", 1), ("bad.csv", 1)]


def test_skipped_records_and_unread_dates_are_named(empty):
    (file,) = empty.add([article("a", date="neulich"), article("b", title="", text=""), article("c")]).files
    assert file.count == 2
    dates, skipped = problems(file)
    assert "1 date could not be read" in dates
    assert "neither a title nor a text" in skipped


def test_a_cancelled_import_leaves_no_article_behind(empty, monkeypatch):
    store = empty.study.project.articles
    path = empty.folder / "long.jsonl"
    path.write_text(
        "".join(json.dumps(article(str(n), text="Kurz")) + "\n" for n in range(index.BLOCK_ARTICLES + 1))
    )
    append = store.append

    def append_and_cancel(articles):
        append(articles)
        raise Cancelled

    with monkeypatch.context() as patch, pytest.raises(Cancelled):
        patch.setattr(store, "append", append_and_cancel)
        empty.add_files(path)
    empty.add([article("only")])
    assert empty.own_ids(empty.now.selection.rows) == ["only"]


def test_a_removed_file_comes_back_by_undo_or_by_importing_it_again(empty):
    empty.add([article("a")], "a.csv")
    empty.add([article("b")], "b.csv")
    choices.remove_files(empty.study, empty.query, [0])
    assert empty.own_ids(empty.now.selection.rows) == ["b"]
    empty.study.project.queries.undo(empty.query)
    assert empty.own_ids(empty.now.selection.rows) == ["a", "b"]
    choices.remove_files(empty.study, empty.query, [0])
    empty.add_files(empty.folder / "a.csv")
    assert empty.own_ids(empty.now.selection.rows) == ["a", "b"]


def test_reading_a_file_again_with_other_columns_keeps_its_labels(empty):
    study = empty.study
    (old,) = empty.add([article("a", Dachzeile="Oben"), article("b", Dachzeile="Drüber")]).files
    save_label(study, empty.now, empty.story("b"), Verdict.MAIN, Purpose.TRAINING, Coder.FIRST)
    columns = ReadOptions({"id": "id", "title": "Dachzeile", "text": "text"})
    result = read_again(study, empty.query, old, replace(find_again(old, silent), options=columns), silent)
    assert study.project.articles.get(empty.row("b")).title == "Drüber"
    assert (result.left_behind, empty.now.verdicts.training) == (0, {empty.story("b"): Verdict.MAIN})
