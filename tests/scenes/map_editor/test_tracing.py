"""A picture lies under the map as it was meant to be seen, or is refused with its cause."""

import io
import random
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image, ImageFile

from game.rules.powerlines import map_file
from game.rules.powerlines.atlas import Map
from game.scenes.map_editor import tracing
from game.scenes.map_editor.tracing import BadPicture

BLANK = Map("New", {}, ())
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
STORED = {
    1: (RED, GREEN, BLUE, WHITE),
    2: (GREEN, RED, WHITE, BLUE),
    3: (WHITE, BLUE, GREEN, RED),
    4: (BLUE, WHITE, RED, GREEN),
    5: (RED, BLUE, GREEN, WHITE),
    6: (GREEN, WHITE, RED, BLUE),
    7: (WHITE, GREEN, BLUE, RED),
    8: (BLUE, RED, WHITE, GREEN),
}
"""The quarters, row by row, as a camera stores one scene in each of EXIF's orientations."""


def quartered(colours, size=(64, 32)):
    picture = Image.new("RGB", (2, 2))
    picture.putdata(colours)
    return picture.resize(size, Image.Resampling.NEAREST)


def assert_quarters(surface, colours):
    places = [(surface.width * x // 4, surface.height * y // 4) for y in (1, 3) for x in (1, 3)]
    for place, colour in zip(places, colours, strict=True):
        assert tuple(surface.get_at(place)) == pytest.approx((*colour, 255), abs=6)


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_picture_is_turned_as_the_camera_meant(tmp_path, suffix):
    for orientation, colours in STORED.items():
        notes, path = Image.Exif(), tmp_path / f"photo.{suffix}"
        notes[0x0112] = orientation
        quartered(colours, (64, 32) if orientation < 5 else (32, 64)).save(path, exif=notes)
        surface = tracing.trace(path, BLANK).surface
        assert surface.size == (64, 32)
        assert_quarters(surface, STORED[1])


@pytest.mark.parametrize(
    ("mode", "colour", "suffix", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "jpg", RED),
        ("L", 90, "jpg", (90, 90, 90)),
        ("L", 90, "png", (90, 90, 90)),
        ("1", 0, "png", (0, 0, 0)),
        ("P", GREEN, "png", GREEN),
        ("I;16", 90 * 257, "png", (90, 90, 90)),
        ("RGBA", (0, 0, 0, 0), "png", WHITE),
        ("LA", (0, 128), "png", (127, 127, 127)),
    ],
)
def test_every_kind_of_colour_is_read(tmp_path, mode, colour, suffix, seen):
    Image.new(mode, (16, 16), colour).save(path := tmp_path / f"scan.{suffix}")
    assert_quarters(tracing.trace(path, BLANK).surface, [seen] * 4)


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_large_picture_is_reduced_and_covers_the_cities(tmp_path, suffix):
    quartered(STORED[1], (5000, 250)).save(path := tmp_path / f"wide.{suffix}")
    sheet = map_file.built_in("merrow-isle")
    traced = tracing.trace(path, sheet)
    assert 1500 < traced.surface.width <= tracing.LONGEST_SIDE
    assert traced.rect.w / traced.rect.h == pytest.approx(20, rel=0.02)
    assert all(traced.rect.collidepoint(city.x, city.y) for city in sheet.cities.values())


def content_of(kind):
    buffer = io.BytesIO()
    Image.frombytes("RGB", (24, 24), random.Random(1).randbytes(1728)).save(buffer, kind)
    return buffer.getvalue()


@pytest.mark.parametrize("side", [8400, 11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, monkeypatch, side):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda self: pytest.fail("It was decoded."))
    png = content_of("PNG")
    header = png[12:16] + struct.pack(">II", side, side) + png[24:29]
    path = tmp_path / "huge.png"
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(BadPicture, match="over 70 million pixels"):
        tracing.trace(path, BLANK)


def test_what_is_no_picture_is_refused_with_its_cause(tmp_path):
    with (tmp_path / "long.jpg").open("wb") as file:
        file.truncate(tracing.LARGEST_FILE + 1)
    (tmp_path / "folder.png").mkdir()
    causes = {"long.jpg": "over 50 MB", "folder.png": "folder", "gone.png": "No such file"}
    torn = {"torn.png": content_of("PNG")[:900], "torn.jpg": content_of("JPEG")[:700]}
    for name, content in (torn | {"empty.png": b"", "gif.png": content_of("GIF")}).items():
        (tmp_path / name).write_bytes(content)
        causes[name] = "damaged, or is not a PNG or JPEG"
    for name, cause in causes.items():
        with pytest.raises(BadPicture, match=cause):
            tracing.trace(tmp_path / name, BLANK)


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_mutated_picture_opens_or_is_refused(tmp_path, suffix, at_length):
    rng, path, notes = random.Random(1), tmp_path / f"photo.{suffix}", Image.Exif()
    notes.update({0x0112: 6, 0x010F: "Camera", 0x011A: 72.0})
    notes.get_ifd(0x8769)[0x9003] = "2026:01:01 12:00:00"
    quartered(STORED[6]).save(path, exif=notes)
    sound, refused = path.read_bytes(), 0
    for _ in range(2000 if at_length else 150):
        at = rng.randrange(min(len(sound), 260))
        path.write_bytes(sound[:at] + bytes([rng.choice([0, 1, 2, 5, 11, 255])]) + sound[at + 1 :])
        try:
            assert tracing.trace(path, BLANK).surface.width
        except BadPicture:
            refused += 1
    assert refused


def test_start_up_loads_neither_library():
    check = "import sys, game.scenes.launch; sys.exit(bool({'PIL', 'tomlkit'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True).returncode == 0
