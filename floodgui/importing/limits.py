"""How large and how deeply packed a file may be."""

from floodgui.errors import UserError
from floodgui.i18n import number, tr

MB = 1_000_000
UNPACKED_BYTES = 100_000 * MB
WORKBOOK_BYTES = 8_000 * MB
"""Unpacked. A sheet is held in memory whole."""
DOCUMENT_BYTES = 1_000 * MB
"""Unpacked. Also for a JSON file that is one object."""
ROW_CHARACTERS = 50_000_000
COLUMNS = 16_384
NESTING = 5
ARCHIVE_FILES = 500_000
PACKING_RATIO = 500
_ANY_RATIO_BYTES = 200 * MB


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise UserError(
            tr(
                "This file holds more than {limit} MB, the limit for its kind. Split it into smaller files."
            ).format(limit=number(limit / MB))
        )


def check_columns(count: int) -> None:
    if count > COLUMNS:
        raise UserError(
            tr("This table has more than the limit of {limit} columns. Save it with fewer.").format(
                limit=number(COLUMNS)
            )
        )


def check_unpacked(unpacked: int, packed: int, limit: int = UNPACKED_BYTES) -> None:
    check_size(unpacked, limit)
    if unpacked > max(_ANY_RATIO_BYTES, PACKING_RATIO * packed):
        raise UserError(
            tr(
                "This file unpacks to more than {ratio} times its size, which is over the limit and unlike "
                "real articles. If you trust it, unpack it yourself, or save it as CSV."
            ).format(ratio=number(PACKING_RATIO))
        )
