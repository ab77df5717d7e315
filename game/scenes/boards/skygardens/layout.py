"""Where Skygardens puts its city, the players and the supply.

The city leans to the right, so the players fit into the corner over it and the tray under it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import FRect

from game.rules.skygardens import grid
from game.rules.skygardens.components import POOL_SIZE, STACKS
from game.scenes.boards.skygardens.plan import SPAN, TOWER_HEIGHT, Plan
from game.scenes.play.layout import Frame, arrange_frame
from game.scenes.play.parts import owner
from game.ui.draw import rects

_LOWEST_WITHOUT_TABS = 570
_NARROWEST_PROMPT, _WIDEST_PROMPT = 720, 960
_CORNER, _TRAY = 164, 104
"""The width of the tray and of the key over it, and the tray's height."""
KEY_LINE, KEY_MARGIN = 19, 6
_KEY_LINES = (8, 7, 6, 5, 4)
STANDING = 20
"""The height of a player's row in the standings."""
_STANDINGS_HEADING, _STANDINGS_WIDTHS = 42, (124, 108, 96)
_FOR_THE_PLATE = 24
_FOR_A_RING, _SNUG_ENTRY = 6, 50
_FLATTEST, _STEEPEST = 0.63, 0.92
"""The distance between rows, as a share of that between a row's plots."""


@dataclass(frozen=True, slots=True)
class Shelf:
    """One of the supply's two lists."""

    panel: FRect
    heading: FRect
    entries: list[FRect]


@dataclass(frozen=True, slots=True)
class Layout:
    frame: Frame
    prompt: FRect
    plan: Plan
    city: FRect
    """Around all that a full city covers."""
    plate: FRect
    key: FRect | None
    standings: FRect | None
    supply: FRect
    towers: Shelf
    publics: Shelf
    tabs: FRect | None
    """In a low window, the two lists take turns."""

    @property
    def roomy(self) -> bool:
        """Whether a card with a picture fits beside the city."""
        return self.supply.w >= 300

    @property
    def tips(self) -> FRect:
        """The room at whose top a tip hangs, clear of the owner's plate and the standings."""
        room = self.frame.table.copy()
        if self.standings:
            room.w = self.standings.left - self.frame.gap - room.left
        if self.plate.centery < room.centery:
            room.top = self.plate.bottom + 4
        return room

    def beside_city(self, space: grid.Space) -> FRect:
        """What a card about a space should not cover."""
        row, _ = grid.lines_through(space)
        width = self.plan.marker(row).right - self.city.left
        return self.plan.site(space).move_to(left=self.city.left, width=width)


def arrange(bounds: FRect, seats: int, stacks: int = STACKS) -> Layout:
    """Return where everything goes in a window."""
    usual = arrange_frame(bounds, seats)
    gap, margin = usual.gap, usual.players[0].x
    room = rects.inset(rects.cut_top(bounds, usual.top_bar.h)[1], margin, gap)
    cramped = usual.prompt_height <= 50
    supply, sky = rects.cut_right(
        room, 250 if cramped else min(330, max(300, bounds.w * 0.21)), gap
    )
    prompt, sky = rects.cut_bottom(sky, usual.prompt_height, gap)
    tray = None
    if prompt.w < _NARROWEST_PROMPT:
        prompt.w, supply.h = room.w, sky.h
    elif not cramped:
        corner, prompt = rects.cut_right(prompt, _CORNER, gap)
        tray = corner.move_to(height=_TRAY, bottom=prompt.bottom)
    prompt = prompt.clip(rects.centred(_WIDEST_PROMPT, prompt.h, prompt.center))

    width, height = (208, 80) if not cramped else (186 if bounds.w >= 940 else 155, 46)
    pitch = height + min(gap, 9)
    players = [FRect(margin, room.y + n * pitch, width, height) for n in range(seats)]
    plate_on_top = sky.h >= 500 or tray is not None  # Its other place is the tray's corner.
    land = rects.cut_top(sky, _FOR_THE_PLATE if plate_on_top else -4)[1]
    plan = _fit(land, [*players, *([tray] if tray else [])])
    extents = plan.extents()
    city, last = extents[0].unionall(extents), plan.marker(grid.LINES[-1])
    plate = FRect(last.right + gap, last.y - 2, sky.right - last.right - gap, owner.HEIGHT)
    if plate_on_top:
        above = plan.at(SPAN / 2, 0)[0], max(sky.top + 13, city.top - 34)
        plate = rects.centred(plan.across * 2.5, owner.HEIGHT, above)
    key = _fit_key(tray.move(0, -gap - 2), extents) if tray else None
    table = sky.move_to(left=players[0].right + gap, width=sky.right - players[0].right - gap)
    frame = Frame(usual.top_bar, players, None, tray, table, gap, prompt.h)
    standings = _fit_standings(sky, seats, [*extents, *([key] if key else [])])
    shelves = _shelve(supply, gap, stacks)
    return Layout(frame, prompt, plan, city, plate, key, standings, supply, *shelves)


def _fit(room: FRect, obstacles: list[FRect]) -> Plan:
    """The largest city that keeps clear of some panels, in the middle of the room left to it."""
    obstacles = [each.inflate(6, 4) for each in obstacles]

    def is_clear(plan: Plan) -> bool:
        return all(e.left >= room.left and e.collidelist(obstacles) < 0 for e in plan.extents())

    for plan in _plans(room):
        if plan.down >= plan.across * _FLATTEST and is_clear(plan):
            break
    x, y = plan.origin
    slack = 0
    while is_clear(replace(plan, origin=(x - slack - 16, y))):
        slack += 16
    return replace(plan, origin=(x - slack // 2, y))


def _plans(room: FRect) -> Iterator[Plan]:
    """Cities that fill a room's height and touch its right edge, the best first.

    One that leans less is narrower, but more of its towers stand behind tags. That is worth it
    where the tags would otherwise have no room for their figures.
    """
    for across in range(230, 50, -2):
        for lean in (0.5, 0.45) if across > 90 else (0.5, 0.42, 0.34):
            plan = Plan((0, 0), across, across, round(across / 184, 2), lean)
            above = TOWER_HEIGHT * plan.zoom
            spare = room.h - above - plan.depth - 3 - plan.marker_size[1]
            down = int(min(spare / SPAN, across * _STEEPEST))
            x = round(room.right - plan.marker(grid.LINES[0]).right)
            y = round(room.top + above + (spare - down * SPAN) * 0.6)
            yield replace(plan, origin=(x, y), down=down)


def _fit_key(under: FRect, city: list[FRect]) -> FRect | None:
    """The longest key that can stand on a panel and keep clear of the city."""
    heights = (lines * KEY_LINE + 2 * KEY_MARGIN for lines in _KEY_LINES)
    keys = (under.move_to(height=height, bottom=under.top) for height in heights)
    return next((key for key in keys if key.inflate(4, 4).collidelist(city) < 0), None)


def _fit_standings(sky: FRect, seats: int, taken: list[FRect]) -> FRect | None:
    """The widest panel that has room in the sky's top right corner."""
    height = _STANDINGS_HEADING + STANDING * seats
    panels = (FRect(sky.right - width, sky.top, width, height) for width in _STANDINGS_WIDTHS)
    return next((each for each in panels if each.inflate(4, 4).collidelist(taken) < 0), None)


def _shelve(supply: FRect, gap: float, stacks: int) -> tuple[Shelf, Shelf, FRect | None]:
    """The towers, the public structures, and their tabs if they need any."""

    def shelf(panel: FRect, inside: FRect, heading_height: float, count: int) -> Shelf:
        # The ring of a hint, around the first entry, must leave the prices legible.
        spare = inside.h - heading_height - count * _SNUG_ENTRY
        heading, body = rects.cut_top(inside, heading_height, min(max(spare, 0), _FOR_A_RING))
        body.h = min(body.h, count * 84)
        entries = rects.rows(body, count, 4 if body.h / count > 56 else 1.5)
        return Shelf(panel, rects.inset(heading, 6, 0), entries)

    if supply.h < _LOWEST_WITHOUT_TABS:
        tabs, rest = rects.cut_top(rects.inset(supply, 4, 3), rects.TOUCH)
        return shelf(supply, rest, 18, stacks), shelf(supply, rest, 18, POOL_SIZE), tabs
    heading, margin = (32, 7) if supply.h > 680 else (25, 4)
    extra = heading + 2 * margin
    entry = min(84, (supply.h - gap - 2 * extra) / (stacks + POOL_SIZE))
    towers, publics = rects.cut_top(supply, extra + stacks * entry, gap)
    publics.h = extra + POOL_SIZE * entry
    return (
        shelf(towers, rects.inset(towers, margin + 1, margin), heading, stacks),
        shelf(publics, rects.inset(publics, margin + 1, margin), heading, POOL_SIZE),
        None,
    )
