"""The packing of installers, on a stand-in for the frozen app. `.ci/run` freezes the real one."""

import hashlib
import io
import os
import re
import shutil
import struct
import subprocess
import sys
import tarfile
from importlib import metadata
from pathlib import Path

import pygame
import pytest

from game import __version__, rules
from game.ui.draw import assets
from tools.installers import __main__ as command
from tools.installers import app, commands, icons, linux, notices, product, release, windows
from tools.installers.commands import BuildError


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


@pytest.fixture
def folder(tmp_path):
    """As a builder with a strict umask would leave it."""
    folder = tmp_path / "app" / "citybox"
    (folder / "_internal").mkdir(parents=True, mode=0o700)
    (folder / "_internal" / "library.so").write_text("a library")
    (folder / "_internal" / "library.so").chmod(0o700)
    (folder / notices.FILE).write_text("the licences")
    shutil.copy(shutil.which("true") or sys.executable, folder / "citybox")
    return folder


def test_a_build_holds_the_art_the_rulebooks_and_every_games_data():
    files = {Path(source): to for source, to in app.data_files()}
    assert files[assets.RULEBOOKS] == "game/_assets/docs/rules"
    assert {assets.FONTS, assets.SOUNDS, assets.SPRITES} < set(files)
    package = product.ROOT / "game"
    weights = [package / "bots" / game / "expert.json.gz" for game in rules.GAMES]
    for file in (*package.rglob("*.toml"), *package.rglob("*.csv"), *weights):
        assert product.ROOT / files[file] == file.parent


@pytest.mark.parametrize(
    ("version", "numbers", "debian"),
    [
        ("0.1.0", (0, 1, 0, 0), "0.1.0"),
        ("2.10", (2, 10, 0, 0), "2.10"),
        ("1.2.3rc1", (1, 2, 3, 0), "1.2.3~rc1"),
        ("1.2.dev4", (1, 2, 0, 0), "1.2~dev4"),
    ],
)
def test_a_version_is_spelt_as_each_system_wants(version, numbers, debian):
    assert product.numeric_version(version) == numbers
    assert product.debian_version(version) == debian


def test_an_installer_takes_the_place_of_the_first_release():
    """dpkg knows a program by its name, and setup.exe by its folder and its key in the registry."""
    assert product.numeric_version() > product.numeric_version("0.1.0")
    templates = Path(product.__file__).with_name("templates")
    assert (templates / "control").read_text().startswith("Package: citybox\n")
    script = (templates / "setup.nsi").read_text()
    assert 'InstallDir "$LOCALAPPDATA\\Programs\\Citybox"' in script
    assert 'CurrentVersion\\Uninstall\\Citybox"' in script


def side_of(png):
    width, height = pygame.image.load(io.BytesIO(png)).size
    assert width == height
    return width


def test_each_picture_of_the_windows_icon_lies_where_its_entry_says():
    icon = icons.ico()
    _, kind, count = struct.unpack_from("<3H", icon)
    entries = [struct.unpack_from("<4B2H2I", icon, 6 + 16 * index) for index in range(count)]
    sides = [side_of(icon[start : start + size]) for *_, size, start in entries]
    assert kind == 1
    assert sides == [entry[0] or 256 for entry in entries]
    assert {16, 32, 48, 256} <= set(sides)


def test_the_mac_icon_is_a_chain_of_pictures():
    icon = icons.icns()
    assert struct.unpack_from(">4sI", icon) == (b"icns", len(icon))
    sides, at = {}, 8
    while at < len(icon):
        kind, size = struct.unpack_from(">4sI", icon, at)
        sides[kind] = side_of(icon[at + 8 : at + size])
        at += size
    assert (sides[b"ic07"], sides[b"ic10"], at) == (128, 1024, len(icon))


@pytest.mark.parametrize(
    ("library", "licence"),
    [
        ("pygame_ce.libs/libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2"),
        ("SDL2_ttf.dll", "sdl2_ttf"),
        ("libopusfile-0.dll", "opusfile"),
        ("VCRUNTIME140_1.dll", "visual-c-runtime"),
        ("pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", "zlib"),
        ("pygame/.dylibs/libvorbisenc.2.0.12.dylib", "ogg-vorbis"),
        ("Python.framework/Versions/3.11/Python", "python"),
        ("prism/_native/_prism_cffi.pyd", "prism"),
        ("prismatoid.libs/libgiomm-2-3ae7397a.68.so.1.3.0", "glib"),
        ("libsnappy.so.1", None),
    ],
)
def test_a_library_is_matched_to_its_licence(library, licence):
    assert notices.licence_of(library) == licence


def test_every_library_inside_the_speech_package_has_a_licence(monkeypatch):
    monkeypatch.setattr(notices, "_ALWAYS", set())
    pytest.importorskip("prism")
    files = [str(file) for file in metadata.files("prismatoid")]
    libraries = [file for file in files if re.search(r"\.(so|dll|pyd|dylib)\b", file)]
    assert libraries and "Mozilla Public License Version 2.0" in notices.compose(
        ["prism"], libraries
    )


def test_the_licences_cover_what_the_build_holds(monkeypatch):
    monkeypatch.setattr(notices, "_ALWAYS", set())
    modules = ["game.cli", "json", "pygame.font", r"pymunk\_chipmunk.pyd", "_cffi_backend.so"]
    text = notices.compose([*modules, "accesskit/accesskit.abi3.so"], ["SDL2.dll"])
    assert "=\naccesskit 0" in text and "The Chromium Authors" in text
    for title in (f"Citybox {__version__}", "pygame-ce 2", "pymunk 7", "cffi 2", "Fonts: Lato"):
        assert f"=\n{title}" in text
    assert "Made with Natural Earth" in text and "=\nInstrument samples: MuseScore" in text
    assert "\npytest " not in text


@pytest.mark.parametrize("name", ["accesskit", "python-bidi", "unicode-segmentation-rs"])
def test_the_crates_of_each_rust_package_are_listed_for_the_version_that_is_pinned(name):
    listed = Path(notices.__file__).with_name("licences").joinpath("rust-crates.txt")
    (version,) = re.findall(rf"(?m)^{name}==(\S+)", (product.ROOT / "constraints.txt").read_text())
    assert f"\nIn {name} {version}\n" in listed.read_text("utf-8")


def test_a_library_without_a_licence_stops_the_build():
    with pytest.raises(BuildError, match=r"no licence for libreadline\.so\.8"):
        notices.compose([], ["SDL2.dll", "libreadline.so.8"])


@needs("dpkg-shlibdeps")
def test_the_deb_is_for_every_user_and_tells_the_desktop_about_saves(folder, tmp_path):
    deb = linux.deb(folder, tmp_path / "work", tmp_path)
    assert commands.run("dpkg-deb", "--field", deb, "Version") == f"{product.debian_version()}\n"
    assert "libc6 (>= " in commands.run("dpkg-deb", "--field", deb, "Depends")
    content = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", deb])
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        assert {each.uname for each in archive} == {"root"}
        assert {each.mode for each in archive if each.isdir()} == {0o755}
        modes = {each.name: each.mode for each in archive if each.isfile()}
        entry = archive.extractfile("./usr/share/applications/citybox.desktop").read().decode()
        kinds = archive.extractfile("./usr/share/mime/packages/citybox.xml").read().decode()
        assert archive.getmember("./usr/games/citybox").linkname == "../lib/citybox/citybox"
    assert modes.pop("./usr/lib/citybox/citybox") == 0o755
    assert set(modes.values()) == {0o644}
    assert "./usr/share/icons/hicolor/256x256/apps/citybox.png" in modes
    assert "Exec=/usr/games/citybox %f" in entry
    assert "MimeType=application/x-citybox;" in entry
    assert 'type="application/x-citybox"' in kinds
    assert 'pattern="*.citybox"' in kinds


def test_the_tarball_unpacks_into_one_folder_that_anyone_can_run(folder, tmp_path):
    with tarfile.open(linux.tarball(folder, tmp_path)) as archive:
        modes = {each.name.removeprefix(f"citybox-{__version__}"): each.mode for each in archive}
    assert modes == {
        "": 0o755,
        "/citybox": 0o755,
        "/Licences.txt": 0o644,
        "/_internal": 0o755,
        "/_internal/library.so": 0o644,
    }


@needs("makensis")
def test_the_setup_for_a_build_on_windows_compiles_and_asks_for_no_rights(folder, tmp_path):
    setup = windows.setup(folder, tmp_path, tmp_path, "x86").read_bytes()
    assert b'level="asInvoker"' in setup
    assert __version__.encode("utf-16-le") in setup


def test_sums_cover_every_installer_and_nothing_else(tmp_path):
    for name in ("b.deb", "a-setup.exe", "notes.txt"):
        (tmp_path / name).write_text(name)
    release.write_sums(tmp_path)
    release.write_sums(tmp_path)
    assert (tmp_path / release.SUMS).read_text().splitlines() == [
        f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in ("a-setup.exe", "b.deb")
    ]


def test_an_installer_that_is_too_large_fails_the_build(tmp_path):
    (file := tmp_path / "large.deb").touch()
    os.truncate(file, 45_000_000)
    release.check_sizes([file])
    os.truncate(file, 45_100_000)
    with pytest.raises(BuildError, match=r"large\.deb is 45\.1 MB"):
        release.check_sizes([file])


def test_a_failed_step_is_reported_in_its_own_words():
    with pytest.raises(BuildError, match=r"code 1:\nno such sprite"):
        commands.run(sys.executable, "-c", "raise SystemExit('no such sprite')")


def test_missing_tools_are_named_before_anything_is_built(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(product, "DIST", tmp_path / "dist")
    assert command.main(["--wine"]) == 1
    assert "makensis (apt install" in capsys.readouterr().err
