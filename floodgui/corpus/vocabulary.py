"""Choosing the terms that topic models work with."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from floodgui.arrays import Flags, Integers
from floodgui.corpus.forms import Form, commonest
from floodgui.corpus.hashing import Numbering, with_room, word_prints
from floodgui.corpus.keywords import Keyword
from floodgui.corpus.languages import stop_words
from floodgui.corpus.preparation import Preparation
from floodgui.corpus.terms import FormFinder, TermRule
from floodgui.corpus.tokens import Blocks, Lexicon, WordTable
from floodgui.corpus.words import fold, split_words, tidy
from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.progress import Progress

_FEWEST_TERMS = 10


@dataclass(frozen=True)
class Vocabulary:
    terms: tuple[str, ...]
    """The ordinary terms, then those of the ticked forms."""
    keywords: tuple[str, ...]
    keyword_terms: tuple[tuple[int, ...], ...]
    forms: tuple[str, ...]
    form_terms: tuple[int, ...]
    """The term of each form. No other word counts for these terms."""
    term_keys: tuple[str, ...]
    """The folded lemma of each ordinary term."""
    rule: TermRule


def _folded_words(entries: Iterable[str]) -> set[str]:
    return {fold(word) for entry in entries for word in split_words(entry)}


def _term_rule(language: str, preparation: Preparation) -> TermRule:
    # An entry such as "don't" stands for both its words, but "no-one" must not take "one" with it.
    listed = _folded_words(word for word in stop_words(language) if "-" not in word)
    stopped = listed - _folded_words(preparation.removed_stop_words)
    stopped |= _folded_words(preparation.added_stop_words)
    return TermRule(language, preparation.lemmatise, tuple(sorted(stopped)))


class _Census:
    """Counts in how many articles each possible term occurs, and how often each of its spellings does."""

    def __init__(self, blocks: Blocks, lexicon: Lexicon, rule: TermRule, form_keys: Sequence[str]) -> None:
        self._lexicon = lexicon
        self.candidates = Numbering()
        self._candidate_of = WordTable(lexicon.words, np.int32, rule.columns(lexicon, self.candidates.number))
        self._uses = np.zeros(len(lexicon.words), np.int64)
        self.articles = 0
        spread = np.zeros(0, np.int64)
        finder = FormFinder(form_keys, lexicon)
        for block in blocks():
            columns = self._candidate_of[block.tokens]
            positions = np.flatnonzero((columns >= 0) & ~finder.find(block).covered)
            counts = block.count(positions, columns[positions], self.candidates.count)
            spread = with_room(spread, self.candidates.count)
            np.add.at(spread, counts.indices, 1)
            np.add.at(self._uses, block.tokens[positions], 1)
            self.articles += len(block.rows)
        self.spread = spread[: self.candidates.count]

    def spellings(self, chosen: Integers) -> list[dict[str, int]]:
        """How each chosen candidate is spelt."""
        ids = np.flatnonzero(self._uses)
        ids = ids[np.isin(self._candidate_of[ids], chosen)]
        uses: dict[int, dict[str, int]] = defaultdict(dict)
        for candidate, word, count in zip(
            self._candidate_of[ids].tolist(), self._lexicon.spell(ids), self._uses[ids].tolist(), strict=True
        ):
            uses[candidate][word] = count
        return list(uses.values())


def _stopped_lemmas(census: _Census, rule: TermRule, preparation: Preparation) -> Flags:
    """A stop word takes its inflections with it, unless the user has asked for one of them."""
    wanted = {fold(rule.base(word)) for word in _folded_words(preparation.removed_stop_words)}
    return np.isin(census.candidates.prints, word_prints(sorted(set(rule.stop_words) - wanted)))


def _prune(census: _Census, rule: TermRule, preparation: Preparation) -> Integers:
    least = max(1, preparation.least_articles(census.articles))
    in_range = (census.spread >= least) & (census.spread <= preparation.max_share * census.articles)
    kept = np.flatnonzero(in_range & ~_stopped_lemmas(census, rule, preparation))
    kept = kept[np.lexsort((census.candidates.prints[kept], -census.spread[kept]))][: preparation.max_terms]
    if len(kept) < _FEWEST_TERMS:
        message = tr(
            "Too few words are left to find topics in (words: {words}, articles: {articles}). "
            "Add more articles, check that the right column is used as the text, "
            "or loosen the limits on rare and common words."
        )
        raise UserError(message.format(words=number(len(kept)), articles=number(census.articles)))
    return kept


def _key_and_name(spellings: dict[str, int], rule: TermRule) -> tuple[str, str]:
    """A term is shown as its lemma only where that occurs, since the lemmatiser makes up a few."""
    key = fold(rule.base(next(iter(spellings))))
    as_lemma = {word: uses for word, uses in spellings.items() if fold(word) == key}
    return key, tidy(commonest(as_lemma or spellings))


def _form_terms(forms: Sequence[Form], rule: TermRule) -> dict[str, str]:
    """The term of each form's key. Inflections share one, named after one of them."""
    families: dict[str, list[Form]] = defaultdict(list)
    for form in forms:
        families[" ".join(fold(rule.base(word)) for word in form.text.split(" "))].append(form)
    terms = {}
    for base, family in families.items():
        head = min(family, key=lambda form: (form.key != base, len(form.key), form.key))
        terms.update({form.key: head.text for form in family})
    return terms


def build_vocabulary(
    blocks: Blocks,
    lexicon: Lexicon,
    keywords: Sequence[Keyword],
    ticked_forms: Sequence[Form],
    language: str,
    preparation: Preparation,
    progress: Progress,
) -> Vocabulary:
    """The blocks, which report their own progress, are read once. Progress covers the short rest."""
    rule = _term_rule(language, preparation)
    form_keys = tuple(form.key for form in ticked_forms)
    census = _Census(blocks, lexicon, rule, form_keys)
    progress(0, tr("Choosing the words for the topics"))
    form_terms = _form_terms(ticked_forms, rule)
    names = dict(_key_and_name(uses, rule) for uses in census.spellings(_prune(census, rule, preparation)))
    progress(1)
    term_keys = tuple(sorted(names))
    columns = {term: n for n, term in enumerate(sorted(set(form_terms.values())), len(term_keys))}
    keyword_terms = tuple(
        tuple(sorted({columns[form_terms[form.key]] for form in ticked_forms if keyword in form.keywords}))
        for keyword in range(len(keywords))
    )
    return Vocabulary(
        terms=(*(names[key] for key in term_keys), *columns),
        keywords=tuple(keyword.text for keyword in keywords),
        keyword_terms=keyword_terms,
        forms=form_keys,
        form_terms=tuple(columns[form_terms[key]] for key in form_keys),
        term_keys=term_keys,
        rule=rule,
    )
