import pytest

from floodgui.progress import silent
from floodgui.workflow.searching import search
from floodgui.workflow.study import Study
from tests.workflow.support import Work, article


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    with Study(tmp_path_factory.mktemp("search") / "a.floodgui", is_temporary=True) as study:
        work = Work(study)
        work.add(
            [
                article("a", text="Die Flut-Opfer warten auf 50 % der Hilfe."),
                article("b", text="Opfer der Sturmflut", source="Küstenbote"),
                article("c", text="Volltext nicht verfügbar", date="2013-06-04"),
                article("x17", text="Der Deich hält.", date="2013-06-05"),
            ]
        )
        yield work


@pytest.mark.parametrize(
    ("wanted", "rows"),
    [
        ("flut opfer", [0, 1]),
        ("flut-opfer", [0]),
        ("%", [0]),
        ("KÜSTEN urmflu", [1]),
        ("verfügbar", [2]),
        ("2013-06", [2, 3]),
        ("x17 deich", [3]),
        ("deich opfer", []),
    ],
)
def test_search_finds_parts_of_words_punctuation_and_headings(work, wanted, rows):
    everything = work.now.selection.rows
    assert everything[search(work.study, everything, wanted, silent)].tolist() == rows


def test_search_answers_for_just_the_rows_asked_about(work):
    assert search(work.study, work.now.selection.rows[[1, 3]], "deich", silent).tolist() == [False, True]
