import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--shared",
        type=lambda typed: Path(typed).resolve(),
        help="folder with the licensed data/ and exports/",
    )


@pytest.fixture(scope="session")
def shared(request):
    folder = request.config.getoption("--shared")
    if folder is None:
        pytest.skip("needs --shared FOLDER")
    return folder
