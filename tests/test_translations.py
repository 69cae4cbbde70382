import re
import runpy
from pathlib import Path
from string import Formatter

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QComboBox, QHeaderView, QTabBar, QTabWidget, QWidget

from floodgui.gui.places import Place
from floodgui.gui.translation import apply_language
from floodgui.i18n import percent, tr
from floodgui.importing.records import ReadOptions
from floodgui.importing.tables.labels import read_labels
from floodgui.progress import silent
from floodgui.project.labels import Verdict
from floodgui.relevance.embedding import DEFAULT_ENCODER
from floodgui.workflow.export import ExportOptions, export
from floodgui.workflow.intake import find_files, import_files
from floodgui.workflow.label_files import export_labels
from floodgui.workflow.previews import articles_in
from floodgui.workflow.refresh import take_snapshot
from floodgui.workflow.study import Study
from tests.gui import conftest as window_fixtures
from tests.gui.sample import ARTICLES, KEYS, read_sheet, write_table

SCRIPT = runpy.run_path(str(Path(__file__).parent.parent / "packaging" / "translations.py"))
GERMAN = SCRIPT["finished_translations"]()
RUN_THE_SCRIPT = "Run python packaging/translations.py"
LONGEST_SHEET_NAME = 30
driver, trained, trained_file = window_fixtures.driver, window_fixtures.trained, window_fixtures.trained_file


@pytest.fixture
def in_german(qapp):
    apply_language("de")
    yield
    apply_language("en")


def test_every_text_is_translated_and_none_is_left_over():
    assert GERMAN.keys() == SCRIPT["program_texts"](), RUN_THE_SCRIPT


def test_the_compiled_file_is_up_to_date(in_german):
    assert {english: tr(english) for english in GERMAN} == GERMAN, RUN_THE_SCRIPT


def test_translations_keep_their_placeholders_and_menu_keys():
    def marks(text):
        return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}, text.count("&")

    assert [english for english, german in GERMAN.items() if marks(english) != marks(german)] == []


def test_german_has_its_own_quotation_marks_and_numbers(in_german):
    assert [text for text in GERMAN.values() if "”" in text or text.count("„") != text.count("“")] == []
    assert percent(0.125, 1) == "12,5\N{NO-BREAK SPACE}%"


@pytest.mark.parametrize("call", ["tr(name)", 'tr(f"{n} files")', 'tr("a" + b)', 'self.tr("Files")'])
def test_a_text_that_cannot_be_collected_is_refused(call):
    with pytest.raises(ValueError, match=r"page\.py:1"):
        list(SCRIPT["texts_in"](call, "page.py"))


def test_a_text_inside_an_f_string_is_collected():
    assert list(SCRIPT["texts_in"]("""f"{tr('Files')}…" """, "page.py")) == ["Files"]


@pytest.fixture
def study(in_german, trained_file, tmp_path):
    """The sample, and a text too long for one cell that has a document number and a further column."""
    long = {
        "Dokumentnummer": "D-1",
        "Titel": "Lang",
        "Text": "Flut am Deich. " * 3000 + "Ende",
        "Ressort": "Land",
    }
    (path := tmp_path / "Studie.floodgui").write_bytes(trained_file.read_bytes())
    with Study(path) as study:
        found = find_files([write_table(tmp_path / "lang.csv", [long])], ReadOptions(), silent)
        import_files(study, study.first_query(), found, silent)
        yield study


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_a_german_export_imports_again_whole(study, tmp_path, suffix):
    snapshot, path = take_snapshot(study, study.first_query(), silent), tmp_path / f"Überblick{suffix}"
    export(study, [snapshot], path, ExportOptions(everything=True), silent)

    def essence(article):
        fields = article.fields
        return (
            article.title,
            article.date,
            article.source,
            article.text,
            article.vendor_id,
            fields.get("Ressort", ""),
        )

    again = articles_in(*find_files([path], ReadOptions(), silent), silent)
    assert list(map(essence, again)) == list(
        map(essence, study.project.articles.read(snapshot.selection.rows))
    )
    assert [article.own_id for article in again[:-1]] == [article["id"] for article in ARTICLES]
    assert {"Relevant", "Score", "Grund"} <= again[0].fields.keys()


def test_a_german_workbook_has_german_headings_and_whole_sheet_names(study, tmp_path):
    snapshot, path = take_snapshot(study, study.first_query(), silent), tmp_path / "Überblick.xlsx"
    export(study, [snapshot], path, ExportOptions(with_excluded=True), silent)
    assert list(read_sheet(path)[0])[:5] == ["ID", "Titel", "Datum", "Quelle", "Text"]
    names = [*load_workbook(path).sheetnames, tr("Several hazards"), tr("Not scored")]
    assert set(names) <= set(GERMAN.values())
    assert max(map(len, names)) <= LONGEST_SHEET_NAME


def test_every_choice_of_a_german_label_sheet_is_read_back(study, tmp_path):
    snapshot, path = take_snapshot(study, study.first_query(), silent), tmp_path / "Kodierungen.xlsx"
    export_labels(study, snapshot, dict.fromkeys(range(len(Verdict))), path, silent)
    book = load_workbook(path)
    (drop_down,) = book.active.data_validations.dataValidation
    (cells,) = drop_down.sqref.ranges
    choices = drop_down.formula1.strip('"').split(",")
    for row, choice in enumerate(choices, start=2):
        book.active.cell(row, cells.min_col, choice)
    book.save(path)

    found = read_labels(path)
    assert not found.problems
    assert dict(zip(choices, found.labels.values(), strict=True)) == {
        "Hauptthema": Verdict.MAIN,
        "Erwähnung": Verdict.MENTION,
        "Relevant": Verdict.RELEVANT,
        "Nicht relevant": Verdict.IRRELEVANT,
        "Unsicher": Verdict.UNSURE,
    }


def words(texts):
    return {word for text in texts for word in re.findall(r"[^\W\d_]{3,}", text.replace("&", "").lower())}


def texts_of(window, passing_over):
    for part in (*window.findChildren(QWidget), *window.findChildren(QAction)):
        if part in passing_over:
            continue
        for name in ("text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName"):
            yield str(part.property(name) or "")
        if isinstance(part, QComboBox):
            yield from map(part.itemText, range(part.count()))
        elif isinstance(part, QTabBar):
            yield from map(part.tabText, range(part.count()))
        elif isinstance(part, QHeaderView) and part.orientation() == Qt.Orientation.Horizontal:
            yield from (part.model().headerData(n, part.orientation()) or "" for n in range(part.count()))


def test_the_german_window_has_no_word_from_elsewhere(trained):
    window, english = trained.window, trained.workspace
    window.prefer("language", "de")
    trained.wait_for(lambda: trained.workspace is not english)
    trained.settle()
    workspace, seen = trained.workspace, set()
    # These show the project's path, each language's own name, and a step that was taken in English.
    passing_over = (workspace.activity.text, workspace.keywords.language, window.menus.undo)
    names = [
        "Language / Sprache",
        "Deutsch",
        "English",
        "Flut Überblick",
        "Flood",
        "articles.csv",
        DEFAULT_ENCODER,
    ]
    markup_and_names = re.compile("|".join(["<[^>]*>", *map(re.escape, names)]))

    def look():
        seen.update(words(markup_and_names.sub(" ", text) for text in texts_of(window, passing_over)))

    check = trained.go_to(Place.CHECK)
    trained.click(check.labels.test)
    look()
    trained.label(KEYS, 5)
    for place in Place:
        for tabs in trained.go_to(place).findChildren(QTabWidget):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                trained.settle()
                look()
        look()
    for opener in (workspace.overview.split, check.compare.embedding, check.compare.llm, check.compare.vote):
        opener.click()
        trained.settle()
        look()
        trained.form.reject()

    own = words(re.sub(r"{\w+}", " ", text) for text in GERMAN.values())
    own |= words([QApplication.translate("QTabBar", "Scroll Left")])
    data = words(
        [*(cell for article in ARTICLES for cell in article.values()), trained.snapshot.state.keywords]
    )
    assert {"schwelle", "testkodierungen", "serveradresse"} <= seen
    assert not (foreign := seen - own - data), " ".join(sorted(foreign))
