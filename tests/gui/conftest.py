import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QLocale
from PySide6.QtGui import QGuiApplication

from gui.theme import Theme
from tests.gui.user import User


@pytest.fixture(scope="session")
def theme(qapp):
    qapp.setStyle("Fusion")
    return Theme(qapp, "light")


@pytest.fixture
def launch(qtbot, theme, tmp_path):
    """Starts the real window; a second start finds the settings that the first one left."""
    users = []

    def start():
        users.append(User(qtbot, theme, tmp_path))
        return users[-1]

    gc.disable()  # as in the application: a worker's thread must not collect widgets
    QLocale.setDefault(QLocale("en_US"))
    yield start
    for user in users:
        user.leave()
    QGuiApplication.clipboard().clear()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def reader(user):
    """A user with the harbour's review open."""
    user.open_text()
    return user
