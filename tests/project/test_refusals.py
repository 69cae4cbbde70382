import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from floodgui.errors import ProjectError, UserError
from floodgui.project.labels import Purpose
from floodgui.project.schema import FORMAT_VERSION
from floodgui.workflow.study import Study
from tests.workflow.support import Work, article


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def replace_with_database(path, script):
    path.unlink()
    execute(path, f"{script}; CREATE TABLE notes (text); INSERT INTO notes VALUES ('mine')")


def overwrite(path, start, content):
    with path.open("rb+") as file:
        file.seek(start)
        file.write(content)


def flip_a_stored_bit(path):
    with closing(sqlite3.connect(path)) as connection:
        (data,) = connection.execute(
            "SELECT data FROM pieces JOIN items ON item = number WHERE shelf LIKE 'scores/%'"
        ).fetchone()
    start = path.read_bytes().index(data[-40:-20])
    overwrite(path, start, bytes([data[-40] ^ 1]))


DAMAGED, FOREIGN = "is damaged", "not a floodgui project"
HARMS = {
    "cut in half": (lambda path: path.write_bytes(path.read_bytes()[:300_000]), DAMAGED),
    "last bytes missing": (lambda path: path.write_bytes(path.read_bytes()[:-100]), DAMAGED),
    "only the header": (lambda path: path.write_bytes(path.read_bytes()[:100]), DAMAGED),
    "emptied": (lambda path: path.write_bytes(b""), "moved or emptied"),
    "zeroed pages": (lambda path: overwrite(path, 16384, bytes(100_000)), DAMAGED),
    "garbled schema": (lambda path: overwrite(path, 15_500, random.Random(0).randbytes(500)), DAMAGED),
    "one bit of a score": (flip_a_stored_bit, DAMAGED),
    "garbled choices": (lambda path: execute(path, "UPDATE history SET state = x'c1'"), DAMAGED),
    "garbled file list": (lambda path: execute(path, "UPDATE files SET record = x'01'"), DAMAGED),
    "changed text": (lambda path: execute(path, "UPDATE contents SET text = 'x' WHERE row = 7"), DAMAGED),
    "text in no encoding": (
        lambda path: execute(path, "UPDATE articles SET title = CAST(x'ff' AS TEXT)"),
        DAMAGED,
    ),
    "article missing": (lambda path: execute(path, "DELETE FROM contents WHERE row = 7"), DAMAGED),
    "table missing": (lambda path: execute(path, "DROP TABLE pieces"), DAMAGED),
    "text": (lambda path: path.write_text("id,title,text\n" * 100), FOREIGN),
    "one byte": (lambda path: path.write_text("x"), FOREIGN),
    "another database": (lambda path: replace_with_database(path, ""), FOREIGN),
    "another program": (lambda path: replace_with_database(path, "PRAGMA application_id = 7"), FOREIGN),
    "write-ahead log": (lambda path: replace_with_database(path, "PRAGMA journal_mode = WAL"), FOREIGN),
    "newer": (lambda path: execute(path, f"PRAGMA user_version = {FORMAT_VERSION + 1}"), "newer floodgui"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_it_is_refused_and_left_untouched(project, harm):
    apply, message = HARMS[harm]
    apply(project)
    before = project.read_bytes()
    with pytest.raises(UserError, match=message):
        Study.open(project)
    assert project.read_bytes() == before
    assert list(project.parent.iterdir()) == [project]


def test_a_missing_project_is_not_created(tmp_path):
    with pytest.raises(UserError, match="There is no project"):
        Study.open(tmp_path / "gone.floodgui")
    assert list(tmp_path.iterdir()) == []


def test_a_project_is_locked_for_as_long_as_another_process_lives(project):
    hold = "import sys, pathlib, floodgui.project.file as f; p = f.Project(pathlib.Path(sys.argv[1])); print(); input()"
    with subprocess.Popen(
        [sys.executable, "-uc", hold, project], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        with pytest.raises(ProjectError, match="open in another window"):
            Study.open(project)
        other.kill()
    with Study.open(project) as study:
        assert Work(study).now.has_filter


def test_a_refused_second_window_does_not_release_the_first_ones_lock(trained):
    path = trained.study.project.path
    with pytest.raises(ProjectError, match="open in another window"):
        Study.open(path)
    attempt = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN EXCLUSIVE')"
    assert b"locked" in subprocess.run([sys.executable, "-c", attempt, path], capture_output=True).stderr


@pytest.mark.parametrize("spare_pages", [0, 8, 16, 24, 32])
def test_a_full_disk_loses_nothing_and_work_goes_on_once_there_is_room(trained, spare_pages):
    database = trained.study.project.database
    trained.label_for_training(5)
    before = trained.everything()
    more = [article(f"new {number}") for number in range(300)]
    ((pages,),) = database.rows("PRAGMA page_count")
    database.rows(f"PRAGMA max_page_count = {pages + spare_pages}")
    with pytest.raises(ProjectError, match="the disk is full"):
        trained.add(more, "more.csv")
        trained.train()
    database.rows("PRAGMA max_page_count = 1000000")
    assert len(trained.now.verdicts.decided(Purpose.TRAINING)) == 5
    assert before.keys() <= trained.everything().keys()
    trained.add(more, "more.csv")
    trained.train()
    assert list(trained.everything()) == [*before, *(row["id"] for row in more)]
    assert len(trained.study.project.articles) == len(before) + len(more)
