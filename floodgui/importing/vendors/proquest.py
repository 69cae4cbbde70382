"""ProQuest: title, "Full text:" and many other labels, with "Database:" last."""

import re

from floodgui.articles import Article
from floodgui.importing.documents.lines import Line, Lines, cut, first_index, positions, unwrap
from floodgui.importing.vendors.layout import Layout, NotAnArticle
from floodgui.importing.vendors.parts import (
    RULE,
    add_field,
    label_table,
    labelled,
    set_date,
    set_id,
    set_text,
)

_LABELS = label_table(
    author="Author|Autor",
    citation="Publication info|Publikationsinfo",
    abstract="Abstract|Abstract (summary)|Kurzfassung|Zusammenfassung",
    links="Links",
    body="Full text|Full Text|Volltext",
    subject="Subject|Thema|Business indexing term|Identifier / keyword",
    location="Location",
    person="People",
    company="Company / organization",
    title="Title|Titel",
    source="Publication title|Titel der Publikation",
    page="First page|Pages|Erste Seite|Seiten",
    year="Publication year|Erscheinungsjahr",
    date="Publication date|Publikationsdatum|Erscheinungsdatum",
    section="Section|Bereich",
    edition="Edition",
    place="Dateline",
    publisher="Publisher|Herausgeber",
    publication_place="Place of publication",
    publication_country="Country of publication",
    publication_subject="Publication subject",
    issn="ISSN",
    source_type="Source type|Quellentyp",
    language="Language of publication|Publikationssprache",
    document_type="Document type|Dokumententyp",
    number="ProQuest document ID|ProQuest-Dokument-ID",
    url="Document URL|Dokument-URL",
    copyright="Copyright",
    load_date="Last updated|Zuletzt aktualisiert",
    database="Database|Datenbank",
)
_IN_TEXT = label_table(caption="CAPTION|Caption", credit="CREDIT|Credit")
_CLOSING_NOTICE = re.compile(r"Contact us at:|Database copyright|Terms and Conditions|Kontaktieren Sie uns")
_OTHER_LABEL = re.compile(r"[A-Z][\w /()-]{1,35}:")


def _name(text: str) -> str:
    return (labelled(text, _LABELS) or [""])[0]


def _split(lines: Lines) -> list[Lines]:
    names = [_name(line.text) for line in lines]
    if "number" not in names and not {"body", "source", "database"} <= set(names):
        return []
    # An article can hold a rule of its own, so a rule only divides records once their labels have begun.
    starts, in_text = [0], False
    for index, (line, name) in enumerate(zip(lines, names, strict=True)):
        in_text = name == "body" or (in_text and name not in ("source", "number", "url"))
        if RULE.fullmatch(line.text) and (not in_text or line.text == "_" * 60):
            starts.append(index)
        elif name == "database" and not in_text:
            starts.append(index + 1)
    records = [record[bool(RULE.fullmatch(record[0].text)) :] for record in cut(lines, starts)]
    records = [record for record in records if record and not _CLOSING_NOTICE.match(record[0].text)]
    return records[next((index for index, record in enumerate(records) if positions(record, _name)), 0) :]


def _parse(lines: Lines) -> Article:
    article = Article()
    start = first_index(lines, lambda text: _name(text) == "body")
    end = _text_end(lines, start) if start is not None else 0
    labels_start = first_index(lines, _name)
    if labels_start is None:
        raise NotAnArticle.notice(lines)
    heading = [
        line.text for line in lines[:labels_start] if not line.text.startswith(("http", "ProQuest doc"))
    ]
    _read_labels(article, lines[labels_start:start])
    paragraphs = []
    if start is not None:
        _read_labels(article, lines[end:])
        opening = lines[start].text.partition(":")[2].strip()
        for line in unwrap([*([Line(opening)] if opening else []), *lines[start + 1 : end]]):
            if found := labelled(line.text, _IN_TEXT):
                add_field(article, *found)
            else:
                paragraphs.append(line.text)
    fields = article.fields
    abstract = fields.pop("abstract", "").removeprefix("None available.")
    if not paragraphs or paragraphs == ["Not available."]:
        paragraphs = [abstract]
    else:
        add_field(article, "abstract", abstract)
    set_text(article, paragraphs)
    article.title = fields.pop("title", heading[-1] if heading else "")
    citation = fields.pop("citation", "")
    article.source = fields.pop("source", citation).partition(";")[0].strip()
    year = fields.pop("year", "")
    set_date(article, fields.pop("date", "") or citation or year)
    set_id(article, fields.pop("number", ""))
    fields.pop("links", None)
    return article


def _text_end(lines: Lines, start: int) -> int:
    """Walk back from "Publication title:", since a paragraph of the text can start like a label."""
    firm = [
        index for index in positions(lines, lambda text: _name(text) in ("source", "number")) if index > start
    ]
    end = len(lines) if not firm else firm[-2] if len(firm) > 1 else firm[0]
    for index in range(end - 1, start, -1):
        line = lines[index]
        if _name(line.text) and (line.opens or not lines[end - 1 : end + 1][-1].opens):
            end = index
        elif not (line.opens and _OTHER_LABEL.match(line.text) and end - index <= 3):
            break
    return end


def _read_labels(article: Article, lines: Lines) -> None:
    name = "notes"
    for line in lines:
        if _CLOSING_NOTICE.match(line.text):
            break
        if found := labelled(line.text, _LABELS):
            name = found[0]
            add_field(article, *found)
        elif not line.text.startswith(("http", "ProQuest document link")):
            add_field(article, name if name == "abstract" or not line.opens else "notes", line.text)


LAYOUT = Layout("ProQuest", _split, _parse, lambda text: _name(text) == "number")
