"""The status bar: how long the summary is, the language, what is set aside, and running work."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QStatusBar, QToolButton

from engine.messages import Message
from gui.controls.parts import ElidedLabel, ShareBar, frame, label, row
from gui.state import State
from gui.translation import say, tip, whole
from gui.worker import Worker

QUICK_JOB_MS = 250  # a job that ends sooner shows no bar, which would only flicker
ANNOUNCEMENT_MS = 5000
LANGUAGES_NAMED = 3


class StatusBar(QStatusBar):
    def __init__(self, state: State, workers: Sequence[Worker], languages: QMenu) -> None:
        super().__init__(sizeGripEnabled=False)
        self._state, self._workers = state, workers
        self.counts = ElidedLabel()
        self.language = self._button(self.tr("The text's language. Click to change it."))
        self.language.setMenu(languages)
        self.language.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.set_aside = self._button(
            self.tr(
                "References, page headers, tables and the like are dimmed and never picked. "
                "Click to include them all."
            )
        )
        self.set_aside.setCheckable(True)
        self.set_aside.clicked.connect(self._include)
        self.stage = label(role="quiet", wrap=False)
        self.stage.setMaximumWidth(260)
        self.bar = ShareBar(self.tr("Progress"))
        self.bar.setFixedWidth(120)
        self.cancel = self._button(self.tr("Stop the work in progress"))
        self.cancel.setText(self.tr("Cancel"))
        self.cancel.clicked.connect(self._cancel)
        self.working = frame(row(self.stage, self.bar, self.cancel, spacing=8))
        self.working.hide()
        parts = (self.counts, self.working, self.set_aside, self.language)
        line = row(*parts, margins=(10, 0, 6, 0), wide=0)
        line.addStrut(self.cancel.sizeHint().height())
        self.addPermanentWidget(frame(line), 1)

        self._slow = QTimer(self, singleShot=True, interval=QUICK_JOB_MS)
        self._slow.timeout.connect(self.working.show)
        self._announcing = QTimer(self, singleShot=True, interval=ANNOUNCEMENT_MS)
        self._announcing.timeout.connect(self._follow)
        for worker in workers:
            worker.busy_changed.connect(self._follow_work)
            worker.progressed.connect(self._show_progress)
        state.summary_changed.connect(self._follow)
        state.announced.connect(self._announce)
        self._follow()

    def _button(self, explanation: str) -> QToolButton:
        widget = QToolButton()
        widget.setToolTip(tip(explanation))
        widget.setAccessibleDescription(explanation)
        return widget

    def _follow(self) -> None:
        summary = self._state.summary
        self.language.setVisible(summary is not None)
        if summary is None:
            self.set_aside.hide()
            self.counts.setText(say(failure.headline) if (failure := self._state.failure) else "")
            return
        from engine.overview import reading_minutes

        sentences, words = len(summary.picks), summary.words
        all_words = max(summary.total_words, words)
        minutes, all_minutes = reading_minutes(words), reading_minutes(all_words)
        parts = (
            (
                self.tr("{part} of {all} sentences"),
                sentences,
                max(summary.total_sentences, sentences),
            ),
            (self.tr("{part} of {all} words"), words, all_words),
            (
                self.tr("{part} min instead of {all}") * (minutes < all_minutes),
                minutes,
                all_minutes,
            ),
        )
        told = (text.format(part=whole(part), all=whole(all)) for text, part, all in parts if text)
        self.counts.setText(" · ".join(told))
        analysis = summary.analysis
        names = list(dict.fromkeys(say(one.name) for one in analysis.languages))
        self.language.setText(
            ", ".join(names[:LANGUAGES_NAMED]) + "…" * bool(names[LANGUAGES_NAMED:])
        )
        included, count = analysis.reading.include_set_aside, analysis.set_aside_count
        self.set_aside.setVisible(included or count > 0)
        self.set_aside.setChecked(included)
        aside = self.tr("{count} set aside").format(count=whole(count))
        self.set_aside.setText(self.tr("Everything included") if included else aside)

    def _announce(self, text: str) -> None:
        self.counts.setText(text)
        self._announcing.start()

    def _include(self, include: bool) -> None:
        self._state.change_reading(include_set_aside=include)

    def _follow_work(self) -> None:
        if not any(worker.busy for worker in self._workers):
            self._slow.stop()
            self.working.hide()
            self.stage.clear()
            self.bar.reset()
        elif not self._slow.isActive():
            self._slow.start()

    def _show_progress(self, stage: Message, share: float) -> None:
        self.stage.setText(say(stage))
        self.bar.show_share(share)

    def _cancel(self) -> None:
        if self._state.worker.busy:
            self._state.stop()
        for worker in self._workers:
            worker.cancel()
