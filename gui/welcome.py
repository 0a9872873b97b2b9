"""The empty window, which invites the reader to open, paste or try something."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLabel

from gui.commands import Commands
from gui.controls.parts import button, column, frame, label, row
from gui.files.opening import Opener
from gui.theme import ICONS
from gui.translation import INTERFACE_LANGUAGES


class Welcome(QFrame):
    def __init__(self, commands: Commands, opener: Opener) -> None:
        super().__init__()
        logo = QLabel(pixmap=QIcon(str(ICONS / "skimlight.svg")).pixmap(72, 72))
        headline = label(self.tr("See the sentences that matter"), "display")
        invitation = label(
            self.tr("Drop a PDF, a Word document, a saved page or a whole folder here.")
        )
        promise = label(self.tr("Nothing you open ever leaves this computer."), "quiet")
        for text in (logo, headline, invitation, promise):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.open = button(self.tr("Open a file…"), commands.file.open.trigger, "primary")
        self.paste = button(self.tr("Paste text"), commands.file.paste_new.trigger)
        self.type = button(self.tr("Start typing"), commands.file.new.trigger)
        self.samples = {
            code: button(name, partial(opener.open_sample, code), "link")
            for code, name in INTERFACE_LANGUAGES.items()
        }
        try_one = label(self.tr("Or try a sample:"), "quiet", wrap=False)
        card = column(
            logo,
            headline,
            invitation,
            row(None, self.open, self.paste, self.type, None, spacing=10, margins=(0, 14, 0, 0)),
            row(None, try_one, *self.samples.values(), None, spacing=0),
            spacing=12,
            margins=(40, 44, 40, 32),
        )
        target = frame(card, "drop")
        target.setMinimumWidth(620)
        self.setLayout(column(None, row(None, target, None), promise, None, spacing=18))
        self.setProperty("role", "paper")
