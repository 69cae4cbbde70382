import pytest

from floodgui.errors import UserError
from floodgui.importing.tables.labels import LabelFile, read_labels
from tests.importing.tables.files import csv_bytes, saved, xlsx_bytes

SPELLINGS = {
    "relevant": ["1", "1.0", "1,0", "Ja", "yes ", "TRUE", "WAHR", "x", "relevant"],
    "irrelevant": ["0", "nein", "No.", "false", "not relevant", "Nicht relevant"],
    "main": ["Hauptthema", "main subject"],
    "mention": ["Erwähnung", "mention"],
    "unsure": ["unsicher", "Unsure", "?", "ja?"],
}


def test_spellings(tmp_path):
    expected = {f"{n}-{label}": label for label, values in SPELLINGS.items() for n in range(len(values))}
    rows = zip(expected, (value for values in SPELLINGS.values() for value in values), strict=True)
    path = saved(tmp_path, csv_bytes([["Meine Kodierung"], ["ID", "Label"], *rows], "cp1252", delimiter=";"))
    assert read_labels(path) == LabelFile(expected, ())


def test_workbook_with_roles_and_blanks(tmp_path):
    rows = [["id", "relevant", "label", "role"], ["007", 0, 1, "main"], [12.0, 0, True, "Erwähnung"]]
    rows += [["a", 1, 0, "main"], ["b", 1, None]]
    path = saved(tmp_path, xlsx_bytes(Regel=[["Bitte lesen"]], Labels=rows), "labels.xlsx")
    assert read_labels(path) == LabelFile({"007": "main", "12": "mention", "a": "irrelevant"}, ())


def test_problems_are_reported_and_left_out(tmp_path):
    contents = "id,label,role\na,-1\nb,1\nb,0\nb,1\n,1\nc,1\nc,main\nd,1,Rand\n"
    found = read_labels(saved(tmp_path, contents))
    assert found.labels == {"c": "main", "d": "relevant"}
    for problem, words in zip(
        found.problems, ["“-1” at line 2", "“b”", "no id", "role at line 9"], strict=True
    ):
        assert words in problem


def test_file_without_the_columns(tmp_path):
    with pytest.raises(UserError, match="“id” and “label”"):
        read_labels(saved(tmp_path, "id,text\n1,Regen\n"))
