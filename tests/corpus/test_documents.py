import numpy as np
import pytest

from floodgui.corpus.documents import Encoder, stack
from floodgui.corpus.forms import find_forms
from floodgui.corpus.keywords import parse_query
from floodgui.corpus.preparation import Preparation
from floodgui.corpus.tokens import Lexicon
from floodgui.corpus.vocabulary import build_vocabulary
from floodgui.errors import UserError
from floodgui.progress import silent
from tests.benchmarks.datasets import SETS, load, prepare
from tests.corpus.support import read

RIVER = "Die Zeitung: 12 Deiche und ein Deich, Häuser, Keller, Pumpe, Pegel und Regen."
MATCH = "Die Zeitung sagte: Trainer, Stadion, Ball, Torwart, Elfmeter, Sieg."
TEXTS = [RIVER, RIVER, MATCH, MATCH]


class Corpus:
    def __init__(self, texts, query="Flut*", unticked=(), **settings):
        block, self.lexicon = read(texts)
        keywords = parse_query(query).keywords
        forms = find_forms(keywords, lambda: [block], self.lexicon, "de", silent).forms
        ticked = [form for form in forms if form.key not in unticked]
        self.vocabulary = build_vocabulary(
            lambda: [block], self.lexicon, keywords, ticked, "de", Preparation(**settings), silent
        )

    def encode(self, texts, titles=None):
        encoder = Encoder(self.vocabulary, self.lexicon)
        return encoder.encode(read(texts, titles, self.lexicon)[0])

    def terms(self, text, matrix="counts"):
        row = getattr(self.encode([text]), matrix).toarray()[0]
        return {self.vocabulary.terms[column]: row[column] for column in np.flatnonzero(row)}

    def keyword_terms(self):
        return [[self.vocabulary.terms[n] for n in terms] for terms in self.vocabulary.keyword_terms]


def test_lemmas_merge_and_stop_words_numbers_rare_and_common_words_go():
    text = RIVER + " Sandsack"
    counts = {"Deich": 2, "Häuser": 1, "Keller": 1, "Pumpe": 1, "Pegel": 1, "Regen": 1}
    assert Corpus([text, *TEXTS[1:]]).terms(text) == counts


def test_without_lemmas_inflections_stay_apart():
    assert Corpus(TEXTS, lemmatise=False).terms("Deiche DEICH Deichen") == {"Deiche": 1, "Deich": 1}


def test_stop_words_can_be_added_and_removed():
    corpus = Corpus(TEXTS, added_stop_words=("HAUS", "Pegel"), removed_stop_words=("Und",))
    assert corpus.terms("Häuser und Pegel") == {"und": 1}


def test_limits_can_be_set():
    assert "Zeitung" in Corpus(TEXTS, max_share=1).vocabulary.terms
    assert "Sandsack" in Corpus([*TEXTS, "Sandsack"], min_articles=1).vocabulary.terms
    terms = Corpus([*TEXTS, "Sieg", ""], max_terms=10).vocabulary.terms
    assert len(terms) == 10
    assert "Sieg" in terms


def test_automatic_pruning_grows_with_the_corpus():
    assert [Preparation().least_articles(articles) for articles in (0, 50, 1000, 20_000)] == [2, 2, 3, 5]


def test_keywords_survive_pruning_and_stop_words():
    corpus = Corpus([*TEXTS, "Flutwelle"], "Flut*, Zeitung, die, Hagel", added_stop_words=("Flutwelle",))
    assert corpus.keyword_terms() == [["Flutwelle"], ["Zeitung"], ["Die"], []]


def test_ticked_inflections_share_a_term_and_unticked_ones_stay_out_of_it():
    text = "Sturm Stürme Sturms"
    corpus = Corpus([*TEXTS, text, text], "Sturm", unticked={"stürme"})
    assert corpus.keyword_terms() == [["Sturm"]]
    assert corpus.terms(text) == {"Sturm": 2, "Stürme": 1}


def test_a_phrase_is_one_term():
    text = "Extremer Regen, extremen Regen und nur Regen"
    corpus = Corpus([*TEXTS, text, "", ""], '"extremer Regen"')
    assert corpus.terms(text) == {corpus.keyword_terms()[0][0]: 2, "Regen": 1}


def test_later_articles_may_bring_new_words():
    corpus = Corpus([*TEXTS, "Flut"])
    assert corpus.terms("FLUT an den Deichen, Haus, Hubschrauber") == {"Flut": 1, "Deich": 1, "Häuser": 1}


def test_passages_reach_twenty_words_but_not_the_next_article():
    corpus = Corpus([*TEXTS, "Flut"])
    gap = " und" * 19
    near = corpus.terms(f"Ball Pegel{gap} Flut{gap} Keller Sieg", "passages")
    assert near == {"Pegel": 1, "Flut": 1, "Keller": 1}
    assert corpus.encode(["Pegel", "Flut", "Pegel"]).passages.sum(axis=1).tolist() == [0, 1, 0]


def test_documents_can_be_taken_apart_and_stacked():
    documents = Corpus([*TEXTS, "Flut"]).encode(["Pegel Flut", "Flut", ""], ["Flut", "", ""])
    turned = stack([documents.take(np.array([2])), documents.take(np.array([1, 0]))])
    assert len(turned) == 3
    assert turned.rows.tolist() == [2, 1, 0]
    assert turned.in_title.tolist() == [False, False, True]
    assert turned.lengths.tolist() == [0, 1, 3]
    assert turned.forms.toarray().tolist() == [[0], [1], [2]]
    assert turned.counts.dtype == np.float32


def test_a_block_without_articles():
    assert len(Corpus(TEXTS).encode([])) == 0


def test_the_vocabulary_depends_on_neither_order_nor_lexicon():
    texts = [*TEXTS, "FLUT PEGEL PEGEL", "Flut Fluten"]
    corpus = Corpus(texts, max_terms=11)
    assert corpus.vocabulary == Corpus(texts[::-1], max_terms=11).vocabulary
    before = corpus.terms(RIVER + " Fluten")
    corpus.lexicon = Lexicon(["ganz", "andere", "Wörter"])
    assert corpus.terms(RIVER + " Fluten") == before


@pytest.mark.parametrize("texts", [[], [""], [RIVER], ["Flut 1", "Flut 2"] * 20])
def test_too_few_words_are_refused(texts):
    with pytest.raises(UserError, match="Add more articles"):
        Corpus(texts)


@pytest.mark.parametrize("name", SETS)
def test_fifty_real_articles_give_a_usable_vocabulary(shared, name):
    news = load(shared, name)
    documents, vocabulary = prepare(news.titles[:50], news.texts[:50], news.keywords, news.language)
    assert len(set(vocabulary.terms)) == len(vocabulary.terms) > 500
    stems = [keyword.strip("*") for keyword in vocabulary.keywords]
    articles = [f"{title} {text}".lower() for title, text in zip(news.titles, news.texts, strict=True)]
    has_stem = [any(stem in article for stem in stems) for article in articles[:50]]
    assert (documents.forms.sum(axis=1) > 0).tolist() == has_stem
