"""The strips above the text: a notice, and a reminder of a mode that the reader is in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from gui.controls.parts import button, column, label, row
from gui.state import State
from gui.translation import literal
from gui.view import Notice

MARGINS = (16, 8, 8, 8)


class NoticeBanner(QFrame):
    """It interrupts nothing, and stays until it is dismissed or another document is opened."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.notice: Notice | None = None
        self.headline, self.advice = label(role="strong"), label()
        for text in (self.headline, self.advice):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.action = button("", self._act)
        self.dismiss = button(self.tr("Dismiss"), self._dismiss, "link")
        texts = column(self.headline, self.advice, spacing=2)
        self.setLayout(row(texts, self.action, self.dismiss, margins=MARGINS, wide=0))
        self.hide()
        state.noticed.connect(self._show)
        state.documents_changed.connect(self._dismiss)

    def _show(self, notice: Notice) -> None:
        self.notice = notice
        self.headline.setText(notice.headline)
        self.advice.setText(notice.advice)
        self.advice.setVisible(bool(notice.advice))
        self.action.setText(literal(notice.button))
        self.action.setVisible(bool(notice.button))
        self.setAccessibleName(f"{notice.headline} {notice.advice}")
        self.setProperty("role", "problem" if notice.problem else "note")
        self.style().unpolish(self)
        self.style().polish(self)
        self.show()

    def _dismiss(self) -> None:
        self.notice = None
        self.hide()

    def _act(self) -> None:
        notice = self.notice
        self._dismiss()
        if notice and notice.act:
            notice.act()


class ModeBanner(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.text = label()
        self.leave = button("", self._leave)
        self.setLayout(row(self.text, self.leave, margins=MARGINS, wide=0))
        self.setProperty("role", "note")
        state.settings_changed.connect(self._follow)
        state.view_changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        picking = self._state.view.picking
        self.setVisible(picking or self._state.settings.scope is not None)
        if picking:
            self.text.setText(
                self.tr(
                    "Click each sentence that you would put in a summary, or press Space on it. "
                    "✓ correct, ✗ wrong, ? missed."
                )
            )
            self.leave.setText(self.tr("Done"))
        else:
            self.text.setText(self.tr("Only a part of the text is summarized."))
            self.leave.setText(self.tr("Summarize everything"))

    def _leave(self) -> None:
        if self._state.view.picking:
            self._state.change_view(picking=False)
        else:
            self._state.change(scope=None)
