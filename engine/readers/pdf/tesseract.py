"""Find the Tesseract program and run it on one picture."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from engine.progress import CancelledError

LANGUAGES = ("eng", "rus", "kaz")
WHERE_TO_GET = {
    "win32": "github.com/UB-Mannheim/tesseract/wiki",
    "darwin": "brew install tesseract",
}.get(sys.platform, "apt install tesseract-ocr")
POLL = 0.1  # seconds
PATIENCE = 300  # seconds for one page


class Tesseract(NamedTuple):
    program: str
    languages: tuple[str, ...]

    def read(
        self, image: bytes, dpi: int, languages: tuple[str, ...], stopped: Callable[[], bool]
    ) -> bytes:
        """The hOCR of an image, or nothing if the program fails."""
        options = ["-l", "+".join(languages), "--dpi", str(dpi), "-c", "tessedit_create_hocr=1"]
        return _run([self.program, "stdin", "stdout", *options], image, stopped)


def find() -> Tesseract | None:
    """A program started from the desktop may not have the user's PATH, so look further."""
    folders: list[str | Path] = [
        *os.get_exec_path(),
        "/opt/homebrew/bin",
        "/usr/local/bin",
        "/opt/local/bin",
    ]
    for variable, below in (
        ("ProgramFiles", ""),
        ("ProgramFiles(x86)", ""),
        ("LOCALAPPDATA", "Programs"),
    ):
        if variable in os.environ:
            folders.append(Path(os.environ[variable], below, "Tesseract-OCR"))
    # Given a whole path, `which` does not look in the working folder, as it would on Windows.
    name = "tesseract.exe" if sys.platform == "win32" else "tesseract"
    for folder in folders:
        if Path(folder).is_absolute() and (program := shutil.which(str(Path(folder, name)))):
            listed = (
                _run([program, "--list-langs"], b"", lambda: False).decode(errors="replace").split()
            )
            if languages := tuple(language for language in LANGUAGES if language in listed):
                return Tesseract(program, languages)
    return None


def _run(command: list[str], given: bytes, stopped: Callable[[], bool]) -> bytes:
    # The input is a nameless file, since writing to a pipe cannot be interrupted on Windows.
    with suppress(OSError), TemporaryFile() as source:
        source.write(given)
        source.seek(0)
        with subprocess.Popen(
            command,
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as process:
            for _ in range(round(PATIENCE / POLL)):
                with suppress(subprocess.TimeoutExpired):
                    output = process.communicate(timeout=POLL)[0]
                    return b"" if process.returncode else output
                if stopped():
                    process.kill()
                    raise CancelledError
            process.kill()
    return b""


def _environment() -> dict[str, str]:
    """One thread each, as pages are read side by side."""
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    if getattr(sys, "frozen", False):  # PyInstaller points this at its own libraries
        environment["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
