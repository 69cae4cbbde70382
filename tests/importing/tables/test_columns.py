import pytest

from floodgui.errors import UserError
from floodgui.importing.reading import preview
from floodgui.importing.records import ReadOptions
from tests.importing.tables.files import ARTICLES, HEADER, ROWS, TEXTS, csv_bytes, imported, source_of


def test_other_columns_are_carried_even_if_repeated_or_unnamed(tmp_path):
    table = [[*HEADER, "Seite", "Seite", "", "Leer"], [*ROWS[0], "01", "2", "x", ""]]
    (article,), _ = imported(tmp_path, csv_bytes(table))
    assert article.fields == {"Seite": "01", "Seite (2)": "2", "column 8": "x", "Leer": ""}


def test_only_a_document_number_marks_duplicates(tmp_path):
    (article,), _ = imported(tmp_path, "id,text,document_number\n1,Regen,AB-9\n")
    assert (article.own_id, article.vendor_id) == ("1", "AB-9")


@pytest.mark.parametrize("header", [[["a", "b", "c", "d", "e"]], []], ids=["unknown", "none"])
def test_contents_tell_where_headings_do_not_and_the_guess_is_said(tmp_path, header):
    articles, warnings = imported(tmp_path, csv_bytes([*header, *ROWS]))
    assert [(a.title, a.date, a.text) for a in articles] == [(a.title, a.date, a.text) for a in ARTICLES]
    assert len(warnings) == 3


def test_longer_headings(tmp_path):
    header = ["Artikel-ID", "Titel des Artikels", "Datum (Ausgabe)", "Name der Zeitung", "cleanText"]
    assert imported(tmp_path, csv_bytes([header, *ROWS]))[0] == ARTICLES


def test_full_text_beats_teaser_and_neither_author_nor_load_date_is_mistaken(tmp_path):
    table = [["Text", "Volltext", "Autor", "Load-Date"], ["Kurz", TEXTS[0], "Die Redaktion", "2024-01-31"]]
    (article,), _ = imported(tmp_path, csv_bytes(table))
    assert (article.text, article.title, article.date) == (TEXTS[0], "", "")


def test_single_column_is_not_cut_at_commas(tmp_path):
    articles, _ = imported(tmp_path, "Text\nRegen, Wind, Hagel\nSonne, Hitze, Text\n")
    assert [article.text for article in articles] == ["Regen, Wind, Hagel", "Sonne, Hitze, Text"]


def test_without_a_text_column_the_user_can_pick_one(tmp_path):
    contents = "id,Notiz,Ort\n1,nass,Köln\n2,trocken\n"
    with pytest.raises(UserError, match="id, Notiz, Ort"):
        imported(tmp_path, contents)
    shown = preview(source_of(tmp_path, contents), ReadOptions())
    assert (shown.headers, shown.columns) == (("id", "Notiz", "Ort"), {"id": "id"})
    assert shown.rows == (("1", "nass", "Köln"), ("2", "trocken", ""))
    articles, _ = imported(tmp_path, contents, columns={"text": "Notiz", "source": "Ort"})
    assert (articles[0].text, articles[0].source, articles[0].fields) == ("nass", "Köln", {"id": "1"})


def test_chosen_column_that_is_not_there(tmp_path):
    with pytest.raises(UserError, match="no column “Inhalt”"):
        imported(tmp_path, "id,text\n1,Regen\n", columns={"text": "Inhalt"})
