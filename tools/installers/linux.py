"""The .deb and the portable tar.gz."""

import gzip
import platform
import shutil
import tarfile
from email.utils import formatdate
from pathlib import Path

from tools.installers import app, icons, notices, product
from tools.installers.commands import emptied, require, run

_ICON_SIDES = (32, 48, 256)


def build_app() -> Path:
    require({"objdump": "apt install binutils"})
    folder = app.freeze("linux")
    app.self_test(folder / "citybox")
    return folder


def build() -> list[Path]:
    require({"dpkg-shlibdeps": "apt install dpkg-dev"})
    folder = build_app()
    return [deb(folder, product.BUILD / "linux", product.DIST), tarball(folder, product.DIST)]


def deb(folder: Path, work: Path, dist: Path) -> Path:
    print("Packing the .deb", flush=True)
    root = emptied(work / "debian" / "citybox")
    _lay_out(folder, root / "usr")
    architecture = run("dpkg", "--print-architecture").strip()
    files = [file for file in root.rglob("*") if file.is_file() and not file.is_symlink()]
    control = product.filled(
        "control",
        architecture=architecture,
        libraries=_system_libraries(files, root, work),
        kilobytes=sum(file.stat().st_size for file in files) // 1024,
    )
    _write(root / "DEBIAN" / "control", control.encode())
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(_mode(path))
    target = dist / f"citybox_{product.VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, target)
    return target


def tarball(folder: Path, dist: Path) -> Path:
    def impersonal(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        member.mode = _mode(folder.joinpath(*Path(member.name).parts[1:]))
        return member

    print("Packing the tar.gz", flush=True)
    target = dist / f"citybox-{product.VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(folder, f"citybox-{product.VERSION}", filter=impersonal)
    return target


def _lay_out(folder: Path, usr: Path) -> None:
    shutil.copytree(folder, usr / "lib" / "citybox", symlinks=True)
    (usr / "games").mkdir()
    (usr / "games" / "citybox").symlink_to("../lib/citybox/citybox")
    changelog = product.filled("changelog", date=formatdate())
    shared = {
        # dpkg's triggers tell the desktop about these three, so the package needs no scripts.
        "applications/citybox.desktop": product.filled("citybox.desktop").encode(),
        "mime/packages/citybox.xml": product.filled("mime.xml").encode(),
        "icons/hicolor/scalable/apps/citybox.svg": icons.SOURCE.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/citybox.png": icons.png(n) for n in _ICON_SIDES},
        "doc/citybox/copyright": (folder / notices.FILE).read_bytes(),
        "doc/citybox/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        "lintian/overrides/citybox": product.filled("lintian-overrides").encode(),
    }
    for name, content in shared.items():
        _write(usr / "share" / name, content)


def _system_libraries(files: list[Path], root: Path, work: Path) -> str:
    """The packages, with their least versions, that provide what the build does not bring."""
    # dpkg-shlibdeps knows a package's own libraries by these two, and reads neither.
    _write(work / "debian" / "control", b"")
    (root / "DEBIAN").mkdir()
    binaries = [file for file in files if file.read_bytes().startswith(b"\x7fELF")]
    own = (f"-l{folder}" for folder in {binary.parent for binary in binaries})
    found = run("dpkg-shlibdeps", "-O", "--ignore-missing-info", *own, *binaries, folder=work)
    return found.strip().removeprefix("shlibs:Depends=")


def _mode(path: Path) -> int:
    """Readable by every user, whatever the builder's umask. Only the program is executable."""
    program = path.name == "citybox" and path.parent.name == "citybox"
    return 0o755 if path.is_dir() or program else 0o644


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
