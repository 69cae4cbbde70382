import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from floodgui.corpus.tokens import Lexicon, tokenise
from floodgui.corpus.words import split_words
from tests.corpus.support import nonsense, read


def spelt(block, lexicon):
    bounds = zip(block.offsets[:-1], block.text_starts, block.offsets[1:], strict=True)
    return [(lexicon.spell(block.tokens[a:b]), lexicon.spell(block.tokens[b:c])) for a, b, c in bounds]


def test_words_end_at_hyphens_and_apostrophes_but_not_at_soft_hyphens_accents_or_digits():
    text = "Flut-Opfer, l’eau: Hoch\u00adwasser an der A7 🌊 Du\u0308rre_2018"
    words = ["Flut", "Opfer", "l", "eau", "Hoch\u00adwasser", "an", "der", "A7", "Du\u0308rre", "2018"]
    assert spelt(*read([text], ["Land unter!"])) == [(["Land", "unter"], words)]


@given(st.lists(st.tuples(st.text(), st.text(st.characters()))))
def test_any_articles_come_back_word_for_word(articles):
    block, lexicon = read([text for _, text in articles], [title for title, _ in articles])
    assert spelt(block, lexicon) == [(split_words(title), split_words(text)) for title, text in articles]
    assert len(set(lexicon.words)) == len(lexicon.words)


def test_a_reloaded_lexicon_keeps_its_ids_and_grows():
    rng = np.random.default_rng(0)
    texts = [nonsense(rng, 1000) for _ in range(120)]
    block, lexicon = read(texts)
    again, reloaded = read([*texts, "Deich"], lexicon=Lexicon(lexicon.words))
    assert np.array_equal(again.tokens[:-1], block.tokens)
    assert reloaded.words == [*lexicon.words, "Deich"]
    assert [" ".join(words) for _, words in spelt(block, lexicon)] == texts


def test_selecting_articles():
    lexicon = Lexicon()
    block = tokenise([3, 5, 9], ["Eins", "", "Drei"], ["a b", "c", ""], lexicon)
    chosen = block.select(np.array([False, True, True]))
    assert chosen.rows.tolist() == [5, 9]
    assert spelt(chosen, lexicon) == [([], ["c"]), (["Drei"], [])]
