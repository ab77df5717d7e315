"""Where the parts of the Power Lines board go."""

import math
from dataclasses import dataclass, replace

from pygame import FRect

from game.rules.powerlines.events import Phase
from game.scenes.play.layout import Frame
from game.ui.draw import rects
from game.ui.draw.rects import Point

FULL_TRACK = 176
"""The height that the fuel market needs to show its spaces."""

PICTURED_CARD = 110
"""A player's card at least this high shows its plants with their pictures."""

_BRIEF_TRACK = 62
_STRIP = 36
_TRAY = 104
_LEAST_CARD = 62
_LEAST_MAP = 190
_LEAST_PLANTS = 250

_DESK = 178
_POWER_ROW = 45
_WIDE_TABLE = 1000


@dataclass(frozen=True, slots=True)
class Layout:
    strip: FRect
    prompt: FRect
    map: FRect | None
    desk: FRect | None = None
    """Where the phase's own business is done."""

    plants: FRect | None = None
    track: FRect | None = None

    @property
    def centre_of_news(self) -> Point:
        """Over the map or, if the desk has its place, over the bars above the desk."""
        below = self.strip.bottom
        return self.prompt.centerx, below + 74 if self.map else max(56, below - 48)


def with_companies(frame: Frame, plant_limit: int, tray: bool) -> Frame:
    """The shared frame, with cards that are as tall as there is room for."""
    seats, gap = len(frame.players), min(frame.gap, 10)
    side = frame.players[0].move_to(height=frame.table.h)
    tray = tray and (side.h - _TRAY) / seats - gap >= _LEAST_CARD
    room = side.h - _TRAY if tray else side.h + gap
    height = min(max(PICTURED_CARD, 56 + side.w / plant_limit), room / seats - gap)
    cards = [side.move(0, seat * (height + gap)).move_to(height=height) for seat in range(seats)]
    well = rects.cut_bottom(side, min(_TRAY + 16, side.bottom - cards[-1].bottom - gap))[0]
    return replace(frame, players=cards, tray=well if tray else None)


def seats_across(frame: Frame, seats: int) -> int:
    """Return in how many columns people run their plants. Two leave the map its room."""
    return 2 if seats > 3 and frame.table.w >= _WIDE_TABLE else 1


def desk_height(frame: Frame, phase: Phase, people: int) -> float:
    """Return the height that a phase needs for its business. Building needs only the map."""
    if phase is Phase.POWER:
        return max(_DESK, 42 + _POWER_ROW * math.ceil(people / seats_across(frame, people)))
    return 0 if phase in (Phase.BUILD, Phase.OVER) else _DESK


def map_alone(frame: Frame) -> Layout:
    """Return the layout in which the map has the whole table."""
    strip, rest = rects.cut_top(frame.table, _STRIP, frame.gap)
    prompt, rest = rects.cut_bottom(rest, frame.prompt_height, frame.gap)
    return Layout(strip, prompt, rest)


def with_markets(frame: Frame, desk_height: float, fuelling: bool) -> Layout:
    """If the map and the desk cannot both be had, the map gives way."""
    gap, width = frame.gap, frame.table.w
    strip, rest = rects.cut_top(frame.table, _STRIP, gap)
    if width < 960:
        prompt, rest = rects.cut_bottom(rest, frame.prompt_height, gap)
        column, middle = rects.cut_right(rest, 256 if width < 800 else 290, gap)
    else:
        column, rest = rects.cut_right(rest, 300 if width < 1130 else 330, gap)
        prompt, middle = rects.cut_bottom(rest, frame.prompt_height, gap)
    spaces = fuelling or column.h >= FULL_TRACK + _LEAST_PLANTS
    extra = min(36, max(0, column.h - 560))
    track, plants = rects.cut_bottom(column, FULL_TRACK + extra if spaces else _BRIEF_TRACK, gap)
    if not desk_height:
        return Layout(strip, prompt, middle, None, plants, track)
    desk_height += min(30, max(0, middle.h - 520))
    if middle.h - desk_height < _LEAST_MAP:
        return Layout(strip, prompt, None, middle, plants, track)
    desk, above = rects.cut_bottom(middle, desk_height, gap)
    return Layout(strip, prompt, above, desk, plants, track)
