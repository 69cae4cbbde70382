from hypothesis import given
from hypothesis import strategies as st

from floodgui.relevance.excerpts import Excerpt, excerpt

FILLER = "Danach sprach der Rat lange über den Haushalt der Stadt. " * 12
FORMS = {"flut", "flutlicht", "hochwasser"}


def size(found):
    return len(found.title) + len(found.opening) + sum(map(len, found.passages))


def test_a_short_article_is_kept_whole_on_single_lines():
    assert excerpt(" Die\nFlut ", "Die Flut kam.\n\nAlle halfen.", FORMS) == Excerpt(
        "Die Flut", "Die Flut kam. Alle halfen.", ("Die Flut kam. Alle halfen.",)
    )


def test_a_keyword_at_the_end_of_a_long_article_is_read():
    found = excerpt("Rat", FILLER * 20 + "Das Hochwasser zerstörte die Brücke.", FORMS)
    assert "Hochwasser" not in found.opening
    assert found.opening.endswith("…") and found.opening[:-1].split()[-1] in FILLER.split()
    assert [passage.endswith("Hochwasser zerstörte die Brücke.") for passage in found.passages] == [True]


def test_many_hits_of_one_form_do_not_crowd_out_another():
    for gap in (FILLER, ""):
        found = excerpt("", f"Spiel unter Flutlicht. {gap}" * 200 + "Das Hochwasser stieg.", FORMS)
        assert "Flutlicht" in found.passages[0]
        assert "Hochwasser" in found.passages[-1]


def test_without_a_hit_there_is_only_the_start():
    assert excerpt("Rat", "Flutwelle", FORMS) == Excerpt("Rat", "Flutwelle", ())


@given(st.lists(st.sampled_from(["Flut ", " ", "\n", "x" * 700, FILLER, "😀", "Flut-"]), max_size=8))
def test_size_is_bounded_whatever_the_text(pieces):
    text = "".join(pieces) * 30
    assert size(excerpt(text, text, FORMS)) <= 2850
