from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floodgui.importing.records import ReadOptions
from floodgui.progress import silent
from floodgui.workflow.export import convert
from floodgui.workflow.intake import find_files, import_files
from floodgui.workflow.study import Study
from tests.workflow.support import QUERY, article, read_csv, read_json_lines, write_csv

OWN_IDS = st.sampled_from(["", "1", "01", "1~2", "2", "ä b"])
BATCHES = st.lists(
    st.lists(st.tuples(OWN_IDS, st.integers(0, 3)), min_size=1, max_size=4), min_size=1, max_size=3
)


def converted(paths, output):
    with Study(output.with_name(f"{output.name}.floodgui"), is_temporary=True) as study:
        import_files(study, QUERY, find_files(paths, ReadOptions(), silent), silent, for_filtering=False)
        convert(study, QUERY, output, silent)
    return output


def identities(rows):
    return sorted((row["id"], row["input_id"], row["text"]) for row in rows)


@settings(max_examples=25)
@given(BATCHES, st.randoms(use_true_random=False))
def test_ids_are_unique_and_depend_on_neither_order_nor_file_names(batches, rng):
    tables = [
        [article(own_id, title="T", text=f"Text Nummer {text}", batch=number) for own_id, text in batch]
        for number, batch in enumerate(batches)
    ]
    shuffled = [rng.sample(rows, len(rows)) for rows in rng.sample(tables, len(tables))]
    with TemporaryDirectory() as name:
        folder = Path(name)
        named = [write_csv(folder / f"{number}.csv", rows) for number, rows in enumerate(tables)]
        alike = [write_csv(folder / str(number) / "export.csv", rows) for number, rows in enumerate(shuffled)]
        first = read_csv(converted(named, folder / "first.csv"))
        second = read_csv(converted(alike, folder / "second.csv"))
        again = read_csv(converted([folder / "first.csv"], folder / "again.csv"))
        both = read_csv(converted([folder / "first.csv", *named], folder / "both.csv"))
    ids = [row["id"] for row in first]
    assert all(ids)
    assert len(set(ids)) == sum(map(len, batches))
    assert identities(first) == identities(second)
    assert [row["id"] for row in again] == ids
    assert len({row["id"] for row in both}) == 2 * len(ids)
    own_ids = [own_id for batch in batches for own_id, _ in batch]
    assert [row["input_id"] for row in first] == own_ids
    assert all(
        row["id"] == row["input_id"]
        for row in first
        if row["input_id"] and own_ids.count(row["input_id"]) == 1 and "~" not in row["input_id"]
    )


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".jsonl", ".parquet"])
def test_our_own_export_reads_back_with_the_same_ids_and_texts(tmp_path, suffix):
    rows = [
        article("007"),
        article("", text="=1+1 ist zwei"),
        article("x"),
        article("x", text="Anders " * 6000 + "Ende"),
    ]
    original = write_csv(tmp_path / "in.csv", rows)
    first = read_json_lines(converted([original], tmp_path / "first.jsonl"))
    own = converted([original], tmp_path / f"own{suffix}")
    again = read_json_lines(converted([own], tmp_path / "again.jsonl"))
    assert [(row["id"], row["text"]) for row in again] == [(row["id"], row["text"]) for row in first]
    assert [row["text"] for row in again] == [row["text"] for row in rows]
