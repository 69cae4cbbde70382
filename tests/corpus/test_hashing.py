import numpy as np

from floodgui.corpus.hashing import Index, word_prints


def test_index_finds_listed_words_and_no_others():
    words = [f"wort{number}" for number in range(5000)]
    found = Index(word_prints(words[::2])).find(word_prints(words))
    assert found[::2].tolist() == list(range(2500))
    assert set(found[1::2]) == {-1}


def test_index_copes_with_repeats_and_with_nothing():
    asked = word_prints(["Deich", "Regen"])
    assert Index(word_prints(["Ufer", "Ufer", "Deich"])).find(asked).tolist() == [2, -1]
    assert Index(np.empty(0, np.uint64)).find(asked).tolist() == [-1, -1]
