import shutil

import pytest

from floodgui.progress import silent
from floodgui.project.labels import Coder
from floodgui.project.schema import FORMAT_VERSION, SUFFIX
from floodgui.project.state import Method
from floodgui.workflow.browsing import judge_article
from floodgui.workflow.export_history import earlier_exports
from floodgui.workflow.quality import assess
from floodgui.workflow.report import report_html
from floodgui.workflow.searching import search
from floodgui.workflow.study import Study
from tests.project.make_fixture import COLUMNS, FIXTURES
from tests.workflow.support import SAMPLE, Work, read_csv


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_project_of_each_format_opens_whole(version, tmp_path):
    fixture = FIXTURES / f"format-{version}{SUFFIX}"
    with Study.open(shutil.copy(fixture, tmp_path / fixture.name)) as study:
        work = Work(study)
        snapshot, verdicts = work.now, work.now.verdicts
        assert (snapshot.state.method, snapshot.has_learned(Method.REFINED)) == (Method.REFINED, True)
        assert (len(verdicts.training), len(verdicts.test), len(verdicts.by_coder[Coder.SECOND])) == (
            35,
            20,
            10,
        )
        assert (snapshot.topic_name(0), len(earlier_exports(study, work.query))) == ("Pegel", 1)
        assert assess(study, snapshot).was_seen
        assert "An invented archive" in report_html(study, [snapshot])
        assert judge_article(study, snapshot, 0, silent).causes
        assert search(study, snapshot.selection.rows, "Nordwestwind", silent)[0]
        rows = work.everything().values()
        assert [{name: row[name] for name in COLUMNS} for row in rows] == read_csv(
            fixture.with_suffix(".csv")
        )
        assert [row["text"] for row in rows] == [row["text"] for row in SAMPLE[::3]]

        work.add(SAMPLE[1:2], "more.csv")
        assert work.everything()[SAMPLE[1]["id"]]["score"]
        assert len(snapshot.models) == 2
        for model in snapshot.models:
            work.change(model=model, method=Method.TOPICS)
            assert work.everything()[SAMPLE[1]["id"]]["score"]
