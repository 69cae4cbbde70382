import pytest

from floodgui.errors import Cancelled, UserError
from floodgui.importing.documents.reading import document_lines, read_document
from tests.importing.documents.files import WRITERS, articles, as_docx, as_pdf, as_rtf, pdf_file, word_file
from tests.importing.vendors import samples

PICTURE = "q 99 0 0 99 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


@pytest.mark.parametrize(
    "data",
    [
        rb"{\rtf1\ansi\ansicpg1252 Gr\'fc\'dfe\par}",
        rb"{\rtf1\uc2 Gr\u252\'00\'fc\u223\'00\'dfe}",
        "{\\rtf\\ansi Grüße}".encode("cp1252"),
        "{\\rtf\\ansi Grüße}".encode(),
        rb"{\rtf1{\pict\bin4 }}" + b"\x81{}Gr\\'fc\\-\\'dfe}",
        rb'{\rtf1{\field{\*\fldinst{HYPERLINK "https://tal.example"}}{\fldrslt Gr\'fc\'dfe}}}',
        "<html><style>p {}</style><p>Gr&uuml;<b>ß</b>&shy;e<!-- x --></p>".encode(),
        word_file("<w:p><w:r><w:t>Grü</w:t><w:instrText>PAGE</w:instrText><w:t>ße</w:t></w:r></w:p>"),
    ],
)
def test_only_the_visible_text_is_read(data):
    assert document_lines(data) == ["Grüße"]


def test_rtf_emoji_and_appended_documents():
    assert document_lines(rb"{\rtf1 \u-10180?\u-8438?\par}" + b"\r\n" + rb"{\rtf1 zwei}") == ["🌊", "zwei"]


def test_a_long_rtf_keeps_its_code_page_to_the_end():
    data = rb"{\rtf1\ansicpg1251 " + rb"\'e2\'ee\'e4\'e0\par " * 20_000 + b"}"
    assert document_lines(data) == ["вода"] * 20_000


def test_rtf_fonts_have_their_own_character_sets():
    fonts = rb"{\fonttbl" + rb"{\f1 Dialog;}" * 2000 + rb"{\f2\fswiss\fcharset204 Arial;}}"
    assert document_lines(rb"{\rtf1" + fonts + rb"\f1 \'e4\f2 \'e4}") == ["äд"]


def test_html_with_thousands_of_unclosed_tags_is_read_to_the_end():
    assert len(document_lines(b"<html>" + b"<div><font>Zeile" * 5000)) == 5000


def test_word_files_cannot_pull_in_other_files(tmp_path):
    (tmp_path / "other.txt").write_text("privat")
    prologue = f'<!DOCTYPE d [<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    assert document_lines(word_file("<w:p><w:r><w:t>Text &other;</w:t></w:r></w:p>", prologue)) == ["Text"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (pdf_file([PICTURE]), "probably a scan"),
        (
            pdf_file(
                [""],
                f"/ID [<00> <00>] /Encrypt << /Filter /Standard "
                f"/V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>",
            ),
            "password",
        ),
        (as_pdf(["Text"])[:60], "damaged"),
        (as_docx(["Text"])[:-30], "damaged"),
        (word_file("<w:p>"), "damaged"),
        (rb"{\rtf1 \u99999999 }", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(500), "save it as DOCX"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_unreadable_files_say_why(data, message):
    with pytest.raises(UserError, match=message):
        read_document(data)


def test_scanned_pages_among_others_are_counted():
    reading = read_document(pdf_file(["BT /F0 10 Tf 40 800 Td (Der Damm hielt.) Tj ET", PICTURE]))
    assert reading.warnings == ["Pages that hold only a picture and could not be read: 1."]


def test_an_rtf_that_broke_off_is_read_with_a_warning():
    reading = read_document(as_rtf(samples.apa())[:-100])
    assert len(list(reading.records)) == 3
    assert "incomplete" in reading.warnings[0]


@pytest.mark.parametrize("write", WRITERS)
def test_progress_rises_and_can_cancel(write):
    data, heard = write(samples.wiso()), []
    articles(data, progress=lambda fraction, activity="": heard.append(fraction))
    assert heard == sorted(heard) and heard[-1] > 0.8

    def cancel(fraction, activity=""):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_document(data, progress=cancel)
