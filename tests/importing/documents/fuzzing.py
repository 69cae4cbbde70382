"""Damaged copies of the vendors' layouts."""

from tests.importing.documents.files import WRITERS
from tests.importing.tables.fuzzing import mutated
from tests.importing.vendors import samples

_LAYOUTS = [
    *samples.LAYOUTS.values(),
    samples.nexis_uni_cover() + samples.nexis_uni(),
    samples.lexisnexis_cover() + samples.lexisnexis(),
    samples.each(lambda index, story: [story.title, f"{story.day}.6.2013", *story.paragraphs]),
]


def damaged_document(rng):
    """The contents, and sometimes a line to split at. Either whole lines or bytes are damaged."""
    if rng.random() < 0.15:
        return mutated(rng.choice(samples.PAGES)(), rng), ""
    lines, write = list(rng.choice(_LAYOUTS)), rng.choice(WRITERS)
    split_like = rng.choice(lines).removeprefix("# ") if rng.random() < 0.2 else ""
    if rng.random() < 0.3:
        return mutated(write(lines), rng), split_like
    for _ in range(rng.randint(1, 8)):
        at = rng.randrange(len(lines) + 1)
        other = rng.choice(rng.choice(_LAYOUTS))
        pieces = rng.choice([[], [], [other], [other[: rng.randrange(len(other))]], lines[at : at + 2] * 2])
        lines[at : at + rng.choice([0, 1, 1, 3, 12, 99])] = pieces
    return write(lines[rng.choice([0, 0, rng.randrange(len(lines) + 1)]) :]), split_like
