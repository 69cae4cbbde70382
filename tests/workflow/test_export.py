from collections import Counter
from zipfile import ZipFile

import pytest

from floodgui.errors import UserError
from floodgui.progress import silent
from floodgui.project.state import Cleaning
from floodgui.workflow import choices
from floodgui.workflow.export import ExportOptions, export_text_files
from tests.workflow.support import SAMPLE, UNKNOWN_WORDS, article, read_csv, read_sheets


def ids(rows):
    return [row["id"] for row in rows]


def test_every_article_is_on_one_sheet_and_the_counts_add_up(trained):
    trained.add([UNKNOWN_WORDS, article("old", date="1999-01-01")], "more.csv")
    trained.change(cleaning=Cleaning(first_date="2000-01-01"))
    trained.label_for_training(10)
    choices.overrule(trained.study, trained.now, trained.row("0001"), False)
    sheets = read_sheets(trained.export("out.xlsx", with_excluded=True))
    assert next(iter(sheets)) == "Relevant articles"
    listed = [
        row for name in ("Relevant articles", "Not scored", "Excluded articles") for row in sheets[name]
    ]
    imported, *counts = sheets["Counts"]
    assert len(set(ids(listed))) == len(listed) == imported["Flood"] == len(SAMPLE) + 2
    reasons = Counter(row["reason"].split(",")[0].split(";")[0] for row in listed)
    assert {row["Outcome"]: row["Flood"] for row in counts if row["Flood"]} == reasons
    assert len(reasons) == 8
    assert sum(row["Articles read"] for row in sheets["Files"]) == len(listed)
    assert sum(row["After filtering"] for row in sheets["Over time"]) == len(sheets["Relevant articles"])


def test_the_workbook_says_unchecked_until_there_are_test_labels(trained):
    def quality():
        return read_sheets(trained.export("out.xlsx"))["Settings"][0]["Flood"]

    trained.label_for_training(10)
    assert quality().startswith("Unchecked")
    trained.label_for_testing(30)
    assert quality().startswith("On 30 test labels")


def test_a_workbook_that_lists_an_article_twice_reads_back_with_each_once(trained, empty):
    trained.add([UNKNOWN_WORDS], "more.csv")
    empty.add_files(trained.export("out.xlsx", everything=True))
    assert empty.own_ids(empty.now.selection.rows) == list(trained.everything())


def test_other_columns_are_carried_and_never_mistaken_for_ours(trained):
    trained.add([article("new", Ressort="Lokales", score="17", Relevant="egal")], "more.csv")
    row = trained.everything()["new"]
    assert (row["Ressort"], row["input_score"], row["input_Relevant"]) == ("Lokales", "17", "egal")
    assert 0 <= float(row["score"]) <= 1
    assert row["file"] == "more.csv"


def test_one_article_a_story(trained):
    every = [row["story"] for row in read_csv(trained.export("out.csv"))]
    single = [row["story"] for row in read_csv(trained.export("out.csv", one_per_story=True))]
    assert sorted(single) == sorted(set(every)) != sorted(every)


def test_the_random_sample_follows_its_seed(trained):
    def sample(size, seed, **more):
        return read_csv(trained.export("out.csv", sample_size=size, sample_seed=seed, **more))

    kept = ids(read_csv(trained.export("out.csv")))
    first = ids(sample(20, 1))
    assert len(first) == 20
    assert set(first) < set(ids(sample(40, 1))) < set(kept)
    assert ids(sample(20, 1)) == first != ids(sample(20, 2))
    assert ids(sample(10_000, 1)) == kept
    assert ids(row for row in sample(20, 1, with_excluded=True) if row["relevant"] == "1") == first


def test_one_text_file_an_article_whatever_the_ids(trained):
    awkward = ["../up", "..\\up", "CON", "con", "x" * 300]
    trained.add(
        [article(name, text=SAMPLE[0]["text"], source=f"Blatt {n}") for n, name in enumerate(awkward)],
        "more.csv",
    )
    kept, path = read_csv(trained.export("out.csv")), trained.folder / "Texte für MAXQDA.zip"
    assert export_text_files(trained.study, [trained.now], path, ExportOptions(), silent) == len(kept)
    assert set(awkward) < set(ids(kept))
    with ZipFile(path) as archive:
        names = archive.namelist()
        assert len({name.casefold() for name in names}) == len(kept)
        assert not any("/" in name or "\\" in name or len(name) > 120 for name in names)
        for name, row in zip(names, kept, strict=True):
            text = archive.read(name).decode("utf-8-sig").replace("\r\n", "\n")
            assert all(row[column] in text for column in ("id", "title", "date", "source", "text"))


def test_an_imported_file_is_never_overwritten(trained):
    trained.add([article("new")], "more.csv")
    with pytest.raises(UserError, match="one of the imported files"):
        trained.export("more.csv")
    assert ids(read_csv(trained.folder / "more.csv")) == ["new"]
