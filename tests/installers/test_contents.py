import pytest

from engine.text import snowball
from installers.contents import is_wanted_file, is_wanted_module

WHEEL = "/venv/site-packages/file"


@pytest.mark.parametrize(
    ("destination", "source"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", WHEEL),
        ("PySide6\\Qt6Svg.dll", WHEEL),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", WHEEL),
        ("PySide6/QtCore.abi3.so", WHEEL),
        ("PySide6\\plugins\\platforms\\qwindows.dll", WHEEL),
        ("PySide6/Qt/plugins/iconengines/libqsvgicon.dylib", WHEEL),
        ("PySide6/Qt/translations/qtbase_ru.qm", WHEEL),
        ("resources/translations/skimlight_kk.qm", "/checkout/file"),
        ("libxcb-cursor.so.0", "/lib/x86_64-linux-gnu/libxcb-cursor.so.0"),
        ("libpython3.11.so.1.0", "/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0"),
        ("python3.11/lib-dynload/_bz2.so", "/usr/lib/python3.11/lib-dynload/_bz2.so"),
    ],
)
def test_what_the_program_uses_is_kept(destination, source):
    assert is_wanted_file(destination, source)


@pytest.mark.parametrize(
    ("destination", "source"),
    [
        ("PySide6/Qt/lib/libQt6Network.so.6", WHEEL),
        ("libQt6Network.so.6", "PySide6/Qt/lib/libQt6Network.so.6"),
        ("PySide6\\Qt6VirtualKeyboard.dll", WHEEL),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", WHEEL),
        ("QtQml", "PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml"),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", WHEEL),
        ("PySide6\\opengl32sw.dll", WHEEL),
        ("PySide6/Qt/translations/qtbase_fr.qm", WHEEL),
        ("nltk_data/tokenizers/punkt.zip", "/home/nltk_data/tokenizers/punkt.zip"),
        ("libreadline.so.8", "/lib/x86_64-linux-gnu/libreadline.so.8"),
        ("libfontconfig.so.1", "/usr/lib/x86_64-linux-gnu/libfontconfig.so.1"),
    ],
)
def test_the_unused_and_the_systems_own_are_left_out(destination, source):
    assert not is_wanted_file(destination, source)


def test_of_nltk_just_what_the_stemmers_load_is_kept(monkeypatch):
    loaded, find = set(), snowball._spec
    monkeypatch.setattr(snowball, "_spec", lambda name: loaded.add(name) or find(name))
    snowball._module.cache_clear()
    assert snowball.snowball("english")("crossings") == "cross"
    assert "nltk.stem.snowball" in loaded
    assert all(map(is_wanted_module, loaded))
    assert not is_wanted_module("nltk.downloader")
