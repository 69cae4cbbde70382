"""Projects on the sample, and small tables of invented articles."""

import csv
import json
import random
import shutil
from functools import cache

import pytest
from openpyxl import load_workbook

from floodgui.importing.records import ReadOptions
from floodgui.progress import silent
from floodgui.project.labels import Coder, Purpose, Verdict
from floodgui.project.state import Training
from floodgui.topics.model import Kind
from floodgui.workflow import choices
from floodgui.workflow.export import ExportOptions, export
from floodgui.workflow.holdout import next_for_testing, open_for_training
from floodgui.workflow.intake import find_files, import_files
from floodgui.workflow.labelling import save_label
from floodgui.workflow.refresh import take_snapshot
from floodgui.workflow.sample import SAMPLE_ARTICLES, SAMPLE_FOLDER, load_sample
from floodgui.workflow.study import Study
from floodgui.workflow.training import train

QUERY = 1
QUICK = Training(Kind.NMF, topics=10, passes=20)


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def read_json_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def write_csv(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def read_sheets(path):
    sheets = {sheet.title: list(sheet.values) for sheet in load_workbook(path)}
    return {
        name: [dict(zip(head, row, strict=True)) for row in rows] for name, (head, *rows) in sheets.items()
    }


SAMPLE = read_csv(SAMPLE_ARTICLES)
SAMPLE_LABELS = read_csv(SAMPLE_FOLDER / "labels.csv")
TRUTH = {row["id"]: row["label"] == "1" for row in SAMPLE_LABELS}
UNKNOWN_WORDS = {"id": "odd", "title": "Xqzv", "date": "", "source": "Blatt", "text": "Wrgl plmf krxt"}


def prose(seed, words=80):
    """Sample words in a random order: German to the program, and a reprint of nothing."""
    return " ".join(
        random.Random(seed).choices(" ".join(row["text"] for row in SAMPLE[:60]).split(), k=words)
    )


def article(name, **changes):
    return {
        "id": name,
        "title": f"Titel {name}",
        "date": "2020-03-04",
        "source": "Blatt",
        "text": prose(name),
    } | changes


class Work:
    """One query of an open project, with the steps that most tests take."""

    def __init__(self, study, query=QUERY):
        self.study, self.query, self.folder = study, query, study.project.path.parent

    @property
    def now(self):
        return take_snapshot(self.study, self.query, silent)

    def change(self, **changes):
        self.study.change(self.query, "A change", **changes)

    def add(self, rows, name="articles.csv"):
        return self.add_files(write_csv(self.folder / name, rows))

    def add_files(self, *paths, progress=silent):
        return import_files(self.study, self.query, find_files(paths, ReadOptions(), silent), progress)

    def train(self):
        self.change(training=QUICK)
        train(self.study, self.query, silent)

    def train_on(self, rows):
        self.add(rows)
        choices.use_preset(self.study, self.query, "flood")
        self.train()

    def own_ids(self, rows):
        return [heading.own_id for heading in self.study.project.articles.headings(rows)]

    def row(self, own_id):
        rows = self.now.selection.rows
        return int(rows[self.own_ids(rows).index(own_id)])

    def story(self, own_id):
        return self.now.selection.story_of(self.row(own_id))

    def label(self, stories, purpose, coder=Coder.FIRST, lie=False):
        snapshot = self.now
        with self.study.project.database.transaction():
            for story, name in zip(stories, self.own_ids(snapshot.selection.leaders[stories]), strict=True):
                verdict = Verdict.RELEVANT if TRUTH[name] != lie else Verdict.IRRELEVANT
                save_label(self.study, snapshot, story, verdict, purpose, coder)
        return stories

    def label_for_testing(self, count, lie=False):
        return self.label(next_for_testing(self.study, self.now, count), Purpose.TEST, lie=lie)

    def label_for_training(self, count):
        stories = open_for_training(self.study, self.now).nonzero()[0].tolist()
        return self.label(random.Random(0).sample(stories, count), Purpose.TRAINING)

    def export(self, name, **options):
        export(self.study, [self.now], self.folder / name, ExportOptions(**options), silent)
        return self.folder / name

    def everything(self):
        return {row["id"]: row for row in read_csv(self.export("all.csv", everything=True))}


@cache
def _trained_project(folder):
    with Study(folder / "trained.floodgui") as study:
        load_sample(study, QUERY, silent)
        Work(study).train()
    return study.project.path


@pytest.fixture
def project(tmp_path, tmp_path_factory):
    """A closed copy of the sample's project, which is trained only once."""
    return shutil.copy(
        _trained_project(tmp_path_factory.getbasetemp()), tmp_path / "Flüsse und Öfen.floodgui"
    )


@pytest.fixture
def trained(project):
    with Study(project, is_temporary=True) as study:
        yield Work(study)


@pytest.fixture
def empty(tmp_path):
    (tmp_path / "new").mkdir()
    with Study(tmp_path / "new" / "new.floodgui", is_temporary=True) as study:
        yield Work(study)
