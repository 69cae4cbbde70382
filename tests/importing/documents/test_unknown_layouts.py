import pytest

from floodgui.errors import UserError
from floodgui.importing.documents.reading import document_lines, read_document
from tests.importing.documents.files import WRITERS, articles, as_pdf, as_text
from tests.importing.vendors import samples
from tests.importing.vendors.samples import STORIES, each

# The lines of a record, and which of the file's lines the user picks.
UNKNOWN = {
    "opening counter": (
        lambda n, s: [f"Treffer  {n * 7} / 120", s.title, f"{s.source}, {s.day}.6.2013", *s.paragraphs],
        0,
    ),
    "opening citation": (
        lambda n, s: [f"{s.source} vom {s.day}. Juni 2013, S. {n}", s.title, *s.paragraphs],
        0,
    ),
    "label under the title": (
        lambda n, s: [s.title, f"Datum: {s.day}.6.2013", f"Quelle: {s.source}", *s.paragraphs],
        1,
    ),
    "date under title and source": (
        lambda n, s: [s.title, s.source, f"June {s.day}, 2013", *s.paragraphs],
        2,
    ),
    "closing number": (
        lambda n, s: [s.title, f"{s.source} | {s.day}.6.2013", *s.paragraphs, f"Archiv-Nr. X{n}y-{n}"],
        -1,
    ),
    "closing number and rights": (
        lambda n, s: [
            s.title,
            *s.paragraphs,
            f"Quelle: {s.source}, {s.day}.6.2013",
            f"ID: {'abc'[:n]}",
            "Ende",
        ],
        -2,
    ),
    "rule": (lambda n, s: [s.title, f"{s.source} - {s.day}.6.2013", *s.paragraphs, "=" * (20 + n)], -1),
}
ALTERED = {
    "LexisNexis": (samples.lexisnexis("Treffer {}"), "Treffer 2"),
    "Factiva": (samples.factiva("Beleg TAL-{}")[:-3], "Beleg TAL-1"),
    "wiso": (
        [
            x.replace("Dokumentnummer", "Kennung")
            for x in samples.wiso()
            if not x.startswith(("Dauer", "©", "Alle"))
        ],
        "Kennung: 1",
    ),
    "APA": ([line.replace('"', "") for line in samples.apa()], "_" * 30),
}


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("layout", UNKNOWN)
def test_an_unknown_layout_is_refused_and_then_split(layout, write):
    record, picked = UNKNOWN[layout]
    data = write(each(record))
    with pytest.raises(UserError, match="Split at lines like this one"):
        read_document(data)
    found = articles(data, split_like=document_lines(data)[picked])
    assert [(a.title, a.source, a.date) for a in found] == [
        (s.title, s.source, f"2013-06-{s.day:02}") for s in STORIES
    ]
    assert [a.text.removesuffix("Ende").split() for a in found] == [story.text.split() for story in STORIES]


@pytest.mark.parametrize("vendor", ALTERED)
def test_a_vendor_s_altered_layout(vendor):
    lines, marker = ALTERED[vendor]
    with pytest.raises(UserError, match="Split at lines like this one"):
        read_document(as_text(lines))
    for article, story in zip(articles(as_text(lines), split_like=marker), STORIES, strict=True):
        assert story.text in article.text
        assert (article.title, article.date) == (story.title, f"2013-06-{story.day:02}")


def test_one_missing_separator_is_warned_of():
    reading = read_document(as_text([line for line in samples.lexisnexis() if not line.startswith("3 of")]))
    assert len(list(reading.records)) == 2
    assert "Record 2" in reading.warnings[0]


def test_splitting_keeps_what_comes_before_the_first_marker():
    cover = ["Meine Suche", *STORIES[0].paragraphs, *STORIES[1].paragraphs]
    found = articles(as_text(cover + each(UNKNOWN["opening counter"][0])), split_like="Treffer 1 / 3")
    assert [article.title for article in found] == ["Meine Suche", *(story.title for story in STORIES)]


def test_a_line_that_is_not_in_the_file():
    with pytest.raises(UserError, match="No line in this file is like"):
        read_document(as_text(STORIES[0].paragraphs), split_like="Treffer 1")


def test_picking_the_first_line_reads_the_file_as_one_article():
    lines = ["Chronik der Flut", *each(lambda n, story: [f"{story.day}. Juni 2013", *story.paragraphs])]
    (article,) = articles(as_text(lines), split_like=lines[0])
    assert article.title == lines[0] and all(story.text in article.text for story in STORIES)


@pytest.mark.parametrize("write", WRITERS)
def test_a_single_article(write):
    story = STORIES[1]
    data = write([f"# {story.title}", "Talbote, 04.06.2013", "Von Ida Muster", *story.paragraphs])
    (article,) = articles(data)
    assert (article.title, article.source, article.date) == (story.title, "Talbote", "2013-06-04")
    assert article.text.split() == story.text.split()
    assert read_document(data).format.startswith("Single article")


def test_a_single_article_s_headline_gives_no_date():
    (article,) = articles(as_text(["Die Flut vom 12. August 2002", *STORIES[1].paragraphs]))
    assert (article.title, article.date) == ("Die Flut vom 12. August 2002", "")


@pytest.mark.parametrize(
    "line", ["Foto: Talbild", "Anzeige", "* * *", "Muster: Ja, das stimmt.", "Frage: Warum?"]
)
def test_lines_that_recur_within_one_article_do_not_get_it_refused(line):
    assert (
        len(articles(as_text(["Ein langer Bericht", *each(lambda n, story: [*story.paragraphs, line])]))) == 1
    )


def test_a_printed_page_s_running_head_is_no_marker():
    lines = ["# Bericht", *(text for story in STORIES for text in story.paragraphs)]
    assert len(articles(as_pdf(lines, rows_a_page=3, header="Talbote, 04.06.2013"))) == 1
