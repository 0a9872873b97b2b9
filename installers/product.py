"""The names and places that every package shares."""

from pathlib import Path

from engine import __version__
from engine.readers import FORMATS

NAME = "Skimlight"
VERSION = __version__
SUMMARY = "See the sentences that matter in your documents"
PUBLISHER = "The Skimlight contributors"
WORK_TYPE = "Skimlight saved work"
EXTENSIONS = tuple(extension for format in FORMATS.values() for extension in format.extensions)

ROOT = Path(__file__).resolve().parents[1]
INSTALLERS = ROOT / "installers"
BUILD = ROOT / "build"
DIST = ROOT / "dist"


def package_path(ending: str) -> Path:
    """A free place in dist/ for the package whose name ends so."""
    DIST.mkdir(exist_ok=True)
    path = DIST / f"{NAME}-{VERSION}-{ending}"
    path.unlink(missing_ok=True)
    return path


def announce(path: Path) -> None:
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")
