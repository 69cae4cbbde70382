import csv
from pathlib import Path
from zipfile import ZipFile

import pandas as pd
import pytest

from tests.workflow.support import SAMPLE, article, prose, read_csv, read_json_lines, write_csv

OUT = Path("out.csv")
READERS = {
    ".csv": lambda path: pd.read_csv(path, dtype=str),
    ".XLSX": lambda path: pd.read_excel(path, dtype={"id": str}, engine="openpyxl"),
    ".jsonl": lambda path: pd.DataFrame(read_json_lines(path)),
    ".parquet": pd.read_parquet,
}


def column(name):
    return [row[name] for row in read_csv(OUT)]


def unknown_layout():
    Path("odd.txt").write_text(
        "".join(f"Treffer {n}\n\nTitel {n}\n\n{prose(n)}\n\n" for n in range(3)), "utf-8"
    )


@pytest.mark.parametrize("suffix", READERS)
def test_every_output_type_holds_the_articles_as_they_were(run, suffix):
    run("convert in.csv -o", name := f"Ergebnis für März{suffix}")
    table = READERS[suffix](Path(name))
    assert list(table.columns[:5]) == ["id", "title", "date", "source", "text"]
    assert table.iloc[:, :5].astype(str).to_dict("records") == SAMPLE


def test_files_folders_and_archives_are_read_in_the_order_given(run):
    for name in ("z", "Ordner/10", "Ordner/9", "packed"):
        write_csv(Path(f"{name}.csv"), [article(name)])
    with ZipFile("a.zip", "w") as archive:
        archive.write("packed.csv")
    assert "z.csv: already imported" in run("convert z.csv Ordner a.zip z.csv -o out.csv")
    assert column("id") == ["z", "Ordner/9", "Ordner/10", "packed"]


def test_a_bad_file_stops_nothing_but_fails_the_command(run):
    Path("bad.csv").touch()
    said = run("convert bad.csv in.csv -o out.csv", expect=1)
    assert "out.csv is written, but without these files. bad.csv: This file is empty" in said
    assert len(column("id")) == len(SAMPLE)


def test_an_ambiguous_date_needs_its_option(run):
    write_csv(Path("us.csv"), [article("a", date="03/04/2020")])
    assert "--dates day-first" in run("convert us.csv -o out.csv", expect=1)
    for order, date in {"day-first": "2020-04-03", "month-first": "2020-03-04"}.items():
        run("convert us.csv -o out.csv --dates", order)
        assert column("date") == [date]


def test_an_unknown_layout_is_split_where_told_and_other_files_are_left_alone(run):
    unknown_layout()
    Path("single.txt").write_text(f"Allein\n\n{prose(9)}", "utf-8")
    assert "--split-at" in run("convert odd.txt -o out.csv", expect=1)
    run("convert odd.txt single.txt in.csv -o out.csv --split-at", "Treffer 17")
    assert column("title") == ["Titel 0", "Titel 1", "Titel 2", "Allein", *(row["title"] for row in SAMPLE)]
    assert "No document has a line like" in run("convert single.txt -o out.csv --split-at Ende", expect=1)


def test_an_article_that_looks_like_several_is_read_whole_on_request(run):
    unknown_layout()
    run("convert odd.txt -o out.csv --one-article")
    (text,) = column("text")
    assert all(prose(number) in text for number in range(3))


@pytest.mark.parametrize("suffix", READERS)
def test_an_earlier_output_in_the_folder_is_replaced_and_not_read(run, suffix):
    for _ in range(2):
        assert f": {len(SAMPLE)}." in run(f"convert . -o out{suffix}")


def test_a_download_in_the_folder_is_not_replaced(run):
    write_csv(OUT, [article("download")])
    assert "one of the files to read" in run("convert . -o out.csv", expect=1)
    assert column("id") == ["download"]


def test_all_real_downloads_in_one_call(run, shared):
    with (shared / "exports" / "MANIFEST.tsv").open(encoding="utf-8") as file:
        manifest = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    run("convert -o out.csv", *(shared / "exports" / row["file"] for row in manifest))
    assert column("file") == [
        Path(row["file"]).name for row in manifest for _ in range(int(row["n_articles"]))
    ]
    assert len(set(column("id"))) == len(column("id"))
