"""Freezes Skimlight into a folder, on any system. docs/building.md says how to run it."""

import sys
from pathlib import Path
from textwrap import indent

sys.path.insert(0, SPECPATH)

from installers import icons, macos, windows
from installers.components import components_of
from installers.contents import UNUSED_MODULES, is_wanted_file, is_wanted_module
from installers.notices import notice
from installers.product import NAME, ROOT, VERSION

work = Path(workpath)


def made(name, data):
    (work / name).write_bytes(data)
    return str(work / name)


def only_for_workers(name, source, kind):
    """multiprocessing's run-time hook serves the processes that it starts, each with an option."""
    hook = indent(Path(source).read_text(encoding="utf-8"), "    ")
    guarded = f"import sys\nif sys.argv[1:] and sys.argv[1].startswith('-'):\n{hook}"
    return name, made(f"{name}.py", guarded.encode()), kind


def is_ours(source):
    ours = (ROOT / "main.py", ROOT / "engine", ROOT / "gui", ROOT / "resources", work)
    return source in ("-", None) or any(map(Path(source).is_relative_to, ours))


# The tables of methods, readers and writers import their modules by name.
engine = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "engine").rglob("*.py"))
]
found = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / "resources"), "resources")],
    hiddenimports=engine,
    hookspath=[str(ROOT / "installers" / "hooks")],
    excludes=UNUSED_MODULES,
)

# These run-time hooks would import all of their libraries before the window could show.
scripts = [
    only_for_workers(*entry) if entry[0] == "pyi_rth_multiprocessing" else entry
    for entry in found.scripts
    if entry[0] != "pyi_rth_nltk"
]
modules = [entry for entry in found.pure if is_wanted_module(entry[0])]
files = [entry for entry in found.binaries + found.datas if is_wanted_file(*entry[:2])]

sources = [source for _, source, kind in scripts + modules + files if kind != "SYMLINK"]
libraries = notice(components_of(source for source in sources if not is_ours(source)))
files.append(("resources/notices/3-libraries.txt", made("notice.txt", libraries.encode()), "DATA"))

archive = PYZ(modules)


def program(name, **options):
    return EXE(archive, scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    looks = {"icon": made("icon.ico", icons.ico()), "version": windows.version_information()}
    # A Windows program has a console always or never. Given `skimlight`, a console runs the .com.
    console = program("console", console=True, **looks)
    files.append((f"{NAME}.com", console.name, "EXECUTABLE"))
    COLLECT(program(NAME, console=False, **looks), files, name=NAME)
elif sys.platform == "darwin":
    BUNDLE(
        COLLECT(program("skimlight", console=False), files, name=NAME),
        name=f"{NAME}.app",
        icon=made("icon.icns", icons.icns()),
        version=VERSION,
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.properties(),
    )
else:
    COLLECT(program("skimlight"), files, name=NAME)
