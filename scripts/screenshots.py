"""Take the pictures in docs/images from the real window, on the bundled samples.

xvfb-run -s "-screen 0 1280x800x24" python -m scripts.screenshots
"""

from pathlib import Path

from benchmarks.window_driver import fresh_window, opening, stall
from engine.progress import Progress
from engine.readers import read_file
from engine.resources import RESOURCES
from gui.application import Application
from gui.files.printing import as_pdf
from gui.view import Mode, Tab
from gui.window import Window

IMAGES = RESOURCES.parent / "docs" / "images"
SAMPLES = RESOURCES / "samples"


def sample_as_pdf(path: Path) -> None:
    tags = {"title": "h1", "heading": "h2"}
    blocks = read_file(str(SAMPLES / "en.txt"), Progress()).blocks
    parts = (f"<{tags.get(b.kind, 'p')}>{b.text}</{tags.get(b.kind, 'p')}>" for b in blocks)
    path.write_bytes(as_pdf("".join(parts).encode()))


def highlights(window: Window, folder: Path) -> None:
    opening(window, str(SAMPLES / "en.txt"))


def steering(window: Window, folder: Path) -> None:
    highlights(window, folder)
    state = window.state
    assert state.summary
    candidates = state.summary.analysis.candidates.tolist()
    state.sentences.mark(int(state.summary.picks[1]), False)
    state.sentences.mark(
        next(one for one in candidates[4:] if not state.summary.selected[one]), True
    )
    state.change_view(panel=Tab.MISSING, why=True)
    state.sentences.go_to(int(state.summary.picks[0]))


def pages(window: Window, folder: Path) -> None:
    sample_as_pdf(folder / "cable.pdf")
    opening(window, str(folder / "cable.pdf"))
    window.state.change_view(mode=Mode.PAGES, panel=Tab.QUALITY)


def compare(window: Window, folder: Path) -> None:
    opening(window, str(SAMPLES / "ru.txt"))
    window.state.change_view(panel=Tab.COMPARE)


def main() -> None:
    application = Application()
    IMAGES.mkdir(exist_ok=True)
    for scene, preferences in (
        (highlights, {}),
        (steering, {"theme": "dark"}),
        (pages, {}),
        (compare, {"language": "ru"}),
    ):
        with fresh_window(application, **preferences) as (window, folder):
            scene(window, folder)
            stall(window, window.update)
            window.grab().save(str(IMAGES / f"{scene.__name__}.png"))


if __name__ == "__main__":
    main()
