"""Take the manual's pictures by following the tutorial on the sample: `python packaging/screenshots.py`."""

import runpy
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage

from floodgui.gui import preferences
from floodgui.gui.application import Application, keep_responsive
from floodgui.gui.places import Place
from floodgui.gui.window import MainWindow
from floodgui.i18n import tr

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = {"en": ROOT / "docs" / "images", "de": ROOT / "docs" / "de" / "images"}
# The tests' mouse and keyboard, and the key that labels each sample article.
DRIVING, SAMPLE = (runpy.run_path(str(ROOT / "tests" / "gui" / name)) for name in ("driver.py", "sample.py"))
PAINT_MS = 300


def with_few_colours(picture: QImage) -> QImage:
    """For a far smaller file. Qt's own palette would tint the greys."""
    commonest = Counter(memoryview(picture.constBits()).cast("I")).most_common(256)
    return picture.convertToFormat(QImage.Format.Format_Indexed8, [colour for colour, _ in commonest])


def photograph_tutorial(window: MainWindow, folder: Path) -> None:
    driver = DRIVING["Driver"](window)
    driver.click(window.start.sample)
    workspace = driver.workspace

    def photograph(name: str) -> None:
        # In place of the path on the computer that takes the pictures.
        saved = tr("Everything is saved as you go, in {path}").format(
            path=workspace.session.study.project.path.name
        )
        workspace.activity.announce(saved)
        DRIVING["pause"](PAINT_MS)
        with_few_colours(window.grab().toImage()).save(str(folder / f"{name}.png"))

    keywords = driver.go_to(Place.KEYWORDS)
    driver.type_into(keywords.filter, "flutlicht")
    driver.click(keywords.untick_all)
    driver.type_into(keywords.filter, "")
    photograph("keywords")
    driver.train()
    photograph("topics")
    scatter = driver.go_to(Place.THRESHOLD).scatter
    highest = scatter.cloud.y.argmax()
    driver.click_plot(scatter, scatter.cloud.x[highest], scatter.cloud.y[highest])
    photograph("threshold")
    driver.go_to(Place.CHECK)
    driver.click_main()
    photograph("check")
    driver.label(SAMPLE["KEYS"])
    driver.go_to(Place.EXPORT)
    photograph("export")


def main() -> None:
    application = Application()
    keep_responsive(application)
    for language, folder in FOLDERS.items():
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
            preferences.remember("language", language)
            preferences.remember("appearance", "light")
            window = MainWindow()
            window.resize(1280, 720)
            window.show()
            photograph_tutorial(window, folder)
            window.close()


if __name__ == "__main__":
    main()
