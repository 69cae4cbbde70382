"""How well two coders agree on the stories that both have labelled."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from floodgui.relevance.evaluation import Estimate, share


@dataclass(frozen=True)
class Agreement:
    pairs: int
    """Stories that both coders labelled."""
    raw: Estimate | None
    """The share of them that got the same label."""
    alpha: float | None
    """Krippendorff's α for nominal labels. Undefined where only one label was ever used."""
    disputed: tuple[int, ...]
    """Positions of the stories that got different labels."""


def agreement(first: Sequence[Hashable | None], second: Sequence[Hashable | None]) -> Agreement:
    """Compare two coders' labels for the same stories. None, for unlabelled or unsure, leaves a story out."""
    pairs = {at: pair for at, pair in enumerate(zip(first, second, strict=True)) if None not in pair}
    disputed = tuple(at for at, (one, other) in pairs.items() if one != other)
    uses = Counter(label for pair in pairs.values() for label in pair)
    values = 2 * len(pairs)
    unlike_by_chance = values**2 - sum(count**2 for count in uses.values())
    alpha = 1 - (values - 1) * 2 * len(disputed) / unlike_by_chance if unlike_by_chance else None
    return Agreement(len(pairs), share(len(pairs) - len(disputed), len(pairs)), alpha, disputed)
