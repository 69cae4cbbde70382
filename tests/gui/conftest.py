import gc
import shutil

import pytest
from PySide6.QtCore import QEvent, QSettings, QThread
from PySide6.QtWidgets import QApplication, QMessageBox

from floodgui.gui import preferences
from floodgui.gui.translation import apply_language
from floodgui.gui.window import MainWindow
from floodgui.progress import silent
from floodgui.workflow.sample import load_sample
from floodgui.workflow.study import Study
from floodgui.workflow.training import train
from tests.gui.driver import Driver


@pytest.fixture
def driver(qtbot, tmp_path):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "preferences"))
    preferences.remember("language", "en")
    gc.disable()  # As in the program: no worker may be the one to destroy a widget.
    window = MainWindow()
    window.resize(1280, 720)
    window.show()
    driver = Driver(window)
    yield driver
    unanswered = [f"{box.text()}\n{box.detailedText()}" for box in driver.dialogs(QMessageBox)]
    window.opening.stop()
    window.shut_workspace()
    running = [thread for thread in window.findChildren(QThread) if thread.isRunning()]
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    apply_language("en")
    gc.collect()
    gc.enable()
    assert not unanswered
    assert not running


@pytest.fixture(scope="session")
def trained_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("trained") / "trained.floodgui"
    with Study(path) as study:
        load_sample(study, study.first_query(), silent)
        train(study, study.first_query(), silent)
    return path


@pytest.fixture
def trained(driver, trained_file, tmp_path):
    """The window with the sample, trained."""
    driver.window.open_project(shutil.copy(trained_file, tmp_path / "Flut Überblick.floodgui"))
    driver.settle()
    return driver
