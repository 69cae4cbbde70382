"""What is remembered for this user, apart from any project."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from floodgui.project.schema import SUFFIX

MOST_RECENT = 8


def _settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "floodgui", "floodgui")


def recall(name: str, default: str = "") -> str:
    return str(_settings().value(name, default))


def remember(name: str, value: str) -> None:
    _settings().setValue(name, value)


def recent_projects() -> list[Path]:
    return [Path(line) for line in recall("recent").splitlines()]


def remember_project(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_projects()])
    remember("recent", "\n".join(map(str, list(paths)[:MOST_RECENT])))


def last_folder() -> Path:
    return Path(
        recall("folder", QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    )


def sample_project() -> Path:
    """It lies beside the preferences."""
    folder = Path(_settings().fileName()).parent
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"Sample{SUFFIX}"
