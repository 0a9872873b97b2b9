"""What is remembered between runs. A value that makes no sense gives way to the default."""

from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

from engine.methods import METHODS
from engine.settings import Length, Reading, Settings, Unit
from gui.view import ZOOMS, Mode, View

Value = TypeVar("Value")

RECENT_FILES = 10
SWITCHES = ("outline", "bullets", "why")


def lasting(settings: Settings) -> Settings:
    """The settings that carry over to other documents. The rest were about one text."""
    return Settings(
        Reading(synonyms=settings.reading.synonyms), settings.method, length=settings.length
    )


class Preferences:
    def __init__(self, store: QSettings) -> None:
        self._store = store

    def get(self, key: str, default: Value) -> Value:
        value: Value = self._store.value(key, default, type(default))  # type: ignore[assignment]
        return value

    def put(self, key: str, value: Any) -> None:
        self._store.setValue(key, value)

    def layout(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    @property
    def settings(self) -> Settings:
        default = Settings()
        method, unit = self.get("method", ""), self.get("length/unit", "")
        amount = self.get("length/amount", 0)
        return Settings(
            reading=Reading(synonyms=self.get("synonyms", False)),
            method=method if method in METHODS else default.method,
            length=Length(amount, Unit(unit)) if amount > 0 and unit in [*Unit] else default.length,
        )

    @property
    def view(self) -> View:
        default, zoom = View(), self.get("view/zoom", 0)
        return View(
            mode=Mode.FADE if self.get("view/fade", False) else Mode.HIGHLIGHT,
            zoom=zoom if zoom in ZOOMS else default.zoom,
            **{name: self.get(f"view/{name}", getattr(default, name)) for name in SWITCHES},
        )

    def remember(self, settings: Settings, view: View) -> None:
        self.put("method", settings.method)
        self.put("synonyms", settings.reading.synonyms)
        self.put("length/amount", round(settings.length.amount))
        self.put("length/unit", settings.length.unit.value)
        self.put("view/fade", view.mode is Mode.FADE)
        for name in ("zoom", *SWITCHES):
            self.put(f"view/{name}", getattr(view, name))
        self._store.sync()

    @property
    def recent(self) -> list[str]:
        return [str(path) for path in self.get("recent", list[str]()) if path]

    def add_recent(self, *paths: str) -> None:
        self.put("recent", list(dict.fromkeys([*paths, *self.recent]))[:RECENT_FILES])
        self.put("folder", str(Path(paths[0]).parent))

    @property
    def folder(self) -> Path:
        """Where file dialogs start."""
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        return Path(self.get("folder", QStandardPaths.writableLocation(documents)))
