"""The system's dialogs for choosing files and folders."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.readers import FORMATS
from engine.work import EXTENSION
from gui.translation import say


def ask_for_documents(
    parent: QWidget, title: str, folder: Path, several: bool = False, work: bool = False
) -> list[str]:
    kinds = {say(one.name): one.extensions for one in FORMATS.values()}
    if work:
        kinds[QCoreApplication.translate("dialogs", "Skimlight work")] = (EXTENSION,)
    every = tuple(extension for extensions in kinds.values() for extension in extensions)
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setFileMode(dialog.FileMode.ExistingFiles if several else dialog.FileMode.ExistingFile)
    dialog.setNameFilters(
        [
            _filter(QCoreApplication.translate("dialogs", "All documents"), *every),
            *(_filter(name, *extensions) for name, extensions in kinds.items()),
            _filter(QCoreApplication.translate("dialogs", "All files"), ""),
        ]
    )
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    return _answer(dialog)


def ask_where_to_save(parent: QWidget, title: str, suggested: Path, kind: str) -> str | None:
    dialog = QFileDialog(parent, title, str(suggested.parent), _filter(kind, suggested.suffix))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(suggested.name)
    path = next(iter(_answer(dialog)), None)
    if path and Path(path).suffix.lower() != suggested.suffix and not Path(path).exists():
        # A name with a dot in it, such as "notes v1.2", gets no default suffix from Qt.
        completed = Path(path + suggested.suffix)
        return (
            ask_where_to_save(parent, title, completed, kind)
            if completed.exists()
            else str(completed)
        )
    return path


def ask_for_folder(parent: QWidget, title: str, folder: Path) -> str | None:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_answer(dialog)), None)


def _filter(name: str, *extensions: str) -> str:
    return f"{name} ({' '.join(f'*{extension}' for extension in extensions)})"


def _answer(dialog: QFileDialog) -> list[str]:
    dialog.setSupportedSchemes(["file"])
    accepted = dialog.exec()
    dialog.deleteLater()
    return dialog.selectedFiles() if accepted else []
