import hashlib
import re

import pytest
from lxml import html

from floodgui.errors import UserError
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.project.state import Provenance
from floodgui.workflow import choices, queries
from floodgui.workflow.labelling import save_label
from floodgui.workflow.quality import assess
from floodgui.workflow.report import report_html, write_report
from floodgui.workflow.sample import SAMPLE_ARTICLES
from tests.workflow.support import SAMPLE, UNKNOWN_WORDS, article, prose, read_csv

MARKUP = '<img src="x"><script>alert(1)</script> & </td>'


def page(work):
    return html.fromstring(report_html(work.study, [work.now]))


def table_row(report, name):
    return [cell.text_content() for cell in report.xpath("//tr[td[1] = $name]", name=name)[0]][1:]


def test_the_numbers_are_those_of_the_export_and_the_test(trained):
    trained.add([UNKNOWN_WORDS], "more.csv")
    trained.label(list(range(60)), Purpose.TEST)
    kept, report = len(read_csv(trained.export("out.csv"))), page(trained)
    text = report.text_content()
    assert f"We retrieved {len(SAMPLE) + 1} articles" in text
    assert f"This left {kept} relevant articles; 1 could not be scored" in text

    def counts(kind):
        return [
            sum(map(int, re.findall(r"n = (\d+)", cell.text_content()))) for cell in report.find_class(kind)
        ]

    assert counts("stage") == [len(SAMPLE) + 1, len(SAMPLE) - 1, kept]
    assert counts("loss") == [2, len(SAMPLE) - 1 - kept]
    confusion = assess(trained.study, trained.now).confusion
    assert table_row(report, "Labelled relevant") == [
        str(confusion.true_positives),
        str(confusion.false_negatives),
    ]
    assert table_row(report, "F1")[0].startswith(f"{confusion.f1.value:.0%} (")
    assert float(table_row(report, "Threshold θ")[0]) == trained.now.rule.theta
    assert table_row(report, "articles.csv")[-1] == hashlib.sha256(SAMPLE_ARTICLES.read_bytes()).hexdigest()


def test_it_holds_no_title_or_text_not_even_through_files_and_their_problems(trained):
    trained.label_for_testing(60)
    single, several = trained.folder / "Geheimtitel am Deich.txt", trained.folder / "Geheimtitel zwei.txt"
    single.write_text(f"Geheimtitel am Deich\n\n{prose(1)}", encoding="utf-8")
    several.write_text(
        "".join(f"Dokument {n} Geheimtitel\n\n{prose(n)}\n\n" for n in range(3)), encoding="utf-8"
    )
    read, refused = trained.add_files(single, several).files
    assert (read.count, "Geheimtitel" in refused.error) == (1, True)
    trained.add([article("a", date="Geheimtitel"), article("b")], "more.csv")
    text = page(trained).text_content()
    assert "Geheimtitel" not in text
    assert read.checksum in text
    assert not [row["id"] for row in SAMPLE if row["title"] in text or row["text"][:30] in text]


def test_markup_shows_as_text(trained):
    study = trained.study
    trained.add([article("a", source=MARKUP), article("b")], "a &amp; b.csv")
    trained.change(provenance=Provenance(MARKUP, MARKUP, MARKUP), coding_rule=MARKUP)
    queries.rename_query(study, trained.query, MARKUP)
    choices.name_topic(study, trained.now, trained.now.rule.topics[0], MARKUP)
    save_label(study, trained.now, trained.story("a"), Verdict.MAIN, Purpose.TEST, Coder.FIRST)
    report = page(trained)
    assert report.xpath("//img | //script") == []
    assert report.text_content().count(MARKUP) == 11
    assert "a &amp; b.csv" in report.text_content()


def test_it_never_replaces_an_imported_page(trained):
    path = trained.folder / "exportHtml.htm"
    path.write_text(
        original := f"<html><body><h1>Titel</h1><p>{prose(1)}</p></body></html>", encoding="utf-8"
    )
    trained.add_files(path)
    with pytest.raises(UserError, match="one of the imported files"):
        write_report(trained.study, [trained.now], path)
    assert path.read_text(encoding="utf-8") == original
