"""Colours, fonts and icons, in light and dark. Every pair of text and ground meets WCAG AA."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from engine.resources import RESOURCES

ICONS = RESOURCES / "icons"
READING_FONTS = ["Noto Serif", "Cambria", "PT Serif", "Liberation Serif", "DejaVu Serif"]
CODE_FONTS = ["Noto Sans Mono", "Consolas", "Menlo", "DejaVu Sans Mono"]
VEIL = 0.34  # how much of the paper's colour lies over text that is dimmed


@dataclass(frozen=True)
class Colours:
    paper: str
    chrome: str
    hover: str
    line: str
    edge: str
    text: str
    quiet: str
    accent: str
    on_accent: str
    tint: str
    marker: str
    marker_edge: str
    good: str
    good_tint: str
    bad: str
    bad_tint: str


LIGHT = Colours(
    paper="#ffffff",
    chrome="#f6f5f2",
    hover="#eae8e3",
    line="#e0ddd6",
    edge="#8d8a83",
    text="#1d1d1f",
    quiet="#62615d",
    accent="#1f5fbf",
    on_accent="#ffffff",
    tint="#e3edfb",
    marker="#fff0a6",
    marker_edge="#b07d00",
    good="#1b6e35",
    good_tint="#d3f0d9",
    bad="#b3261e",
    bad_tint="#fde3e0",
)
DARK = Colours(
    paper="#1b1c1f",
    chrome="#242529",
    hover="#32343a",
    line="#383a40",
    edge="#7d8088",
    text="#e9e8e4",
    quiet="#a9aab0",
    accent="#8ab4f8",
    on_accent="#10203c",
    tint="#27364f",
    marker="#4f4414",
    marker_edge="#e0b840",
    good="#86d69b",
    good_tint="#1e4029",
    bad="#f5a39c",
    bad_tint="#522522",
)


class Theme(QObject):
    """Dresses the application. `choice` is "light", "dark", or "system" to follow the desktop."""

    changed = Signal()

    def __init__(self, parent: QObject, choice: str) -> None:
        super().__init__(parent)
        self.colours, self._is_applied = LIGHT, False
        self.choose(choice)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def choose(self, choice: str) -> None:
        self.choice = choice
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        QGuiApplication.styleHints().setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))
        self._apply()

    def icon(self, *names: str) -> QIcon:
        """A second name is the drawing for when the icon's action is switched on."""
        icon = QIcon()
        for name, state in zip(names, (QIcon.State.Off, QIcon.State.On), strict=False):
            drawing = (ICONS / f"{name}.svg").read_text(encoding="utf-8")
            picture = QPixmap()
            picture.loadFromData(drawing.replace("currentColor", self.colours.text).encode())
            icon.addPixmap(picture, state=state)
        return icon

    def _apply(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = self.choice == "dark" or (self.choice != "light" and system_is_dark)
        colours = DARK if dark else LIGHT
        if self._is_applied and colours is self.colours:  # Qt would dress every widget again
            return
        self.colours, self._is_applied = colours, True
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.setPalette(_palette(self.colours))
        sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
        application.setStyleSheet(sheet.substitute(asdict(self.colours), icons=ICONS.as_posix()))
        self.changed.emit()


def reading_font(pixels: float) -> QFont:
    font = QFont(READING_FONTS)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(round(pixels))
    return font


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.chrome), QColor(colours.chrome))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.Base, role.ToolTipBase), colours.paper),
        ((role.AlternateBase,), colours.chrome),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), colours.text),
        ((role.PlaceholderText,), colours.quiet),
        ((role.Highlight, role.Accent, role.Link), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(colours.edge))
    return palette
