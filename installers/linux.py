"""The .deb and the tar.gz, from the frozen program in build/linux."""

import platform
import shutil
import subprocess
import tarfile
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from PySide6.QtCore import QMimeDatabase

from engine.work import EXTENSION
from installers import icons
from installers.contents import UNCOMMON_ON_LINUX
from installers.product import (
    BUILD,
    EXTENSIONS,
    INSTALLERS,
    NAME,
    PUBLISHER,
    SUMMARY,
    VERSION,
    WORK_TYPE,
    announce,
    package_path,
)

PROGRAM = BUILD / "linux" / NAME
HOME = "opt/skimlight"
WORK_MIME_TYPE = "application/x-skimlight"
# Qt does without these where the system lacks what they need.
OPTIONAL_PLUGINS = ("libqgtk3.so", "libcupsprintersupport.so")


def filled(template: str, **facts: object) -> bytes:
    text = (INSTALLERS / "templates" / template).read_text(encoding="utf-8")
    return Template(text).substitute(facts, name=NAME, summary=SUMMARY).encode()


def mime_types() -> list[str]:
    database = QMimeDatabase()
    types = (database.mimeTypesForFileName(f"file{extension}") for extension in EXTENSIONS)
    return [WORK_MIME_TYPE, *dict.fromkeys(found[0].name() for found in types if found)]


def desktop_files() -> dict[str, bytes]:
    """What puts Skimlight in the menu and under Open With, by its place in /usr/share."""
    work = {"type": WORK_MIME_TYPE, "comment": WORK_TYPE, "extension": EXTENSION}
    return {
        "applications/skimlight.desktop": filled("skimlight.desktop", types=";".join(mime_types())),
        "mime/packages/skimlight.xml": filled("mime.xml", **work),
        "icons/hicolor/scalable/apps/skimlight.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/skimlight.png": icons.png(n) for n in icons.SIZES},
    }


def _lay_out(root: Path) -> None:
    shutil.copytree(PROGRAM, root / HOME, symlinks=True)
    notices = sorted(PROGRAM.glob("_internal/resources/notices/*.txt"))
    terms = {"doc/skimlight/copyright": b"\n".join(map(Path.read_bytes, notices))}
    for name, data in (desktop_files() | terms).items():
        path = root / "usr/share" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/skimlight").symlink_to(f"/{HOME}/skimlight")


def _dependencies(root: Path) -> str:
    """The packages of the libraries that the program links to and does not bring."""
    libraries = [path for path in (root / HOME).rglob("*.so*") if not path.is_symlink()]
    needed = [path for path in libraries if path.name not in OPTIONAL_PLUGINS]
    folders = sorted({f"-l{path.parent}" for path in libraries})
    # The tool works only inside a package's source, with the package laid out below debian/.
    (root.parent / "control").touch()
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *folders]
    found = subprocess.check_output(
        [*command, root / HOME / "skimlight", *needed], cwd=root.parents[1], text=True
    )
    return loosened(found.strip().removeprefix("shlibs:Depends="))


def loosened(dependencies: str) -> str:
    """Without what is bundled, or versions that are only those of the machine that builds."""
    named = ((one.split()[0], one) for one in dependencies.split(", "))
    return ", ".join(
        bounded if name in ("libc6", "libstdc++6") else name
        for name, bounded in named
        if not UNCOMMON_ON_LINUX.match(name)
    )


def build_deb() -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = package_path(f"linux-{architecture}.deb")
    with TemporaryDirectory(dir=BUILD) as folder:
        root = Path(folder, "debian", "skimlight")
        (root / "DEBIAN").mkdir(parents=True)
        _lay_out(root)
        control = filled(
            "control",
            version=VERSION,
            architecture=architecture,
            publisher=PUBLISHER,
            kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
            libraries=_dependencies(root),
        )
        (root / "DEBIAN/control").write_bytes(control)
        subprocess.run(["chmod", "-R", "u+w,go=rX", root], check=True)
        build = ["dpkg-deb", "--root-owner-group", "-Zzstd", "-z12", "--build"]
        subprocess.run([*build, root, package], check=True, stdout=subprocess.DEVNULL)
    return package


def build_archive() -> Path:
    def unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    package = package_path(f"linux-{platform.machine()}.tar.gz")
    with tarfile.open(package, "w:gz", compresslevel=6) as archive:
        archive.add(PROGRAM, NAME, filter=unowned)
    return package


if __name__ == "__main__":
    announce(build_deb())
    announce(build_archive())
