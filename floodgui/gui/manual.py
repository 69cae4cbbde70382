"""The manual, offline, in a window of its own."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from floodgui.gui.translation import interface_language
from floodgui.gui.widgets.basics import button, column, row
from floodgui.i18n import tr

CONTENTS = "index"
STEP_PAGES = ("hazards", "articles", "keywords", "topics", "threshold", "check", "export")
PICTURE_WIDTH = 740
HEADING_GAP = 20
_UNKNOWN = QTextDocument.ResourceType.UnknownResource


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        content = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource.value or content is None:
            return content
        ratio = self.devicePixelRatioF()
        image = QImage.fromData(content).scaledToWidth(
            round(PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(ratio)
        return image

    def doSetSource(self, name: QUrl | str, kind: QTextDocument.ResourceType = _UNKNOWN) -> None:
        """Qt's Markdown leaves headings no room above them."""
        super().doSetSource(name, kind)
        block = self.document().begin().next()
        while block.isValid():
            if block.blockFormat().headingLevel():
                spacious = block.blockFormat()
                spacious.setTopMargin(HEADING_GAP)
                QTextCursor(block).setBlockFormat(spacious)
            block = block.next()


class Manual(QDialog):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("floodgui manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.pages = _Pages(openLinks=False)
        self.pages.setAccessibleName(tr("floodgui manual"))
        self.pages.document().setDocumentMargin(18)
        self.pages.anchorClicked.connect(self._follow)
        back, contents = (
            button(tr("← Back"), self.pages.backward),
            button(tr("Contents"), lambda: self.turn_to(CONTENTS)),
        )
        back.setEnabled(False)
        self.pages.backwardAvailable.connect(back.setEnabled)
        self.setLayout(column(row(back, contents, None), self.pages, margin=10))
        self.resize(PICTURE_WIDTH + 90, 640)
        self.turn_to(page)

    def turn_to(self, page: str) -> None:
        folder = Path(str(files("floodgui.docs")))
        translated = folder / interface_language() / f"{page}.md"
        self.pages.setSource(QUrl.fromLocalFile(translated if translated.exists() else folder / f"{page}.md"))

    def _follow(self, link: QUrl) -> None:
        if link.scheme().startswith("http"):
            QDesktopServices.openUrl(link)
        else:
            self.pages.setSource(self.pages.source().resolved(link))
