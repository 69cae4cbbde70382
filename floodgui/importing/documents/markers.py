"""Lines that recur once an article: noticing them, and splitting an unknown layout at them."""

import re
from collections import Counter, defaultdict
from itertools import accumulate, pairwise
from statistics import median

from floodgui.articles import Article
from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing.dates import find_date, parse_date
from floodgui.importing.documents.lines import PAGE_EDGE, Lines, cut, joined, positions
from floodgui.importing.documents.plain import parse_plain, plain_field, read_citation
from floodgui.importing.vendors.layout import Layout
from floodgui.importing.vendors.parts import COPYRIGHT, LONGEST_HEADLINE, RULE, WORD_COUNT, add_field

_DATE = "\ufdd0"
_CITATION = f"… {_DATE}"
_LABEL = re.compile(r"[^\W\d][^:\ufdd0]{0,40}:(?!/)")
_RECORD_WORD = re.compile(
    r"\b(?:do[ck]ument(?:s|en?|nummer)?|dok|doc|artikel(?:s|nummer)?|"
    r"article|record|item|treffer|beitrag|meldung|result|id|ende?|"
    r"permalink|length|länge|load-date)\b"
)
_INSIDE_ARTICLES = re.compile(
    r"\W*(?:fotos?|photos?|bild\w*|image|grafik|abb\w*|fig\w*|tab\w*|video|anzeige|werbung|advertisement|"
    r"lesen sie|mehr zum|read more|related|update)\b"
)
_FEWEST_WORDS = 8
_FEWEST_WORDS_UNMARKED = 40


def shape(text: str) -> str:
    """What lines "like this one" have in common: not their numbers, dates, spacing or a label's value."""
    text = " ".join(text.split())[:LONGEST_HEADLINE]
    if not any(character.isalpha() for character in text) and not any(map(str.isdigit, text)):
        return "".join(dict.fromkeys(text.replace(" ", ""))) + "…" * (len(text) > 5)
    if found := find_date(text) if re.search(r"\d\d", text) else None:
        if parse_date(text):
            return _DATE
        before = text[: found.start].rstrip()
        if not _LABEL.match(before) and read_citation(Article(), text):
            return _CITATION  # whichever source it names
        text = f"{before} {_DATE} {text[found.end :]}"
    text = " ".join(
        "0" if re.search(r"\d", word) else word for word in re.findall(r"[\w-]+|\S", text.lower())
    )
    text = re.sub(r"(\W)(?: ?\1)+", r"\1", text)
    label = _LABEL.match(text)
    return label[0] if label else re.sub(r"0(?: \W 0| 0)+", "0", text)


def repeated_marker(lines: Lines) -> str | None:
    """A line whose like recurs as record markers do, if there is one."""
    places = defaultdict(list)
    for index, line in enumerate(lines):
        if len(line.text) <= 120 or RULE.fullmatch(line.text):
            places[shape(line.text)].append(index)
    words = _words_before(lines)
    for key, indices in places.items():
        if len(indices) > 1 and _marks_records(
            key, [lines[index] for index in indices], _gaps(words, indices)
        ):
            return lines[indices[0]].text
        if len(indices) == 1 and RULE.fullmatch(lines[indices[0]].text) and _divides_two(lines, indices[0]):
            return lines[indices[0]].text
    return None


def _divides_two(lines: Lines, rule: int) -> bool:
    return all(parse_plain(half).date for half in (lines[:rule], lines[rule + 1 :]))


def _words_before(lines: Lines) -> list[int]:
    return [0, *accumulate(line.text.count(" ") + 1 for line in lines)]


def _gaps(words: list[int], indices: list[int]) -> list[int]:
    """The words before the first marker, between the markers, and after the last."""
    return [words[end] - words[start + 1] for start, end in pairwise([-1, *indices, len(words) - 1])]


def _marks_records(key: str, markers: Lines, gaps: list[int]) -> bool:
    text = markers[0].text
    between = median(gaps[1:-1])
    running_head = all(PAGE_EDGE in line.styles for line in markers) and (
        len({re.sub(r"\d+ ?/ ?\d+$|^\W*\d+\W*$", "", line.text) for line in markers}) == 1
    )
    if (
        between < _FEWEST_WORDS
        or _INSIDE_ARTICLES.match(key)
        or (running_head and not _RECORD_WORD.search(key))
    ):
        return False
    if RULE.fullmatch(text):
        return sum(gap >= 2 * _FEWEST_WORDS for gap in gaps) > 1
    field = plain_field(text)
    is_label = key.endswith(":")
    short = len(key.split()) <= 8 and not (text.endswith(".") and not is_label)
    if key in (_DATE, _CITATION) or WORD_COUNT.fullmatch(text) or (short and _RECORD_WORD.search(key)):
        return True
    # One article can credit two charts with "Source:", or two photographs with a copyright line.
    at_an_end = min(gaps[0], gaps[-1]) < _FEWEST_WORDS_UNMARKED
    if field:
        return at_an_end and (field[0] != "source" or len(markers) > 2 or bool(find_date(text)))
    if COPYRIGHT.match(text):
        return gaps[-1] < _FEWEST_WORDS and between >= _FEWEST_WORDS_UNMARKED
    # Speakers in an interview look like labels, and numbered steps like counters.
    spoken = is_label and not all(
        re.search(r"\d", line.text) and len(line.text.split()) <= 5 for line in markers
    )
    wordy = any(map(str.isalpha, key))
    return (
        wordy
        and short
        and not spoken
        and len(markers) > 2
        and min(gaps[0], gaps[-1]) < _FEWEST_WORDS <= between / 2
    )


def layout_like(example: str, lines: Lines) -> Layout:
    """The layout in which these lines are divided at those that are like the example."""
    key = shape(example)
    markers = positions(lines, lambda text: shape(text) == key)
    if not markers:
        raise UserError(
            tr('No line in this file is like "{line}". Choose another line to split at.').format(line=example)
        )
    marker_texts = {lines[index].text for index in markers}
    recurring = {text for text, count in Counter(line.text for line in lines).items() if count > 1}
    is_content = bool(plain_field(example)) or key in (_DATE, _CITATION) or markers == [0]

    def split(lines: Lines) -> list[Lines]:
        records = cut(lines, [0, *_record_starts(lines, markers)])
        return [record for record in records if any(map(str.isalnum, joined(record)))]

    def parse(record: Lines) -> Article:
        article = parse_plain(
            [line for line in record if is_content or line.text not in marker_texts], recurring
        )
        for text in (line.text for line in record if line.text in marker_texts and not is_content):
            if not article.date and (found := find_date(text[:LONGEST_HEADLINE])):
                article.date = found.day.isoformat()
            if any(map(str.isalnum, text)):
                add_field(article, "marker", text)
        return article

    return Layout(tr("Split at chosen lines"), split, parse)


def _record_starts(lines: Lines, markers: list[int]) -> list[int]:
    """A marker may open a record or close it, and may have a few short lines of the record beyond it."""
    if not any(map(str.isalnum, lines[markers[0]].text)):
        return markers
    gaps = _gaps(_words_before(lines), markers)
    usual = median(gaps[1:-1] or [max(gaps)])
    stretches = cut(lines, [0, *markers])[bool(markers[0]) :]
    if gaps[-1] < gaps[0] and gaps[-1] < usual / 2:
        after = [_shapes(stretch[1:6]) for stretch in stretches]
        shared = _shared_length(after)
        return [min(marker + 1 + shared, end) for marker, end in pairwise([*markers, len(lines)])]
    # Whatever stands above the first marker, such as a headline, stands above the others too.
    above = markers[0] if markers[0] <= 4 else 0
    while above and not _are_heads([stretch[1:][-above:] for stretch in stretches[:-1]], above):
        above -= 1
    return [max(marker - above, before + 1) for before, marker in pairwise([-1, *markers])]


def _shapes(lines: Lines) -> list[str]:
    return [
        "©" if COPYRIGHT.match(line.text) else "/" if line.text.startswith("http") else shape(line.text)
        for line in lines
    ]


def _shared_length(sequences: list[list[str]]) -> int:
    columns = zip(*sequences, strict=False)
    return next(
        (index for index, column in enumerate(columns) if len(set(column)) > 1), min(map(len, sequences))
    )


def _are_heads(heads: list[Lines], length: int) -> bool:
    fitting = sum(
        len(head) == length and len(head[0].text) <= LONGEST_HEADLINE and not head[0].text.endswith(".")
        for head in heads
    )
    return fitting >= 0.7 * len(heads)
