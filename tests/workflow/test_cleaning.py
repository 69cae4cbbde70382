import pytest

from floodgui.project.state import Cleaning
from floodgui.workflow import choices
from floodgui.workflow.outcomes import Outcome
from tests.workflow.support import article, prose

ENGLISH = (
    "The council said on Monday that the bridge over the river would be closed for the rest of the year, and "
    "that there was no money to build a new one. Many of the people who live there have to go a long way round."
)


def removed(work):
    selection = work.now.selection
    outcomes = zip(work.own_ids(selection.rows), map(Outcome, selection.removal), strict=True)
    return {name: outcome for name, outcome in outcomes if outcome is not Outcome.UNDECIDED}


def test_the_same_source_date_and_text_is_a_duplicate_whatever_the_title(empty):
    empty.add([article("a"), article("b", text=prose("a").replace(" ", "  ")), article("c")])
    assert removed(empty) == {"b": Outcome.DUPLICATE}


def test_the_same_document_number_is_a_duplicate_and_the_longer_text_stays(empty):
    number = {"Document number": "BL-17"}
    empty.add([article("short", text=prose(1, 30), **number), article("long", **number), article("c")])
    assert removed(empty) == {"short": Outcome.DUPLICATE}


def test_a_tables_id_is_no_document_number(empty):
    empty.add([article("a"), article("a", text=prose("other"))])
    assert removed(empty) == {}


def test_articles_without_text_are_not_duplicates_of_each_other(empty):
    empty.add([article("a", text=""), article("b", text="")])
    assert removed(empty) == {}
    assert empty.story("a") != empty.story("b")


def test_reprints_stay_and_form_a_story_until_that_is_switched_off(empty):
    text = prose("a", 200)
    empty.add(
        [
            article("a", text=text),
            article("elsewhere", text=text, source="Bote"),
            article("later", text=text, date="2020-03-05"),
            article("trimmed", text=" ".join(text.split()[:170]), source="Kurier"),
            article("other"),
        ]
    )
    assert removed(empty) == {}
    assert {empty.story(name) for name in ("elsewhere", "later", "trimmed")} == {empty.story("a")}
    assert sorted(empty.now.selection.sizes) == [1, 4]
    empty.change(cleaning=Cleaning(group_reprints=False))
    assert empty.now.selection.sizes.tolist() == [1] * 5


def test_duplicates_come_back_on_request(empty):
    empty.add([article("a"), article("b", text=prose("a"))])
    empty.change(cleaning=Cleaning(drop_duplicates=False))
    assert removed(empty) == {}


@pytest.mark.parametrize(
    ("rule", "caught", "outcome"),
    [
        ({"require_text": True}, {"blank"}, Outcome.NO_TEXT),
        ({"min_words": 10}, {"blank", "nine words"}, Outcome.TOO_SHORT),
        ({"min_words": 9}, {"blank"}, Outcome.TOO_SHORT),
        ({"max_words": 200}, {"long"}, Outcome.TOO_LONG),
        ({"first_date": "2020-03-04"}, {"early"}, Outcome.OUT_OF_PERIOD),
        ({"last_date": "2020-03-04"}, {"late"}, Outcome.OUT_OF_PERIOD),
        ({"excluded_sources": ("Bote",)}, {"bote"}, Outcome.EXCLUDED_SOURCE),
        ({"require_language": True}, {"english"}, Outcome.OTHER_LANGUAGE),
    ],
)
def test_each_rule_removes_only_what_it_names_and_can_be_undone(empty, rule, caught, outcome):
    empty.add(
        [
            article("blank", text=""),
            article("nine words", text="Der Fluss ist in der Nacht wieder etwas gestiegen"),
            article("long", text=prose(1, 300)),
            article("early", date="2020-03-03"),
            article("late", date="2020-03-05"),
            article("undated", date=""),
            article("bote", source="Bote"),
            article("english", text=ENGLISH),
        ]
    )
    assert removed(empty) == {}
    empty.change(cleaning=Cleaning(**rule))
    assert removed(empty) == dict.fromkeys(caught, outcome)
    empty.study.project.queries.undo(empty.query)
    assert removed(empty) == {}


def test_articles_without_a_keyword_are_counted_and_removed_only_on_request(empty):
    empty.add([article("with", text=prose(1) + " Zebra"), article("without")])
    choices.set_keywords(empty.study, empty.query, "Zebra")
    assert (removed(empty), empty.now.matches.without_keyword) == ({}, 1)
    empty.change(cleaning=Cleaning(require_keyword=True))
    assert removed(empty) == {"without": Outcome.NO_KEYWORD}


def test_of_two_duplicates_the_one_within_the_limits_stays(empty):
    number = {"Document number": "BL-17"}
    empty.add([article("short", text=prose(1, 30), **number), article("long", **number)])
    empty.change(cleaning=Cleaning(max_words=50))
    assert removed(empty) == {"long": Outcome.TOO_LONG}


def test_limits_that_leave_nothing_do_not_break_a_trained_query(trained):
    before = trained.everything()
    trained.change(cleaning=Cleaning(min_words=10_000))
    assert trained.now.counts[Outcome.TOO_SHORT] == len(before)
    assert not trained.now.has_filter
    trained.change(cleaning=Cleaning())
    assert trained.everything() == before


def test_a_document_number_alone_does_not_make_different_texts_duplicates(empty):
    bare = {"title": "", "date": "", "Document number": "1"}
    empty.add([article("a", **bare), article("b", **bare)])
    assert removed(empty) == {}


def test_a_notice_that_one_source_prints_day_after_day_joins_no_articles(empty):
    def run(name, **last):
        days = [{"date": "2020-03-01"}, {"date": "2020-03-02"}, {"date": "2020-03-03", **last}]
        return [article(f"{name}{n}", text=prose(name), **day) for n, day in enumerate(days)]

    empty.add([*run("notice"), *run("wire", source="Bote")])
    assert len({empty.story(f"notice{n}") for n in range(3)}) == 3
    assert len({empty.story(f"wire{n}") for n in range(3)}) == 1
