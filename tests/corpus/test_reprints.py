import numpy as np
import pytest

from floodgui.corpus.reprints import group_stories, signatures
from floodgui.progress import silent
from tests.benchmarks import reprints as benchmark
from tests.benchmarks.datasets import load_news
from tests.corpus.support import nonsense, read


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def stories(texts):
    return benchmark.stories_of([f"Titel {n}" for n in range(len(texts))], texts)


@pytest.mark.parametrize("place", [0, 0.5, 1])
def test_trimmed_copies_join_their_own_article(rng, place):
    texts = [nonsense(rng, words) for words in rng.integers(60, 600, 100)]
    found = stories(texts + [benchmark.trim(text, 0.2, place) for text in texts])
    assert len(set(found)) == 100
    assert np.array_equal(found[:100], found[100:])


def test_a_lightly_edited_copy_joins(rng):
    text = nonsense(rng, 400)
    edited = " ".join("anders" if n % 50 == 49 else word for n, word in enumerate(text.split()))
    assert len(set(stories([text, edited.upper()]))) == 1


def test_a_widely_printed_story_is_not_taken_for_boilerplate(rng):
    text = nonsense(rng, 400)
    copies = [f"Ort{n} {benchmark.trim(text, rng.uniform(0, 0.2), 1)}" for n in range(200)]
    assert len(set(stories(copies))) == 1


@pytest.mark.parametrize(("articles", "own_words"), [(2, 50), (4, 50), (200, 30), (200, 200)])
def test_a_shared_footer_makes_no_story(rng, articles, own_words):
    footer = nonsense(rng, 200)
    found = stories([f"{nonsense(rng, own_words)} {footer}" for _ in range(articles)])
    # Signatures are samples, so a rare pair among thousands may look alike.
    assert len(set(found)) >= 0.99 * articles


def test_small_steps_do_not_chain_different_texts(rng):
    words = nonsense(rng, 1000).split()
    found = stories([" ".join(words[start : start + 300]) for start in range(0, 700, 5)])
    assert all(np.ptp(np.flatnonzero(found == story)) * 5 < 150 for story in found)


def test_short_texts_must_be_identical_and_empty_ones_stay_alone():
    short = "Der Pegel in der Altstadt steht heute früh bei sieben Metern"
    found = stories([short, short, short + " zehn", "", "", " - "])
    assert found[0] == found[1]
    assert sorted(found[1:]) == [0, 1, 2, 3, 4]


def test_no_articles():
    assert len(group_stories(signatures(*read([])), silent)) == 0


def test_the_order_of_articles_changes_nothing(rng):
    originals = [nonsense(rng, 200) for _ in range(20)]
    texts = [benchmark.trim(text, rng.uniform(0, 0.5), rng.random()) for text in originals * 8]
    order = rng.permutation(len(texts))
    assert np.array_equal(stories([texts[n] for n in order]), stories(texts)[order])


def test_very_many_identical_texts(rng):
    table = signatures(*read([nonsense(rng, 100), nonsense(rng, 100)]))
    assert table[0].nbytes == 256
    assert sorted(np.bincount(group_stories(np.repeat(table, [50_000, 1], axis=0), silent))) == [1, 50_000]


def test_reprints_planted_in_real_news(shared, rng):
    shares, places = rng.uniform(0, 0.2, benchmark.PLANTED), rng.random(benchmark.PLANTED)
    found, groups, wrong = benchmark.measure(*load_news(shared), shares, places, rng)
    assert found >= benchmark.LEAST_FOUND
    assert wrong <= benchmark.MOST_WRONG * groups
