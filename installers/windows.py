"""The Windows installer and the portable zip, from the frozen program in build/windows."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from engine.work import EXTENSION
from installers import icons
from installers.product import (
    BUILD,
    EXTENSIONS,
    INSTALLERS,
    NAME,
    PUBLISHER,
    VERSION,
    WORK_TYPE,
    announce,
    package_path,
)

PROGRAM = BUILD / "windows" / NAME
# NSIS for Windows makes only 32-bit installers, and Wine here runs only 64-bit ones.
TARGET = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"


def version_information() -> object:
    """What Explorer shows under Properties. Open With shows the description as the name."""
    from PyInstaller.utils.win32 import versioninfo as info

    number = (*map(int, VERSION.split(".")), 0)
    facts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "CompanyName": PUBLISHER,
        "LegalCopyright": PUBLISHER,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    english_in_unicode = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    fixed = info.FixedFileInfo(filevers=number, prodvers=number)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), english_in_unicode])


def removals(program: Path) -> Iterator[str]:
    """Each file by name, then its folder if that is empty: what a reader put there stays."""
    for path in sorted(program.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(program))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"'


def facts(program: Path, output: Path) -> str:
    """What templates/skimlight.nsi includes."""
    values = {
        "NAME": NAME,
        "VERSION": VERSION,
        "PUBLISHER": PUBLISHER,
        "WORK_TYPE": WORK_TYPE,
        "WORK_EXTENSION": EXTENSION,
        "FROZEN": program / "*",
        "OUTPUT": output,
        "KILOBYTES": sum(path.stat().st_size for path in program.rglob("*")) // 1024,
    }
    lines = [
        f"Target {TARGET}",
        *(f'!define {name} "{value}"' for name, value in values.items()),
        "!macro EachExtension DO",
        *(f"!insertmacro ${{DO}} {extension}" for extension in EXTENSIONS),
        "!macroend",
        "!macro RemoveFiles",
        *removals(program),
        "!macroend",
    ]
    return "\n".join(lines) + "\n"


def build_installer(program: Path, output: Path) -> Path:
    folder = program.with_name("installer")
    folder.mkdir(exist_ok=True)
    (folder / "facts.nsh").write_text(facts(program, output), encoding="utf-8-sig")
    (folder / "icon.ico").write_bytes(icons.ico())
    (folder / "banner.bmp").write_bytes(icons.banner())
    script = INSTALLERS / "templates" / "skimlight.nsi"
    command = ["makensis", "-V2", "-WX", "-NOCD", "-INPUTCHARSET", "UTF8", str(script)]
    subprocess.run(command, cwd=folder, env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True)
    return output


def build_zip() -> Path:
    base = str(package_path("windows-portable.zip")).removesuffix(".zip")
    return Path(shutil.make_archive(base, "zip", PROGRAM.parent, NAME))


if __name__ == "__main__":
    announce(build_installer(PROGRAM, package_path("windows-setup.exe")))
    announce(build_zip())
