"""What the macOS bundle says of itself, and the disk image that holds it."""

import platform
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.work import EXTENSION
from installers.product import (
    BUILD,
    EXTENSIONS,
    NAME,
    PUBLISHER,
    WORK_TYPE,
    announce,
    package_path,
)

IDENTIFIER = "org.skimlight.Skimlight"
WORK_IDENTIFIER = "org.skimlight.work"


def properties() -> dict[str, object]:
    """For Info.plist. An alternate handler is offered under Open With, and takes no default."""
    documents = {
        "CFBundleTypeName": "Document",
        "CFBundleTypeExtensions": [extension[1:] for extension in EXTENSIONS],
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
    }
    work = {
        "CFBundleTypeName": WORK_TYPE,
        "LSItemContentTypes": [WORK_IDENTIFIER],
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Owner",
    }
    declaration = {
        "UTTypeIdentifier": WORK_IDENTIFIER,
        "UTTypeDescription": WORK_TYPE,
        "UTTypeConformsTo": ["public.data"],
        "UTTypeTagSpecification": {"public.filename-extension": [EXTENSION[1:]]},
    }
    return {
        "CFBundleDocumentTypes": [documents, work],
        "UTExportedTypeDeclarations": [declaration],
        "CFBundleLocalizations": ["en", "ru", "kk"],
        "LSApplicationCategoryType": "public.app-category.productivity",
        "NSHumanReadableCopyright": PUBLISHER,
    }


def main() -> None:
    image = package_path(f"macos-{platform.machine()}.dmg")
    with TemporaryDirectory() as folder:
        app = f"{NAME}.app"
        subprocess.run(["ditto", BUILD / "macos" / app, Path(folder, app)], check=True)
        Path(folder, "Applications").symlink_to("/Applications")
        options = ["-volname", NAME, "-srcfolder", folder, "-format", "ULMO"]
        subprocess.run(["hdiutil", "create", *options, image], check=True)
    announce(image)


if __name__ == "__main__":
    main()
