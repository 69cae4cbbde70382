"""wiso and Genios: source line, title, text, then "Quelle:", "Dokumentnummer:", permalink and rights."""

import re

from floodgui.articles import Article
from floodgui.importing.documents.html import start_of
from floodgui.importing.documents.lines import (
    BOLD,
    PAGE_EDGE,
    Line,
    Lines,
    cut,
    first_index,
    joined,
    positions,
    unwrap,
)
from floodgui.importing.vendors.layout import Layout
from floodgui.importing.vendors.parts import (
    COPYRIGHT,
    LONGEST_HEADLINE,
    RULE,
    add_field,
    is_name,
    label_table,
    labelled,
    note_page,
    set_id,
    set_text,
    source_line,
    source_name,
    take_byline,
)

_LABELS = label_table(
    source="Quelle|Source",
    section="Ressort|Rubrik|Section",
    edition="Ausgabe|Mutation|Edition",
    author="Autor|Autoren|Autor(en)|Author",
    subject="Schlagwörter|Schlagworte|Deskriptoren|Serie",
    number="Dokumentnummer|Document number|Document Number",
    url="Dauerhafte Adresse des Dokuments|Statische URL|Permanent address of the document",
    copyright="Alle Rechte vorbehalten|All rights reserved",
)
_GENIOS = re.compile(r"(?:©|\(c\))? ?GBI-Genios Deutsche Wirtschaftsdatenbank.{0,20}")
_PERMALINK = re.compile(r"https?://\S*(?:wiso-net|genios)\S*/(?:document/|webcgi)\S*")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4}\d+$")


def _name(text: str) -> str:
    return "genios" if _GENIOS.fullmatch(text) else (labelled(text, _LABELS) or [""])[0]


def _split(lines: Lines) -> list[Lines]:
    starts = [index for index, line in enumerate(lines) if start_of("singledocument") in line.styles]
    if starts:
        return cut(lines, starts)
    names = {_name(line.text) for line in lines}
    if not names & {"url", "genios"} and not names >= {"number", "source"}:
        return []
    lines = [
        line
        for line in lines[_contents_end(lines) :]
        if not (line.text == "Dokumente" and (PAGE_EDGE in line.styles or not line.styles))
        and not RULE.fullmatch(line.text)
    ]
    starts, index = [0], 0
    while index < len(lines):
        if _name(lines[index].text) in ("number", "url", "genios"):
            index = _record_end(lines, index)
            starts.append(index)
        else:
            index += 1
    return cut(lines, starts)


def _record_end(lines: Lines, index: int) -> int:
    """Follow the closing lines. Older files have the Genios line only once, at the very end."""
    seen: set[str] = set()
    while index < len(lines):
        text, name = lines[index].text, _name(lines[index].text)
        if name == "genios":
            return index + 1
        if name in seen & {"number", "url"}:
            break
        value = lines[index - 1].text.endswith(":") or (" " not in text and "://" in lines[index - 1].text)
        before_genios = "copyright" in seen and any(
            _GENIOS.fullmatch(x.text) for x in lines[index + 1 : index + 3]
        )
        if not (name or value or before_genios or COPYRIGHT.match(text) or text.startswith("http")):
            break
        seen.add(name)
        index += 1
    return index


def _contents_end(lines: Lines) -> int:
    first_record = first_index(lines, lambda text: _name(text) in ("number", "url"))
    heading = first_index(lines[:first_record], lambda text: text == "Inhaltsverzeichnis")
    if heading is None:
        return 0
    entries = positions(lines[:first_record], _CONTENTS_ENTRY.search)
    return entries[-1] + 1 if entries else heading + 1


def _stated_count(lines: Lines) -> int | None:
    """Count the contents up from 1, because a wrapped title can start with a number too."""
    count = 0
    for line in lines[: _contents_end(lines)]:
        count += bool(re.match(rf"{count + 1}[.)]? ", line.text))
    return count or None


def _parse(lines: Lines) -> Article:
    article = Article()
    closing = _closing_start(lines)
    _read_closing(article, lines[closing:])
    lines = _read_source(article, lines[:closing])
    marked = [line for line in lines[:6] if "boldlarge" in line.styles] or _first_bold_run(lines[:6])
    if not marked and lines:
        first = unwrap(lines)[0].text
        marked = [
            line for index, line in enumerate(lines[:3]) if first.startswith(joined(lines[: index + 1]))
        ]
        if len(first) > LONGEST_HEADLINE or (first.endswith(".") and len(marked) > 1):
            marked = [] if len(lines[0].text) > LONGEST_HEADLINE else [lines[0]]
    article.title = joined(marked)
    _read_text(article, unwrap([line for line in lines if not any(line is title for title in marked)]))
    return article


def _first_bold_run(lines: Lines) -> list[Line]:
    run: list[Line] = []
    for line in lines[:4]:
        if BOLD in line.styles and not (run and line.opens):
            run.append(line)
        elif run:
            break
    return run


def _closing_start(lines: Lines) -> int:
    """The last "Quelle:" before the document number: an earlier one credits a picture."""
    end = first_index(
        lines, lambda text: _name(text) in ("number", "url", "genios") or _PERMALINK.fullmatch(text)
    )
    end = len(lines) if end is None else end
    sources = [index for index in range(max(end - 12, 1), end) if _name(lines[index].text) == "source"]
    if sources and all(len(line.text) <= LONGEST_HEADLINE for line in lines[sources[-1] : end]):
        return sources[-1]
    while end > 1 and _name(lines[end - 1].text):
        end -= 1
    return end


def _read_closing(article: Article, lines: Lines) -> None:
    values: dict[str, list[str]] = {}
    name = "notes"
    for line in lines:
        text = line.text
        if _GENIOS.fullmatch(text):
            break
        if found := labelled(text, _LABELS):
            name, text = found
            values.setdefault(name, []).append(text)
            continue
        if _PERMALINK.fullmatch(text):
            name = "url"
        elif COPYRIGHT.match(text):
            name = "copyright"
        pieces = values.setdefault(name, [""])
        pieces[-1] = f"{pieces[-1]}{'' if name == 'url' else ' '}{text}".strip()
    for name, pieces in values.items():
        add_field(article, name, "; ".join(filter(None, dict.fromkeys(pieces))))
    set_id(article, article.fields.pop("number", "") or article.fields.get("url", "").partition("__")[2])


def _read_source(article: Article, lines: Lines) -> Lines:
    """From "Quelle:", and from the line above the title. Returns the lines without the latter."""
    closing = article.fields.pop("source", "")
    cited = source_line(closing)
    name = cited.source if cited else source_name(closing)
    at = next(
        (index for index, line in enumerate(lines[:4]) if _is_source_line(line, name, cited and cited.date)),
        None,
    )
    above = "" if at is None else lines[at].text
    opening = source_line(above)
    best = cited or opening
    article.source = name or (opening.source if opening else source_name(above))
    article.date = best.date if best else ""
    article.unread_date = (
        "" if best else next((text for text in (closing, above) if re.search(r"\d{4}", text)), "")
    )
    note_page(article, f"{closing} {above}")
    if opening and " / " in opening.rest:
        article.fields.setdefault("section", opening.rest.partition(" / ")[2])
    start = 0 if at is None else at + 1
    kept = [line for line in lines[: at or 0] if not line.text.startswith(("Seite ", "Dokumente"))]
    while start < len(lines) and (
        (found := labelled(lines[start].text, _LABELS)) or "gray" in lines[start].styles
    ):
        if found and found[0] != "section" and found[0] != "edition" and "gray" not in lines[start].styles:
            break
        article.fields.setdefault(*(found or ("notes", lines[start].text)))
        start += 1
    return [*kept, *lines[start:]]


def _is_source_line(line: Line, name: str, date: str | None) -> bool:
    """A headline can hold a date too, so the line has to agree with "Quelle:" or have the usual form."""
    if "gray" in line.styles or "boldlarge" in line.styles:
        return "gray" in line.styles
    found = source_line(line.text)
    if name and (found.source if found else source_name(line.text)).casefold() == name.casefold():
        return True
    if found is None or len(found.source.split()) > 8 or date not in (None, found.date):
        return False
    return bool(found.joiner) and bool(re.match(r"$|,| (?i:S\.|Seite|Nr\.|/|\d)", found.rest))


def _read_text(article: Article, lines: Lines) -> None:
    # Where paragraphs are indented, a name that is not stands out as the author's.
    if len(lines) > 1 and is_name(lines[0].text) and lines[1].indent > lines[0].indent:
        add_field(article, "author", lines[0].text)
        lines = lines[1:]
    paragraphs = []
    for line in lines:
        if line.text.startswith("Bild: "):
            add_field(article, "caption", line.text.removeprefix("Bild: "))
        else:
            paragraphs.append(line.text)
    take_byline(article, paragraphs)
    set_text(article, paragraphs)


LAYOUT = Layout("wiso / Genios", _split, _parse, lambda text: _name(text) == "number", _stated_count)
