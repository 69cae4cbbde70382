"""One small table of invented articles, in every format."""

import csv
import io
import json
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from floodgui.articles import Article
from floodgui.importing.reading import read
from floodgui.importing.records import ReadOptions
from floodgui.importing.sources import find_sources
from floodgui.progress import silent

HEADER = ["id", "title", "date", "source", "text"]
TEXTS = [
    'Der Rhein stieg, und die Keller liefen voll. "Wir pumpen", hieß es; dann kam Hilfe.',
    "Die Felder sind trocken, und die Bauern warten auf Regen.\n\nEs fehlen 3,5 Liter.",
    "Bäume stürzten auf die Straße, und der Verkehr stand am Abend lange still.",
]
ROWS = [
    ["007", "Flut in Köln", "2013-06-04", "Anzeiger", TEXTS[0]],
    ["12", "Dürre, überall", "2018-07-23", "Bote", TEXTS[1]],
    ["NA", "Sturm über Süd", "2020-02-09", "null", TEXTS[2]],
]
TABLE = [HEADER, *ROWS]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
ARTICLES = [
    Article(own_id=own_id, title=title, date=date, source=source, text=text)
    for own_id, title, date, source, text in ROWS
]


def csv_bytes(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def xlsx_bytes(**sheets):
    workbook = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()


def zip_bytes(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def ods_bytes(rows):
    def cell(value):
        paragraphs = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{paragraphs}</table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zip_bytes(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def parquet_bytes(records):
    data = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(records), data)
    return data.getvalue()


def every_format():
    return {
        "CSV": csv_bytes(TABLE),
        "TSV": csv_bytes(TABLE, delimiter="\t"),
        "XLSX": xlsx_bytes(A=TABLE),
        "XLS": Path(__file__).with_name("articles.xls").read_bytes(),
        "ODS": ods_bytes(TABLE),
        "JSON": json.dumps(RECORDS, indent=1).encode(),
        "JSON Lines": "\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS).encode(),
        "Parquet": parquet_bytes(RECORDS),
    }


def saved(folder, contents, name="table.csv"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


def source_of(folder, contents, name="table.csv"):
    (source,) = find_sources([saved(folder, contents, name)])
    return source


def read_all(source, **options):
    """The records and the warnings."""
    reading = read(source, ReadOptions(**options), silent)
    return list(reading.records), reading.warnings


def imported(folder, contents, name="table.csv", **options):
    return read_all(source_of(folder, contents, name), **options)
