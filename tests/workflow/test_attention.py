import pytest

from floodgui.workflow import choices
from floodgui.workflow.attention import Counting, Period, count_attention
from tests.workflow.support import article, prose

SUNDAY, MONDAY = "2019-12-29", "2019-12-30"


@pytest.fixture
def dated(empty):
    empty.add(
        [
            article("reprint", date="2020-01-13", text=prose("sunday"), source="Bote"),
            article("sunday", date=SUNDAY),
            article("monday", date=MONDAY),
            article("twice", date=MONDAY, text=prose("monday")),
            article("next sunday", date="2020-01-05"),
            article("undated", date=""),
            article("unread", date="neulich"),
        ]
    )
    return empty.now


@pytest.mark.parametrize(
    ("counting", "expected", "undated"),
    [
        (Counting(Period.WEEK), {"2019-12-23": 1, MONDAY: 2, "2020-01-06": 0, "2020-01-13": 1}, 2),
        (Counting(Period.MONTH), {"2019-12-01": 2, "2020-01-01": 2}, 2),
        (Counting(Period.YEAR), {"2019-01-01": 2, "2020-01-01": 2}, 2),
        (Counting(Period.MONTH, stories=True), {"2019-12-01": 2, "2020-01-01": 1}, 2),
        (Counting(Period.DAY, source="Bote"), {"2020-01-13": 1}, 0),
        (Counting(Period.DAY, source="Niemand"), {}, 0),
    ],
)
def test_counts_by_period(dated, counting, expected, undated):
    found = count_attention(dated, counting)
    assert dict(zip(map(str, found.edges[:-1]), found.before.tolist(), strict=True)) == expected
    assert found.undated_before == undated


def test_bars_and_band_agree_with_the_export(trained):
    snapshot, rows = trained.now, trained.everything()
    found = count_attention(snapshot, Counting(Period.YEAR))
    for period, start in enumerate(found.edges[:-1]):
        year = str(start)[:4]
        kept = [name for name, row in rows.items() if row["relevant"] == "1" and row["date"].startswith(year)]
        assert trained.own_ids(found.relevant_rows(period)) == kept
        assert found.after[period] == len(kept)
    assert found.fewest.sum() < found.after.sum() < found.most.sum()
    choices.set_threshold(trained.study, snapshot, snapshot.rule.theta * 1.25)
    assert count_attention(trained.now, Counting(Period.YEAR)).after.tolist() == found.fewest.tolist()
