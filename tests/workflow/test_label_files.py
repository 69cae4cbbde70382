import pytest
from openpyxl import load_workbook

from floodgui.errors import UserError
from floodgui.progress import silent
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.project.state import Cleaning
from floodgui.workflow.holdout import next_for_testing
from floodgui.workflow.label_files import export_labels, import_labels
from floodgui.workflow.quality import assess
from floodgui.workflow.verdicts import verdict_names
from tests.workflow.support import article, prose, read_sheets, write_csv


def read(work, labels, purpose=Purpose.TRAINING):
    path = write_csv(
        work.folder / "labels.csv", [{"id": name, "label": label} for name, label in labels.items()]
    )
    return import_labels(work.study, work.now, path, purpose, Coder.FIRST, silent)


@pytest.fixture
def few(empty):
    empty.add(
        [
            *map(article, ["a", "b", "c", "007", "08", "008"]),
            article("reprint", text=prose("a"), source="Bote"),
        ]
    )
    return empty


def test_unknown_ids_and_values_are_reported_and_the_rest_is_read(few):
    result = read(few, {"a": "ja", "b": "No", "c": "eher", "nobody": "1"})
    assert few.now.verdicts.decided(Purpose.TRAINING) == {few.story("a"): True, few.story("b"): False}
    name, value = result.problems
    assert (result.count, "eher" in value, "nobody" in name) == (2, True, True)


def test_labels_for_other_articles_are_refused(few):
    with pytest.raises(UserError, match="None of the ids"):
        read(few, {"x": "1"})


def test_zeros_that_excel_dropped_are_understood_only_where_that_is_safe(few):
    result = read(few, {"7": "1", "8": "1"})
    assert list(few.now.verdicts.training) == [few.story("007")]
    assert result.problems[0].endswith(": 8")


def test_reprints_that_differ_are_reported(few):
    assert "a, reprint" in read(few, {"a": "0", "reprint": "1"}).problems[0]
    assert few.now.verdicts.decided(Purpose.TRAINING) == {few.story("a"): True}


@pytest.mark.parametrize(("first", "second"), [tuple(Purpose), tuple(Purpose)[::-1]])
def test_a_story_never_serves_both_purposes(few, first, second):
    read(few, {"a": "1"}, first)
    assert (
        "both training and testing (1): reprint" in read(few, {"reprint": "1", "b": "0"}, second).problems[0]
    )
    verdicts = few.now.verdicts
    assert (list(verdicts.decided(first)), list(verdicts.decided(second))) == (
        [few.story("a")],
        [few.story("b")],
    )


def test_stories_that_are_joined_later_leave_the_test(few):
    few.change(cleaning=Cleaning(group_reprints=False))
    read(few, {"a": "1"})
    assert read(few, {"reprint": "1"}, Purpose.TEST).count == 1
    few.change(cleaning=Cleaning())
    assert (list(few.now.verdicts.training), few.now.verdicts.test) == ([few.story("a")], {})


def test_our_own_sheet_shows_no_score_and_comes_back_filled_in(trained):
    study, path = trained.study, trained.folder / "Zum Kodieren.xlsx"
    stories = next_for_testing(study, trained.now, 6)
    export_labels(study, trained.now, dict.fromkeys(stories), path, silent)
    (rows,) = read_sheets(path).values()
    assert not {"score", "relevant", "reason"} & rows[0].keys()
    workbook, column = load_workbook(path), list(rows[0]).index("label") + 1
    for row, name in enumerate(verdict_names().values(), 2):
        workbook.active.cell(row, column, name)
    workbook.save(path)
    result = import_labels(study, trained.now, path, Purpose.TEST, Coder.FIRST, silent)
    assert (result.count, result.problems) == (5, [])
    assert trained.now.verdicts.test == dict(zip(stories, verdict_names(), strict=False))
    assert not any("own random sample" in caveat for caveat in assess(study, trained.now).caveats)


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_labels_go_out_and_come_back_the_same(few, suffix):
    labels, path = dict(enumerate(Verdict)), few.folder / f"out{suffix}"
    export_labels(few.study, few.now, labels, path, silent)
    import_labels(few.study, few.now, path, Purpose.TRAINING, Coder.FIRST, silent)
    assert few.now.verdicts.training == labels
