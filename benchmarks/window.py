"""How the window answers, with each panel open in turn. It needs a screen, or Xvfb.

python -m benchmarks.window DOCUMENT...      slider, typing and stalls
python -m benchmarks.window --hard NOVEL     the same on the inputs of benchmarks.hard_inputs
python -m benchmarks.window --memory FILE... memory while 100 documents are opened in turn
"""

import argparse
import resource
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.timing import print_table
from benchmarks.window_driver import (
    fresh_window,
    opening,
    sliding,
    stall,
    typing,
)
from gui.application import Application
from gui.view import Mode, Tab
from gui.window import Window

STEPS = ("slider step, ms (median / 95th percentile)", "keystroke, ms", "longest stall, ms")
Rows = Iterator[Sequence[object]]


def go_to_the_middle(window: Window) -> None:
    document = window.state.document
    middle = document.starts[len(document.blocks) // 2 + 1] - 1
    window.state.select(middle, middle)


def keep_deep_in_the_summary(window: Window) -> None:
    bar = window.desk.panels.summary.text.verticalScrollBar()
    bar.setValue(bar.maximum())
    window.commands.summary.keep.trigger()


def in_view(window: Window, name: str, **view: object) -> Sequence[object]:
    shown = stall(window, partial(window.state.change_view, **view))
    slid = sliding(window)
    settled = stall(window, partial(window.toolbar.length.slider.setValue, 20))
    typed = "" if window.desk.area.editor.isHidden() else typing(window)
    return name, slid, typed, max(shown, settled, stall(window, lambda: None))


def on_a_document(application: Application, path: str) -> Rows:
    with fresh_window(application) as (window, _):
        state = window.state
        seconds, longest = opening(window, path)
        yield f"opening (highlights after {seconds})", "", "", longest
        yield "a jump to the middle", "", "", stall(window, partial(go_to_the_middle, window))
        for tab in Tab:
            yield in_view(window, tab.name.capitalize(), panel=tab)
        yield in_view(window, "Summary, Why, faded", panel=Tab.SUMMARY, why=True, mode=Mode.FADE)
        for name, act in (
            ("copy the summary", window.commands.export.copy.trigger),
            ("keep a sentence, deep in the summary", partial(keep_deep_in_the_summary, window)),
            ("zoom, in the middle", window.commands.view.zoom_in.trigger),
            ("narrow the window, in the middle", partial(window.resize, 1024, 640)),
        ):
            yield name, "", "", stall(window, act)
        if state.document.format == "pdf":
            yield in_view(window, "Pages", why=False, mode=Mode.PAGES)


def on_hard_inputs(application: Application, novel: str) -> Rows:
    from benchmarks.hard_inputs import MEMORY, hard_texts

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    prose = Path(novel).read_text(encoding="utf-8")
    cases = {name: [text] for name, text in hard_texts(prose).items()}
    cases["200 files"] = [prose[start : start + 5000] for start in range(0, 10**6, 5000)]
    for name, texts in cases.items():
        with fresh_window(application) as (window, folder):
            paths = [folder / f"{number}.txt" for number in range(len(texts))]
            for path, text in zip(paths, texts, strict=True):
                path.write_text(text, encoding="utf-8")
            seconds, longest = opening(window, *map(str, paths))
            steps = (sliding(window, 10), typing(window, 10)) if window.state.summary else ("", "")
            yield name, seconds, *steps, longest


def memory(application: Application, paths: Sequence[str]) -> Rows:
    with fresh_window(application) as (window, _):
        for count, path, tab in zip(range(1, 101), cycle(paths), cycle(Tab), strict=False):
            window.state.change_view(panel=tab)
            opening(window, path)
            if count % 20 == 0:
                pages = int(Path("/proc/self/statm").read_text().split()[1])
                yield count, pages * resource.getpagesize() // 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", nargs="+")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--memory", action="store_true")
    options = parser.parse_args()
    application = Application()
    if options.hard:
        rows = on_hard_inputs(application, options.documents[0])
        print_table(("input", "highlights after", *STEPS), rows)
    elif options.memory:
        print_table(("documents opened", "MB"), memory(application, options.documents))
    else:
        for path in options.documents:
            print(f"\n{Path(path).name}\n")
            print_table(("", *STEPS), on_a_document(application, path))


if __name__ == "__main__":
    main()
