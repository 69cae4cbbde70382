"""Tells a table from a vendor's text, which its cells may quote line by line."""

import csv
import io
from collections import Counter
from itertools import islice

_SAMPLE = 100_000


def is_tabular(text: str) -> bool:
    if text.startswith("<"):
        return False
    sample = text[:_SAMPLE]
    for delimiter in ",;\t|":
        rows = list(
            islice(filter(None, csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter)), 50)
        )
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if len(rows) > 1 and max(widths.values(), default=0) >= max(2, 0.75 * (len(rows) - 3)):
            return True
        if len(rows) > 1 and sum("\n" in row[-1] or "\n" in row[0] for row in rows) >= len(rows) / 2:
            return True
    return False
