"""Where the bundled data lives: beside `engine/` in a checkout, a wheel and a frozen program."""

from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1] / "resources"


def word_list(name: str) -> frozenset[str]:
    """The white-space separated words of a resource; a line that starts with # is a comment."""
    lines = (RESOURCES / name).read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
