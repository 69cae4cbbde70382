"""LexisNexis before Nexis Uni: "1 of 49 DOCUMENTS", source, date, title, labels, text, labels."""

import re

from floodgui.articles import Article
from floodgui.i18n import tr
from floodgui.importing.dates import parse_date
from floodgui.importing.documents.lines import Line, Lines, cut, first_index, joined, positions, unwrap
from floodgui.importing.vendors.layout import Layout, NotAnArticle
from floodgui.importing.vendors.nexis_fields import (
    is_boilerplate,
    nexis_field,
    split_section,
    starts_with_date,
)
from floodgui.importing.vendors.parts import COPYRIGHT, LONGEST_HEADLINE, add_field, set_date, set_text

_SEPARATOR = re.compile(
    r"(?i)(?:FOCUS - )?\d+ (?:of|von|van|de|sur) \d+ DO[CK]UMENT(?:S|EN?|OS)?|Do[ck]umento? \d+ (?:von|de|van|of|di) \d+"
)
_REQUEST = re.compile(r"(?:Download Request|Print Request|Ausgabeauftrag|Printopdracht):")
_COVER_END = re.compile(r"(?:Project ID|Projekt-ID|Source|Combined Source|Quelle|Bron):")
_ERROR = re.compile(r"(?i)we are sorry|error in this document|Fehler in diesem Dokument")
_PARTIAL_DATE = re.compile(
    r"(?:\d\d?\.? )?(?:[^\W\d]+[.,/]{0,2} ){1,2}(?:\d\d?, )?(?:19|20)\d\d(?:,? [^\W\d]+)?"
)
_CLOSING = ("load_date", "language", "source_type")
_CENTRED = 6


def _name(text: str) -> str:
    return (nexis_field(text) or [""])[0]


def _split(lines: Lines) -> list[Lines]:
    separators = positions(lines, _SEPARATOR.fullmatch)
    names = {_name(line.text) for line in lines}
    if len(names & {"length", *_CLOSING}) + bool(separators) + (len(separators) > 1) < 2:
        return []
    opening = lines[: separators[0]] if separators else lines
    records = [record[1:] for record in cut(lines, separators)]
    if any(_name(line.text) in ("length", "load_date") for line in opening):
        cover = positions(opening[:60], _COVER_END.match) if _REQUEST.match(opening[0].text) else []
        records.insert(0, opening[cover[-1] + 1 if cover else 0 :])
    # An error notice has no separator of its own, and would end up in the article before it.
    return [part for record in records for part in cut(record, [0, *_notices(record)]) or [record]]


def _notices(lines: Lines) -> list[int]:
    closing = first_index(lines, lambda text: _name(text) == "load_date") or len(lines)
    return [index for index in positions(lines, _ERROR.search) if index > closing and lines[index].opens]


def _stated_count(lines: Lines) -> int | None:
    """From the cover's ranges. The total in the separators counts the search's hits instead."""
    if not _REQUEST.match(lines[0].text):
        return None
    ranges = lines[0].text.rpartition(": ")[2]
    if not re.fullmatch(r"\d{1,6}(?:-\d{1,6})?(?:, ?\d{1,6}(?:-\d{1,6})?)*", ranges):
        return None
    return sum(int(last or first) - int(first) + 1 for first, last in re.findall(r"(\d+)-?(\d*)", ranges))


def _parse(lines: Lines) -> Article:
    if len(lines) < 6 and _ERROR.search(notice := joined(lines)) and not positions(lines, _name):
        raise NotAnArticle(tr("In place of an article, the file says: {notice}").format(notice=notice))
    article = Article()
    blocks = cut(lines, [0, *(index for index, line in enumerate(lines) if line.opens or _name(line.text))])
    blocks = blocks[_read_head(article, blocks) :]
    closing = _closing_start(blocks)
    body = _read_opening_labels(article, blocks[:closing])
    _read_closing_labels(article, blocks[closing:])
    set_text(article, (line.text for line in unwrap(body) if not is_boilerplate(line.text)))
    article.title = article.fields.pop("title", article.title)
    split_section(article)
    return article


def _read_head(article: Article, blocks: list[Lines]) -> int:
    """Take source, date and title from the blocks before the first label. Returns how many were used."""
    labels = next((index for index, block in enumerate(blocks) if _name(block[0].text)), len(blocks))
    head = blocks[: min(labels, 8)]
    named = [index for index, block in enumerate(head) if not COPYRIGHT.match(block[0].text)]
    for block in head:
        if COPYRIGHT.match(block[0].text):
            add_field(article, "copyright", joined(block))
    if not named:
        return len(head)
    source, *others = named
    date = _date_block(head, others if others else named)
    if date is None or date == source:
        # With no empty line after the source, the date is in the same block.
        at = first_index(head[source], starts_with_date)
        article.source = joined(head[source][:at])
        date_lines = [] if at is None else head[source][at:]
    else:
        article.source, date_lines = joined(head[source]), head[date]
    if date_lines:
        set_date(article, date_lines[0].text)
        add_field(
            article, "edition", joined([line for line in date_lines[1:] if not line.text[0:3].endswith(":")])
        )
    used = max(source, date or 0) + 1
    for index in others:
        block = head[index]
        if index == date or parse_date(block[0].text):
            used = max(used, index + 1)
        elif block[0].indent >= _CENTRED or block[0].text.startswith("http"):
            add_field(article, "notes", joined(block))
            used = max(used, index + 1)
        elif not article.title and (labels <= 8 or len(joined(block)) <= LONGEST_HEADLINE):
            if index == labels - 1 and index >= used and _name(blocks[labels][0].text) in _CLOSING:
                break  # no title: this is all the text there is
            article.title, used = joined(block), max(used, index + 1)
        elif index < used:
            add_field(article, "lead", joined(block))
        else:
            break
    return used


def _date_block(head: list[Lines], candidates: list[int]) -> int | None:
    """A whole date beats a line that starts with one, since a headline can do that too."""
    for test in (parse_date, _PARTIAL_DATE.fullmatch, starts_with_date):
        for index in candidates:
            if test(head[index][0].text) and (
                index == candidates[0] or not starts_with_date(head[candidates[0]][0].text)
            ):
                return index
    return None


def _closing_start(blocks: list[Lines]) -> int:
    """Where the last run of labels starts. Speakers and sub-headings in the text look like labels too."""
    names = [_name(block[0].text) for block in blocks]
    firm = [index for index, name in enumerate(names) if name in _CLOSING]
    if not firm:
        return len(blocks) - bool(blocks and COPYRIGHT.match(blocks[-1][0].text))
    start = next(index for index in firm if firm[-1] - index <= 20)
    while start and names[start - 1] not in ("", "body"):
        start -= 1
    return start


def _read_opening_labels(article: Article, blocks: list[Lines]) -> list[Line]:
    """Returns the lines of the text."""
    body: list[Line] = []
    in_head = True
    for index, block in enumerate(blocks):
        found = nexis_field(block[0].text) if in_head else None
        if found is None:
            # An unknown label or a subtitle may stand among the labels, but the length still follows it.
            in_head = in_head and any(
                _name(later[0].text) in ("length", "body") for later in blocks[index + 1 : index + 4]
            )
            body += block
        elif found[0] == "body":
            in_head = False
            body += [Line(found[1]), *block[1:]] if found[1] else block[1:]
        else:
            own = len(block) if found[0] in ("lead", "title") else _wrapped_length(block)
            add_field(article, found[0], joined(block[:own]).partition(":")[2].strip())
            body += block[own:]
    return body


def _wrapped_length(block: Lines) -> int:
    """How many lines a label's value takes. A line that stops short of the margin ends it."""
    for index in range(1, len(block)):
        if not 76 <= len(block[index - 1].text) + len(block[index].text.split()[0]) + 1 <= 120:
            return index
    return len(block)


def _read_closing_labels(article: Article, blocks: list[Lines]) -> None:
    name = "notes"
    for block in blocks:
        text = joined(block)
        if found := nexis_field(block[0].text):
            name, text = found[0], text.partition(":")[2].strip()
        elif any(COPYRIGHT.match(line.text) for line in block):
            name = "copyright"
        elif name not in ("caption", "lead"):
            name = "notes"
        add_field(article, name, text)


LAYOUT = Layout("LexisNexis", _split, _parse, lambda text: _name(text) == "load_date", _stated_count)
