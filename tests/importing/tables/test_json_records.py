import json

import pandas as pd
import pytest

from floodgui.errors import UserError
from floodgui.importing.records import Skipped
from tests.importing.tables.files import ARTICLES, RECORDS, imported

FRAME = pd.DataFrame(RECORDS)
SHAPES = {
    "wrapped": json.dumps(
        {"status": "ok", "facets": [{"n": 1}] * 9, "response": {"docs": RECORDS}}, indent=1
    ),
    "by id": json.dumps({record["id"]: record for record in RECORDS}),
    "lists": json.dumps(FRAME.to_dict("list")),
    "pandas": FRAME.to_json(),
    "split": FRAME.to_json(orient="split"),
    "item a line": "[\n" + ",\n".join(map(json.dumps, RECORDS)) + "\n]",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(tmp_path, shape):
    assert imported(tmp_path, SHAPES[shape], "a.json") == (ARTICLES, [])


def test_list_longer_than_a_block(tmp_path):
    assert imported(tmp_path, json.dumps(RECORDS * 3000), "a.json")[0] == ARTICLES * 3000


def test_cut_off_list_is_not_taken_for_whole(tmp_path):
    with pytest.raises(UserError, match="record 3"):
        imported(tmp_path, json.dumps(RECORDS)[:-30], "a.json")


def test_bad_line_late_key_nesting_and_half_an_emoji(tmp_path):
    lines = ['{"text": "a", "source": {"name": "Bote"}}'] * 300 + [
        '{"text": ',
        '{"text": "b\\ud83d", "neu": 1.0}',
    ]
    records, _ = imported(tmp_path, "\n".join(lines), "a.jsonl")
    assert records[0].source == "Bote"
    assert isinstance(records[300], Skipped)
    assert (records[301].text, records[301].fields) == ("b\ufffd", {"neu": "1"})
