"""The places that the window can show."""

from enum import IntEnum

from floodgui.i18n import tr


class Place(IntEnum):
    OVERVIEW = 0
    ARTICLES = 1
    KEYWORDS = 2
    TOPICS = 3
    THRESHOLD = 4
    CHECK = 5
    EXPORT = 6


def place_name(place: Place) -> str:
    return {
        Place.OVERVIEW: tr("All queries"),
        Place.ARTICLES: tr("Articles"),
        Place.KEYWORDS: tr("Keywords"),
        Place.TOPICS: tr("Topics"),
        Place.THRESHOLD: tr("Threshold"),
        Place.CHECK: tr("Check"),
        Place.EXPORT: tr("Export"),
    }[place]
