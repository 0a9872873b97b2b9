"""Drives the real window with clicks and keys, as a person would."""

from contextlib import contextmanager

from PySide6.QtCore import QMimeData, QPoint, QPointF, QSettings, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMenu, QToolButton

from gui.editor.looks import IN_SUMMARY
from gui.idle import wait_until_idle
from gui.preferences import Preferences
from gui.window import Window

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
PATIENCE_MS = 60_000

REVIEW = """\
Harbour Board Annual Review

Cargo

Cargo rose by a tenth, chiefly because the new crane opened in spring. The new crane lifts \
twice the cargo of the old one. Timber made up most of the cargo. Gulls nested on the old shed.

Fares

Ferry traffic was flat for most of the year. The board froze all ferry fares. Season tickets for \
the ferry cost $240. Cyclists still travel free.

Plans

Dredging starts on 4 May 2031. The deposit for moorings is not refundable. A second crane is \
under study. The board will meet nine times.
"""


class User:
    def __init__(self, qtbot, theme, folder):
        self.qtbot, self.folder, self.theme = qtbot, folder, theme
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        self.window = Window(Preferences(self.store), theme, folder / "recovery")
        self.state, self.commands = self.window.state, self.window.commands
        self.traffic = self.window.traffic
        if not self.store.contains("window/geometry"):
            self.window.resize(1280, 900)
        self.window.show()
        self.activate()

    @property
    def editor(self):
        return self.window.desk.area.editor

    @property
    def panels(self):
        return self.window.desk.panels

    def activate(self):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def regain_focus(self):
        """With no window manager, nothing gives the focus back when a menu or dialog closes."""
        QApplication.processEvents()
        others = [one for one in QApplication.topLevelWidgets() if one.isVisible()]
        if others == [self.window]:
            self.window.activateWindow()
            QApplication.processEvents()

    def leave(self):
        if self.window.isVisible():
            with self.answering(*[self.pressing("Don't save")] * self.traffic.saver.unsaved):
                self.window.close()
            self.until(lambda: not self.window.isVisible())
        self.window.deleteLater()

    # Waiting

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        wait_until_idle(self.window)

    # Acting

    def write(self, name, text):
        path = self.folder / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def open_text(self, text=REVIEW, name="review.txt"):
        path = self.write(name, text)
        self.drop(path)
        self.settle()
        return path

    def drop(self, *paths, on=None):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        details = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(on or self.window, QDragEnterEvent(QPoint(50, 50), *details))
        QApplication.sendEvent(on or self.window, QDropEvent(QPointF(50, 50), *details))

    def click(self, target):
        """A widget, or the button of an action."""
        if not hasattr(target, "rect"):
            buttons = self.window.findChildren(QToolButton)
            target = next(one for one in buttons if one.defaultAction() is target)
        assert target.isVisible()
        QTest.mouseClick(
            target, LEFT, pos=QPoint(min(10, target.width() // 2), target.height() // 2)
        )

    def press(self, *shortcuts):
        if not self.window.isActiveWindow():
            self.activate()
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            QTest.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def choose(self, action):
        """From whichever menu has it."""
        menu = next(one for one in self.window.findChildren(QMenu) if action in one.actions())
        menu.popup(QPoint(0, 0))
        self.choose_in(menu, action)

    def choose_in(self, menu, action):
        assert action.isEnabled()
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.regain_focus()

    def pick_from(self, box, data):
        box.showPopup()
        view = box.view()
        view.setCurrentIndex(view.model().index(box.findData(data), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        box.hidePopup()
        self.regain_focus()

    def click_row(self, view, row, column=0):
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())

    def show_panel(self, panel):
        tabs = self.panels.tabs
        QTest.mouseClick(
            tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(tabs.indexOf(panel)).center()
        )
        self.settle()

    def set_length(self, amount):
        box = self.window.toolbar.length.amount
        box.selectAll()
        QTest.keyClicks(box, f"{amount}\r")

    def point_at(self, words, view=None):
        view = view or self.editor
        found = view.document().find(words)
        assert not found.isNull(), words
        cursor = QTextCursor(view.document())
        cursor.setPosition(found.selectionStart() + 1)
        return view.cursorRect(cursor).center() + QPoint(1, 0)

    def click_on(self, words, modifier=PLAIN, view=None):
        view = view or self.editor
        view.setFocus()
        QTest.mouseClick(view.viewport(), LEFT, modifier, self.point_at(words, view))

    # Dialogs

    @contextmanager
    def answering(self, *answers):
        """Each answer is given the next modal dialog that opens."""
        waiting, seen = list(answers), []

        def look():
            dialog = QApplication.activeModalWidget()
            if waiting and dialog and dialog not in seen:
                seen.append(dialog)
                waiting.pop(0)(dialog)

        timer = QTimer(interval=5)
        timer.timeout.connect(lambda: QTimer.singleShot(0, look))
        timer.start()
        yield
        self.until(lambda: not waiting)
        timer.stop()
        self.regain_focus()

    @staticmethod
    def pressing(text):
        def answer(dialog):
            buttons = dialog.findChildren(QAbstractButton)
            QTest.mouseClick(next(b for b in buttons if b.text().replace("&", "") == text), LEFT)

        return answer

    @staticmethod
    def entering(text):
        """A path in a file dialog, or a password."""

        def answer(dialog):
            field = dialog.findChild(QLineEdit, "fileNameEdit") or dialog.findChild(QLineEdit)
            field.setText(str(text))
            QTest.keyClick(field, Qt.Key.Key_Return)

        return answer

    # Looking

    @property
    def picks(self):
        summary = self.state.summary
        return [summary.analysis.text_of(pick) for pick in summary.picks]

    def drawn(self, *looks):
        """The text that lies under the boxes of each stroke, found by asking Qt what is there."""
        layout, found = self.editor.document().documentLayout(), []
        for stroke in self.editor.strokes():
            if stroke.look in (looks or IN_SUMMARY):
                first, last = stroke.boxes[0], stroke.boxes[-1]
                ends = (
                    QPointF(first.left() + 2, first.center().y()),
                    QPointF(last.right() - 2, last.center().y()),
                )
                start, end = (layout.hitTest(one, Qt.HitTestAccuracy.FuzzyHit) for one in ends)
                cursor = QTextCursor(self.editor.document())
                cursor.setPosition(start)
                cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                found.append(cursor.selectedText())
        return found

    @property
    def shown_text(self):
        return self.editor.document().toRawText().replace("\u2029", "\n")

    @property
    def at_cursor(self):
        return self.state.summary.analysis.text_of(self.state.sentence)

    @property
    def notice(self):
        banner = self.window.banner
        return f"{banner.headline.text()} {banner.advice.text()}" if banner.isVisible() else ""
