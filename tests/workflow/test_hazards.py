import pytest

from floodgui.errors import UserError
from floodgui.progress import silent
from floodgui.project.state import QueryState
from floodgui.workflow import queries
from floodgui.workflow.export import ExportOptions, export
from floodgui.workflow.outcomes import Outcome
from tests.workflow.support import QUICK, SAMPLE, Work, article, read_sheets

STORMY = [row | {"text": row["text"].replace("Sturmflut", "Sturmflut im Orkan")} for row in SAMPLE]


def test_a_mixed_import_is_split_run_and_written_to_one_workbook(empty):
    study = empty.study
    empty.add([*STORMY, article("neither", text="Der Rat tagt am Montag.")])
    flood, storm, cold = made = queries.split_by_hazard(study, empty.query, ["flood", "storm", "cold-wave"])
    for query in made:
        Work(study, query).change(training=QUICK)
    assert list(queries.run_all(study, made, silent)) == [cold]
    assert queries.split_by_hazard(study, flood, ["storm", "flood"]) == [storm, flood]

    snapshots = queries.all_snapshots(study, [flood, storm], silent)
    assert snapshots[1].counts[Outcome.NO_KEYWORD] > snapshots[0].counts[Outcome.NO_KEYWORD] >= 1
    path = empty.folder / "all.xlsx"
    export(study, snapshots, path, ExportOptions(), silent)
    sheets = read_sheets(path)
    each = [
        {name for name, row in Work(study, query).everything().items() if row["relevant"] == "1"}
        for query in (flood, storm)
    ]
    assert {row["id"] for row in sheets["Relevant articles"]} == each[0] | each[1]
    assert {row["id"] for row in sheets["Several hazards"]} == each[0] & each[1] != set()
    assert {row["hazards"] for row in sheets["Several hazards"]} == {"Flood; Storm"}
    for row in sheets["Relevant articles"]:
        assert (row["relevant"], row["relevant (Storm)"]) == (1, row["id"] in each[1])


def test_labels_and_choices_belong_to_one_query(trained):
    other = Work(trained.study, queries.add_query(trained.study, "flood", QueryState(files=(0,))))
    trained.label_for_training(5)
    assert (other.now.name, other.now.verdicts.labelled, other.now.models) == ("flood 2", set(), {})


def test_a_removed_query_comes_back_whole_and_the_last_one_stays(trained):
    study = trained.study
    trained.label_for_training(5)
    before = trained.everything()
    other = queries.add_query(study, "Other")
    queries.remove_query(study, trained.query)
    with pytest.raises(UserError, match="at least one"):
        queries.remove_query(study, other)
    queries.bring_back(study, trained.query)
    assert trained.everything() == before
