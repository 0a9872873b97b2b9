"""Drive the real window and time it by the clock, in milliseconds, repainting included."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtTest import QTest

from gui.application import Application
from gui.idle import pause, wait_until_idle
from gui.window import SIZE, Window

STEP_PAUSE_MS = 15
TYPED = " The harbour froze over that winter, and"


@contextmanager
def fresh_window(application: Application, **preferences: str) -> Iterator[tuple[Window, Path]]:
    """With default settings but for those given, and a folder for its files."""
    with tempfile.TemporaryDirectory() as folder:
        settings = QSettings(f"{folder}/settings.ini", QSettings.Format.IniFormat)
        for name, value in preferences.items():
            settings.setValue(name, value)
        window = application.make_window(settings, Path(folder, "recovery"))
        window.resize(SIZE)
        window.show()
        window.desk.ensurePolished()  # as the application does once the window has appeared
        pause(100)
        yield window, Path(folder)
        window.traffic.saver.begin([])
        window.close()
        window.deleteLater()


def stall(window: Window, start: Callable[[], object]) -> int:
    """The longest gap between a timer's ticks, from `start` until all that it causes is done."""
    ticks = [time.perf_counter()]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    start()
    pause(200)
    wait_until_idle(window)
    timer.stop()
    return round(1000 * max(later - earlier for earlier, later in pairwise(ticks)))


def opening(window: Window, *paths: str) -> tuple[str, int]:
    """Seconds to the first highlights, or the refusal; and the longest stall."""
    times = [time.perf_counter()]

    def note() -> None:
        if window.state.summary:
            times.append(time.perf_counter())

    window.state.summary_changed.connect(note)
    longest = stall(window, lambda: window.traffic.opener.open(paths))
    window.state.summary_changed.disconnect(note)
    return f"{times[1] - times[0]:.2f} s" if times[1:] else window.banner.headline.text(), longest


def sliding(window: Window, steps: int = len(TYPED)) -> str:
    return _each_step(lambda step: window.toolbar.length.slider.setValue(10 + step), steps)


def typing(window: Window, steps: int = len(TYPED)) -> str:
    return _each_step(lambda step: QTest.keyClick(window.desk.area.editor, TYPED[step]), steps)


def _each_step(act: Callable[[int], object], steps: int) -> str:
    """The median and the 95th percentile."""
    times = []
    for step in range(steps):
        start = time.perf_counter()
        act(step)
        Application.processEvents()
        times.append(1000 * (time.perf_counter() - start))
        pause(STEP_PAUSE_MS)
    return f"{median(times):.0f} / {quantiles(times, n=20, method='inclusive')[-1]:.0f}"
