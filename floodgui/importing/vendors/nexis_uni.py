"""Nexis Uni: title, source, date, labels, "Body", text, labels, "End of Document"."""

import re

from floodgui.articles import Article
from floodgui.i18n import tr
from floodgui.importing.documents.lines import (
    BOLD,
    HEADING,
    Lines,
    cut,
    first_index,
    joined,
    positions,
    unwrap,
)
from floodgui.importing.vendors.layout import Layout, NotAnArticle
from floodgui.importing.vendors.nexis_fields import (
    is_boilerplate,
    nexis_field,
    starts_with_date,
    tidy_fields,
)
from floodgui.importing.vendors.parts import COPYRIGHT, add_field, set_date, set_text

_END = re.compile(r"End of Document|Ende des Dokuments|Fin du document|Einde van (?:het )?document", re.I)
_BODY = re.compile(r"Body|Textkörper|Haupttext|Corps")
_CAPTIONS = re.compile(r"Graphic|Grafik")
_CLASSIFICATION = re.compile(r"Classification|Klassifi(?:zierung|kation)")
_COVER = re.compile(r"(?:Job Number|Auftragsnummer|Client/Matter|Mandant/Akte|Search Terms|Narrowed by):")
_LIST_HEADING = re.compile(r"(?:Documents?|Dokumente?|Results) \((\d{1,6})\)")


def _field(text: str) -> tuple[str, str] | None:
    label, colon, value = text.partition(":")
    # Capitals mark the older layout, or a speaker in an interview.
    found = (
        nexis_field(f"{label.upper()}:{value}") if colon and (label == "URL" or not label.isupper()) else None
    )
    return found if found and found[0] not in ("title", "body") else None


def _is_length(text: str) -> bool:
    return (_field(text) or [""])[0] == "length"


def _is_load_date(text: str) -> bool:
    return text.startswith(("Load-Date:", "Ladedatum:"))


def _split(lines: Lines) -> list[Lines]:
    ends = positions(lines, _END.fullmatch)
    load_dates = positions(lines, _is_load_date)
    has_body = first_index(lines, _BODY.fullmatch) is not None
    has_length = first_index(lines, _is_length) is not None
    if bool(ends) + bool(load_dates) + has_body + has_length < 2:
        return [lines] if _stated_count(lines) is not None else []
    if not ends and load_dates:
        # An end marker in another language shows itself by following the last load date.
        marker = lines[-1].text if load_dates[-1] == len(lines) - 2 else None
        ends = positions(lines, lambda text: text == marker) or load_dates
    records = cut(lines, [0, *(end + 1 for end in ends)])
    return [
        record[:-1] if index < len(ends) and not _is_load_date(record[-1].text) else record
        for index, record in enumerate(records)
    ]


def _stated_count(lines: Lines) -> int | None:
    if first_index(lines[:20], _COVER.match) is None:
        return None
    return next((int(match[1]) for line in lines[:10] if (match := _LIST_HEADING.fullmatch(line.text))), None)


def _parse(lines: Lines) -> Article:
    head_end = first_index(
        lines, lambda text: _BODY.fullmatch(text) or _is_length(text) or _is_load_date(text)
    )
    cover = positions(lines[:head_end], _COVER.match)
    if head_end is None:
        if cover:
            raise NotAnArticle(tr("This is the list of the documents in a download, not an article."))
        head_end = next((index + 1 for index in positions(lines[:6], starts_with_date)), 0)
    if not head_end:
        raise NotAnArticle.notice(lines)
    article = Article()
    start = cover[-1] + 1 if cover else 0
    labels_start = start + _read_head(article, lines[start:head_end], after_cover=bool(cover))
    rest = lines[labels_start:]
    body = first_index(rest, _BODY.fullmatch)
    if body is not None:
        _read_labels(article, rest[:body], "lead")
        rest = rest[body + 1 :]
    else:
        body = first_index(rest, lambda text: not _field(text))
        _read_labels(article, rest[:body], "lead")
        rest = [] if body is None else rest[body:]
    end = _text_end(rest)
    _read_labels(article, rest[end:], "notes")
    set_text(article, (line.text for line in unwrap([x for x in rest[:end] if not is_boilerplate(x.text)])))
    tidy_fields(article)
    return article


def _read_head(article: Article, lines: Lines, after_cover: bool) -> int:
    """Work back from the date, since the cover has no end marker. Returns where the labels start."""
    end = len(lines)
    for index in range(len(lines) - 1, 1, -1):
        if _field(lines[index].text) or COPYRIGHT.match(lines[index].text):
            end = index
        elif starts_with_date(lines[index].text) and end - index <= 3:
            break
    headings = [index for index, line in enumerate(lines[:end]) if HEADING in line.styles]
    earliest = headings[-1] + 2 if headings else 1
    dates = [index for index in positions(lines[:end], starts_with_date) if index >= max(earliest, end - 4)]
    date = dates[-1] if dates else earliest if headings else end - 1
    if date < (1 if dates else 2) or date >= end:
        article.title, article.source = joined(lines[:end][:1]), joined(lines[1:end])
        return end
    set_date(article, lines[date].text)
    add_field(article, "edition", joined(lines[date + 1 : end]))
    source = headings[-1] + 1 if headings else date - 1
    article.source = joined(lines[source:date])
    title = max(source - 1, 0) if after_cover else 0
    while title and not lines[title].opens and BOLD in lines[title - 1].styles & lines[title].styles:
        title -= 1
    article.title = joined(lines[title:source])
    return end


def _text_end(lines: Lines) -> int:
    end = first_index(
        lines,
        lambda text: _CAPTIONS.fullmatch(text) or _CLASSIFICATION.fullmatch(text) or _is_load_date(text),
    )
    return len(lines) if end is None else end


def _read_labels(article: Article, lines: Lines, unlabelled: str) -> None:
    name = unlabelled
    for line in unwrap([line for line in lines if not is_boilerplate(line.text)]):
        text = line.text
        if _CAPTIONS.fullmatch(text):
            name = "caption"
        elif _CLASSIFICATION.fullmatch(text):
            name = unlabelled
        elif (found := _field(text)) and (name != "caption" or _is_load_date(text)):
            add_field(article, *found)
            name = "lead" if found[0] == "lead" else unlabelled
        elif COPYRIGHT.match(text) and name != "caption":
            add_field(article, "copyright", text)
        else:
            add_field(article, name, text)


LAYOUT = Layout("Nexis Uni", _split, _parse, _is_length, _stated_count)
