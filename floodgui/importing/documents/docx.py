"""Word documents to lines."""

import io
import zipfile
import zlib

from lxml import etree

from floodgui.errors import UserError
from floodgui.i18n import number, tr
from floodgui.importing.documents.lines import BOLD, HEADING, PLAIN, Line, LineCollector
from floodgui.progress import Progress

_CHUNK = 1 << 16
_LARGEST_MEGABYTES = 500


def docx_lines(data: bytes, progress: Progress) -> list[Line]:
    parser = etree.XMLParser(target=_Target(), resolve_entities=False, no_network=True)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            name = min(name for name in archive.namelist() if name.startswith("word/document"))
            size = archive.getinfo(name).file_size
            if size > _LARGEST_MEGABYTES << 20:
                raise UserError(
                    tr("This Word file unpacks to more than {size} MB. Download it in smaller parts.").format(
                        size=number(_LARGEST_MEGABYTES)
                    )
                )
            with archive.open(name) as part:
                while chunk := part.read(_CHUNK):
                    progress(part.tell() / size)
                    parser.feed(chunk)
        return parser.close()
    except (
        zipfile.BadZipFile,
        zlib.error,
        etree.XMLSyntaxError,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        raise UserError(tr("This Word file is damaged or incomplete. Download it again.")) from error


class _Target:
    def __init__(self) -> None:
        self._collector = LineCollector()
        self._open = dict.fromkeys(("t", "r", "Fallback", "moveFrom"), 0)
        self._paragraph_styles = self._run_styles = PLAIN

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition("}")[2]
        if name in self._open:
            self._open[name] += 1
        if name == "p":
            self._collector.end_paragraph()
            self._paragraph_styles = PLAIN
        elif name == "r":
            self._run_styles = PLAIN
        elif name in ("b", "pStyle", "outlineLvl"):
            self._note_style(name, next(iter(attributes.values()), ""))
        elif name in ("br", "cr"):
            self._collector.end_line()
        elif name == "tab" and self._open["r"]:
            self._collector.add(" ")
        elif name == "noBreakHyphen":
            self._collector.add("-")

    def _note_style(self, name: str, value: str) -> None:
        if name == "b":
            self._run_styles = PLAIN if value in ("0", "false") else frozenset([BOLD])
        elif value in ("0", "Heading1", "berschrift1", "Title", "Titel"):
            self._paragraph_styles = frozenset([HEADING])

    def end(self, tag: str) -> None:
        name = tag.rpartition("}")[2]
        if name in self._open:
            self._open[name] -= 1

    def data(self, text: str) -> None:
        # Word stores a text box twice, and moved text at both its old and its new place.
        if self._open["t"] and not self._open["Fallback"] and not self._open["moveFrom"]:
            self._collector.add(text, self._paragraph_styles | self._run_styles)

    def close(self) -> list[Line]:
        self._collector.end_paragraph()
        return self._collector.lines
