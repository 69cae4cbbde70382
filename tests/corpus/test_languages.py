import pytest

from floodgui.corpus.languages import detect_languages, languages, stop_words
from tests.corpus.support import read

SAMPLES = {
    "de": "Nach dem starken Regen ist der Fluss nachts über die Ufer getreten, und viele Keller sind voll.",
    "en": "After the heavy rain the river burst its banks during the night, and many cellars are full.",
    "fr": "Après les fortes pluies, la rivière est sortie de son lit dans la nuit et les caves sont pleines.",
    "es": "Tras las fuertes lluvias, el río se desbordó por la noche y muchos de los sótanos están llenos.",
    "it": "Dopo le forti piogge il fiume è uscito dagli argini nella notte e molte delle cantine sono piene.",
    "nl": "Na de zware regen is de rivier nu buiten haar oevers getreden, en veel kelders zijn vol.",
    "pt": "Depois das chuvas fortes, o rio transbordou durante a noite e muitas das caves estão cheias.",
    "pl": "Po ulewnych deszczach rzeka wylała się w nocy, a wiele piwnic jest już pod wodą, ale bez ofiar.",
}


@pytest.mark.parametrize("repeats", [1, 40])
def test_each_article_gets_its_language(repeats):
    block, lexicon = read([f"{text} " * repeats for text in SAMPLES.values()])
    assert detect_languages(block, lexicon).tolist() == list(SAMPLES)


def test_no_language_is_guessed_without_evidence():
    block, lexicon = read(["", "Hochwasser", "Aachen 3:1 Bonn, Celle 0:0 Dessau"])
    assert detect_languages(block, lexicon).tolist() == ["", "", ""]


def test_stop_words_leave_out_words_that_describe_hazards():
    assert "the" in stop_words("en")
    assert stop_words("en").isdisjoint({"fire", "high", "affected"})


def test_languages_are_offered_with_or_without_stop_words():
    assert {"de", "en", "nb", "cy"} <= set(languages())
    assert "og" in stop_words("nb")
    assert stop_words("cy") == frozenset()
