import plistlib
from configparser import ConfigParser

import pytest
from lxml import etree
from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

from installers import icons, linux, macos, windows


@pytest.mark.parametrize(("format", "smallest", "largest"), [("ico", 16, 256), ("icns", 32, 1024)])
def test_qt_reads_the_icon_at_every_size(format, smallest, largest, qapp):
    data = QByteArray(getattr(icons, format)())
    buffer = QBuffer(data)
    reader = QImageReader(buffer, format.encode())
    pictures = [reader.read() for at in range(reader.imageCount()) if reader.jumpToImage(at)]
    assert [pictures[0].width(), pictures[-1].width()] == [smallest, largest]
    for picture in pictures:
        side = picture.width()
        assert picture.pixelColor(0, 0).alpha() == 0
        assert picture.pixelColor(side // 2, side // 8).name() == "#1f5fbf"


def test_the_desktop_entry_offers_documents_and_the_type_that_the_package_declares():
    files = linux.desktop_files()
    entry = ConfigParser(interpolation=None)
    entry.read_string(files["applications/skimlight.desktop"].decode())
    declared = etree.fromstring(files["mime/packages/skimlight.xml"])[0]
    assert declared.find("{*}glob").get("pattern") == "*.skimlight"
    types = set(entry["Desktop Entry"]["MimeType"].split(";"))
    assert types >= {declared.get("type"), "application/pdf", "application/epub+zip", "text/plain"}


def test_the_package_asks_for_nothing_that_it_brings_and_for_no_needless_version():
    found = "libbz2-1.0, libc6 (>= 2.35), libx11-xcb1 (>= 2:1.8.4), libxcb-cursor0 (>= 0.1), libgl1"
    assert linux.loosened(found) == "libc6 (>= 2.35), libx11-xcb1, libgl1"


def test_the_mac_bundle_owns_only_saved_work():
    documents, work = plistlib.loads(plistlib.dumps(macos.properties()))["CFBundleDocumentTypes"]
    assert {"pdf", "docx"} <= set(documents["CFBundleTypeExtensions"])
    assert (documents["LSHandlerRank"], work["LSHandlerRank"]) == ("Alternate", "Owner")


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(tmp_path):
    (tmp_path / "lib" / "deep").mkdir(parents=True)
    for name in ("lib.exe", "lib/a$b.dll", "lib/deep/c.txt"):
        (tmp_path / name).touch()
    assert list(windows.removals(tmp_path)) == [
        r'Delete "$INSTDIR\lib.exe"',
        r'Delete "$INSTDIR\lib\deep\c.txt"',
        r'RMDir "$INSTDIR\lib\deep"',
        r'Delete "$INSTDIR\lib\a$$b.dll"',
        r'RMDir "$INSTDIR\lib"',
    ]
