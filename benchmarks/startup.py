"""How soon the frozen Linux program shows its window, and a paper's highlights.

    python -m benchmarks.startup DOCUMENTS_DIR

Run scripts/freeze first. The time is taken from outside, by watching the pixels of a virtual screen
(Xvfb), and is wall time, so it needs a quiet machine.
"""

import os
import subprocess
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.timing import print_table
from gui.theme import LIGHT
from installers.linux import PROGRAM
from installers.product import BUILD

PAPER = "pdf/paper-two-column-tracemonkey.pdf"
WIDTH, HEIGHT = 1280, 800
SAMPLED = 37  # one pixel in so many is looked at, to leave the cores to the program
CAP = 20  # seconds
BARE = f"""
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication()
window = QMainWindow()
window.resize({WIDTH}, {HEIGHT})
window.show()
application.exec()
"""

Sign = Callable[[np.ndarray], bool]


class Screen(NamedTuple):
    display: str
    pixels: np.ndarray

    def wait_for(self, sign: Sign) -> None:
        deadline = time.perf_counter() + CAP
        while not sign(self.pixels & 0xFFFFFF):
            if time.perf_counter() > deadline:
                raise TimeoutError(f"The screen did not come to show {sign.__name__}.")
            time.sleep(0.004)


def nothing(pixels: np.ndarray) -> bool:
    return not window(pixels)


def window(pixels: np.ndarray) -> bool:
    return np.count_nonzero(pixels) > len(pixels) / 2


def highlights(pixels: np.ndarray) -> bool:
    """More of the marker's colour than the welcome page has: about two lines of text."""
    return np.count_nonzero(pixels == int(LIGHT.marker[1:], 16)) * SAMPLED > 15_000


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        size = f"{WIDTH}x{HEIGHT}x24"
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                display = f":{server.stdout.readline().strip()}"
                file = Path(folder, "Xvfb_screen0")
                header = file.stat().st_size - 4 * WIDTH * HEIGHT
                yield Screen(display, np.memmap(file, "<u4", "r", header)[::SAMPLED])
            finally:
                server.terminate()


def seconds_until(sign: Sign, command: Sequence[Path], screen: Screen) -> float:
    screen.wait_for(nothing)
    with TemporaryDirectory() as home:
        folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        environment = os.environ | folders | {"DISPLAY": screen.display, "QT_QPA_PLATFORM": "xcb"}
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment) as program:
            try:
                screen.wait_for(sign)
                return time.perf_counter() - start
            finally:
                program.kill()


def bare_program() -> Path:
    """An empty Qt window, frozen by the same tools."""
    folder = BUILD / "bare"
    program = folder / "dist" / "bare" / "bare"
    if not program.exists():
        folder.mkdir(exist_ok=True)
        (folder / "bare.py").write_text(BARE)
        freeze = [BUILD / "venv/bin/python", "-m", "PyInstaller", "-y", "--log-level", "ERROR"]
        subprocess.run([*freeze, "bare.py"], cwd=folder, check=True)
    return program


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path, help=f"a folder that holds {PAPER}")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    skimlight = PROGRAM / "skimlight"
    cases = {
        "a bare Qt window": (window, [bare_program()]),
        "Skimlight's window": (window, [skimlight]),
        "a 14-page paper's highlights": (highlights, [skimlight, options.documents / PAPER]),
    }
    with virtual_screen() as screen:
        # In turns, so that a busy moment costs all alike. The first round only fills the caches.
        rounds = [
            [seconds_until(*case, screen) for case in cases.values()]
            for _ in range(1 + options.runs)
        ]
    times = [median(column) for column in zip(*rounds[1:], strict=True)]
    print_table(
        ("from launch to", "median seconds", "times the bare window"),
        ((n, f"{t:.2f}", f"{t / times[0]:.1f}") for n, t in zip(cases, times, strict=True)),
    )


if __name__ == "__main__":
    main()
