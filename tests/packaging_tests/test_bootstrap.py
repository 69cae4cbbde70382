import shutil
import sys
from types import SimpleNamespace

import pytest

from tests.packaging_tests.scripts import ROOT, load_script

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
ONE_MISSING = {"libc.so.6": "libc6", "libinvented.so.1": "libinvented1"}


@pytest.fixture
def bootstrap(tmp_path):
    """In a folder of its own, with its commands noted instead of run."""
    script = load_script("bootstrap")
    (tmp_path / "packaging").mkdir()
    for name in (script.PINS, "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    script.ROOT = script.ENVIRONMENT = script.FONTS = tmp_path
    (tmp_path / "font.ttf").touch()
    script.PYTHON, script.commands, script.status = tmp_path / "python", [], 0
    script.PYTHON.touch()
    script.subprocess = SimpleNamespace(
        call=lambda command, **_: script.commands.append(command) or script.status,
        run=lambda *_, **__: SimpleNamespace(returncode=0),
    )
    script.shutil = SimpleNamespace(which=lambda name: name == "apt-get")
    return script


@pytest.mark.parametrize("version", [(3, 10, 4), (3, 14, 0)])
def test_another_python_is_turned_down(bootstrap, version):
    bootstrap.sys = SimpleNamespace(version_info=version, version=".".join(map(str, version)), exit=sys.exit)
    with pytest.raises(
        SystemExit, match=f"needs Python 3.11, 3.12 or 3.13, and this is Python 3.{version[1]}"
    ):
        bootstrap.main(["sample"])
    assert not bootstrap.commands


def test_it_installs_again_only_for_a_new_extra_or_new_pins(bootstrap):
    for extras in ([], [], ["test"], ["test"], []):
        bootstrap.install(extras)
    (bootstrap.ROOT / bootstrap.PINS).write_text("numpy==2.0.0")
    bootstrap.install(["test"])
    assert [command[-1] for command in bootstrap.commands] == [".", ".[test]", ".[test]"]


def test_a_failed_installation_is_tried_again(bootstrap):
    bootstrap.status = 1
    for _ in range(2):
        with pytest.raises(SystemExit, match="installation failed"):
            bootstrap.install([])


@on_linux
def test_a_user_gets_the_line_that_installs_missing_libraries(bootstrap, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(
        SystemExit, match=r"\nsudo apt-get update && sudo apt-get install [-\w ]+ds libinvented1$"
    ):
        bootstrap.install_system_libraries(ONE_MISSING)
    assert not bootstrap.commands


@on_linux
def test_root_gets_missing_libraries_and_a_font_installed(bootstrap, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    (bootstrap.FONTS / "font.ttf").unlink()
    bootstrap.install_system_libraries(ONE_MISSING)
    assert bootstrap.commands[-1][-3:] == ["--no-install-recommends", "libinvented1", "fonts-dejavu-core"]
