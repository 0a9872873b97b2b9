"""What each part of the product may import."""

import ast
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NETWORK = {
    *("socket", "socketserver", "ssl", "asyncio", "http", "xmlrpc", "wsgiref", "webbrowser"),
    *("ftplib", "imaplib", "poplib", "smtplib", "urllib.request", "urllib3", "requests", "httpx"),
    *("PySide6.QtNetwork", "nltk.download", "nltk.downloader"),
    *("trafilatura.downloads", "trafilatura.fetch_url"),
}
ALLOWED = {("engine/readers/html/extractor.py", "socket")}  # to keep a library from opening one


@cache
def imports(path):
    """Every module and name that a file imports anywhere, with the packages above each."""
    names = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
            for parts in (start + alias.name.split(".") for alias in node.names):
                names.update(".".join(parts[:end]) for end in range(1, len(parts) + 1))
    return names


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("engine/**/*.py", {"PySide6", "shiboken6", "gui"}),
        ("gui/**/*.py", {"numpy", "scipy"}),
        ("engine/text/*.py", {"engine.analysis", "engine.readers", "engine.methods"}),
        ("engine/readers/**/*.py", {"engine.analysis", "engine.methods", "engine.writers"}),
        ("engine/methods/**/*.py", {"engine.steering", "engine.selection", "engine.readers"}),
        *(
            (files, {*NETWORK, "tests", "benchmarks", "scripts", "installers", "sklearn"})
            for files in ("main.py", "engine/**/*.py", "gui/**/*.py")
        ),
    ],
)
def test_a_layer_imports_nothing_that_it_should_not_know(files, forbidden):
    paths = list(ROOT.glob(files))
    assert paths
    found = {
        (path.relative_to(ROOT).as_posix(), n) for path in paths for n in imports(path) & forbidden
    }
    assert found <= ALLOWED


def test_the_tables_that_the_window_reads_before_it_shows_load_no_numpy():
    tables = ("methods", "readers", "writers", "measures", "work", "text.languages")
    code = f"import sys, engine.{', engine.'.join(tables)}; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
