import pytest

from floodgui.errors import UserError
from tests.importing.tables.files import csv_bytes, imported


def dates(folder, values, **options):
    articles, _ = imported(folder, csv_bytes([["date", "text"], *([v, "Regen"] for v in values)]), **options)
    return [article.date or f"unread: {article.unread_date}" for article in articles]


def test_spellings_of_one_day(tmp_path):
    spellings = ["04.06.2013", "4.6.13", "04.06.2013 18:30", "2013/06/04", "2013-06-04T23:30:00-05:00"]
    spellings += [
        "4. Juni 2013",
        "June 4, 2013",
        "Tue, 04 Jun 2013 10:00:00 GMT",
        "20130604",
        "20130604183000",
    ]
    spellings += ["41429", "41429,75", "1370347200", "1370347200000"]
    assert dates(tmp_path, spellings) == ["2013-06-04"] * len(spellings)


@pytest.mark.parametrize(("evidence", "day"), [("25/06/2013", "2013-06-04"), ("6/25/13 9:00", "2013-04-06")])
def test_a_late_value_settles_the_column(tmp_path, evidence, day):
    assert dates(tmp_path, ["04/06/2013"] * 500 + [evidence]) == [day] * 500 + ["2013-06-25"]


@pytest.mark.parametrize("others", [[], ["25/06/2013", "06/25/2013"], ["25.06.2013", "31/02/2013"]])
def test_ambiguous_column_needs_the_users_choice(tmp_path, others):
    values = ["04/06/2013", *others]
    with pytest.raises(UserError, match=r"04/06/2013.*--dates day-first"):
        dates(tmp_path, values)
    assert dates(tmp_path, values, day_first=True)[0] == "2013-06-04"
    assert dates(tmp_path, values, day_first=False)[0] == "2013-04-06"


def test_unreadable_dates_are_kept_as_typed(tmp_path):
    values = ["Sommer 2013", "31.02.2013", "2013", "gestern", "0"]
    assert dates(tmp_path, values) == [f"unread: {value}" for value in values]
