"""Factiva: headline, word count, date, source, copyright, text, "Document" and a 25-character number."""

import re

from floodgui.articles import Article
from floodgui.importing.documents.html import start_of
from floodgui.importing.documents.lines import BOLD, Line, Lines, cut, first_index, joined, positions, unwrap
from floodgui.importing.vendors.layout import Layout
from floodgui.importing.vendors.parts import (
    COPYRIGHT,
    LONGEST_HEADLINE,
    WORD_COUNT,
    add_field,
    byline,
    is_name,
    label_table,
    set_date,
    set_id,
    set_text,
)

_NUMBER = re.compile(r"(?:AN )?(?:Do[ck]umento?|Документ|文書|文件) ((?=\w*\d{6})[A-Za-z0-9]{25})")
_PAGE_FOOTER = re.compile(r"(?:\w+ \d+ \w+ \d+ )?© \d{4} Factiva, Inc\..*")
_SUMMARY = re.compile(r"Search Summary|Zusammenfassung der Suche|(?:Synthèse|Résumé) de la recherche")
_BEFORE_ARTICLES = re.compile(
    r"^(?:Dow Jones|Factiva|Dow Jones Factiva)$|\.{5} ?\d+$"
    r"|^(?:Timestamp|Zeitstempel|Results Found|Gefundene Ergebnisse) \d"
)
_LANGUAGE = re.compile(
    r"English|German|French|Spanish|Italian|Dutch|Portuguese|Deutsch|Englisch|Französisch|Spanisch|Italienisch|"
    r"Français|Anglais|Allemand|Español|Italiano|Nederlands"
)
_PUBLISHER = re.compile(r"(?i)\b(?:GmbH|AG|KG|SE|Ltd|Limited|Inc|LLC|PLC|Pty|Company|S\.?A|Agence)\b|verlag")
_LINK_ADDRESS = re.compile(r" ?\[(?:https?://|mailto:|javascript:)[^\[\]]*\]")
_CODES = label_table(
    title="HD", date="PD", time="ET", source="SN", source_code="SC", section="SE|CLM", page="PG", length="WC",
    language="LA", copyright="CY", body="LP|TD", author="BY|CR", edition="ED|NGC|GC|VOL", caption="ART",
    subject="NS", location="RE", company="CO", industry="IN", publisher="PUB", notes="RF|CT|CX|IPC|IPD",
)  # fmt: skip


def _word_counts(lines: Lines) -> list[int]:
    """Where a word count stands above a date, which only a record's head has."""
    return [
        index
        for index in positions(lines[:-1], lambda text: WORD_COUNT.fullmatch(text.removeprefix("WC ")))
        if re.fullmatch(r"(?:PD )?\S.{0,24}\d{4}.{0,8}|\d{4}.{4,10}", lines[index + 1].text)
    ]


def _split(lines: Lines) -> list[Lines]:
    if not positions(lines, _NUMBER.fullmatch):
        return []
    lines = [line for line in lines if not _PAGE_FOOTER.fullmatch(line.text)]
    records = cut(lines, [0, *(index + 1 for index in positions(lines, _NUMBER.fullmatch))])
    if not _NUMBER.fullmatch(records[-1][-1].text):
        rest = records.pop()
        rest = rest[: first_index(rest, _SUMMARY.match)]
        if _word_counts(rest) or any(len(line.text) > LONGEST_HEADLINE for line in rest):
            records.append(rest)
    for index, record in enumerate(records):
        starts = [at for at, line in enumerate(record) if start_of("article") in line.styles]
        counts = _word_counts(record)
        if starts:
            records[index] = record[starts[0] :]
        elif counts and counts[0] > 1:
            records[index] = record[_head_start(record[: counts[0]], is_first=index == 0) :]
    return records if any(map(_word_counts, records)) or len(records) > 1 else []


def _head_start(lines: Lines, is_first: bool) -> int:
    """Skip a cover, a table of contents, the site's menu, or the summary that ends an earlier download."""
    start = max(positions(lines, _BEFORE_ARTICLES.search), default=-1) + 1
    if is_first and len(lines) - start > 4:
        bold = [index for index in range(len(lines))[-3:] if BOLD in lines[index].styles]
        return bold[0] if bold else len(lines) - 2
    return start


def _parse(lines: Lines) -> Article:
    article = Article()
    if number := _NUMBER.fullmatch(lines[-1].text):
        set_id(article, number[1])
        lines = lines[:-1]
    indexed = {"PD", "SN"} <= {line.text.partition(" ")[0] for line in lines[:30]}
    body = _read_indexed(article, lines) if indexed else _read_full(article, lines)
    article.title = re.sub(r"^\d+\) ", "", article.title)  # the headline's place in the list of hits
    set_text(article, (_LINK_ADDRESS.sub("", line.text) for line in unwrap(body)))
    return article


def _read_indexed(article: Article, lines: Lines) -> list[Line]:
    body: list[Line] = []
    name = "notes"
    for line in lines:
        code, _, value = line.text.partition(" ")
        # In the text, "IN THE END" starts a paragraph and not the list of industries.
        is_code = (
            "index" in line.styles
            or name != "body"
            or code in ("TD", "PUB")
            or not value
            or " : " in value[:16]
        )
        if code in _CODES and is_code:
            name = _CODES[code]
        else:
            value = "" if line.text == "AN" else line.text
        if name != "body":
            add_field(article, name, value)
        elif value:
            body.append(line if value == line.text else Line(value))
    article.title = article.fields.pop("title", "").replace("\n", " ")
    article.source = article.fields.pop("source", "")
    set_date(article, article.fields.pop("date", ""))
    return body


def _read_full(article: Article, lines: Lines) -> Lines:
    counts = _word_counts(lines)
    if not counts:
        article.title = joined(lines[:1])
        return lines[1:]
    at = counts[0]
    _read_headline(article, lines[:at])
    article.fields["length"] = lines[at].text
    set_date(article, lines[at + 1].text)
    rest = lines[at + 2 :]
    if rest and re.match(r"\d\d?:\d\d", rest[0].text):
        article.fields["time"], rest = rest[0].text, rest[1:]
    article.source = joined(rest[:1])
    add_field(article, "source_code", joined(rest[1:2]))
    body = list(rest[2 + _read_details(article, rest[2:12]) :])
    if body and "articleparagraph" not in body[-1].styles and len(body[-1].text) < 90:
        last = body[-1].text
        if last.startswith("Released: ") or (len(body) > 1 and _is_publisher(article, body)):
            add_field(article, "notes" if last.startswith("Released: ") else "publisher", body.pop().text)
    return body


def _is_publisher(article: Article, body: Lines) -> bool:
    text = body[-1].text
    if "articleparagraph" in body[0].styles:
        return not text.endswith((".", "!", "?")) or bool(_PUBLISHER.search(text))
    named = text in article.fields.get("copyright", "") or _PUBLISHER.search(text)
    return bool(named) and sum(word.islower() for word in text.split()) <= 1


def _read_headline(article: Article, lines: Lines) -> None:
    marked = [line for line in lines if any(style.endswith("headline") for style in line.styles)]
    authors = [line for line in lines if "author" in line.styles]
    title = marked or [line for line in lines if BOLD in line.styles]
    if not title:
        if len(lines) > 1 and (
            byline(lines[-1].text) or (is_name(lines[-1].text) and len(lines[-2].text.split()) > 2)
        ):
            authors = [lines[-1]]
        title = sorted(lines[: len(lines) - len(authors)][:2], key=lambda line: len(line.text))[-1:]
    article.title = joined(title)
    name = "section"
    for line in lines:
        if line in title:
            name = "lead"
        elif (
            line in authors
            or byline(line.text)
            or (name == "lead" and not marked and len(line.text) < 60 and line is lines[-1])
        ):
            add_field(article, "author", byline(line.text) or line.text)
        else:
            add_field(article, name if len(line.text) < 80 else "lead", line.text)


def _read_details(article: Article, lines: Lines) -> int:
    """Edition, page, language and copyright. Returns how many lines they take."""
    language = first_index(lines, _LANGUAGE.fullmatch)
    rights = first_index(lines, COPYRIGHT.search)
    end = next((index for index, line in enumerate(lines) if "articleparagraph" in line.styles), None)
    if language is not None and rights != language + 1:
        rights = None
    if end is None:
        end = 1 + (rights if rights is not None else language if language is not None else -1)
    for index, line in enumerate(lines[:end]):
        if index == language:
            name = "language"
        elif index == rights or (language is not None and index > language):
            name = "copyright"
        else:
            name = "page" if re.fullmatch(r"[A-Z]{0,3}\d{1,3}(?:[-,] ?\d+)?", line.text) else "edition"
        add_field(article, name, line.text)
    return end


LAYOUT = Layout("Factiva", _split, _parse, WORD_COUNT.fullmatch)
