"""The quick check: about twenty stories whose labels place θ."""

import numpy as np
from scipy.special import expit, ndtri, softmax

from floodgui.arrays import Flags, Floats, Integers
from floodgui.relevance.goal import Goal
from floodgui.relevance.search import LOG_ODDS_AT_THETA, THETAS, best_step, merits, theta_steps, totals_kept

QUICK_CHECK_STORIES = 20
# θ stays where it is unless moving it promises at least this much F1.
WORTHWHILE_GAIN = 0.02
# Most θs are nearly right, and the rest may be anywhere. Widths are in standard deviations of normal ranks.
NEAR_WIDTH, FAR_WIDTH, FAR_CHANCE = 0.2, 2.0, 0.1
CUTS = np.linspace(-4, 2, 61)
SLOPES = (2.0, 3.0, 5.0)
# In a noisy corpus, even the highest scores may be right only some of the time.
CEILINGS, CEILING_CHANCES = np.array([1.0, 0.6, 0.3]), np.array([0.8, 0.1, 0.1])
# Even at the ends of the scale some stories surprise, so that one odd label moves nothing.
SURPRISES = 0.04


def pick_stories(
    scores: Floats, theta: float, eligible: Flags, seed: int, count: int = QUICK_CHECK_STORIES
) -> Integers:
    """Positions of the stories to read, shuffled so that their order gives nothing away.

    Half come from either side of θ, spread evenly from the lowest score to the highest. So both a corpus
    that is nearly all relevant and one that is nearly all noise show themselves.
    """
    random = np.random.default_rng(seed)
    shuffled = random.permutation(np.flatnonzero(eligible & ~np.isnan(scores)))
    ranked = shuffled[np.argsort(scores[shuffled], kind="stable")]
    dropped, kept = np.split(ranked, [np.searchsorted(scores[ranked], theta)])
    from_kept = min(len(kept), max(count // 2, count - len(dropped)))
    from_dropped = min(len(dropped), count - from_kept)
    picked = [
        random.choice(stretch)
        for side, wanted in ((dropped, from_dropped), (kept, from_kept))
        if wanted
        for stretch in np.array_split(side, wanted)
    ]
    return random.permutation(np.array(picked, dtype=np.intp))


def place_theta(scores: Floats, theta: float, labels: Integers) -> float:
    """Move θ as far as the labels support. They are 1, 0 or -1 (none) for each score, picked in any way."""
    scored = ~np.isnan(scores)
    scores, labels = scores[scored], labels[scored]
    if (labels < 0).all():
        return theta
    steps = theta_steps(scores)
    current = min(int(np.searchsorted(THETAS, theta)), len(THETAS) - 1)
    merit = merits(scores, _chances_by_step(steps, current, labels)[steps], Goal())
    # A θ moves only towards a mistake that the labels show.
    if not ((labels == 1) & (scores < theta)).any():
        merit[:current] = 0
    if not ((labels == 0) & (scores >= theta)).any():
        merit[current + 1 :] = 0
    best = best_step(merit)
    return float(THETAS[best]) if merit[best] > merit[current] + WORTHWHILE_GAIN else theta


def _chances_by_step(steps: Integers, current: int, labels: Integers) -> Floats:
    """The chance of being relevant at each θ: an average of logistic curves, weighted by Bayes' rule.

    The curves run over ranks, since the scores' own scale differs from model to model. Beforehand, curves
    that put the best cut near the current θ are likeliest, but the tails are heavy: it may be far off.
    """
    dropped = 1 - totals_kept(steps) / len(steps)
    middles = (dropped + np.append(dropped[1:], 1)) / 2
    places = ndtri(np.clip(middles, 0.002, 0.998))
    start = ndtri(np.clip(dropped[current], 0.03, 0.97))
    cuts, slopes, ceilings = (grid.ravel() for grid in np.meshgrid(CUTS, SLOPES, np.arange(len(CEILINGS))))
    curves = CEILINGS[ceilings, None] * expit(slopes[:, None] * (places - cuts[:, None]) + LOG_ODDS_AT_THETA)
    near, far = (np.exp(-(((cuts - start) / width) ** 2) / 2) / width for width in (NEAR_WIDTH, FAR_WIDTH))
    prior = ((1 - FAR_CHANCE) * near + FAR_CHANCE * far) * CEILING_CHANCES[ceilings]
    observed = SURPRISES + (1 - 2 * SURPRISES) * curves
    relevant, irrelevant = (np.bincount(steps[labels == label], minlength=len(THETAS)) for label in (1, 0))
    return softmax(np.log(prior) + np.log(observed) @ relevant + np.log1p(-observed) @ irrelevant) @ curves
