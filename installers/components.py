"""Whose each bundled file is, by the records of whatever installed it: pip, conda or dpkg."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)[^/]*$|dist-info/licenses/")
NOT_A_LICENCE = (".py", ".pyc", ".pyi", ".html")


class Component(NamedTuple):
    """`licence` is its short name, where the records give one. `parts` are compiled into it."""

    title: str
    licence: str
    texts: tuple[str, ...]
    parts: tuple["Component", ...] = ()


def components_of(files: Iterable[str]) -> list[Component]:
    """Each owner once, by name. A file that nothing owns is an error, as its terms are unknown."""
    left = {_key(file) for file in files}
    found = [_python()]
    for owned, component in (*_wheels(), *_conda_packages()):
        if left & owned:
            left -= owned
            found.append(component)
    python = _key(sys.base_prefix) + os.sep
    found += {_debian_package(file) for file in left if _is_system(file) or python not in file}
    return sorted(found, key=lambda component: component.title.casefold())


def _is_system(file: str) -> bool:
    """Debian's own Python has all of /usr for its prefix."""
    return sys.base_prefix == "/usr" and "python" not in file


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.abspath(path))  # noqa: PTH100 (links must stay as recorded)


def _texts(paths: Iterable[Path]) -> tuple[str, ...]:
    files = (path for path in paths if path.is_file())
    texts = (path.read_text(encoding="utf-8", errors="replace").strip() for path in files)
    return tuple(dict.fromkeys(texts))


def _python() -> Component:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = _texts(path for folder in folders for path in folder.glob("LICENSE*.txt"))
    return Component(f"Python {sys.version.split()[0]}", "PSF-2.0", texts)


def _wheels() -> Iterator[tuple[set[str], Component]]:
    for wheel in distributions():
        files = {file.as_posix(): Path(str(file.locate())) for file in wheel.files or ()}
        licences = [
            path
            for name, path in files.items()
            if LICENCE_FILE.search(name) and not name.endswith(NOT_A_LICENCE)
        ]
        bills = [path for name, path in files.items() if name.endswith(".cyclonedx.json")]
        parts = tuple(part for bill in bills for part in _listed_in(bill))
        title = f"{wheel.name} {wheel.version}"
        yield (
            {*map(_key, files.values())},
            Component(title, _licence(wheel), _texts(licences), parts),
        )


def _licence(wheel: Distribution) -> str:
    """Some put a whole licence where its name belongs."""
    facts = wheel.metadata
    named = [*facts.get_all("License-Expression", []), *facts.get_all("License", [])]
    classes = [one for one in facts.get_all("Classifier", []) if one.startswith("License ::")]
    short = next((name for name in named if "\n" not in name), "")
    return short or " OR ".join(one.rpartition(":: ")[2] for one in classes)


def _listed_in(bill: Path) -> Iterator[Component]:
    """The Rust crates in a wheel's bill of materials."""
    for crate in json.loads(bill.read_bytes()).get("components", ()):
        licence = " AND ".join(one.get("expression", "") for one in crate.get("licenses", ()))
        author = f", by {re.sub(' <[^>]*>', '', crate['author'])}" if crate.get("author") else ""
        yield Component(f"{crate['name']} {crate['version']}{author}", licence, ())


def _conda_packages() -> Iterator[tuple[set[str], Component]]:
    for path in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        if record["name"] != "python":
            texts = _texts(Path(record["extracted_package_dir"], "info", "licenses").rglob("*"))
            owned = {_key(Path(sys.base_prefix, file)) for file in record["files"]}
            yield (
                owned,
                Component(f"{record['name']} {record['version']}", record["license"], texts),
            )


def _debian_package(file: str) -> Component:
    if shutil.which("dpkg-query"):
        # By the path's end, since dpkg may know /usr/lib as /lib.
        pattern = "*" + file.removeprefix("/usr")
        owners = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True)
        if package := owners.stdout.partition(":")[0]:
            return Component(package, "", _texts([Path("/usr/share/doc", package, "copyright")]))
    raise LookupError(
        f"{file} would be bundled, and no package that could state its terms owns it."
    )
