"""The command line from CSV to workbook: beside a plain script, and as the corpus grows.

    python -m tests.benchmarks.scale SHARED_FOLDER [--sizes N ...] [--corpora FOLDER] [--no-script]

Each figure is for a whole process. Compilation, which is cached, is not timed. Needs Linux or macOS.
"""

import os
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineWorkbook

from tests.benchmarks.corpora import KEYWORD_PATTERN, KEYWORDS, command_line, corpus, read_news
from tests.benchmarks.tables import print_header, print_row

TOPICS, PASSES = 50, 10
LEAST_SPEED_UP = 4
MOST_TIME_AT_TEN_TIMES = 11
MOST_GIGABYTES = {135_000: 2, 1_000_000: 6}

# A child's peak memory starts from its parent's, so a small process stands between them.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run([sys.executable, "-m", *sys.argv[1:]], check=True, stdout=sys.stderr)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, peak / 1e9)
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    gigabytes: float

    @property
    def cells(self):
        return f"{self.seconds:.1f}", f"{self.cpu_seconds:.1f}", f"{self.gigabytes:.2f}"


def as_installed(options):
    """An environment that keeps Python's bytecode. pip and the installers ship it, but uv does not."""
    return os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(options.corpora / "bytecode"),
    }


def run(options, *arguments):
    command = [sys.executable, "-c", LAUNCHER, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=as_installed(options))
    if done.returncode:
        sys.exit(done.stderr)
    return Cost(*map(float, done.stdout.split()))


def run_filter(options, source, output, *settings):
    return run(options, "floodgui", "filter", source, "-o", output, "--keywords", KEYWORDS, *settings)


def against_script(options, folder):
    source, output = folder / "news.csv", folder / "news.xlsx"
    read_news(options.shared).to_csv(source, index=False)

    def report(name, cost, baseline):
        written = CalamineWorkbook.from_path(output).get_sheet_by_index(0, load_merged_cells=False).height - 1
        print_row(name, *cost.cells, f"{written:,}", f"{baseline.seconds / cost.seconds:.1f}×")

    print_header("One model, real articles", "Seconds", "CPU seconds", "Peak GB", "Articles written", "Speed")
    script = "tests.benchmarks.plain_script"
    run(options, script, corpus(options, 300), output, KEYWORD_PATTERN, 2, 1)
    plain = run(options, script, source, output, KEYWORD_PATTERN, TOPICS, PASSES)
    report("Plain script", plain, plain)
    settings = "--model", "lda", "--topics", TOPICS, "--passes", PASSES
    ours = sorted(run_filter(options, source, output, *settings) for _ in range(3))[1]
    report("floodgui (median of 3)", ours, plain)
    if plain.seconds < LEAST_SPEED_UP * ours.seconds:
        yield f"less than {LEAST_SPEED_UP} times as fast as the plain script"


def growth(options, folder):
    print_header("Default run, articles", "Seconds", "CPU seconds", "Peak GB")
    costs = {}
    for size in sorted(options.sizes):
        costs[size] = run_filter(options, corpus(options, size), folder / "out.xlsx")
        print_row(f"{size:,}", *costs[size].cells)
        if costs[size].gigabytes > MOST_GIGABYTES.get(size, float("inf")):
            yield f"more than {MOST_GIGABYTES[size]} GB at {size:,} articles"
    print_header("From", "To", "Articles", "Time", "Time, scaled to 10× the articles")
    for small, large in pairwise(costs):
        more, longer = large / small, costs[large].seconds / costs[small].seconds
        print_row(
            f"{small:,}", f"{large:,}", *(f"{each:.1f}×" for each in (more, longer, 10 * longer / more))
        )
        if 10 * longer / more > MOST_TIME_AT_TEN_TIMES:
            yield f"time grows too fast from {small:,} to {large:,} articles"


def main():
    parser = command_line(__doc__, [300, 13_574, 135_000, 1_000_000])
    parser.add_argument("--no-script", action="store_true", help="leave out the plain script")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run_filter(options, corpus(options, 300), folder / "compiled.xlsx")
        misses = [] if options.no_script else list(against_script(options, folder))
        misses += growth(options, folder) if options.sizes else []
    sys.exit(f"Missed: {'; '.join(misses)}" if misses else 0)


if __name__ == "__main__":
    main()
