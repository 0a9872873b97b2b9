"""Which of the modules and files that PyInstaller finds go into the program."""

import re
from pathlib import PurePosixPath

# Reached only by imports that never run. readline and gdbm are under the GPL as well.
UNUSED_MODULES = [
    *("_distutils_hack", "pkg_resources", "setuptools"),
    *("curses", "dbm", "readline", "sqlite3", "tkinter", "ssl", "_uuid", "pydoc_data"),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("dateparser", "pytz", "tzdata", "tzlocal", "tqdm"),  # for web pages' dates, and for nltk
]
NLTK_STEMMERS = ("nltk.stem", "nltk.redos", "nltk.termsec")

QT_LIBRARIES = {"Core", "Gui", "Widgets", "PrintSupport", "Svg", "DBus", "XcbQpa", "WaylandClient"}
QT_PLUGINS = {
    *("qwindows", "qcocoa", "qxcb", "qwayland", "qwayland-generic", "qoffscreen"),
    *("qsvg", "qsvgicon", "cupsprintersupport", "qgtk3", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("xdg-shell", "adwaita", "bradient"),
}
QT_TRANSLATION = re.compile(r"qtbase_(ru|kk)\.qm")
QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?(\w+)(?:\.dll$|\.so\.|\.framework|$)")

# Software OpenGL, what only Qt's network part needs, and what is part of Windows 10.
NEEDLESS = re.compile(r"opengl32sw\.dll|libssl.*|(ucrtbase|bcryptprimitives)\.dll|api-ms-win-.*")

# Linux desktops have the rest, and their drivers and themes need their own versions of it.
UNCOMMON_ON_LINUX = re.compile(r"lib(python|bz2|xcb-(cursor|icccm|image|keysyms|render-util|util))")
SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def is_wanted_module(name: str) -> bool:
    """Of nltk, engine/text/snowball.py runs only the stemmers."""
    return not name.startswith("nltk.") or name.startswith(NLTK_STEMMERS)


def is_wanted_file(destination: str, source: str) -> bool:
    path = PurePosixPath(destination.replace("\\", "/"))
    if NEEDLESS.fullmatch(path.name) or path.parts[0] == "nltk_data":
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return bool(QT_TRANSLATION.fullmatch(path.name))
    if library := QT_LIBRARY.search(str(path)):
        return library[1] in QT_LIBRARIES
    if source.startswith(SYSTEM_FOLDERS) and "/python3" not in source and len(path.parts) == 1:
        return bool(UNCOMMON_ON_LINUX.match(path.name))
    return True
