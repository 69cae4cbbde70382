"""Make the project that later versions must still open, from the sample's invented articles.

python -m tests.project.make_fixture

Run it once for each new FORMAT_VERSION, and keep the older files as they are.
"""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from floodgui.importing.records import ReadOptions
from floodgui.progress import silent
from floodgui.project.labels import Coder, Purpose
from floodgui.project.schema import FORMAT_VERSION, SUFFIX
from floodgui.project.state import Provenance
from floodgui.topics.model import Kind
from floodgui.workflow import choices
from floodgui.workflow.intake import find_files, import_files
from floodgui.workflow.quality import reveal
from floodgui.workflow.refining import adopt_refined, propose_refined
from floodgui.workflow.study import Study
from floodgui.workflow.training import train
from tests.workflow.support import QUICK, SAMPLE, Work, write_csv

FIXTURES = Path(__file__).with_name("fixtures")
COLUMNS = ("id", "relevant", "score", "story")


def fill(work):
    study, query = work.study, work.query
    (found,) = find_files([write_csv(work.folder / "articles.csv", SAMPLE[::3])], ReadOptions(), silent)
    import_files(study, query, [replace(found, path=Path("articles.csv"))], silent)
    choices.use_preset(study, query, "flood")
    choices.tick_forms(study, query, ["flutlicht"], False)
    work.change(provenance=Provenance("An invented archive", "*flut*", "2024-01-01"))
    work.train()
    work.change(training=replace(QUICK, kind=Kind.LDA, topics=5))
    train(study, query, silent)
    choices.name_topic(study, work.now, 0, "Pegel")
    choices.overrule(study, work.now, 0, False)
    work.label(work.label_for_testing(20)[:10], Purpose.TEST, Coder.SECOND)
    work.label_for_training(35)
    adopt_refined(study, work.now, propose_refined(study, work.now, silent), True, silent)
    reveal(study, work.now)


def main():
    target = FIXTURES / f"format-{FORMAT_VERSION}{SUFFIX}"
    with TemporaryDirectory() as folder:
        with Study(Path(folder) / target.name) as study:
            fill(Work(study))
            rows = [{name: row[name] for name in COLUMNS} for row in Work(study).everything().values()]
            study.project.database.rows("VACUUM")
        write_csv(target.with_suffix(".csv"), rows)
        shutil.copy(study.project.path, target)


if __name__ == "__main__":
    main()
