import pytest

from floodgui.errors import UserError
from floodgui.presets import HAZARDS, find_hazard, hazard_name, preset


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
