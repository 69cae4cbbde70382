import subprocess
import sys
from datetime import date

import pytest

from floodgui.importing.dates import find_date, parse_date


@pytest.mark.parametrize(
    "text",
    [
        "2013-06-04",
        "2013-06-04T23:30:00.120+02:00",
        "2013-06-04T23:30:00Z",
        "2013-06-04 00:00:00+02",
        "2013/6/4",
        "20130604",
        "04.06.2013",
        "4.6.13",
        " 4. 6. 2013\xa010:36 Uhr",
        "Di., 04.06.2013, 10.36 Uhr",
        "Dienstag, den 4. Juni 2013",
        "4.Juni 2013",
        "4 Juni 2013",
        "4. JUNI 2013 Dienstag 9:50 PM GMT+1",
        "June 4, 2013 Tuesday 8:00 AM EST",
        "Jun. 4th, 2013",
        "Tue, 04 Jun 2013 10:00:00 +0200",
        "04-Jun-13",
        "mardi 4 juin 2013 20:15 GMT",
        "martes, 4 de junio de 2013",
        "terça-feira, 4 de junho de 2013",
        "4 giugno 2013",
        "4 czerwca 2013",
        "4 июня 2013 г.",
        "2013. június 4.",
        "2013年6月4日",
    ],
)
def test_spellings_of_one_day(text):
    assert parse_date(text) == date(2013, 6, 4)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 mars 2019", "2019-03-03"),
        ("1er août 2019", "2019-08-01"),
        ("7. Jänner 2019", "2019-01-07"),
        ("7. Feber 2019", "2019-02-07"),
        ("7 maart 2019", "2019-03-07"),
        ("01.12.98", "1998-12-01"),
        ("13/02/2024", "2024-02-13"),
        ("2/13/2024", "2024-02-13"),
    ],
)
def test_other_days(text, expected):
    assert parse_date(text).isoformat() == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "2013",
        "Juni 2013",
        "4. Juni",
        "4. Juni 10:30",
        "gestern",
        "31.02.2013",
        "12 Tote 2013",
        "1.2.3.2013",
        "Hochwasser am 4. Juni 2013",
        "04.06.2013 - 09.06.2013",
        "1" * 10**6,
    ],
    ids=lambda text: text[:30],
)
def test_nothing_is_guessed(text):
    assert parse_date(text) is None


def test_slashes_need_an_order_where_both_readings_are_possible():
    assert parse_date("01/02/2024") is None
    assert parse_date("01/02/2024", day_first=True) == date(2024, 2, 1)
    assert parse_date("01/02/2024", day_first=False) == date(2024, 1, 2)


def test_finds_the_date_after_an_issue_number():
    assert find_date("Talbote Nr. 12 vom 04.06.2013, S. 3") == (date(2013, 6, 4), 19, 29)


def test_numeric_dates_load_no_word_lists():
    script = (
        "import sys; from floodgui.importing.dates import parse_date;"
        "assert parse_date('2013-06-04 10:00') == parse_date('4.6.2013');"
        "assert 'dateparser' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
