import datetime
import io

import openpyxl
import pytest

from floodgui.errors import UserError
from floodgui.importing import limits
from floodgui.importing.reading import preview
from floodgui.importing.records import ReadOptions
from tests.importing.tables.files import ARTICLES, HEADER, ROWS, TABLE, imported, source_of, xlsx_bytes

NOTES = [["Inhalt"], ["Diese Mappe enthält alle Artikel, die wir im Frühjahr aus dem Archiv geladen haben."]]


def test_typed_cells_below_a_title(tmp_path):
    rows = [
        ["Export"],
        [],
        [None, *HEADER, "Wert"],
        [None, 12.0, 2013, datetime.datetime(2013, 6, 4, 9), "", "x", 0.5],
    ]
    (article,), warnings = imported(tmp_path, xlsx_bytes(A=rows))
    assert (article.own_id, article.title, article.date) == ("12", "2013", "2013-06-04")
    assert (article.fields, warnings) == ({"Wert": "0.5"}, [])


def test_data_on_a_later_sheet(tmp_path):
    articles, warnings = imported(tmp_path, xlsx_bytes(Leer=[], Hinweise=NOTES, Daten=TABLE))
    assert articles == ARTICLES
    assert "not read: Hinweise" in warnings[0]


def test_data_on_several_sheets_with_their_own_columns(tmp_path):
    contents = xlsx_bytes(Alt=TABLE[:2], Neu=[row[::-1] for row in [HEADER, *ROWS[1:]]])
    articles, warnings = imported(tmp_path, contents)
    assert articles == ARTICLES
    assert "Alt, Neu" in warnings[0]
    shown = preview(source_of(tmp_path, contents), ReadOptions())
    assert (shown.sheets, shown.sheet) == (("Alt", "Neu"), None)

    articles, warnings = imported(tmp_path, contents, sheet="Neu")
    assert articles == ARTICLES[1:]
    assert "not read: Alt" in warnings[0]
    with pytest.raises(UserError, match="no sheet “Weg”"):
        imported(tmp_path, contents, sheet="Weg")


def test_stray_cell_in_the_far_corner(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active["XFD1048576"] = "text"
    workbook.save(data := io.BytesIO())
    with pytest.raises(UserError, match="stray cells"):
        imported(tmp_path, data.getvalue())


def test_unpacked_size_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", limits.MB)
    with pytest.raises(UserError, match="more than 1 MB"):
        imported(tmp_path, xlsx_bytes(A=[["text"], *[["a" * 30_000]] * 40]))
