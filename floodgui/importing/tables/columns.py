"""Which column is which: by its heading, or failing that by what it holds."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import fmean

from floodgui.importing.tables.date_column import looks_like_date

Names = Mapping[str, str]
"""For each role its headings: folded, divided by spaces, the surest first."""

ARTICLE_NAMES: Names = {
    "id": "id articleid artikelid docid documentid dokumentid dokid kennung artikelnummer artikelnr "
    "nr nummer lfdnr no number",
    "title": "title titel headline uberschrift ueberschrift schlagzeile head heading hed articletitle "
    "artikeltitel titre",
    "date": "date datum publicationdate pubdate publishdate published publishedat publisheddate "
    "datepublished datepublish erscheinungsdatum veroffentlichungsdatum veroeffentlichungsdatum "
    "publikationsdatum veroffentlicht veroffentlichtam erschienen erschienenam erscheinungstag pubtime "
    "datetime timestamp",
    "source": "source quelle sourcename mediumname medium newspaper zeitung publication publikation "
    "publicationtitle pubtitle outlet publisher sourcedomain mediumcode",
    "text": "text volltext fulltext inhalt content body artikeltext articletext articlebody bodytext "
    "maintext haupttext fliesstext textkorper texte",
    "vendor_id": "documentnumber dokumentnummer dokumentennummer accessionnumber",
}
_NOT_PUBLICATION = re.compile(
    r"load|import|abruf|crawl|scrap|access|retriev|updat|modif|geandert|such|search"
)
PROSE_WORDS = 8


@lru_cache(maxsize=1024)
def fold(header: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", header.casefold())))


def named_roles(headers: Sequence[str], names: Names = ARTICLE_NAMES) -> dict[str, str]:
    """The heading for each role that one names."""
    folded = {fold(header): header for header in reversed(headers) if len(header) < 60}
    found = {
        role: [folded[name] for name in known.split() if name in folded] for role, known in names.items()
    }
    return {role: matches[0] for role, matches in found.items() if matches}


def guess_roles(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> dict[str, str]:
    values = {
        header: [row[index] for row in rows if index < len(row) and row[index].strip()]
        for index, header in enumerate(headers)
    }
    words = {
        header: fmean([len(cell[:5000].split()) for cell in cells] or [0]) for header, cells in values.items()
    }
    roles = named_roles(headers)
    headings_tell = "text" in roles

    def free() -> list[str]:
        return [header for header in headers if header not in roles.values() and values[header]]

    # Of "Text" and "Volltext", the first may be a teaser.
    texts = [header for header in headers if fold(header) in ARTICLE_NAMES["text"].split()]
    texts = texts or [header for header in free() if _mentions(header, "text") and words[header] >= 3]
    texts = texts or [header for header in free() if words[header] >= PROSE_WORDS]
    if texts:
        roles["text"] = max(texts, key=lambda header: words[header])

    def fits(role: str, header: str) -> bool:
        cells = values[header]
        distinct = len(set(cells)) / len(cells)
        if role == "date":
            dated = fmean(map(looks_like_date, cells)) >= 0.8
            return dated and not _NOT_PUBLICATION.search(fold(header))
        if role == "id":
            return distinct == 1 and words[header] == 1 and _mentions(header, role)
        if role == "title" and not headings_tell and distinct > 0.8 and 2 <= words[header] <= 25:
            return not any(map(looks_like_date, cells))
        return _mentions(header, role) and not all(cell.isdigit() or "://" in cell for cell in cells)

    for role in ("date", "id", "source", "title"):
        if role not in roles and (fitting := [header for header in free() if fits(role, header)]):
            roles[role] = max(fitting, key=lambda header: (_mentions(header, role), words[header]))
    return roles


def _mentions(header: str, role: str) -> bool:
    """As "Titel des Artikels" and "cleanText" do."""
    return any(
        fold(word) in ARTICLE_NAMES[role].split() for word in re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", header)
    )
