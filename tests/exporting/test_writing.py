import csv
import datetime
import json
import tempfile

import numpy as np
import openpyxl
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from floodgui.errors import Cancelled, UserError
from floodgui.exporting import workbook
from floodgui.exporting.table import Column, Kind, Table
from floodgui.exporting.writing import check_destination, write_tables
from floodgui.importing.sources import find_sources
from floodgui.progress import silent
from tests.importing.tables.files import read_all

EXTENSIONS = [".xlsx", ".csv", ".jsonl", ".parquet"]
KINDS = [Kind.TEXT, Kind.TEXT, Kind.DATE, Kind.TEXT, Kind.LONG_TEXT, Kind.NUMBER, Kind.INTEGER]
ENGLISH = ["id", "title", "date", "source", "text", "score", "relevant"]
GERMAN = ["ID", "Titel", "Datum", "Quelle", "Text", "Wert", "Relevant"]
DAY = datetime.date(2013, 6, 4)
HARD_TEXTS = [
    "=1+1",
    "'=1+1",
    "-5",
    "@home",
    "#N/A",
    "<b>Bund & Länder</b> &amp; ]]> </sheetData>",
    " Rand\r\nzwei\rdrei\t ",
    "\x00\x01\x0b\x1a\x1f\x85\u2028\uffff",
    "_x0041_ _x005F_ _x0041\x01",
    "a" * 32_766 + "😀 Ende",
    "😀" * 20_000,
    "\x01" * 9000 + "a",
    "a" * 32_767 + " " * 32_767 + "=Schluss",
    "a" * 32_764 + "_x0041_",
]


def articles(texts, name="Articles", headers=ENGLISH):
    rows = [[f"{n:03}", "-Titel", DAY, "Bote", text, 0.25, 1] for n, text in enumerate(texts)]
    return table_of(rows, name, headers)


def table_of(rows, name="Articles", headers=ENGLISH):
    return Table(
        name, [Column(*column) for column in zip(headers, KINDS, strict=True)], lambda: rows, len(rows)
    )


def round_trip(path, *tables):
    write_tables(path, tables, silent)
    return read_all(find_sources([path])[0])


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_every_text_comes_back_whole(tmp_path, extension):
    found, warnings = round_trip(tmp_path / f"Flut ü{extension}", articles(HARD_TEXTS))
    assert [article.text for article in found] == HARD_TEXTS
    assert (found[1].own_id, found[1].title, found[1].date) == ("001", "-Titel", "2013-06-04")
    assert (found[-1].fields, warnings) == ({"score": "0.25", "relevant": "1"}, [])


@pytest.mark.parametrize("extension", EXTENSIONS)
@given(st.lists(st.text("ab1 ,;\"'=\n\r\t_x0\x02", min_size=1).filter(str.strip), min_size=1))
def test_any_text_comes_back_whole(tmp_path_factory, extension, texts):
    found, _ = round_trip(tmp_path_factory.getbasetemp() / f"any{extension}", articles(texts))
    assert [article.text for article in found] == texts


def test_no_cell_is_over_excels_limit_or_a_formula(tmp_path):
    write_tables(path := tmp_path / "a.xlsx", [articles(HARD_TEXTS)], silent)
    cells = [
        cell for row in openpyxl.load_workbook(path).active for cell in row if isinstance(cell.value, str)
    ]
    assert {cell.data_type for cell in cells} == {"s"}
    assert max(len(cell.value.encode("utf-16-le")) // 2 for cell in cells) == 32_767


def test_workbook_is_pleasant(tmp_path):
    labels = Table("a/b", [Column("label", width=20, choices=("ja", "nein"))], lambda: [[None]] * 3, 3)
    write_tables(path := tmp_path / "a.xlsx", [articles(["Regen " * 99]), labels], silent)
    sheet, second = openpyxl.load_workbook(path)
    assert (sheet.freeze_panes, sheet.auto_filter.ref, sheet["A1"].font.bold) == ("A2", "A1:G2", True)
    assert [cell.value for cell in sheet[2]][::2] == ["000", datetime.datetime(2013, 6, 4), "Regen " * 99, 1]
    assert [sheet.column_dimensions[letter].width for letter in "CE"] == [12, 80]
    (drop_down,) = second.data_validations.dataValidation
    assert (second.title, drop_down.formula1, str(drop_down.sqref)) == ("a b", '"ja,nein"', "A2:A4")


@pytest.mark.parametrize("headers", [ENGLISH, GERMAN])
def test_further_sheets_are_read_back_but_not_topics(tmp_path, monkeypatch, headers):
    monkeypatch.setattr(workbook, "SHEET_ROWS", 2)
    words = "Wasser Pegel Deich Regen Fluss Keller Ufer Damm Welle Sand"
    topics = Table(
        "Themen", [Column("Nr"), Column("Titel"), Column("Wörter")], lambda: [["1", "Flut", words]], 1
    )
    tables = [articles("abcde", "Artikel", headers), topics, articles(["f" * 40_000], "Rest", headers)]
    found, warnings = round_trip(tmp_path / "a.xlsx", *tables)
    assert [article.text for article in found] == [*"abcde", "f" * 40_000]
    assert warnings == ["Articles were read from several sheets: Artikel, Artikel (2), Artikel (3), Rest."]


def test_csv_runs_no_formula(tmp_path):
    write_tables(path := tmp_path / "a.csv", [articles(["=A1", "+A1", "-A1", "@A1", "\t=A1", "-5"])], silent)
    with path.open(encoding="utf-8", newline="") as file:
        assert [row["text"] for row in csv.DictReader(file)] == [
            "'=A1",
            "'+A1",
            "'-A1",
            "'@A1",
            "'\t=A1",
            "-5",
        ]


def test_missing_values_and_dates_kept_as_typed(tmp_path):
    rows = [["1", None, "Sommer", "", "a", np.float32("nan"), None], ["2", "", DAY, "", "b", 0.5, np.True_]]
    for extension in EXTENSIONS:
        found, _ = round_trip(tmp_path / f"a{extension}", table_of(rows))
        assert (found[0].unread_date, found[0].fields) == ("Sommer", {"score": "", "relevant": ""})
    lines = [json.loads(line) for line in (tmp_path / "a.jsonl").read_text().splitlines()]
    assert lines == pq.read_table(tmp_path / "a.parquet").to_pylist()
    assert [(line["score"], line["relevant"]) for line in lines] == [(None, None), (0.5, 1)]


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_table_without_rows(tmp_path, extension):
    with pytest.raises(UserError, match=r"no articles|empty"):
        round_trip(tmp_path / f"a{extension}", articles([]))
    assert (tmp_path / f"a{extension}").exists()


@pytest.fixture
def old_file(tmp_path, monkeypatch, request):
    """Must be the only file left afterwards, and unchanged."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = tmp_path / f"a{request.param}"
    path.write_text("old")
    yield path
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("at", [0.3, 0.75])
@pytest.mark.parametrize("old_file", EXTENSIONS, indirect=True)
def test_cancelling_leaves_the_old_file(old_file, at):
    def cancel(fraction, activity=""):
        if fraction > at:
            raise Cancelled

    with pytest.raises(Cancelled):
        write_tables(old_file, [articles(["Regen"] * 1000)], cancel)


@pytest.mark.parametrize("old_file", EXTENSIONS, indirect=True)
def test_full_disk_leaves_the_old_file(old_file):
    resource = pytest.importorskip("resource")
    table = articles([np.random.default_rng(n).bytes(5000).hex() for n in range(900)])
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, before[1]))
    try:
        with pytest.raises(UserError, match="not enough room"):
            write_tables(old_file, [table], silent)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_bad_destinations_are_refused_early(tmp_path):
    (tmp_path / "folder.csv").mkdir()
    for name, cause in {
        "a.xls": "End it in",
        "no/a.csv": "does not exist",
        "folder.csv": "is a folder",
    }.items():
        with pytest.raises(UserError, match=cause):
            check_destination(tmp_path / name)
    check_destination(tmp_path / "fine.XLSX")
    assert [path.name for path in tmp_path.iterdir()] == ["folder.csv"]
