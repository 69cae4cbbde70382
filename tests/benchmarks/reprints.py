"""How many planted reprints are found, and how many stories are wrong.

    python -m tests.benchmarks.reprints SHARED_FOLDER

The news already holds reprints, and nobody has labelled them. So each story is judged by exact counts,
with no hashing: it is wrong if one of its real articles has over a quarter of its five-word runs to itself,
against the longest one, or over a tenth and an opening of its own (as teasers with one long footer have).
A planted reprint is judged by the article that it was cut from.
"""

import re
import sys
from collections import defaultdict

import numpy as np

from floodgui.corpus.reprints import group_stories, signatures
from floodgui.corpus.tokens import Lexicon
from floodgui.progress import silent
from tests.benchmarks.datasets import load_news, tokenise_all

PLANTED = 1000
LEAST_FOUND = 0.95
MOST_WRONG = 0.01


def stories_of(titles, texts):
    lexicon = Lexicon()
    blocks = tokenise_all(titles, texts, lexicon)
    return group_stories(np.vstack([signatures(block, lexicon) for block in blocks]), silent)


def trim(text, share, place):
    """Cut out a share of the words: at the start if place is 0, at the end if it is 1."""
    words = text.split()
    cut = int(share * len(words))
    start = round(place * (len(words) - cut))
    return " ".join(words[:start] + words[start + cut :])


def runs(text):
    words = re.findall(r"\w+", text.casefold())
    return {tuple(words[start : start + 5]) for start in range(max(1, len(words) - 4))}


def is_wrong(texts):
    longest = max(map(runs, texts), key=len)

    def own(text):
        return len(runs(text) - longest) / len(runs(text))

    return any(own(text) > 0.25 or (own(text) > 0.1 and own(text[:150]) > 0.75) for text in texts)


def measure(titles, texts, shares, places, rng):
    sources = rng.choice(len(texts), PLANTED, replace=False)
    copies = [trim(texts[s], share, place) for s, share, place in zip(sources, shares, places, strict=True)]
    stories = stories_of(titles + [f"Schlagzeile {n}" for n in range(PLANTED)], texts + copies)
    members = defaultdict(list)
    for story, source in zip(stories, [*range(len(texts)), *sources], strict=True):
        members[story].append(texts[source])
    groups = [group for group in members.values() if len(group) > 1]
    return np.mean(stories[len(texts) :] == stories[sources]), len(groups), sum(map(is_wrong, groups))


def main(shared):
    titles, texts = load_news(shared)
    rng = np.random.default_rng(0)
    fifth = np.full(PLANTED, 0.2)
    cases = {
        "up to 20%, anywhere": (rng.uniform(0, 0.2, PLANTED), rng.choice([0, 0.5, 1], PLANTED)),
        "20% at the start": (fifth, np.zeros(PLANTED)),
        "20% in the middle": (fifth, np.full(PLANTED, 0.5)),
        "20% at the end": (fifth, np.ones(PLANTED)),
    }
    print("| Trimmed by | Planted | Found | Stories with reprints | Wrong |\n|---|---|---|---|---|")
    passed = True
    for name, (shares, places) in cases.items():
        found, groups, wrong = measure(titles, texts, shares, places, rng)
        print(f"| {name} | {PLANTED:,} | {found:.1%} | {groups:,} | {wrong} ({wrong / groups:.1%}) |")
        passed &= found >= LEAST_FOUND and wrong <= MOST_WRONG * groups
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
