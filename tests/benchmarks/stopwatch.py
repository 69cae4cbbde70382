"""Watching the window while it works: how long the event loop stalls, and how jobs report."""

import time
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import Qt, QTimer

from floodgui.gui.jobs import Job
from tests.benchmarks.tables import print_header, print_row

TICK_MS = 5


class Stopwatch:
    def __init__(self, size):
        self.reports = []
        """The job, the time and the fraction of each report of progress in the latest task."""
        self._ticks = []
        self._timer = QTimer(interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self._ticks.append(time.monotonic()))
        self._timer.start()
        print_header(
            f"{size:,} articles", "Seconds", "Longest stall, ms", "Longest wait for Cancel, s", "Note"
        )

    @contextmanager
    def timing(self, task, times=1):
        """Prints a row, with any notes that the caller adds to the list. Cancel acts at a job's next report."""
        report, notes = Job.report, []

        def note_report(job, *arguments):
            report(job, *arguments)
            self.reports.append((job, time.monotonic(), job.fraction))

        start = time.monotonic()
        self._ticks, self.reports = [start], []
        with patch.object(Job, "report", note_report):
            yield notes
        end = time.monotonic()
        stall = np.diff([*self._ticks, end]).max()
        last, wait = {}, 0.0
        for job, moment, _ in self.reports:
            wait, last[job] = max(wait, moment - last.get(job, job.started)), moment
        print_row(task, f"{(end - start) / times:.2f}", f"{1000 * stall:.0f}", f"{wait:.2f}", " ".join(notes))

    def estimates(self):
        """The time left as the window shows it, against the true one, for the latest task's longest job."""
        ends = {job: moment - job.started for job, moment, _ in self.reports}
        longest = max(ends, key=ends.get)
        elapsed, fractions = np.array(
            [(moment - job.started, fraction) for job, moment, fraction in self.reports if job is longest]
        ).T
        pairs = []
        for share in (0.25, 0.5, 0.75):
            now, fraction = share * ends[longest], np.interp(share * ends[longest], elapsed, fractions)
            pairs.append(f"{now * (1 - fraction) / max(fraction, 0.001):.0f}/{ends[longest] - now:.0f}")
        return f"Seconds left, shown/true: {', '.join(pairs)}"
