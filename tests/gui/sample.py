"""The sample's articles and labels, and small tables to import."""

import csv

from openpyxl import load_workbook

from floodgui.workflow.sample import SAMPLE_FOLDER


def _read(name):
    with (SAMPLE_FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


ARTICLES = _read("articles.csv")
KEYS = {label["id"]: {"main": "1", "mention": "2", "": "3"}[label["role"]] for label in _read("labels.csv")}


def write_table(path, rows, delimiter=",", encoding="utf-8"):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path


def read_sheet(path, name=None):
    book = load_workbook(path)
    header, *rows = (book[name] if name else book.worksheets[0]).values
    return [dict(zip(header, row, strict=True)) for row in rows]
