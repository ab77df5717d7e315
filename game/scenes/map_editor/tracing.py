"""A photo or a scan that lies under the map, to be drawn over."""

import io
import struct
import warnings
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from PIL import ExifTags, Image, ImageOps
from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.rules.ruleset import BadInput
from game.table.storage import files
from game.words.message import Message

LARGEST_FILE = 50_000_000
MOST_PIXELS = 70_000_000
"""Enough for a 64-megapixel photo, or A3 scanned at 600 dpi."""
LONGEST_SIDE = 2048

_SUFFIXES = {".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".gif", ".heic", ".tif", ".tiff", ".webp"}
_EMPTY_SHEET = FRect(0, 0, 1000, 700)


class BadPicture(BadInput):
    """A picture that cannot be traced."""


@dataclass(frozen=True, slots=True)
class Tracing:
    surface: pygame.Surface
    rect: FRect
    """Where it lies, in the map's units."""
    opacity: float = 0.6
    content: bytes = field(default=b"", repr=False)
    """The surface as a JPEG, which is what a draft keeps."""


def is_picture(path: Path) -> bool:
    """Return whether a file is named like a picture, even of a kind that cannot be traced."""
    return path.suffix.lower() in _SUFFIXES


def trace(path: Path, sheet: Map) -> Tracing:
    """Return a picture laid under all that a map has so far, or raise BadPicture."""
    picture, kept = _read(path), io.BytesIO()
    picture.save(kept, "JPEG", quality=90)
    return Tracing(_surface(picture), _around(sheet, picture.size), content=kept.getvalue())


def reopen(path: Path, rect: FRect, opacity: float) -> Tracing:
    """Return the picture that a draft has kept, or raise BadPicture."""
    return Tracing(_surface(_read(path)), rect, opacity)


def _read(path: Path) -> Image.Image:
    if cause := files.oddity(path):
        raise BadPicture(cause)
    too_many = Message("The picture has over {number} million pixels.", number=MOST_PIXELS // 10**6)
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadPicture(Message("The file is over {number} MB.", number=LARGEST_FILE // 10**6))
        # Pillow warns of sizes that are refused below, and of odd notes from a camera.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as picture,
        ):
            # So far, only its header has been read.
            if picture.width * picture.height > MOST_PIXELS:
                raise BadPicture(too_many)
            shrunk = max(1, max(picture.size) // (LONGEST_SIDE * 3 // 4))
            picture.draft(None, (max(1, picture.width // shrunk), max(1, picture.height // shrunk)))
            small, turn = _on_white(picture), ExifTags.Base.Orientation
            # Only this note is carried over, since Pillow cannot write every camera's back.
            small.getexif()[turn] = picture.getexif().get(turn, 1)
            ImageOps.exif_transpose(small, in_place=True)
            return small
    except BadPicture:
        raise
    except Image.DecompressionBombError as error:
        raise BadPicture(too_many) from error
    except (OSError, SyntaxError, ValueError, struct.error) as error:
        if isinstance(error, OSError) and error.errno:
            cause = Message("The file cannot be read: {cause}.", cause=files.explain(error))
        raise BadPicture(
            cause or Message("It is damaged, or is not a PNG or JPEG picture.")
        ) from error


def _on_white(picture: Image.Image) -> Image.Image:
    """The picture in plain colours, and small enough to draw quickly."""

    if picture.mode.startswith("I"):
        picture = picture.point(lambda grey: grey / 257).convert("L")  # From 16 bits.
    small = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BILINEAR, reducing_gap=1)
    paper = Image.new("RGB", small.size, "white")
    paper.paste(small, mask=small if small.mode == "RGBA" else None)
    return paper


def _surface(picture: Image.Image) -> pygame.Surface:
    # With 32 bits to a pixel, it can be scaled smoothly and blitted quickly.
    return pygame.image.frombytes(picture.convert("RGBA").tobytes(), picture.size, "RGBA")


def _around(sheet: Map, size: tuple[int, int]) -> FRect:
    """The least rectangle of a picture's shape that holds the cities, or else the land."""
    spots = [(city.x, city.y) for city in sheet.cities.values()]
    spots = spots if len(spots) > 2 else [spot for outline in sheet.land for spot in outline]
    xs, ys = [x for x, _ in spots] or [0], [y for _, y in spots] or [0]
    held = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    if not (held.w and held.h):
        return FRect((0, 0), size).fit(_EMPTY_SHEET)
    scale = 1.15 * max(held.w / size[0], held.h / size[1])
    return FRect(0, 0, size[0] * scale, size[1] * scale).move_to(center=held.center)
