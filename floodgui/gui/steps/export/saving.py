"""Asking where an export goes, and writing it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMarginsF, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QFont,
    QHideEvent,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QWidget

from floodgui.exporting.atomic import replacing
from floodgui.gui import dialogs
from floodgui.gui.session import Session
from floodgui.gui.widgets.basics import Banner
from floodgui.i18n import number, tr
from floodgui.progress import Progress, part
from floodgui.workflow.export import ExportOptions, export, export_text_files, spare_inputs
from floodgui.workflow.outcomes import Outcome
from floodgui.workflow.queries import all_snapshots
from floodgui.workflow.report import report_html, write_report

PDF_POINT_SIZE = 9


class SavedBanner(Banner):
    """Names the file just written, until the user moves on."""

    def show_file(self, message: str, path: Path) -> None:
        self.say(message, (tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path))), "note")

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.hide()


def export_articles(
    page: QWidget,
    session: Session,
    queries: list[int],
    name: str,
    options: ExportOptions,
    done: Callable[[str, Path], object],
) -> None:
    kinds = [
        (tr("Excel workbook"), ".xlsx"),
        ("CSV", ".csv"),
        ("JSON Lines", ".jsonl"),
        ("Parquet", ".parquet"),
        (tr("One text file an article, as ZIP"), ".zip"),
    ]
    stem = tr("{name} - relevant articles").format(name=name)
    if path := dialogs.choose_destination(page, tr("Export"), stem, kinds):
        export_to(session, queries, path, options, done)


def export_to(
    session: Session,
    queries: list[int],
    path: Path,
    options: ExportOptions,
    done: Callable[[str, Path], object],
) -> None:
    def write(progress: Progress) -> str:
        snapshots = all_snapshots(session.study, queries, part(progress, 0, 0.05))
        suffix = path.suffix.lower()
        writer = export_text_files if suffix == ".zip" else export
        count = writer(session.study, snapshots, path, options, part(progress, 0.05, 1))
        message = tr("Saved {name}. Relevant articles in it: {count}.").format(
            name=path.name, count=number(count)
        )
        if not_scored := sum(snapshot.counts[Outcome.NOT_SCORED] for snapshot in snapshots):
            note = tr("Could not be scored: {count}. An Excel workbook lists them on a sheet of their own.")
            return f"{message} {note.format(count=number(not_scored))}"
        return message

    session.run(tr("Export"), write, lambda message: done(message, path))


def save_report(
    page: QWidget, session: Session, queries: list[int], name: str, done: Callable[[str, Path], object]
) -> None:
    kinds = [("PDF", ".pdf"), (tr("Web page"), ".html")]
    path = dialogs.choose_destination(
        page, tr("Methods report"), tr("{name} - methods report").format(name=name), kinds
    )
    if path is None:
        return

    def write(progress: Progress) -> None:
        snapshots = all_snapshots(session.study, queries, progress)
        if path.suffix.lower() == ".pdf":
            spare_inputs(session.study, path)
            _write_pdf(report_html(session.study, snapshots), path)
        else:
            write_report(session.study, snapshots, path)

    session.run(tr("Methods report"), write, lambda _: done(tr("Saved {path}").format(path=path.name), path))


def _write_pdf(html: str, path: Path) -> None:
    """Qt allows laying out text and painting it to a PDF in any thread."""
    with replacing(path) as temporary:
        writer = QPdfWriter(str(temporary))
        writer.setCreator("floodgui")
        writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        writer.setPageMargins(QMarginsF(0, 0, 0, 0), QPageLayout.Unit.Millimeter)
        document, font = QTextDocument(), QFont()
        font.setPointSize(PDF_POINT_SIZE)
        document.setDefaultFont(font)
        document.setHtml(html)
        document.print_(writer)
        del writer  # Closes the file.
        # Qt reports no failure to write, but a whole PDF ends with this.
        if not temporary.read_bytes().rstrip().endswith(b"%%EOF"):
            raise OSError(tr("The PDF could not be written."))
