"""What a profile's sheets and a seat's card share."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.scenes.common.players import COLOUR_NAMES
from game.table.seats import COLOURS, Colour
from game.table.storage.family import Family
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.words.message import Message

MARKED_MOVES = (
    Message("Mark good moves"),
    Message("On each of their turns, a few good moves are marked. The rules stay the same."),
)
"""The switch's label, and its tip."""


def trouble_of(family: Family) -> Message | None:
    """Return why the profiles are not on disk as they stand, if they are not."""
    if cause := family.cabinet.trouble:
        return Message("Profiles cannot be saved: {cause}. Citybox keeps trying.", cause=cause)
    return None


def draw_colours(
    canvas: Canvas,
    key: tuple[Hashable, ...],
    row: FRect,
    chosen: Colour,
    on_choose: Callable[[Colour], object],
) -> None:
    """Draw the six emblems to choose from. Each control's key is (*key, colour)."""
    for colour, cell in zip(COLOURS, rects.columns(row, len(COLOURS)), strict=True):
        own, choose = (*key, colour), partial(on_choose, colour)
        name, group = COLOUR_NAMES[colour], Message("Colour")
        canvas.add(
            Control(own, cell, Role.CHOICE, name, choose, chosen=colour == chosen, group=group)
        )
        if colour == chosen:
            canvas.panel(rects.centred(33, 33, cell.center), None, 17, theme.INK, 2.2)
        bright = colour == chosen or canvas.attention.hovered == own
        canvas.picture(
            widgets.emblem(colour, 25 if bright else 22), cell.center, 1 if bright else 0.7
        )
