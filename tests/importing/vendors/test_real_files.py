import csv

from tests.importing.tables.files import imported


def test_every_file_matches_the_manifest(shared, tmp_path):
    with (shared / "exports/MANIFEST.tsv").open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert rows
    for row in rows:
        records, warnings = imported(tmp_path, (shared / "exports" / row["file"]).read_bytes(), "download")
        found = [record for record in records if hasattr(record, "title")]
        first = found[0]
        assert (len(found), first.title, first.date, first.source, warnings) == (
            int(row["n_articles"]),
            row["first_title"],
            row["first_date"],
            row["first_source"],
            [],
        ), row["file"]
        # The manifest counts from the body. Here a lead comes first, and "ABSTRACT" is dropped.
        opening = " ".join(first.text.split())[:700]
        assert row["first_8_words"].removeprefix("ABSTRACT ") in opening, row["file"]
