"""The self-test's check of the real window. It leaves the reader's settings and work alone."""

import sys
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QColor, QImage, QImageReader
from PySide6.QtWidgets import QWidget

from engine.cli.checks import STORIES, THIRD
from engine.cli.self_test import expect
from engine.resources import RESOURCES
from gui.application import Application
from gui.files.printing import as_pdf
from gui.idle import wait_until_idle
from gui.theme import LIGHT
from gui.translation import INTERFACE_LANGUAGES, install_language
from gui.view import Mode, Tab
from gui.window import Window


def check_window(folder: Path) -> None:
    application = Application()
    settings = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
    settings.setValue("theme", "light")
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    window = application.make_window(settings, folder / "recovery")
    try:
        window.show()
        _use(window)
        _check_resources(application)
    finally:
        window.close()
        sys.excepthook = sys.__excepthook__
        if faults:  # raised in a slot or a job, and so the cause of whatever else went wrong
            raise faults[0]


def _use(window: Window) -> None:
    state, area = window.state, window.desk.area
    window.traffic.opener.open([str(STORIES / "sample.pdf")])
    wait_until_idle(window)
    expect(THIRD in area.editor.toPlainText(), "the PDF's text is not shown")
    expect(_shows(area.editor, LIGHT.marker), "no highlight is painted")
    for tab in Tab:
        state.change_view(panel=tab)
        wait_until_idle(window)
    state.change_view(mode=Mode.PAGES)
    wait_until_idle(window)
    expect(area.pages.isVisible(), "the PDF's pages are not shown")


def _check_resources(application: Application) -> None:
    expect(b"svg" in QImageReader.supportedImageFormats(), "icons cannot be read")
    expect(not application.windowIcon().pixmap(32).isNull(), "the window has no icon")
    expect(as_pdf(THIRD.encode()).startswith(b"%PDF"), "a summary cannot be printed")
    expect(any((RESOURCES / "notices").glob("*.txt")), "the notices are missing")
    for code in INTERFACE_LANGUAGES.keys() - {"en"}:
        install_language(application, code)
        for context, text in (("engine", "Automatic"), ("QPlatformTheme", "Cancel")):
            expect(application.translate(context, text) != text, f"“{text}” has no {code} version")


def _shows(widget: QWidget, colour: str) -> bool:
    picture = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return QColor(colour).rgb().to_bytes(4, sys.byteorder) * 8 in bytes(picture.constBits())
