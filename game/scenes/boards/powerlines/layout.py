"""Where the panels of Power Lines float, and the room that they leave to the map."""

import math
from dataclasses import dataclass, replace

from pygame import FRect

from game.rules.powerlines.events import Phase
from game.scenes.play.layout import Frame, tip_strip
from game.ui.draw import rects
from game.ui.draw.rects import Point

FULL_TRACK = 176
"""The height that the fuel market needs to show its spaces."""
TALL_CARD, PICTURED_CARD = 140, 96
"""The heights from which a player's card shows all, and at least has room for pictures."""
WIDE_DESK = 700
"""On a desk this wide, things stand side by side."""
_BRIEF_TRACK = 62
_STRIP = 38
_TRAY = 112
_LEDGER = 144
_LEAST_CARD = 62
_LEAST_MAP, _LEAST_GLIMPSE = 230, 40
_LEAST_PLANTS = 250
_DESK, _NARROW_DESK = 180, 284
_POWER_ROW = 45
_NARROW_TABLE, _WIDE_TABLE = 960, 1000
_WIDEST_PROMPT = 840
_WIDEST_INCOME = 470
_HOUSE_CORNER = 48
_PENCIL = 54
_NARROW_PAD = 200
_LEAST_SUMS = 300
_PAD_WITH_SUMS = 420


@dataclass(frozen=True, slots=True)
class Layout:
    notes: dict[str, FRect]
    """The player order, the income, the distance to go, and the switch between map and markets."""
    prompt: FRect
    map: FRect | None
    """The room for the map's signs and buttons. The land itself lies behind everything."""
    desk: FRect | None = None
    """Where the phase's own business is done."""
    plants: FRect | None = None
    track: FRect | None = None
    pencil: FRect | None = None
    """The button that opens the planner."""
    pad: FRect | None = None
    """The planner's list, while it is open."""
    sums: FRect | None = None
    """Where a plan's sums stand, unless the pad has room for them."""
    glimpse: FRect | None = None
    """Where some land shows above a desk that leaves the map no room."""

    @property
    def centre_of_news(self) -> Point:
        """Over the map or, if the desk has its place, over the bars above the desk."""
        if self.map:
            return self.prompt.centerx, self.map.top + 68
        return self.prompt.centerx, max(56, (self.desk or self.prompt).top - 54)

    def room_for_tips(self, table: FRect) -> FRect:
        """Return a strip at the top of the table or, if notes stand there, just under them."""
        area = self.map or self.desk or self.prompt
        room = rects.inset(area, _HOUSE_CORNER * bool(self.map), 0)
        strip = tip_strip(FRect(room.x, table.top, room.w, _STRIP))
        taken = [*self.notes.values(), *filter(None, [self.sums])]
        return strip.move(0, _STRIP + 2) if strip.collidelist(taken) >= 0 else strip


def with_companies(frame: Frame, plant_limit: int, tray: bool) -> Frame:
    """The shared frame, with cards as tall as there is room for, and the ledger if it fits too."""
    seats, gap = len(frame.players), min(frame.gap, 10)
    side = frame.players[0].move_to(height=frame.table.h)
    well = ledger = None
    if tray and (side.h - _TRAY) / seats - gap >= _LEAST_CARD:
        well, side = rects.cut_bottom(side, _TRAY, gap)
    if (side.h - _LEDGER) / seats - gap >= PICTURED_CARD and frame.table.w >= _WIDE_TABLE:
        ledger, side = rects.cut_bottom(side, _LEDGER, gap)
    height = min(max(TALL_CARD, 80 + side.w / plant_limit), (side.h + gap) / seats - gap)
    cards = [side.move(0, seat * (height + gap)).move_to(height=height) for seat in range(seats)]
    return replace(frame, players=cards, side_panel=ledger, tray=well)


def seats_across(desk_width: float, seats: int) -> int:
    """Return in how many columns people run their plants. Two leave the map its room."""
    return 2 if seats > 3 and desk_width >= WIDE_DESK else 1


def desk_height(frame: Frame, phase: Phase, people: int) -> float:
    """Return the height that a phase needs for its business. Building needs only the map."""
    width = frame.table.w - _column_width(frame) - frame.gap
    usual = _DESK if width >= WIDE_DESK else _NARROW_DESK
    if phase is Phase.POWER:
        return max(usual, 44 + _POWER_ROW * math.ceil(people / seats_across(width, people)))
    return 0 if phase in (Phase.BUILD, Phase.OVER) else usual


def map_alone(frame: Frame) -> Layout:
    """Return the layout in which the map has the whole table."""
    rest = rects.cut_top(frame.table, _STRIP, frame.gap)[1]
    prompt, rest = rects.cut_bottom(rest, frame.prompt_height, frame.gap)
    return Layout(_notes(frame), _narrowed(prompt), rest)


def with_pad(frame: Frame) -> Layout:
    """Return the planner's layout: the map, and the list of cities beside it."""
    narrow = frame.table.w < _NARROW_TABLE
    pad, prompt, middle = _beside_a_column(frame, _NARROW_PAD if narrow else _column_width(frame))
    return Layout(_notes(frame), _narrowed(prompt), middle, pad=pad)


def with_pencil(places: Layout, gap: float) -> Layout:
    """Return a layout with the planner's button beside the prompt."""
    pencil, prompt = rects.cut_left(places.prompt, max(_PENCIL, places.prompt.h), gap)
    return replace(places, pencil=pencil, prompt=prompt)


def with_sums(places: Layout, in_a_strip: bool) -> Layout:
    """A plan's sums end in its income, so they stand in for the income table."""
    if places.pad and places.pad.h >= _PAD_WITH_SUMS:
        return places
    notes = dict(places.notes)
    sums = notes.pop("income")
    if in_a_strip and sums.w < _LEAST_SUMS:
        sums = sums.union(notes.pop("distance"))
    return replace(places, notes=notes, sums=sums)


def with_markets(frame: Frame, desk_height: float, fuelling: bool) -> Layout:
    """If the map and the desk cannot both be had, the map gives way."""
    gap, notes = frame.gap, _notes(frame)
    column, prompt, middle = _beside_a_column(frame, _column_width(frame))
    spaces = fuelling or column.h >= FULL_TRACK + _LEAST_PLANTS
    extra = min(72, max(0, column.h - 490) * 0.36)
    track, plants = rects.cut_bottom(column, FULL_TRACK + extra if spaces else _BRIEF_TRACK, gap)
    prompt = _narrowed(prompt)
    if not desk_height:
        return Layout(notes, prompt, middle, None, plants, track)
    desk, above = rects.cut_bottom(middle, min(desk_height, middle.h), gap)
    places = Layout(notes, prompt, None, _narrowed(desk), plants, track)
    if above.h >= _LEAST_MAP:
        return replace(places, map=above)
    return replace(places, glimpse=above) if above.h >= _LEAST_GLIMPSE else places


def _beside_a_column(frame: Frame, width: float) -> tuple[FRect, FRect, FRect]:
    """A column on the right, the prompt, and the room in the middle."""
    gap = frame.gap
    rest = rects.cut_top(frame.table, _STRIP, gap)[1]
    if frame.table.w < _NARROW_TABLE:
        prompt, rest = rects.cut_bottom(rest, frame.prompt_height, gap)
        column, middle = rects.cut_right(rest, width, gap)
    else:
        column, rest = rects.cut_right(rest, width, gap)
        prompt, middle = rects.cut_bottom(rest, frame.prompt_height, gap)
    if frame.side_panel:
        middle = middle.union(middle.move_to(top=frame.table.top))
    return column, prompt, middle


def _column_width(frame: Frame) -> float:
    return 256 if frame.table.w < 1130 else 268


def _narrowed(rect: FRect) -> FRect:
    return rects.centred(min(rect.w, _WIDEST_PROMPT), rect.h, rect.center)


def _notes(frame: Frame) -> dict[str, FRect]:
    """They make a strip along the top, but for those that have room under the players."""
    strip = frame.table.move_to(height=_STRIP)
    switch, rest = rects.cut_right(strip, 72, gap=6)
    if frame.side_panel:
        distance, income = rects.cut_bottom(frame.side_panel, 58)
        order = rects.cut_right(rest, _column_width(frame) - switch.w - 6)[0]
    else:
        order, rest = rects.cut_left(rest, 108 + 24 * len(frame.players), gap=6)
        distance, rest = rects.cut_right(rest, 196 if strip.w > 800 else 146, gap=6)
        income = rects.cut_right(rest, min(rest.w, _WIDEST_INCOME))[0]
    return {"order": order, "income": income, "distance": distance, "switch": switch}
