"""Writes lines of text as each kind of document. A line that starts with "# " is a headline."""

import textwrap
from html import escape

from floodgui.articles import Article
from floodgui.importing.documents.reading import read_document
from tests.importing.tables.files import zip_bytes

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def articles(data, **options):
    return [record for record in read_document(data, **options).records if isinstance(record, Article)]


def _parts(lines):
    return [(line.startswith("# "), line.removeprefix("# ")) for line in lines]


def as_text(lines, encoding="utf-8", between="\n\n"):
    return between.join(text for _, text in _parts(lines)).encode(encoding)


def as_tight_text(lines):
    return as_text(lines, "cp1252", "\r\n")


def as_wrapped_text(lines):
    return as_text(
        [textwrap.fill(line, 80, break_long_words=False, break_on_hyphens=False) for line in lines]
    )


def as_html(lines):
    body = "".join(
        f"<p><b>{escape(text)}</b></p>" if bold else f"<p>{escape(text)}</p>" for bold, text in _parts(lines)
    )
    return f"<html><head><title>Export</title><script>var a = 1;</script></head><body>{body}".encode()


def as_rtf(lines):
    def escaped(text):
        return "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in text)

    body = "".join(f"{{\\b{int(bold)} {escaped(text)}}}\\par\n" for bold, text in _parts(lines))
    return f"{{\\rtf1\\ansi{{\\fonttbl{{\\f0\\fcharset0 Arial;}}}}{{\\footer Page 1\\par}}{body}}}".encode()


def word_file(body, prologue=""):
    return zip_bytes(
        {"word/document.xml": f'{prologue}<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'}
    )


def as_docx(lines):
    def paragraph(bold, text):
        style = '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>' if bold else ""
        runs = "".join(f"<w:r><w:t>{escape(piece)}</w:t></w:r>" for piece in (text[:3], text[3:]))
        return f"<w:p>{style}{runs}</w:p>"

    return word_file("".join(paragraph(*part) for part in _parts(lines)))


def as_pdf(lines, rows_a_page=17, header=""):
    rows = [
        (bold, row, 12 if index else 26)
        for bold, text in _parts(lines)
        for index, row in enumerate(textwrap.wrap(text, 90, break_on_hyphens=False))
    ]
    pages = [rows[start : start + rows_a_page] for start in range(0, len(rows), rows_a_page)] or [[]]
    streams = []
    for number, page in enumerate(pages, 1):
        framed = [(False, header, 0), *page, (False, f"Seite {number} von {len(pages)}", 40)] if page else []
        shown = "".join(
            f"/F{int(bold)} 10 Tf 0 -{step} Td <{row.encode('cp1252').hex()}> Tj "
            for bold, row, step in framed
        )
        streams.append(f"BT 40 800 Td {shown}ET")
    return pdf_file(streams)


def pdf_file(streams, trailer=""):
    font = "/F{} << /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>"
    fonts = font.format(0, "Helvetica") + font.format(1, "Helvetica-Bold")
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(streams)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(streams)} >>",
    ]
    for stream in streams:
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2} 0 R "
            f"/Resources << /Font << {fonts} >> >> >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>"
    return f"{text}{table}{trailer}\nstartxref\n{len(text)}\n%%EOF".encode()


WRITERS = [as_text, as_tight_text, as_wrapped_text, as_html, as_rtf, as_docx, as_pdf]
