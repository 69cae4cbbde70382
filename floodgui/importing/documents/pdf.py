"""PDF to lines."""

import ctypes
import re
import threading
from contextlib import closing
from dataclasses import replace

import pypdfium2
import pypdfium2.raw as pdfium

from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.importing.documents.lines import BOLD, PAGE_EDGE, PLAIN, Line, LineCollector
from floodgui.progress import Progress

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in threads
_PAGE_COUNTER = re.compile(r"(?:Seite|Page|Pagina|Página) \d+ (?:von|of|sur|de|van|di) \d+")


def pdf_lines(data: bytes, progress: Progress, warnings: list[str]) -> list[Line]:
    lines: list[Line] = []
    scans = 0
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(data)) as document:
            for index in range(len(document)):
                progress(index / len(document))
                with closing(document[index]) as page, closing(page.get_textpage()) as text:
                    found = _page_lines(text)
                    scans += not found and any(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
                lines += found
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise UserError(
                tr("This PDF is protected by a password. Save a copy without the password, and add that.")
            ) from error
        raise UserError(tr("This PDF is damaged or incomplete. Download it again.")) from error
    if not lines:
        raise UserError(
            tr(
                "This PDF holds no text; it is probably a scan. Download the articles as text, "
                "or run text recognition (OCR) on the file first."
            )
        )
    if scans:
        warnings.append(
            tr("Pages that hold only a picture and could not be read: {count}.").format(count=number(scans))
        )
    return lines


def _page_lines(page: pypdfium2.PdfTextPage) -> list[Line]:
    collector = LineCollector()
    previous_bottom = None
    for match in re.finditer(r"\S[^\r\n]*", page.get_text_range()):
        character = pdfium.FPDFText_GetCharIndexFromTextIndex(page, match.start())
        styles = PLAIN
        if character >= 0:
            _, bottom, _, top = page.get_charbox(character, loose=True)
            if previous_bottom is not None and previous_bottom - top > 0.7 * (top - bottom):
                collector.end_paragraph()
            previous_bottom = bottom
            font = ctypes.create_string_buffer(128)
            pdfium.FPDFText_GetFontInfo(page, character, font, len(font), None)
            styles = frozenset([BOLD]) if b"bold" in font.value.lower() else PLAIN
        # PDFium joins a word that a hyphen divides. Before a capital, the hyphen belongs to the word.
        collector.add(re.sub("[\x02\ufffe](?=[A-ZÄÖÜ0-9])", "-", match[0]), styles)
        collector.end_line()
    lines = collector.lines
    for index in {0, 1, len(lines) - 2, len(lines) - 1} & set(range(len(lines))):
        lines[index] = replace(lines[index], styles=lines[index].styles | {PAGE_EDGE})
    return [line for line in lines if not _PAGE_COUNTER.fullmatch(line.text)]
