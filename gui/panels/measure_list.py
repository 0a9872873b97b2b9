"""Measures with their values, each with a line on what it means and which way is better."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLabel, QWidget

from engine.measures import MEASURES, Better, Measure, Needs
from gui.controls.parts import column, label, row
from gui.translation import decimal, percent, say

AWAITED = "…"


def shown(measure: Measure, value: float) -> str:
    return percent(value, 1) if measure.percentage else decimal(value)


def explained(measure: Measure) -> str:
    direction = {
        Better.HIGHER: QCoreApplication.translate("measures", "Higher is better."),
        Better.LOWER: QCoreApplication.translate("measures", "Lower is better."),
    }
    return f"{say(measure.meaning)} {direction.get(measure.better, '')}".strip()


class MeasureList(QWidget):
    def __init__(self, needs: Needs) -> None:
        super().__init__()
        self.values: dict[str, QLabel] = {}
        entries = []
        for measure in MEASURES.values():
            if measure.needs is needs:
                value = self.values[measure.id] = label(AWAITED, "strong", wrap=False)
                value.setAccessibleDescription(say(measure.name))
                heading = row(label(say(measure.name)), value, wide=0)
                entries.append(column(heading, label(explained(measure), "hint"), spacing=0))
        self.setLayout(column(*entries, spacing=9))

    def show_values(self, values: Mapping[str, float]) -> None:
        for id in self.values.keys() & values.keys():
            self.values[id].setText(shown(MEASURES[id], values[id]))

    def await_values(self) -> None:
        for value in self.values.values():
            value.setText(AWAITED)
