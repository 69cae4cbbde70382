"""The real window as the corpus grows: the time of each task, stalls, Cancel, dragging θ and start-up.

    python -m tests.benchmarks.window SHARED_FOLDER [--sizes N ...] [--corpora FOLDER]

Needs a display. Each size runs in a fresh process, so loading the libraries counts. The labels are arbitrary.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.corpora import KEYWORDS, command_line, corpus
from tests.benchmarks.scale import as_installed, run_filter
from tests.benchmarks.tables import print_header, print_row

MOST_REDRAW_RATIO = 3
STARTS = 5

START_UP = """
import os, sys
from PySide6.QtCore import QSettings, QTimer
from floodgui.cli.main import main
from floodgui.gui.start import StartPage

def painted(page, event):
    QTimer.singleShot(0, lambda: os._exit(0))

QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
StartPage.paintEvent = painted
main([])
"""


def seconds_to_start(folder, environment):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", START_UP, folder], check=True, env=environment, timeout=60)
    return time.perf_counter() - start


def main():
    options = command_line(__doc__, [1000, 13_574, 40_000, 135_000, 1_000_000]).parse_args()
    environment = as_installed(options)
    with tempfile.TemporaryDirectory() as folder:
        run_filter(options, corpus(options, 300), Path(folder) / "compiled.xlsx")
        start_up = statistics.median(seconds_to_start(folder, environment) for _ in range(STARTS))
    print(f"From launch to the painted start page: {start_up:.2f} s (median of {STARTS})", flush=True)
    redraws = {}
    for size in sorted(options.sizes):
        with tempfile.TemporaryDirectory() as folder:
            walk = ["-m", "tests.benchmarks.walk", corpus(options, size), str(size), folder, KEYWORDS]
            subprocess.run([sys.executable, *walk], check=True, env=environment)
            redraws[size] = float((Path(folder) / "redraw").read_text())
    print_header("Dragging θ, articles", "Redraw, ms", "Against the smallest")
    ratios = [seconds / redraws[min(redraws)] for seconds in redraws.values()]
    for (size, seconds), ratio in zip(redraws.items(), ratios, strict=True):
        print_row(f"{size:,}", f"{1000 * seconds:.1f}", f"{ratio:.2f}×")
    if max(ratios, default=1) > MOST_REDRAW_RATIO:
        sys.exit(f"Missed: a redraw takes more than {MOST_REDRAW_RATIO} times as long")


if __name__ == "__main__":
    main()
