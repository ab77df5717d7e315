"""A contact sheet, drawn by the same loader that the program uses."""

import io
import math
from collections.abc import Sequence

import pygame

from tools.art.catalogue import Sprite
from tools.art.kit.palette import INK, PAPER

SHEET_WIDTH = 1600
MARGIN = 6
CAPTION_HEIGHT = 16


def render(sprite: Sprite, width: int) -> pygame.Surface:
    """Draw a sprite, which must be no taller than it is wide."""
    return pygame.image.load_sized_svg(io.BytesIO(sprite.text.encode()), (width, width))


def contact_sheet(sprites: Sequence[Sprite], *, width: int) -> pygame.Surface:
    """A captioned grid of the sprites, each `width` pixels wide on its own backdrop."""
    pygame.font.init()
    font = pygame.font.Font(None, 16)
    pictures = [render(sprite, width) for sprite in sprites]
    cell_width = max(width, 64) + 2 * MARGIN
    cell_height = max(picture.height for picture in pictures) + 2 * MARGIN + CAPTION_HEIGHT
    columns = max(1, min(len(sprites), SHEET_WIDTH // cell_width))
    rows = math.ceil(len(sprites) / columns)
    sheet = pygame.Surface((columns * cell_width, rows * cell_height))
    sheet.fill(PAPER)
    for index, (sprite, picture) in enumerate(zip(sprites, pictures, strict=True)):
        row, column = divmod(index, columns)
        cell = pygame.Rect(
            column * cell_width, row * cell_height, cell_width - 1, cell_height - CAPTION_HEIGHT
        )
        sheet.fill(sprite.backdrop, cell)
        sheet.blit(picture, picture.get_rect(center=cell.center))
        caption = font.render(sprite.name.rpartition("/")[2], True, INK, PAPER)
        sheet.blit(caption, (cell.left + 2, cell.bottom + 2))
    return sheet
