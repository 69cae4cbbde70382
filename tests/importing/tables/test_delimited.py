import csv

import pytest

from floodgui.errors import UserError
from floodgui.importing import decoding, limits
from floodgui.importing.records import Skipped
from floodgui.importing.tables import delimited
from tests.importing.tables.files import ARTICLES, HEADER, ROWS, TABLE, csv_bytes, imported

GERMAN = ["ID", "ÜBERSCHRIFT", " Datum ", "quelle", "Volltext"]
AS_PEOPLE_SAVE_IT = {
    "German Excel": csv_bytes([GERMAN, *ROWS], "cp1252", delimiter=";"),
    "Excel's UTF-8": csv_bytes(TABLE, "utf-8-sig", quoting=csv.QUOTE_ALL),
    "Excel's Unicode text": csv_bytes(TABLE, "utf-16", delimiter="\t"),
    "declared separator": b"sep=;\r\n" + csv_bytes(TABLE, delimiter=";"),
    "bars": csv_bytes(TABLE, delimiter="|"),
    "old Mac": csv_bytes(TABLE, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "title": csv_bytes([["Suche: Flut, Dürre, Sturm"], ["Quelle:", "Archiv"], [], *TABLE], delimiter=";"),
    "empty rows": csv_bytes([[], HEADER, [""] * 5, ROWS[0], [], *ROWS[1:], [" "] * 5]),
    "empty columns": csv_bytes([["", *row[:2], "", *row[2:], ""] for row in TABLE]),
    "separator after rows": csv_bytes([HEADER, *([*row, ""] for row in ROWS)]),
}


@pytest.mark.parametrize("name", ["table.csv", "table.txt"])
@pytest.mark.parametrize("kind", AS_PEOPLE_SAVE_IT)
def test_reads_like_a_clean_table(tmp_path, kind, name):
    assert imported(tmp_path, AS_PEOPLE_SAVE_IT[kind], name) == (ARTICLES, [])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_first_umlaut_after_the_first_block(tmp_path, encoding):
    plain = [["1", "Rain", "", "", "It rained all day. " * 1000]] * 60
    articles, _ = imported(tmp_path, csv_bytes([HEADER, *plain, *ROWS], encoding))
    assert len(articles) == 63
    assert articles[-3:] == ARTICLES


@pytest.mark.parametrize("block", range(100, 140, 2))
def test_blocks_may_end_anywhere(tmp_path, monkeypatch, block):
    monkeypatch.setattr(decoding, "_BLOCK_BYTES", block)
    rows = [[str(n), "Köln " * n + "😀 läuft über"] for n in range(30)]
    articles, _ = imported(tmp_path, csv_bytes([["id", "text"], *rows]))
    assert [[article.own_id, article.text] for article in articles] == rows


def test_mixed_encodings_are_refused_rather_than_garbled(tmp_path):
    with pytest.raises(UserError, match="UTF-8"):
        imported(tmp_path, csv_bytes([HEADER, *ROWS * 4000]) + csv_bytes(ROWS, "cp1252"))


def test_huge_cell(tmp_path):
    text = "Wasser, überall.\n" * 150_000
    (article,), warnings = imported(tmp_path, csv_bytes([["id", "text"], ["1", text]]))
    assert (article.text, warnings) == (text, [])


def test_endless_line_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ROW_CHARACTERS", 1000)
    with pytest.raises(UserError, match="longer than the limit"):
        imported(tmp_path, "id,text\n1," + "a" * 5000)


@pytest.mark.parametrize(
    "later",
    ["Ende", '"Ende, sagte sie"', 'Sie rief: Ende"', '"Eins\n\nZwei"'],
    ids=["none", "quoted", "stray", "lines"],
)
def test_unclosed_quote_swallows_no_row(tmp_path, later):
    articles, warnings = imported(
        tmp_path,
        'id,title,date,source,text\n1,A,2020-01-01,Bote,"Offen, und nie zu\n'
        f"2,B,2020-01-02,Bote,Mitte\n3,C,2020-01-03,Bote,{later}\n4,D,2020-01-04,Bote,Schluss\n",
    )
    assert [article.title for article in articles] == ["A", "B", "C", "D"]
    assert articles[0].text == '"Offen, und nie zu'
    assert len(warnings) == 1
    assert "line 2" in warnings[0]


@pytest.mark.parametrize(
    "contents", ['id,text\n1,"Offen\n2,Mitte\n3,Zu"\n', 'id,title,text\n1,A,"Offen\nAbsatz\n2,B,Zu"\n']
)
def test_unclosed_quote_that_could_be_valid_is_at_least_reported(tmp_path, contents):
    _, warnings = imported(tmp_path, contents)
    assert "line 2" in warnings[0]


def test_unclosed_quote_keeps_the_paragraphs_of_its_own_text(tmp_path):
    articles, _ = imported(tmp_path, 'id;title;text\n1;A;"Eins\n\nZwei\n2;B;"Drei"\n')
    assert [article.text for article in articles] == ['"Eins\n\nZwei', "Drei"]


def test_quotes_that_were_not_doubled(tmp_path):
    articles, warnings = imported(
        tmp_path, 'id;text;title\n1;"Er rief "Hilfe" laut\nund ging";A\n2;"Gut";B\n'
    )
    assert [(a.title, a.text) for a in articles] == [("A", 'Er rief "Hilfe" laut\nund ging'), ("B", "Gut")]
    assert len(warnings) == 1


def test_tab_separated_without_quoting(tmp_path):
    rows = [['"Nie wieder" sagt Köln', '"Es reicht'], ["Ruhe", 'Dann kam das "Ende"'], ["Sonne", '"Offen']]
    rows += [["Regen", 'Zu"']]
    articles, warnings = imported(tmp_path, "title\ttext\n" + "".join("\t".join(row) + "\n" for row in rows))
    assert ([[article.title, article.text] for article in articles], warnings) == (rows, [])


def test_ragged_rows_keep_every_cell_and_are_reported(tmp_path):
    articles, warnings = imported(tmp_path, "id,title,text\n1,Nur Titel\n2,B,Eins,Zwei\n3,C,Drei\n")
    assert [(a.title, a.text, a.fields) for a in articles] == [
        ("Nur Titel", "", {}),
        ("B", "Eins", {"column 4": "Zwei"}),
        ("C", "Drei", {}),
    ]
    assert "2 (line 2, line 3)" in warnings[0]


def test_rows_that_are_no_articles_are_accounted_for(tmp_path):
    records, _ = imported(tmp_path, csv_bytes([HEADER, ROWS[0], HEADER, ROWS[2], ["Summe: 2"]]))
    assert [record.where for record in records if isinstance(record, Skipped)] == ["line 3", "line 5"]
    assert len(records) == 4


def test_swissdox(tmp_path):
    (article,), warnings = imported(
        tmp_path,
        "id\tpubtime\tmedium_code\tmedium_name\thead\tsubhead\tcontent\n"
        "41\t2021-07-14 23:30:00+02\tAB\tAlpenbote\t«Nass» &amp; kalt\tPegel steigt\t"
        "<tx><ld><p>Hoch\xadwasser im Tal</p></ld>"
        '<zt>Lage</zt><p>3 &lt; 4 <a href="x">Meter</a> &amp; mehr</p>'
        "<au>Redaktion</au></tx>\n",
        "query.tsv",
    )
    assert (article.title, article.date, article.source) == ("«Nass» & kalt", "2021-07-14", "Alpenbote")
    assert article.text == "Hochwasser im Tal\n\nLage\n\n3 < 4 Meter & mehr"
    assert article.fields == {"medium_code": "AB", "subhead": "Pegel steigt", "author": "Redaktion"}
    assert warnings == []


def test_rows_that_all_run_on_are_refused_rather_than_read_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(delimited, "_REREAD_LINES", 10_000)
    with pytest.raises(UserError, match="never closed"):
        imported(tmp_path, "title,id,text\n" + 'a",1,"b\n' * 2000)
