import pytest

from floodgui.importing.documents.reading import read_document
from tests.importing.documents.files import WRITERS, articles, as_docx, as_html, as_pdf, as_rtf, as_text
from tests.importing.vendors import samples
from tests.importing.vendors.samples import LAYOUTS, PAGES, STORIES


def assert_stories(found):
    assert [(a.title, a.source, a.date, a.text.split()) for a in found] == [
        (story.title, story.source, f"2013-06-{story.day:02}", story.text.split()) for story in STORIES
    ]
    assert samples.ACCOUNT not in repr(found)
    assert {(a.fields["author"], a.fields["section"], a.fields["page"]) for a in found} == {
        ("Ida Muster", "Lokales", "3")
    }


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("vendor", LAYOUTS)
def test_every_layout_reads_from_every_kind_of_file(vendor, write):
    reading = read_document(write(LAYOUTS[vendor]))
    assert reading.format.startswith(vendor)
    assert_stories(list(reading.records))
    assert reading.warnings == []


@pytest.mark.parametrize("page", PAGES)
def test_vendors_own_html(page):
    found = articles(page())
    assert_stories(found)
    assert [article.text for article in found] == [story.text for story in STORIES]


@pytest.mark.parametrize("write", [as_text, as_docx, as_rtf, as_html])
@pytest.mark.parametrize(
    "lines",
    [samples.nexis_uni_cover() + samples.nexis_uni(), samples.lexisnexis_cover() + samples.lexisnexis()],
    ids=["Nexis Uni", "LexisNexis"],
)
def test_a_cover_stays_out_and_states_the_count(lines, write):
    reading = read_document(write(lines))
    assert reading.stated_count == 3
    assert_stories(list(reading.records))


@pytest.mark.parametrize("vendor", LAYOUTS)
def test_a_search_s_hit_count_is_not_the_file_s_count(vendor):
    assert read_document(as_text(LAYOUTS[vendor])).stated_count is None


@pytest.mark.parametrize("vendor", LAYOUTS)
def test_downloads_joined_into_one_file(vendor):
    found = articles(as_text(LAYOUTS[vendor] * 2))
    assert_stories(found[:3])
    assert_stories(found[3:])


@pytest.mark.parametrize("vendor", LAYOUTS)
def test_a_download_that_broke_off_keeps_its_last_article(vendor):
    text = as_text(LAYOUTS[vendor])
    last = articles(text[: text.index(b" seit gestern")])[2]
    assert (last.title, last.text[:10]) == (STORIES[2].title, "Der Verein")


@pytest.mark.parametrize("end", ["Ende des Dokuments", "Dokumentets slut"])
def test_nexis_uni_s_end_marker_in_any_language(end):
    assert_stories(articles(as_text(samples.nexis_uni(end))))


def test_nexis_uni_file_with_one_article_and_no_end_marker():
    lines = samples.nexis_uni()
    (article,) = articles(as_docx(lines[: lines.index("End of Document")]))
    assert (article.title, article.text) == (STORIES[0].title, STORIES[0].text)
    assert (article.fields["caption"], article.fields["edition"]) == ("Der Damm am Morgen.", "Ausgabe Süd")


def test_nexis_uni_s_list_of_documents_is_not_an_article():
    (skipped,) = read_document(as_docx(samples.nexis_uni_cover())).records
    assert "list of the documents" in skipped.reason


def test_lexisnexis_file_with_one_article_and_no_separator():
    lines = samples.lexisnexis()
    (article,) = articles(as_text(lines[1 : lines.index("2 of 250 DOCUMENTS")]))
    assert (article.source, article.date, article.text) == ("Talbote", "2013-06-04", STORIES[0].text)


@pytest.mark.parametrize(
    "citation",
    [
        "{source} VOM {day}.6.2013 SEITE 3",
        "{source} v. {day:02}.06.13, S. 3",
        "{source}, den {day}. Juni 2013, Seite 3",
        "{source} {day:02}.06.2013, Nr. 12, S. 3",
        "{source} Nr. 12 vom Dienstag, {day}.6.2013, S. 3",
    ],
)
def test_wiso_s_source_lines(citation):
    assert_stories(articles(as_text(samples.wiso(citation))))


@pytest.mark.parametrize("rows_a_page", range(5, 14))
def test_wiso_pdf_wherever_the_pages_break(rows_a_page):
    contents = samples.each(lambda index, story: [f"{index}. {story.title} {'.' * 20} {index + 1}"])
    lines = [part for line in samples.wiso() for part in line.replace("Quelle: ", "Quelle:|").split("|")]
    reading = read_document(
        as_pdf(["Inhaltsverzeichnis", *contents, *lines], rows_a_page, header="Dokumente")
    )
    assert reading.stated_count == 3
    assert_stories(list(reading.records))


def test_old_wiso_names_genios_only_at_the_end():
    lines = samples.wiso('"{source}" vom {day:02}.06.2013     Seite: 3')
    assert_stories(articles(as_rtf([line for line in lines if "Genios" not in line] + lines[-1:])))


@pytest.mark.parametrize("write", [as_text, as_rtf])
def test_factiva_s_cover_and_contents_stay_out(write):
    cover = [f"# {samples.ACCOUNT}", *samples.each(lambda index, story: [f"{story.title}\t{index + 1}"])]
    found = articles(write(cover + samples.factiva()))
    assert [(a.title, a.text) for a in found] == [(story.title, story.text) for story in STORIES]
    assert samples.ACCOUNT not in repr(found)


def test_lexisnexis_edition_in_a_paragraph_of_its_own():
    lines = [
        part
        for line in samples.lexisnexis()
        for part in line.replace("GMT+1", "GMT|Final Edition").split("|")
    ]
    assert_stories(articles(as_docx(lines)))


def test_apa_marks_a_found_on_date():
    (article,) = articles(as_text(['"Tal.at" gefunden am 28.12.2017 10:36 Uhr', "Titel", STORIES[2].text]))
    assert (article.source, article.date, article.fields) == (
        "Tal.at",
        "2017-12-28",
        {"date_kind": "found on"},
    )


def test_proquest_falls_back_on_the_abstract():
    lines = [line.replace("None available.", "Der Damm hielt.") for line in samples.proquest()]
    lines = [line.replace(STORIES[2].text, "Not available.") for line in lines]
    assert articles(as_text(lines))[2].text == "Der Damm hielt."
