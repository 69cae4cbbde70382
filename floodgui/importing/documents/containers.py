"""Recognises a file's type by its content, and turns it into lines."""

import re
from dataclasses import dataclass, field

from floodgui.errors import UserError
from floodgui.i18n import tr
from floodgui.importing.decoding import decode
from floodgui.importing.documents.docx import docx_lines
from floodgui.importing.documents.html import html_lines, is_html
from floodgui.importing.documents.lines import Line, LineCollector
from floodgui.importing.documents.rtf import rtf_lines
from floodgui.progress import Progress

_CHUNK = 1 << 16


@dataclass(frozen=True, slots=True)
class Document:
    kind: str
    lines: list[Line]
    warnings: list[str] = field(default_factory=list)


def open_document(data: bytes, progress: Progress) -> Document:
    warnings: list[str] = []
    if data.startswith(b"PK\x03\x04"):
        return Document("DOCX", docx_lines(data, progress))
    if re.match(rb"(\xef\xbb\xbf)?\s*{\\rtf", data[:100]):
        return Document("RTF", rtf_lines(data, progress, warnings), warnings)
    if re.search(rb"(?m)^\W*%PDF-\d", data[:1024]):
        from floodgui.importing.documents.pdf import pdf_lines  # PDFium is slow to load

        return Document("PDF", pdf_lines(data, progress, warnings), warnings)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(
            tr(
                "This is an old Word file or one with a password. "
                "Open it in Word and save it as DOCX, without a password."
            )
        )
    text = decode(data)
    if is_html(text):
        return Document("HTML", html_lines(text, progress))
    return Document("TXT", _text_lines(text, progress))


def _text_lines(text: str, progress: Progress) -> list[Line]:
    collector = LineCollector()
    start = 0
    while start < len(text):
        progress(start / len(text))
        end = text.find("\n", start + _CHUNK) + 1 or len(text)
        collector.add_lines(text[start:end].replace("\r\r\n", "\n"))
        start = end
    collector.end_paragraph()
    return collector.lines
