"""The labels that LexisNexis and Nexis Uni share. The older files write them in capitals."""

import re

from floodgui.articles import Article
from floodgui.importing.dates import find_date, parse_date
from floodgui.importing.vendors.parts import WORD_COUNT, add_field, byline, label_table, labelled, note_page

LABELS = label_table(
    author="BYLINE|AUTOR|AUTEUR|SIGNATURE|AUTHOR|NAME|AUTORE|FIRMA",
    section="SECTION|RUBRIK|RUBRIQUE|SECTIE|SECCIÓN|ABSCHNITT",
    length="LENGTH|LÄNGE|LAENGE|LONGUEUR|LENGTE|LONGITUD|LUNGHEZZA",
    place="DATELINE|ORTSZEILE|ORIGINE-DEPECHE",
    lead="HIGHLIGHT|CHAPEAU|ENCART",
    title="HEADLINE|TITLE|TITRE|KOP|ÜBERSCHRIFT|TITEL",
    body="BODY|TEXT|TEKST|ARTICLE|TEXTE-ARTICLE",
    load_date="LOAD-DATE|UPDATE|DATE-CHARGEMENT|LADEDATUM",
    language="LANGUAGE|SPRACHE|LANGUE|TAAL",
    caption="GRAPHIC|GRAFIK|GRAPHIQUE|ILLUSTRATIE",
    source_code="JOURNAL-CODE|JOURNAL CODE|ZEITUNGS-CODE|CODE-REVUE",
    source_type="PUBLICATION-TYPE|PUB-TYPE|TYPE-PUBLICATION|PUBLIKATIONSTYP",
    document_type="DOCUMENT-TYPE|DOKUMENT-TYP",
    subject="SUBJECT|PUB-SUBJECT",
    location="GEOGRAPHIC|COUNTRY|STATE|CITY",
    url="URL",
    **{
        name: name.upper()
        for name in [
            "industry",
            "company",
            "organization",
            "person",
            "ticker",
            "guests",
            "anchors",
            "bio",
            "distribution",
            "transcript",
            "correction",
        ]
    },
)
_PAGE_OR_ISSUE = re.compile(r"(?:S|Pg|Pág|Blz|Ausg|Vol|No)\. ?\w*\d")
_ATTACHMENT = re.compile(
    r"Link zum? PDF(?:-Dokument)?|Original Gesamtseiten-PDF|PDF-Datei dieses Dokuments|Link to (?:PDF|Image)"
    r"|ABSTRACT|FULL TEXT"
)


def nexis_field(text: str) -> tuple[str, str] | None:
    """Label and value of a line in capitals. "UPDATE: Police say" and "LENGTH: 19 metres" are text."""
    found = labelled(text, LABELS)
    match found:
        case ("load_date", value) if not text.startswith("LOAD") and not parse_date(value):
            return None
        case ("length", value) if not (WORD_COUNT.fullmatch(value) or re.fullmatch(r"\d+ \w+", value)):
            return None
    return found


def is_boilerplate(text: str) -> bool:
    return bool(_ATTACHMENT.fullmatch(text))


def starts_with_date(text: str) -> bool:
    """Whether this can be the date line, which may go on with a time or an edition."""
    found = find_date(text[:100])
    return found is not None and parse_date(text[: found.end]) is not None


def tidy_fields(article: Article) -> None:
    """Nexis puts page and issue into the section: "Politik; S. 6; Ausg. 99"."""
    section = article.fields.pop("section", "")
    note_page(article, section)
    add_field(
        article,
        "section",
        "; ".join(piece for piece in section.split("; ") if not _PAGE_OR_ISSUE.match(piece)),
    )
    if author := byline(article.fields.get("author", "")):
        article.fields["author"] = author
