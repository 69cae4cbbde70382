"""Damages invented files of every format, and reports each crash and hang.

python -m tests.benchmarks.fuzz SECONDS [FIRST_SEED]
"""

import faulthandler
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from floodgui.errors import UserError
from floodgui.importing.sources import find_sources
from tests.importing.documents.fuzzing import damaged_document
from tests.importing.tables.files import read_all, saved
from tests.importing.tables.fuzzing import good_files, mutated

SLOW_SECONDS = 2
HANG_SECONDS = 60


def damaged_file(seed, tables):
    """The contents, and a line to split at."""
    rng = random.Random(seed)
    return (mutated(rng.choice(tables), rng), "") if seed % 4 == 0 else damaged_document(rng)


def outcome(path, split_like):
    started = time.process_time()
    try:
        for source in find_sources([path]):
            read_all(source, split_like=split_like)
        result = "read"
    except UserError:
        result = "refused with a message"
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return f"CRASH: {type(error).__name__} in {Path(place.filename).name}, line {place.lineno}"
    return "SLOW" if time.process_time() - started > SLOW_SECONDS else result


def main(seconds, seed=0):
    tables = list(good_files().values())
    counts, first_seeds = Counter(), {}
    end = time.monotonic() + seconds
    with tempfile.TemporaryDirectory() as scratch:
        while time.monotonic() < end:
            data, split_like = damaged_file(seed, tables)
            # A hang ends the run with a traceback. Its file stays behind in the temporary folder.
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            result = outcome(saved(Path(scratch), data, "download"), split_like)
            counts[result] += 1
            first_seeds.setdefault(result, seed)
            seed += 1
    faulthandler.cancel_dump_traceback_later()
    print("| Outcome | Files | First seed |\n|---|---|---|")
    for result, count in counts.most_common():
        print(f"| {result} | {count} | {first_seeds[result]} |")
    return any(result.startswith(("CRASH", "SLOW")) for result in counts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
