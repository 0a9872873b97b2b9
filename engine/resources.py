"""Where the bundled data lives: beside `engine/` in a checkout, a wheel and a frozen program."""

from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
