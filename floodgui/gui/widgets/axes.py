"""Axes that write numbers and dates as the rest of the program does."""

import math
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from floodgui.i18n import number

Levels = list[tuple[float, list[float]]]
SHARE_TICKS = (0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1)
DATE_LABEL_PIXELS = 85
_DATE_STEPS = [("D", 1), ("D", 2), ("D", 7), ("D", 14), ("M", 1), ("M", 3), ("M", 6)] + [
    ("Y", years) for years in (1, 2, 5, 10, 20, 50, 100, 500, 5000)
]
_DAYS_IN = {"D": 1, "M": 30.4, "Y": 365.25}


class CountAxis(pg.AxisItem):
    def tickValues(self, low: float, high: float, size: float) -> Levels:
        levels = super().tickValues(low, high, size)[:2]
        return [level for level in levels if level[0] >= 1]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [number(value) for value in values]


class ScaleAxis(pg.AxisItem):
    """Days since 1970, or the square root of a share, which spreads out the small values where θ often is."""

    shows_dates = False
    first_day = -math.inf

    def tickValues(self, low: float, high: float, size: float) -> Levels:
        if not self.shows_dates:
            return [(1, [math.sqrt(share) for share in SHARE_TICKS])]
        least = (high - low) * DATE_LABEL_PIXELS / max(size, 1)
        unit, count = next(
            (step for step in _DATE_STEPS if _DAYS_IN[step[0]] * step[1] >= least), _DATE_STEPS[-1]
        )
        first, last = (
            np.array([low, high]).astype(np.int64).astype("datetime64[D]").astype(f"datetime64[{unit}]")
        )
        periods = np.arange(first, last + 1)
        is_round = (periods.astype(np.int64) + (1970 if unit == "Y" else 0)) % count == 0
        days = periods[is_round].astype("datetime64[D]").astype(float)
        return [(_DAYS_IN[unit], days[days >= max(low, self.first_day)].tolist())]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        if not self.shows_dates:
            return [number(value**2, 2) for value in values]
        unit = next(unit for unit, days in _DAYS_IN.items() if days == spacing)
        return [str(np.datetime64(int(value), "D").astype(f"datetime64[{unit}]")) for value in values]

    def show_dates(self, shows_dates: bool, first_day: float = -math.inf) -> None:
        self.shows_dates, self.first_day = shows_dates, first_day
        self.picture = None
        self.update()
