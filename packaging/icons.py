"""The program's icon in the formats of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

PIXELS = 1024


def write_icon(drawing: Path, path: Path) -> Path:
    """The path's extension gives the format: .ico or .icns."""
    image = QImage(PIXELS, PIXELS, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    Image.frombytes("RGBA", (PIXELS, PIXELS), bytes(image.constBits())).save(path)
    return path
