"""A small picture of each saved game's table. It is only a convenience, so it may be missing."""

import contextlib
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.table.storage import files
from game.table.storage.store import thumbnail_of
from game.ui.canvas import Canvas
from game.ui.draw import art, stamps
from game.ui.draw.cache import cached
from game.ui.stage import Scene
from game.words.message import plain

_SIZE = (256, 144)
_LARGEST_FILE = 300_000


def store(scene: Scene, save: Path) -> None:
    """Write a picture of a scene beside a save."""
    if files.oddity(thumbnail_of(save)):
        return
    canvas = Canvas(*scene.stage.bounds.size, scene.stage.scale)
    scene.settle()
    scene.draw(canvas)
    if canvas.unpainted and thumbnail_of(save).exists():
        return  # The last picture is better than one whose scenery has yet to come.
    whole = Surface(canvas.pixel_size)
    stamps.paint(whole, _without_words(canvas), whole.get_rect())
    # Smoothing every pixel of a large window takes longer than painting it.
    rough = pygame.transform.scale(whole, (3 * _SIZE[0], 3 * _SIZE[1]))
    with contextlib.suppress(OSError, pygame.error):
        pygame.image.save(pygame.transform.smoothscale(rough, _SIZE), thumbnail_of(save))


def draw(canvas: Canvas, save: Path, rect: FRect) -> bool:
    """Draw a save's picture, and return whether it has one."""
    path = thumbnail_of(save)
    _, _, width, height = canvas.box(rect)
    try:
        status = path.stat()
        if not 0 < status.st_size < _LARGEST_FILE or files.oddity(path):
            return False
        canvas.surface(_load(path, status.st_mtime_ns, width, height), rect.center)
    except (OSError, pygame.error):
        return False
    return True


def _without_words(canvas: Canvas) -> list[stamps.Stamp]:
    """Leave out the lines that have letters, since the file outlasts a change of language."""
    worded = (label for label in canvas.labels if any(map(str.isalpha, plain(label.text))))
    lines = {label.stamp[0] for label in worded}
    return [each for each in canvas.stamps_with(canvas.figures_at(0, 1)) if each[0] not in lines]


@cached
def _load(path: Path, written_at: int, width: int, height: int) -> Surface:
    picture = pygame.transform.smoothscale(
        art.premultiplied(pygame.image.load(path)), (width, height)
    )
    return art.with_round_corners(picture, height // 7)
