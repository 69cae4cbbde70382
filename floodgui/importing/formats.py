"""Telling by its content whether a file is a table, a document, or nothing that can be read."""

import mmap
import re

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing import limits
from floodgui.importing.decoding import decode_blocks
from floodgui.importing.sources import open_zip
from floodgui.importing.streams import Source, damaged, explained
from floodgui.importing.tables.columns import ARTICLE_NAMES, Names
from floodgui.importing.tables.delimited import open_delimited, sniff
from floodgui.importing.tables.json_records import JSON_NAME, JSON_START, open_json
from floodgui.importing.tables.sheets import TableFile
from floodgui.importing.tables.workbooks import open_workbook, password_protected
from floodgui.progress import Progress

_HEAD_BYTES = 1024
_SAMPLE_CHARACTERS = 200_000
_DOCUMENT = re.compile(rb"(\xef\xbb\xbf)?\s*(%PDF-|\{\\rtf)")
_MARKUP = re.compile(r"\s*<(!|\?xml|html|head|body|meta|div|table)", re.IGNORECASE)
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyphei", re.DOTALL
)
_OTHER_ARCHIVE = re.compile(rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar[\x00 ]", re.DOTALL)
_BINARY = re.compile(rb"([^\n\x00-\x08]*[\x00-\x08]){3}")
_TABLE_NAME = re.compile(r"\.(csv|tsv|tab|xlsx?|ods|parquet)(\.(gz|xz|bz2))?\Z", re.IGNORECASE)


def open_table(source: Source, progress: Progress, headings: Names = ARTICLE_NAMES) -> TableFile | None:
    """None for a document. The headings are those that the table is expected to have."""
    head = source.head(_HEAD_BYTES)
    if head.startswith(b"PK\x03\x04"):
        return _open_office(source, progress)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return _open_old_office(source, progress)
    if head.startswith(b"PAR1"):
        from floodgui.importing.tables.parquet import open_parquet

        return open_parquet(source, progress)
    if _DOCUMENT.match(head):
        return None
    _refuse_binary(head)
    with source.open() as stream:
        sample = next(decode_blocks(stream), "")[:_SAMPLE_CHARACTERS]
    if not sample.strip() and len(sample) < _SAMPLE_CHARACTERS:
        raise UserError(tr("This file is empty. Download or save it again."))
    return _open_text(source, sample, headings)


def _open_text(source: Source, sample: str, headings: Names) -> TableFile | None:
    if JSON_START.match(sample) or JSON_NAME.search(source.name):
        return open_json(source, sample)
    dialect = sniff("" if _MARKUP.match(sample) else sample, headings)
    named_table = bool(_TABLE_NAME.search(source.name))
    if dialect.known_headers >= (2 if named_table or dialect.regularity > 0.3 else 3):
        return open_delimited(source, dialect)
    regular = dialect.regularity > 0.8 and sample.strip().count("\n") >= 2
    if not (named_table or regular) or _is_vendor_download(sample):
        return None
    if not dialect.known_headers and dialect.regularity < 0.5:
        raise UserError(
            tr(
                "This file is named like a table, but no columns with headings were found in it. "
                "Open it in a spreadsheet, give the columns headings such as “text”, and save it as XLSX."
            )
        )
    return open_delimited(source, dialect)


def _is_vendor_download(sample: str) -> bool:
    from floodgui.importing.documents.reading import is_vendor_download

    return is_vendor_download(sample)


def _open_office(source: Source, progress: Progress) -> TableFile | None:
    archive = open_zip(source.on_disk(progress))
    names = archive.namelist()
    format_name = None
    if any(name.startswith(("xl/", "xl\\")) for name in names):
        format_name = "XLSX"
    elif "mimetype" in names:
        with explained(), archive.open("mimetype") as mimetype:
            format_name = "ODS" if b"spreadsheet" in mimetype.read(100) else None
    unpacked = sum(member.file_size for member in archive.infolist())
    limits.check_unpacked(
        unpacked, source.size, limits.WORKBOOK_BYTES if format_name else limits.DOCUMENT_BYTES
    )
    if format_name:
        return open_workbook(source, format_name, progress)
    if any(name.startswith("word/") for name in names):
        return None
    raise UserError(tr("This kind of office file cannot be read. Open it, and save it as DOCX or XLSX."))


def _open_old_office(source: Source, progress: Progress) -> TableFile:
    limits.check_size(source.size, limits.DOCUMENT_BYTES)
    with explained(), source.on_disk(progress).open("rb") as file:
        contents = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    with contents:
        parts = ("WordDocument", "EncryptedPackage", "Workbook", "Book")
        kind = next((name for name in parts if contents.find(f"{name}\0".encode("utf-16-le")) >= 0), None)
    if kind == "WordDocument":
        raise UserError(tr("This is an old Word file (.doc). Open it in Word, and save it as DOCX."))
    if kind == "EncryptedPackage":
        raise password_protected()
    if kind is None and source.name.lower().endswith(".xls"):
        raise damaged()
    if kind is None:
        raise UserError(
            tr("This is an old office file, such as Word’s .doc. Open it, and save it as DOCX or XLSX.")
        )
    return open_workbook(source, "XLS", progress)


def _refuse_binary(head: bytes) -> None:
    if _PICTURE.match(head):
        raise UserError(tr("This is a picture, not text. Import the articles as the database exported them."))
    if _OTHER_ARCHIVE.match(head):
        raise UserError(
            tr("Of archives, only ZIP, gz, xz and bz2 can be read. Unpack this one yourself first.")
        )
    if head.startswith(b"SQLite format 3"):
        raise UserError(
            tr("This is a project or a database, not a file of articles. Open a project instead.")
        )
    if not head.startswith((b"\xff\xfe", b"\xfe\xff")) and _BINARY.match(head):
        raise UserError(
            tr("This is not a table or a document that can be read. Save it as XLSX, DOCX or UTF-8 text.")
        )
