import csv
from importlib.resources import files

import pytest

from floodgui.corpus.forms import find_forms
from floodgui.corpus.keywords import parse_query
from floodgui.corpus.tokens import Lexicon, tokenise
from floodgui.errors import UserError
from floodgui.presets import HAZARDS, find_hazard, hazard_name, preset


def have_a_hit(hazard, language, texts):
    lexicon = Lexicon()
    block = tokenise(range(len(texts)), [""] * len(texts), texts, lexicon)
    keywords = parse_query(preset(hazard, language).keywords).keywords
    hits = find_forms(keywords, lambda: [block], lexicon, language, lambda *_: None)
    return (hits.counts.sum(axis=1) > 0).tolist()


def sample(name):
    with (files("floodgui.resources") / "sample" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("typed", "hazard"),
    [
        (" FLOOD ", "flood"),
        ("Cold_Wave", "cold-wave"),
        ("cold", "cold-wave"),
        ("heatwave", "heat-wave"),
        ("heat", "heat-wave"),
        ("fire", "wildfire"),
        ("DÜRRE", "drought"),
        ("Kaeltewelle", "cold-wave"),
        ("hochwasser", "flood"),
    ],
)
def test_hazards_are_found_however_they_are_typed(typed, hazard):
    assert find_hazard(typed) == hazard


def test_the_name_on_screen_leads_back_to_its_hazard():
    assert tuple(find_hazard(hazard_name(hazard)) for hazard in HAZARDS) == HAZARDS


@pytest.mark.parametrize("typed", ["earthquake", "", "wave"])
def test_an_unknown_hazard_lists_the_choices(typed):
    with pytest.raises(UserError, match="cold-wave, drought, flood, heat-wave, landslide, storm, wildfire"):
        find_hazard(typed)


def test_other_languages_are_asked_for_their_own_keywords():
    with pytest.raises(UserError, match="own keywords"):
        preset("flood", "fr")


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("hazard", HAZARDS)
def test_a_preset_is_a_plain_list_of_keywords_with_a_coding_rule(hazard, language):
    chosen = preset(hazard, language)
    query = parse_query(chosen.keywords)
    assert [keyword.text for keyword in query.keywords] == chosen.keywords.split(", ")
    assert query.notes == ()
    assert {"de": "Nicht relevant", "en": "not relevant"}[language] in chosen.definition


@pytest.mark.parametrize(
    ("hazard", "language", "wanted", "unrelated"),
    [
        ("cold-wave", "de", "Kälteeinbrüche", "Frostschutzmittel"),
        ("cold-wave", "en", "cold snaps", "frosting"),
        ("drought", "de", "Jahrhundertdürre", "Trockenbau"),
        ("drought", "en", "dry spells", "dry wine"),
        ("flood", "de", "Dammbrüche", "Dammbrücke"),
        ("flood", "en", "storm surges", "price surges"),
        ("heat-wave", "de", "Hitzewellen", "erhitzen"),
        ("heat-wave", "en", "heat waves", "wheat"),
        ("landslide", "de", "Muren", "murmeln"),
        ("landslide", "en", "mudslides", "slides"),
        ("storm", "de", "Orkanböen", "Ansturm der Stürmer"),
        ("storm", "en", "gales", "brainstorming"),
        ("wildfire", "de", "Waldbränden", "Wiesenbrüter"),
        ("wildfire", "en", "forest fires", "fired"),
    ],
)
def test_presets_find_inflections_and_compounds_but_not_lookalikes(hazard, language, wanted, unrelated):
    assert have_a_hit(hazard, language, [wanted, unrelated]) == [True, False]


def test_a_search_with_the_flood_preset_would_return_every_sample_article():
    texts = [f"{article['title']} {article['text']}" for article in sample("articles.csv")]
    assert set(have_a_hit("flood", "de", texts)) == {True}


def test_every_sample_article_has_one_label():
    labels = sample("labels.csv")
    assert [row["id"] for row in labels] == sorted({row["id"] for row in sample("articles.csv")})
    assert {(row["label"], row["role"]) for row in labels} == {("1", "main"), ("1", "mention"), ("0", "")}


def test_the_sample_has_six_reprints_and_two_duplicates():
    articles = sample("articles.csv")
    records = {(row["source"], row["date"], row["text"]) for row in articles}
    assert len(articles) - len(records) == 2
    assert len(records) - len({row["text"] for row in articles}) == 6
