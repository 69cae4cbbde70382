"""LexisNexis before Nexis Uni: "1 of 49 DOCUMENTS", source, date, title, labels, text, labels."""

import re

from floodgui.articles import Article
from floodgui.importing.dates import parse_date
from floodgui.importing.documents.lines import Line, Lines, cut, first_index, joined, positions, unwrap
from floodgui.importing.vendors.layout import Layout, NotAnArticle
from floodgui.importing.vendors.nexis_fields import (
    is_boilerplate,
    nexis_field,
    starts_with_date,
    tidy_fields,
)
from floodgui.importing.vendors.parts import COPYRIGHT, add_field, set_date, set_text

_SEPARATOR = re.compile(
    r"(?i)(?:FOCUS - )?\d+ (?:of|von|van|de|sur) \d+ DO[CK]UMENT(?:S|EN?|OS)?"
    r"|Do[ck]umento? \d+ (?:von|de|van|of|di) \d+"
)
_REQUEST = re.compile(r"(?:Download Request|Print Request|Ausgabeauftrag|Printopdracht):")
_COVER_END = re.compile(r"(?:Project ID|Projekt-ID|Source|Combined Source|Quelle|Bron):")
_ERROR = re.compile(r"(?i)we are sorry|error in this document|Fehler in diesem Dokument")
_PARTIAL_DATE = re.compile(
    r"(?i)(?:(?:j[aä]n|f[eé][bv]|m[aä][ryi]|a[pv]r|ju[nli]|a[uo][gû]|sep|o[ck]t|nov|d[eé][cz]|spring|summer|autumn|fall|"
    r"winter|früh|sommer|herbst)[^\W\d]{0,7}[.,]?[ /]){1,2}(?:19|20)\d\d"
)
_EDITION = re.compile(r"(?i).{0,40}\b(?:edition|édition|edición|ausgabe)\b.{0,30}")
_CLOSING = ("load_date", "language", "source_type")
_CENTRED = 6
_LONGEST_HEAD = 8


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
    if len(lines) < 6 and _ERROR.search(joined(lines)) and not positions(lines, _name):
        raise NotAnArticle.notice(lines)
    article = Article()
    spaced = any(line.opens for line in lines[1:])
    starts = [index for index, line in enumerate(lines) if line.opens or not spaced or _name(line.text)]
    blocks = _read_head(article, cut(lines, [0, *starts]))
    closing = _closing_start(blocks)
    body = _read_opening_labels(article, blocks[:closing])
    _read_closing_labels(article, blocks[closing:])
    set_text(article, (line.text for line in unwrap(body) if not is_boilerplate(line.text)))
    article.title = article.fields.pop("title", article.title)
    tidy_fields(article)
    return article


def _read_head(article: Article, blocks: list[Lines]) -> list[Lines]:
    """Take source, date and title from the blocks before the first label. Returns the blocks that remain."""
    labels = next((index for index, block in enumerate(blocks) if _name(block[0].text)), len(blocks))
    size = min(labels, _LONGEST_HEAD)
    head = _without_copyright(article, blocks[:size])
    if not head:
        return blocks[size:]
    date_line = first_index(head[0], _is_date)
    if date_line is not None:  # no empty line after the source
        head[:1] = head[0][:date_line], head[0][date_line:]
    article.source = joined(head.pop(0))
    date = _date_block(head)
    if date is not None:
        set_date(article, head[date][0].text)
        add_field(article, "edition", joined([x for x in head[date][1:] if not re.match(r"\d\d?:", x.text)]))
    # With no label before it, a lone paragraph above the closing labels is the text of an untitled item.
    untitled = labels < len(blocks) and _name(blocks[labels][0].text) in _CLOSING
    text: list[Lines] = []
    for index, block in enumerate(head):
        repeats_date = str(parse_date(block[0].text)) == article.date
        if index == date or (repeats_date and not text):
            continue
        if not article.title and block is not head[-1] and _EDITION.fullmatch(joined(block)):
            add_field(article, "edition", joined(block))
        elif not article.title and (_is_centred(block) or block[0].text.startswith("http")):
            add_field(article, "notes", joined(block))
        elif not article.title and not text and not (untitled and block is head[-1]):
            article.title = joined(block)
        else:
            text.append(block)
    return [*text, *blocks[size:]]


def _without_copyright(article: Article, blocks: list[Lines]) -> list[Lines]:
    kept: list[Lines] = []
    for block in blocks:
        if not COPYRIGHT.match(block[0].text) or (kept and not _is_centred(block)):
            kept.append(block)
            continue
        names_source = (
            not kept and len(block) > 1 and not re.search("(?i)reserved|vorbehalten|réservés", block[-1].text)
        )
        if names_source and block[-1].text in block[0].text:
            kept.append(block[-1:])
        add_field(article, "copyright", joined(block))
    return kept


def _is_centred(block: Lines) -> bool:
    return block[-1].indent >= _CENTRED and block[-1].indent + len(block[-1].text) / 2 > 35


def _is_date(text: str) -> bool:
    return bool(parse_date(text) or _PARTIAL_DATE.fullmatch(text))


def _date_block(head: list[Lines]) -> int | None:
    """The date line may go on with an edition. Further down, such a line is more likely the headline."""
    if head and starts_with_date(head[0][0].text):
        return 0
    dated = [index for index, block in enumerate(head) if _is_date(block[0].text)]
    centred = [
        index for index, block in enumerate(head) if _is_centred(block) and starts_with_date(block[0].text)
    ]
    return min(dated + centred, default=None)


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
