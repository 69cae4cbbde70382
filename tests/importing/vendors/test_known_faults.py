"""Faults that readers of these files are known to have."""

import pytest

from floodgui.errors import UserError
from floodgui.importing.decoding import decode
from floodgui.importing.documents.reading import is_vendor_download, read_document
from floodgui.importing.records import Skipped
from tests.importing.documents.files import articles, as_docx, as_html, as_rtf, as_text
from tests.importing.tables.files import csv_bytes, imported
from tests.importing.vendors import samples
from tests.importing.vendors.samples import LAYOUTS, STORIES

NOTICE = "An error in this document keeps it from being shown."
LEAD = "Die Nacht war lang, doch der Damm hielt."


def edited(lines, old, new):
    assert any(old in line for line in lines)
    return [line.replace(old, new) for line in lines]


@pytest.mark.parametrize("vendor", LAYOUTS)
def test_the_first_article_survives_without_a_cover_and_with_empty_lines_in_it(vendor):
    first = articles(as_text(LAYOUTS[vendor], between="\n" * 6))[0]
    assert (first.title, first.text) == (STORIES[0].title, STORIES[0].text)


@pytest.mark.parametrize("vendor", LAYOUTS)
@pytest.mark.parametrize(
    "title", ["11. September 2001", "11. September 2001: Ein Rückblick", "Flut vom 1.2.2003"]
)
def test_a_date_in_the_headline_is_not_the_publication_date(vendor, title):
    first = articles(as_text(edited(LAYOUTS[vendor], STORIES[0].title, title)))[0]
    assert (first.title, first.date, first.source) == (title, "2013-06-04", "Talbote")


@pytest.mark.parametrize("write", [as_text, as_docx])
@pytest.mark.parametrize("vendor", ["Nexis Uni", "LexisNexis"])
def test_the_load_date_does_not_stand_in_for_a_missing_date(vendor, write):
    first = articles(
        write([line for line in LAYOUTS[vendor] if "4. Juni" not in line and "Süd" not in line])
    )[0]
    assert (first.date, first.title, first.source) == ("", STORIES[0].title, "Talbote")


@pytest.mark.parametrize("vendor", ["Nexis Uni", "LexisNexis", "Factiva"])
def test_months_in_another_language(vendor):
    assert articles(as_text(edited(LAYOUTS[vendor], "Juni", "mars")))[0].date == "2013-03-04"


@pytest.mark.parametrize(
    ("vendor", "date"),
    [
        ("Nexis Uni", "Dienstag 4. Juni 2013"),
        ("LexisNexis", "4. Juni 2013 Dienstag 9:50 PM GMT+1"),
        ("Factiva", "4 Juni 2013"),
        ("ProQuest", "Jun 4, 2013"),
    ],
)
def test_a_date_that_cannot_be_read_is_kept_as_typed(vendor, date):
    first = articles(as_docx(edited(LAYOUTS[vendor], date, "Sommer 2013")))[0]
    assert (first.date, first.unread_date, first.title) == ("", "Sommer 2013", STORIES[0].title)


@pytest.mark.parametrize(
    "lines",
    [
        edited(samples.lexisnexis(), "Ida Muster", f"Ida Muster\n{LEAD}"),
        edited(samples.lexisnexis(), "60 Wörter", f"60 Wörter\n\nHIGHLIGHT: {LEAD}"),
        edited(samples.nexis_uni(), "Ida Muster", f"Ida Muster\n{LEAD}"),
        edited(samples.nexis_uni(), "Ida Muster", f"Ida Muster\nHighlight: {LEAD}"),
        edited(samples.apa(), "Ida Muster", f"Ida Muster\n{LEAD}"),
        edited(samples.wiso(), "Von Ida Muster", f"{LEAD}\nVon Ida Muster"),
    ],
)
def test_the_author_does_not_swallow_the_lead(lines):
    first = articles(as_text(lines))[0]
    assert (first.fields["author"], first.text) == ("Ida Muster", f"{LEAD}\n{STORIES[0].text}")


@pytest.mark.parametrize("vendor", LAYOUTS)
@pytest.mark.parametrize("line", ["UPDATE: Der Damm hält.", "LENGTH: 19 metres of dyke", "Quelle: Pegelamt"])
def test_text_that_looks_like_a_label_stays_text(vendor, line):
    first = articles(as_text(edited(LAYOUTS[vendor], STORIES[0].paragraphs[1], line)))[0]
    assert first.text.split("\n")[1:] == [line, STORIES[0].paragraphs[2]]


@pytest.mark.parametrize("separator", [[], ["9 of 250 DOCUMENTS"]])
def test_an_error_notice_costs_only_its_own_record(separator):
    lines = samples.lexisnexis()
    at = lines.index("2 of 250 DOCUMENTS")
    first, skipped, *rest = read_document(as_html([*lines[:at], *separator, NOTICE, *lines[at:]])).records
    assert isinstance(skipped, Skipped) and NOTICE in skipped.reason and skipped.where == "Record 2"
    assert [article.text for article in (first, *rest)] == [story.text for story in STORIES]


def test_document_numbers_are_kept_whole():
    for lines, expected in [
        (samples.wiso(), "0830840650780680 9520130600{}"),
        (samples.factiva(), "TALBOT0020140701e9640000{}"),
        (samples.proquest(), "261558076{}"),
    ]:
        ids = [(article.own_id, article.vendor_id) for article in articles(as_text(lines))]
        assert ids == [(expected.format(index),) * 2 for index in (1, 2, 3)]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_umlauts_in_any_encoding(encoding):
    assert articles(as_text(samples.wiso(), encoding))[0].text == STORIES[0].text


@pytest.mark.parametrize("data", [b"", b" \n", as_docx([]), as_rtf([]), as_html([])])
def test_a_file_without_articles_says_so(data):
    with pytest.raises(UserError, match="holds no text"):
        read_document(data)


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("vendor", LAYOUTS)
@pytest.mark.parametrize("columns", [slice(None), slice(1, None)])
def test_a_table_that_quotes_a_vendor_is_not_claimed(vendor, delimiter, columns):
    rows = [["nr", "inhalt"], *([number, "\n".join(LAYOUTS[vendor])] for number in range(3))]
    data = csv_bytes([row[columns] for row in rows], delimiter=delimiter)
    assert not is_vendor_download(decode(data))


@pytest.mark.parametrize("vendor", LAYOUTS)
def test_a_download_with_the_wrong_extension(tmp_path, vendor):
    records, _ = imported(tmp_path, as_text(LAYOUTS[vendor]), "export.csv")
    assert [article.title for article in records] == [story.title for story in STORIES]
