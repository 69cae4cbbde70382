"""Step 2: what the keywords match."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.i18n import tr
from floodgui.progress import Progress, part
from floodgui.project.state import QueryState
from floodgui.workflow.cleaning import Selection
from floodgui.workflow.study import Study

if TYPE_CHECKING:
    from floodgui.corpus.forms import Form, Hits
    from floodgui.corpus.keywords import Query


@dataclass(frozen=True, eq=False)
class Matches:
    """Counts are of the articles that passed cleaning."""

    query: Query
    hits: Hits
    occurrences: Integers
    articles: Integers
    ticked: Flags
    """These three have an entry for each form."""
    unticked_only: Flags
    """By story."""
    with_ticked_form: int
    without_keyword: int
    excluded: int
    """Articles in stories whose only hits are unticked forms."""

    @property
    def ticked_forms(self) -> list[Form]:
        return [form for form, is_ticked in zip(self.hits.forms, self.ticked, strict=True) if is_ticked]

    @property
    def unmatched_keywords(self) -> list[str]:
        found = np.flatnonzero(self.articles)
        matched = {keyword for form in found for keyword in self.hits.forms[form].keywords}
        return [keyword.text for number, keyword in enumerate(self.query.keywords) if number not in matched]


def find_hits(
    study: Study, query: int, state: QueryState, language: str, progress: Progress
) -> tuple[Query, Hits]:
    from floodgui.corpus.forms import Hits, find_forms
    from floodgui.corpus.keywords import parse_query

    parsed = parse_query(state.keywords)
    rows = study.project.articles.rows_of(state.files)
    scanning = part(progress, 0.3, 1, tr("Counting the keywords"))

    def compute() -> Hits:
        return find_forms(
            parsed.keywords,
            lambda: study.index.blocks(rows, scanning),
            study.index.lexicon,
            language,
            part(progress, 0, 0.3),
        )

    return parsed, study.remember_on_disk(
        "hits", query, (state.files, parsed.keywords, language), Hits, compute
    )


def count_matches(query: Query, hits: Hits, selection: Selection, unticked: tuple[str, ...]) -> Matches:
    left_out = set(unticked)
    ticked = np.array([form.key not in left_out for form in hits.forms], np.bool_)
    staying = hits.counts[selection.stays]
    has_any, has_ticked = has_keyword(hits), hits.counts @ ticked.astype(np.int32) > 0
    unticked_only = selection.any_in_story(has_any) & ~selection.any_in_story(has_ticked)
    return Matches(
        query,
        hits,
        occurrences=staying.sum(axis=0),
        articles=np.bincount(staying.indices, minlength=len(ticked)),
        ticked=ticked,
        unticked_only=unticked_only,
        excluded=int(selection.sizes[unticked_only].sum()),
        with_ticked_form=int((has_ticked & selection.stays).sum()),
        without_keyword=int((~has_any & selection.stays).sum()),
    )


def has_keyword(hits: Hits) -> Flags:
    return np.diff(hits.counts.indptr) > 0


def keyword_warnings(matches: Matches) -> list[str]:
    unmatched = matches.unmatched_keywords
    named = (
        [tr("Found in no article: {keywords}.").format(keywords=", ".join(unmatched))] if unmatched else []
    )
    return [*matches.query.notes, *named]
