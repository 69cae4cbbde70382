"""The invented articles behind "Try the sample"."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from floodgui.importing.records import ReadOptions
from floodgui.progress import Progress
from floodgui.project.articles import ImportedFile
from floodgui.workflow.choices import use_preset
from floodgui.workflow.intake import find_files, import_files
from floodgui.workflow.study import Study

SAMPLE_FOLDER = Path(str(files("floodgui.resources") / "sample"))
SAMPLE_ARTICLES = SAMPLE_FOLDER / "articles.csv"


def load_sample(study: Study, query: int, progress: Progress) -> None:
    import_files(study, query, find_files([SAMPLE_ARTICLES], ReadOptions(), progress), progress)
    use_preset(study, query, "flood")


def is_sample(imported: Sequence[ImportedFile]) -> bool:
    return any(Path(file.path) == SAMPLE_ARTICLES for file in imported)
