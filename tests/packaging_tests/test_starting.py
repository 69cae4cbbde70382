import os
import subprocess
import sys

import pytest


def floodgui(argument, folder, without=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, "-m", "floodgui", argument]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_the_self_test_passes_and_leaves_nothing_behind(tmp_path):
    result = floodgui("--self-test", tmp_path)
    assert result.returncode == 0, result.stderr
    assert "self-test passed" in result.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_without_a_screen_there_is_a_message_and_no_crash(tmp_path):
    result = floodgui("--sample", tmp_path, without=("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    assert result.returncode == 1
    assert "no screen" in result.stderr
