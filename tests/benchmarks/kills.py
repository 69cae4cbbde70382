"""Kill the program at random moments of each step, and see what is left.

python -m tests.benchmarks.kills [--runs 100]
"""

import multiprocessing
import random
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from floodgui.project.labels import Purpose
from floodgui.workflow import choices
from floodgui.workflow.holdout import sample_order
from floodgui.workflow.study import Study
from tests.workflow.support import SAMPLE, Work, read_sheets, write_csv

STEPS = ("import", "training", "labelling", "export")
LABELS = 30
PROJECT, WORKBOOK = "Flüsse im Süden.floodgui", "Ergebnis für heute.xlsx"
OLD_WORKBOOK = b"an earlier, good export"
LONGEST_WAIT_SECONDS = 300


def job(folder, tell):
    """The whole job. It carries on from whatever an earlier run has left."""
    tell("import")
    with Study(folder / PROJECT) as study:
        work = Work(study)
        work.add_files(*sorted(folder.glob("part*.csv")))
        choices.use_preset(study, work.query, "flood")
        tell("training")
        if not work.now.has_filter:
            work.train()
        tell("labelling")
        for story in sample_order(study, work.now)[:LABELS].tolist():
            work.label([story], Purpose.TEST)
            tell(story)
        tell("export")
        work.export(WORKBOOK, everything=True)
        tell("done")


def _reporting_job(folder, pipe):
    job(folder, pipe.send)


def _prepare(folder):
    folder.mkdir()
    for part in range(3):
        write_csv(folder / f"part {part}.csv", SAMPLE[part::3])
    (folder / WORKBOOK).write_bytes(OLD_WORKBOOK)
    return folder


def _start(folder):
    # A fork has the libraries loaded, so that the kill meets the work and not the start-up.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    listening, telling = context.Pipe(duplex=False)
    process = context.Process(target=_reporting_job, args=(_prepare(folder), telling), daemon=True)
    process.start()
    telling.close()
    return process, listening


def _messages(pipe):
    with suppress(EOFError, BrokenPipeError):
        while pipe.poll(LONGEST_WAIT_SECONDS):
            yield pipe.recv()


def _result(folder):
    return read_sheets(folder / WORKBOOK)


def step_seconds(folder):
    process, pipe = _start(folder)
    times = [time.monotonic() for message in _messages(pipe) if isinstance(message, str)]
    process.join()
    return dict(zip(STEPS, (end - start for start, end in pairwise(times)), strict=True))


def kill_and_check(folder, step, delay, expected):
    """Returns the step that the process died in, and what was found wrong."""
    process, pipe = _start(folder)
    heard = []
    for message in _messages(pipe):
        heard.append(message)
        if message == step:
            time.sleep(delay)
            process.kill()
            process.join()
    assert step in heard, "The job failed before it could be killed."
    faults = []
    with Study(folder / PROJECT) as study:
        if not {each for each in heard if isinstance(each, int)} <= Work(study).now.verdicts.test.keys():
            faults.append("label lost")
    if (folder / WORKBOOK).read_bytes() != OLD_WORKBOOK and _result(folder) != expected:
        faults.append("export spoilt")
    job(folder, lambda _: None)
    if _result(folder) != expected:
        faults.append("other result")
    return [each for each in heard if isinstance(each, str)][-1], faults


def kills(folder, runs):
    job(_prepare(folder / "undisturbed"), lambda _: None)
    expected, seconds = _result(folder / "undisturbed"), step_seconds(folder / "timed")
    rng = random.Random(0)
    for run in range(runs):
        step = STEPS[run % len(STEPS)]
        yield kill_and_check(folder / str(run), step, rng.uniform(0, seconds[step]), expected)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    counts = Counter()
    with TemporaryDirectory() as folder:
        for step, faults in kills(Path(folder), parser.parse_args().runs):
            counts.update((step, each) for each in ["opened", *faults])
    print(
        "| Killed during | Runs, all of which opened | Label lost | Export spoilt | Other result when run again |"
    )
    print("|---|---|---|---|---|")
    for step in (*STEPS, "done"):
        cells = (counts[step, each] for each in ("opened", "label lost", "export spoilt", "other result"))
        print(f"| {step} | {' | '.join(map(str, cells))} |")
    return int(any(finding != "opened" for _, finding in counts))


if __name__ == "__main__":
    sys.exit(main())
