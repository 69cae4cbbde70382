import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

from floodgui.cli.terminal import Terminal
from tests.workflow.support import SAMPLE, write_csv

FLOOD = "filter in.csv -o out.csv --hazard flood"
OLD_OUTPUT = "an earlier, good export"
PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1
only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="limits a process in Linux's way")


@pytest.fixture(autouse=True)
def files(run):
    Path("out.csv").write_text(OLD_OUTPUT)
    Path("empty.csv").touch()
    Path("nothing").mkdir()
    Path("page.html").write_text("<p>A download</p>")
    Path("picture.csv").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(100))
    write_csv(Path("numbers.csv"), [{"id": number, "date": "2020-01-01"} for number in range(5)])
    write_csv(Path("few.csv"), SAMPLE[:5])
    write_csv(Path("strangers.csv"), [{"id": "x", "label": 1}])


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        ("convert gone.csv -o out.csv", 1, "no file or folder"),
        ("convert empty.csv -o out.csv", 1, "is empty"),
        ("convert nothing -o out.csv", 1, "holds no files"),
        ("convert picture.csv -o out.csv", 1, "a picture"),
        ("convert numbers.csv -o out.csv", 1, "text column"),
        ("convert in.csv -o out.doc", 1, ".xlsx, .csv"),
        ("convert in.csv -o gone/out.csv", 1, "does not exist"),
        ("convert in.csv -o nothing/../in.csv", 1, "also an input"),
        ("convert in.csv", 2, "--output"),
        ("filter in.csv -o out.csv", 2, "--keywords --hazard"),
        ("filter few.csv -o out.csv --hazard flood", 1, "Too few articles"),
        ("filter in.csv -o out.csv --keywords Zebra", 1, "No article contains"),
        ("filter in.csv -o out.csv --keywords ,", 1, "no keyword"),
        ('filter in.csv -o out.csv --keywords "Flut', 1, "quotation mark"),
        ("filter in.csv -o out.csv --hazard meteor", 1, "no hazard called"),
        ("filter page.html -o out.csv --hazard flood --report page.html", 1, "also an input"),
        (f"{FLOOD} --keywords Flut", 2, "not allowed with"),
        (f"{FLOOD} --language xx", 1, "no language"),
        (f"{FLOOD} --language fr", 1, "only for German and English"),
        (f"{FLOOD} --theta 1.5", 2, "from 0 to 1"),
        (f"{FLOOD} --theta nan", 2, "from 0 to 1"),
        (f"{FLOOD} --topics 1", 2, "whole number"),
        (f"{FLOOD} --seed -1", 2, "whole number"),
        (f"{FLOOD} --model bert", 2, "invalid choice"),
        (f"{FLOOD} --report report.pdf", 1, "end in .html"),
        (f"{FLOOD} --project out.csv", 1, "name of their own"),
        (f"{FLOOD} --project few.csv", 1, "not a floodgui project"),
        (f"{FLOOD} --project gone/p.floodgui", 1, "missing or read-only"),
        (f"{FLOOD} --project nothing", 1, "cannot be saved"),
        (f"{FLOOD} --all --one-per-story", 1, "does not go with"),
        (f"{FLOOD} --labels gone.csv", 1, "no file or folder"),
        (f"{FLOOD} --labels few.csv", 1, "“id” and “label”"),
        (f"{FLOOD} --test-labels strangers.csv", 1, "None of the ids"),
        (f"{FLOOD} --hazard storm --labels strangers.csv", 1, "one hazard"),
        (f"{FLOOD} --method refined", 1, "--labels"),
        (f"{FLOOD} --method llm", 1, "needs --llm-url"),
        (f"{FLOOD} --method vote --theta 0.3", 1, "does not go with --theta"),
        (f"{FLOOD} --llm-model small", 1, "needs --method llm"),
        (f"{FLOOD} --frozen", 1, "needs --method embedding"),
        (f"{FLOOD} --method llm --llm-model small --llm-url ://", 1, "not a server’s address"),
    ],
)
def test_one_clear_message_and_no_file_changed(run, command, code, message):
    before = contents()
    *earlier, last = run(command, expect=code).splitlines()
    assert last.startswith("floodgui")
    assert message in last
    assert all("articles read" in line or "Found in no article" in line for line in earlier)
    assert contents() == before


def limited(command, limit):
    arguments = [sys.executable, "-B", "-m", "floodgui", *command.split()]
    result = subprocess.run(arguments, preexec_fn=limit, capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False), result.stderr
    return result.stderr


def largest_file(size):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def without_roots_privilege():
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0):
        raise PermissionError


@only_on_linux
@pytest.mark.parametrize(
    ("command", "size", "message"),
    [
        ("convert in.csv -o out.csv", 10_000, "folder for temporary files"),
        ("convert many -o out.csv", 1_000_000, "not enough room on the disk for “out.csv”"),
    ],
)
def test_a_full_disk_leaves_the_old_output(command, size, message):
    # The long name goes into every row, so the output is far larger than the project.
    write_csv(Path("many", "n" * 200 + ".csv"), [{"title": "Titel", "text": "Ein Text"}] * 6000)
    before = contents()
    assert message in limited(command, largest_file(size))
    assert contents() == before


@only_on_linux
def test_a_project_that_had_no_room_to_start_can_be_started_later(run):
    command = f"{FLOOD} --model nmf --topics 10 --passes 20 --project p.floodgui"
    assert "the disk is full" in limited(command, largest_file(40_000))
    run(command)


@only_on_linux
def test_a_read_only_folder(project):
    project = project.rename(project.with_name("old.floodgui"))
    before = project.read_bytes()
    project.parent.chmod(0o555)
    try:
        assert "cannot save files in the folder" in limited(
            "convert in.csv -o ../out.csv", without_roots_privilege
        )
        assert "read-only" in limited(f"{FLOOD} --seed 1 --project ../old.floodgui", without_roots_privilege)
    finally:
        project.parent.chmod(0o755)
    assert project.read_bytes() == before


def test_progress_shows_only_on_a_terminal_and_names_cannot_steer_it(capsys, monkeypatch):
    Terminal().progress(0.5, "Reading")
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    terminal = Terminal()
    terminal.progress(0.5, "Reading \x1b[2J")
    terminal.say("Done\x07")
    assert capsys.readouterr().err.split("\r") == ["", " 50% Reading  [2J", "", " " * 17, "Done \n"]
