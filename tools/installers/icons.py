"""Draws sprites/app.svg in each system's icon format. Both containers simply hold PNG files."""

import io
import struct

import pygame

from game.ui.draw import assets, theme

SOURCE = assets.SPRITES / "app.svg"

_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SOURCE, (side, side)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    pictures = [png(side) for side in _ICO_SIDES]
    header = struct.pack("<3H", 0, 1, len(pictures))
    entry = struct.Struct("<4B2H2I")
    offset = len(header) + entry.size * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        # A side is one byte, in which 0 means 256.
        header += entry.pack(side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items()))


def side_picture() -> bytes:
    """The BMP beside the Windows installer's words, at twice its size for HiDPI screens."""
    picture = pygame.Surface((328, 628), depth=24)
    picture.fill(theme.PAPER_DEEP)
    picture.blit(pygame.image.load_sized_svg(SOURCE, (248, 248)), (40, 120))
    file = io.BytesIO()
    pygame.image.save(picture, file, "bmp")
    return file.getvalue()
