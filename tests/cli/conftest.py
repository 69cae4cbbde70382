import pytest

from floodgui.cli.main import main
from tests.relevance.mock_server import mock, network_attempts
from tests.workflow.support import SAMPLE, project, write_csv

__all__ = ["mock", "network_attempts", "project"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds the sample as in.csv. Further arguments may hold spaces."""
    folder = tmp_path / "Meine Bücher"
    write_csv(folder / "in.csv", SAMPLE)
    monkeypatch.chdir(folder)

    def run(command, *more, expect=0):
        try:
            code = main([*command.split(), *map(str, more)])
        except SystemExit as stop:
            code = stop.code
        said = capsys.readouterr().err
        assert code == expect, said
        return said

    return run
