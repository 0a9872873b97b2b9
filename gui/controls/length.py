"""The slider, its number and its unit."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QSpinBox, QWidget

from engine.settings import Length, Unit
from gui.controls.parts import row
from gui.state import State

MOST = 9_999_999


class LengthControl(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMinimum(1)
        self.slider.setAccessibleName(self.tr("Length of the summary"))
        self.slider.setMinimumWidth(90)
        self.amount = QSpinBox(minimum=1)
        self.amount.setKeyboardTracking(False)
        self.amount.setAccessibleName(self.tr("Length as a number"))
        self.amount.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.amount.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.unit = QComboBox()
        self.unit.setAccessibleName(self.tr("Unit of length"))
        for unit, name in (
            (Unit.PERCENT_OF_WORDS, self.tr("% of words")),
            (Unit.PERCENT_OF_SENTENCES, self.tr("% of sentences")),
            (Unit.SENTENCES, self.tr("sentences")),
            (Unit.WORDS, self.tr("words")),
        ):
            self.unit.addItem(name, unit.value)
        self.setLayout(row(self.slider, self.amount, self.unit))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.slider.valueChanged.connect(self._set_amount)
        self.amount.valueChanged.connect(self._set_amount)
        self.unit.activated.connect(self._set_unit)
        state.settings_changed.connect(self._follow)
        state.summary_changed.connect(self._follow)
        self._follow()

    def _set_amount(self, amount: int) -> None:
        self._state.change(length=self._state.settings.length._replace(amount=amount))

    def _set_unit(self) -> None:
        """The summary stays about as long as it is."""
        unit, summary = Unit(self.unit.currentData()), self._state.summary
        if unit is not self._state.settings.length.unit:
            amount = summary.length_in(unit) if summary else Length().amount
            self._state.change(length=Length(max(1, round(amount)), unit))

    def _follow(self) -> None:
        (amount, unit), summary = self._state.settings.length, self._state.summary
        whole = 100
        if summary and not unit.is_percentage:
            whole = summary.total_words if unit is Unit.WORDS else summary.total_sentences
        with QSignalBlocker(self.slider), QSignalBlocker(self.amount):
            self.slider.setMaximum(whole)
            self.slider.setSingleStep(max(1, whole // 500))
            self.slider.setPageStep(max(1, whole // 20))
            self.slider.setValue(round(min(amount, whole)))
            self.amount.setMaximum(100 if unit.is_percentage else MOST)
            if self.amount.value() != round(min(amount, MOST)):
                self.amount.setValue(round(min(amount, MOST)))
        self.unit.setCurrentIndex(self.unit.findData(unit.value))
