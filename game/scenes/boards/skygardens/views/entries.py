"""One entry of the supply: a picture, a name, and what the tile does."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.skygardens.components import Public, Tile
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.views.faces import Thumbnail
from game.scenes.boards.skygardens.words import effects, terms
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.typography import Style
from game.words.message import Text

RADIUS = 10
_LEAST_PITCH = 1.15
"""From one line to the next, as a share of the size of its type."""


def draw_entry(
    canvas: Canvas, rect: FRect, tile: Tile, notes: Sequence[Text], present: bool, lit: bool
) -> None:
    """Draw an entry. `notes` are wordings of what stands opposite its name."""
    fill = theme.WHITE if lit else palette.ENTRY if present else None
    canvas.panel(rect, fill, RADIUS, theme.ACCENT if lit else None, 2.5)
    share = 0.2 if isinstance(tile, Public) else 0.15 if rect.w > 260 else 0.125
    frame, room = rects.cut_left(rect, round(rect.w * share), gap=7 if rect.w > 260 else 4)
    canvas.picture(Thumbnail(tile, frame.size), frame.center, 1 if present else 0.35)
    room.w -= 4
    lines = _lines(canvas, tile, room)
    pitch = min(19, (room.h - 2) / (len(lines) + 1))
    y = room.centery - pitch * len(lines) / 2
    style = styles.PANEL_TITLE if pitch > 17 else styles.NOTE_BOLD
    name = canvas.text(tile.name, (room.x, y), style if present else style.coloured(theme.MUTED))
    style = styles.NOTE if pitch > 17 else styles.FINE_MUTED
    note = canvas.first_fitting([*notes, ""], style, room.w - name.w - 8)
    canvas.text(note, (room.right - 2, y), style, "right")
    for index, (words, style) in enumerate(lines, 1):
        canvas.text(words, (room.x, y + pitch * index), style)


def _lines(canvas: Canvas, tile: Tile, room: FRect) -> list[tuple[Text, Style]]:
    """The largest type in which the effects fit under the name. The tile's tip has them anyway."""
    if isinstance(tile, Public):
        sides: list[tuple[Sequence[Text], str]] = [(effects.brief_public(tile), theme.INK)]
    else:
        garden = [(terms.UPGRADE, w) for w in effects.brief(tile.skygarden, "skygarden")]
        sides = [(effects.brief(tile.skyscraper, "skyscraper"), theme.INK), (garden, theme.GAIN)]
    for size in (13, 12):
        lines = []
        for wordings, ink in sides:
            style = styles.FINE.sized(size).coloured(ink)
            words = canvas.first_fitting(wordings, style, room.w)
            lines += [(line, style) for line in _wrapped(canvas, words, style, room.w)]
        if (len(lines) + 1) * size * _LEAST_PITCH <= room.h and (len(lines) <= 2 or size == 12):
            return lines
    return []


def _wrapped(canvas: Canvas, words: Text, style: Style, room: float) -> tuple[Text, ...]:
    """Lines that are somewhat narrower where that takes no more, so that no word stands alone."""
    return min((canvas.wrap(words, style, room * share) for share in (0.75, 0.9, 1)), key=len)
