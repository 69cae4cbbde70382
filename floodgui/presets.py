"""Ready-made keywords and coding rules for the seven hazards."""

import re
import tomllib
from dataclasses import dataclass
from importlib.resources import files

from floodgui.errors import UserError
from floodgui.i18n import tr

# What people type for each hazard besides its own name.
_OTHER_NAMES = {
    "cold-wave": ("cold", "Kälte", "Kältewelle"),
    "drought": ("Dürre", "Trockenheit"),
    "flood": ("Flut", "Hochwasser", "Überschwemmung"),
    "heat-wave": ("heat", "Hitze", "Hitzewelle"),
    "landslide": ("Erdrutsch",),
    "storm": ("Sturm",),
    "wildfire": ("fire", "Waldbrand"),
}
HAZARDS = tuple(_OTHER_NAMES)

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@dataclass(frozen=True)
class Preset:
    keywords: str
    definition: str


def find_hazard(typed: str) -> str:
    """The one of HAZARDS that an English or German name means."""
    for hazard, other_names in _OTHER_NAMES.items():
        if _fold(typed) in map(_fold, (hazard, *other_names)):
            return hazard
    raise UserError(
        tr("There is no hazard called “{typed}”. Choose one of these: {choices}.").format(
            typed=typed, choices=", ".join(HAZARDS)
        )
    )


def hazard_name(hazard: str) -> str:
    return {
        "cold-wave": tr("Cold wave"),
        "drought": tr("Drought"),
        "flood": tr("Flood"),
        "heat-wave": tr("Heat wave"),
        "landslide": tr("Landslide"),
        "storm": tr("Storm"),
        "wildfire": tr("Wildfire"),
    }[hazard]


def preset(hazard: str, language: str) -> Preset:
    """The preset for one of HAZARDS, for articles in the language with this code."""
    by_language = tomllib.loads((files("floodgui.resources") / "presets.toml").read_text("utf-8"))[hazard]
    if language not in by_language:
        raise UserError(
            tr(
                "Ready-made keywords exist only for German and English articles. "
                "Type your own keywords in the language of your articles."
            )
        )
    entry = by_language[language]
    return Preset(keywords=" ".join(entry["keywords"].split()), definition=entry["definition"])


def _fold(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold().translate(_UMLAUTS))
