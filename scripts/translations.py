"""Bring the catalogues in resources/translations up to date with the code, and compile them.

Run `python -m scripts.translations`. It lists whatever is still to be translated.
"""

import argparse
import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).parent.parent
CATALOGUES = {code: ROOT / f"resources/translations/skimlight_{code}.ts" for code in ("ru", "kk")}


class Text(NamedTuple):
    context: str
    english: str

    @property
    def is_qts_own(self) -> bool:
        """Qt comes with no Kazakh, so that catalogue also holds texts that are not in our code."""
        return self.context[0] == "Q" and self.context[1].isupper()


Catalogue = dict[Text, str]  # an unfinished translation is empty


def source_files(*packages: str) -> list[Path]:
    return sorted(path for package in packages for path in (ROOT / package).rglob("*.py"))


def texts_in_code() -> set[Text]:
    with TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        _run("lupdate", *source_files("gui"), "-ts", found)
        return {*read(found), *_engine_texts()}


def _engine_texts() -> Iterator[Text]:
    for path in source_files("engine", "gui"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("Message"), [ast.Constant(str(template))]):
                    yield Text("engine", template)


def read(path: Path) -> Catalogue:
    return {
        Text(context.findtext("name", ""), message.findtext("source", "")): _finished(message)
        for context in ElementTree.parse(path).iterfind("context")
        for message in context.iterfind("message")
    }


def _finished(message: ElementTree.Element) -> str:
    return "" if message.find("*[@type]") is not None else message.findtext("translation", "")


def updated(old: Catalogue, texts: set[Text], added: dict[str, str]) -> Catalogue:
    """A text that has moved to another class takes its translation along."""
    known = {text.english: old[text] for text in old if old[text] and not text.is_qts_own}
    ours = {
        text: added.get(text.english) or old.get(text) or known.get(text.english, "")
        for text in texts
    }
    return ours | {text: old[text] for text in old if text.is_qts_own}


def write(catalogue: Catalogue, code: str, path: Path) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for (name, english), translation in sorted(catalogue.items()):
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(contexts[name], "message")
        ElementTree.SubElement(message, "source").text = english
        state = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        nargs=1 + len(CATALOGUES),
        metavar=("ENGLISH", *map(str.upper, CATALOGUES)),
        help="translate a text wherever it is used; may be repeated",
    )
    rows, texts = parser.parse_args().set, texts_in_code()
    if unknown := {row[0] for row in rows} - {text.english for text in texts}:
        parser.error(f"not in the code: {sorted(unknown)}")
    missing = []
    for column, (code, path) in enumerate(CATALOGUES.items(), 1):
        catalogue = updated(read(path), texts, {row[0]: row[column] for row in rows})
        write(catalogue, code, path)
        _run("lrelease", "-nounfinished", path)
        missing += [(*text, code) for text, translation in catalogue.items() if not translation]
    for context, english, code in sorted(missing):
        print(f"{code} {context}: {english}")
    print(f"Texts: {len(texts)}. Translations missing: {len(missing)}.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
