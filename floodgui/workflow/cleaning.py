"""Which of a query's articles go on to be filtered, and the stories that they form."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.project.codec import fingerprint
from floodgui.project.state import Cleaning
from floodgui.workflow.catalogue import NO_KEY, Catalogue
from floodgui.workflow.outcomes import Outcome, tally
from floodgui.workflow.study import Study

FALLBACK_LANGUAGE = "de"
STANDING_DAYS = 3


@dataclass(frozen=True, eq=False)
class Selection:
    rows: Integers
    """The query's articles, ascending. The next two arrays run alongside."""
    removal: Integers
    """The Outcome of cleaning."""
    story: Integers
    """-1 where cleaning removed the whole story. Stories are numbered by date."""
    leaders: Integers
    """By story: the row of its longest article, which is read and scored for all of them."""
    sizes: Integers
    keys: Integers
    """By story: a checksum that does not depend on the order of import."""

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.leaders)

    @cached_property
    def counts(self) -> dict[Outcome, int]:
        return tally(self.removal)

    @property
    def stays(self) -> Flags:
        return self.removal == Outcome.UNDECIDED

    def position(self, row: int) -> int | None:
        position = int(self.rows.searchsorted(row))
        return position if position < len(self.rows) and self.rows.item(position) == row else None

    def story_of(self, row: int) -> int | None:
        position = self.position(row)
        return None if position is None or self.story[position] < 0 else int(self.story[position])

    def stories_of(self, rows: Integers) -> Integers:
        """-1 for an article that is in no story."""
        positions = np.minimum(np.searchsorted(self.rows, rows), len(self.rows) - 1)
        return np.where(self.rows[positions] == rows, self.story[positions], -1)

    def any_in_story(self, flags: Flags) -> Flags:
        found = np.zeros(len(self.leaders), np.bool_)
        found[self.story[flags & self.stays]] = True
        return found


def main_language(catalogue: Catalogue, rows: Integers) -> str:
    codes, counts = np.unique(catalogue.language[rows[:: len(rows) // 20_000 + 1]], return_counts=True)
    counts[codes == b""] = 0
    return codes[counts.argmax()].decode() if counts.any() else FALLBACK_LANGUAGE


def select(
    study: Study,
    query: int,
    files: tuple[int, ...],
    cleaning: Cleaning,
    language: str,
    has_keyword: Flags,
    progress: Progress,
) -> Selection:
    catalogue = study.index.catalogue
    rows = study.project.articles.rows_of(files)
    removal = np.zeros(len(rows), np.uint8)
    if cleaning.require_keyword:
        removal[~has_keyword] = Outcome.NO_KEYWORD
    for outcome, applies in _limits(catalogue, rows, cleaning, language):
        removal[applies & (removal == Outcome.UNDECIDED)] = outcome
    if cleaning.drop_duplicates:
        # Last, so that the copy which stays is one that meets the limits.
        passed = np.flatnonzero(removal == Outcome.UNDECIDED)
        removal[passed[_duplicates(study, rows[passed])]] = Outcome.DUPLICATE
    if cleaning.group_reprints and len(rows):
        groups = study.remember_on_disk(
            "reprints", query, files, np.ndarray, lambda: _reprint_groups(study, rows, progress)
        )
    else:
        groups = np.arange(len(rows))
    return _with_stories(catalogue, rows, removal, groups)


def _limits(
    catalogue: Catalogue, rows: Integers, cleaning: Cleaning, language: str
) -> Iterator[tuple[Outcome, Flags]]:
    """An article whose date or language is unknown breaks no limit on it."""
    if cleaning.require_text:
        yield Outcome.NO_TEXT, ~catalogue.has_text[rows]
    if cleaning.min_words is not None:
        yield Outcome.TOO_SHORT, catalogue.words[rows] < cleaning.min_words
    if cleaning.max_words is not None:
        yield Outcome.TOO_LONG, catalogue.words[rows] > cleaning.max_words
    if cleaning.first_date:
        yield Outcome.OUT_OF_PERIOD, catalogue.day[rows] < np.datetime64(cleaning.first_date)
    if cleaning.last_date:
        yield Outcome.OUT_OF_PERIOD, catalogue.day[rows] > np.datetime64(cleaning.last_date)
    if excluded := set(cleaning.excluded_sources):
        is_excluded = np.array([source in excluded for source in catalogue.sources], np.bool_)
        yield Outcome.EXCLUDED_SOURCE, is_excluded[catalogue.source[rows]]
    if cleaning.require_language:
        detected = catalogue.language[rows]
        yield Outcome.OTHER_LANGUAGE, (detected != b"") & (detected != language.encode())


def _duplicates(study: Study, rows: Integers) -> Flags:
    """Of each set of duplicates the longest stays, and among equals the one with the lowest own id."""
    catalogue = study.index.catalogue
    is_duplicate = np.zeros(len(rows), np.bool_)
    for keys in catalogue.duplicate_keys[rows].T:
        keyed = np.flatnonzero((keys != NO_KEY) & ~is_duplicate)
        _, group, sizes = np.unique(keys[keyed], return_inverse=True, return_counts=True)
        repeated = keyed[sizes[group] > 1]
        best: dict[int, tuple[int, int, str, int, int]] = {}
        identities = study.project.articles.identities(rows[repeated])
        for position, (own_id, content) in zip(repeated.tolist(), identities, strict=True):
            rank = (-int(catalogue.words[rows[position]]), len(own_id), own_id, content, position)
            best[keys[position]] = min(rank, best.get(keys[position], rank))
        is_duplicate[repeated] = True
        is_duplicate[[rank[-1] for rank in best.values()]] = False
    return is_duplicate


def _reprint_groups(study: Study, rows: Integers, progress: Progress) -> Integers:
    from floodgui.corpus.reprints import group_stories

    progress = part(progress, 0, 1, tr("Looking for reprints"))
    groups = group_stories(study.index.signatures(rows, part(progress, 0, 0.2)), part(progress, 0.2, 1))
    return _without_standing_texts(study.index.catalogue, rows, groups)


def _without_standing_texts(catalogue: Catalogue, rows: Integers, groups: Integers) -> Integers:
    """What only one source prints, day after day, is a notice under changing headlines, and no story."""
    named = np.array([bool(source) for source in catalogue.sources])[catalogue.source[rows]]
    members = np.flatnonzero((np.bincount(groups)[groups] >= STANDING_DAYS) & named)
    if not len(members):
        return groups
    import pandas as pd

    table = pd.DataFrame({"source": catalogue.source[rows[members]], "day": catalogue.day[rows[members]]})
    distinct = table.groupby(groups[members]).transform("nunique")
    standing = members[((distinct["source"] == 1) & (distinct["day"] >= STANDING_DAYS)).to_numpy()]
    separated = groups.copy()
    separated[standing] = (
        groups.max() + 1 + np.unique(catalogue.content_key[rows[standing]], return_inverse=True)[1]
    )
    return separated


def _with_stories(catalogue: Catalogue, rows: Integers, removal: Integers, groups: Integers) -> Selection:
    content = catalogue.content_key[rows]
    staying = np.flatnonzero(removal == Outcome.UNDECIDED)
    ranked = staying[np.lexsort((content[staying], -catalogue.words[rows[staying]], groups[staying]))]
    _, firsts, sizes = np.unique(groups[ranked], return_index=True, return_counts=True)
    leaders = ranked[firsts]
    by_date = np.lexsort((content[leaders], catalogue.day[rows[leaders]]))
    leaders, sizes = leaders[by_date], sizes[by_date]

    group_count = groups.max(initial=-1) + 1
    story_of_group = np.full(group_count, -1, np.int32)
    story_of_group[groups[leaders]] = np.arange(len(leaders))
    # Over removed articles too, so that a change of limits does not reshuffle random samples.
    key_of_group = np.full(group_count, np.iinfo(np.int64).max)
    np.minimum.at(key_of_group, groups, content)
    return Selection(
        rows, removal, story_of_group[groups], rows[leaders], sizes, key_of_group[groups[leaders]]
    )
