"""The list of methods. One that cannot serve the document's language says why."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QSizePolicy

from engine.methods import METHODS
from gui.state import State
from gui.translation import say, tip


class MethodPicker(QComboBox):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._followed: object = None
        self._methods = QStandardItemModel(self)
        for method in METHODS.values():
            item = QStandardItem(say(method.name))
            item.setData(method.id, Qt.ItemDataRole.UserRole)
            self._methods.appendRow(item)
        self.setModel(self._methods)
        self.setAccessibleName(self.tr("Method"))
        self.setMaxVisibleItems(len(METHODS))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(16)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(130)
        self.setMaximumWidth(280)
        self.activated.connect(self._choose)
        state.settings_changed.connect(self._follow)
        self._follow()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def _choose(self) -> None:
        self._state.change(method=self.currentData())

    def _follow(self) -> None:
        result = self._state.result
        languages = result.analysis.languages if result else ()
        if self._followed == (self._state.settings.method, languages):
            return
        self._followed = (self._state.settings.method, languages)
        self.setCurrentIndex(self.findData(self._state.settings.method))
        for row, method in enumerate(METHODS.values()):
            item, name = self._methods.item(row), say(method.name)
            refusal = method.refusal(languages)
            item.setEnabled(not refusal)
            item.setText(self.tr("{method}: English only").format(method=name) if refusal else name)
            item.setToolTip(tip(say(refusal.headline if refusal else method.use)))
        chosen = METHODS[self._state.settings.method]
        self.setToolTip(tip(f"{say(chosen.name)}. {say(chosen.use)}"))
