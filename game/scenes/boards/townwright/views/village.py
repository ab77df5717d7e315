"""The village on show: its buildings, its people and its signs."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.townwright.cards import Card
from game.rules.townwright.events import Built
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import ground, plots, signs
from game.scenes.boards.townwright.views.deferred import Deferred
from game.scenes.boards.townwright.views.faces import Star, face_tooltip
from game.scenes.boards.townwright.views.fields import Fields
from game.scenes.boards.townwright.views.own_side import draw_ring
from game.scenes.boards.townwright.words import log, terms
from game.scenes.common.scenery import life
from game.scenes.play.parts import owner
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import contrast, rects, theme
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.memo import Memo
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message

RISES_FROM = 0.55
"""The share of its flight after which a building's card has landed, and the building rises."""

_WINDMILL, _HUB = (-436, -156), (-3, -47)
"""Its foot, unless the window is too narrow for that, and the way from there to its hub."""
_SAIL = 46
_FLAG = (0, -112)
_NAME_PLATE = (0, -206)
_SEEN_THROUGH = 0.3
_SPARKLES = ((-44, -42, 0.9), (46, -50, 0.65), (52, -14, 0.75))


class _Sight(NamedTuple):
    """All on which the picture of the village depends, besides the window."""

    seat: int
    city: tuple[Card, ...]
    coming: tuple[Card, ...]
    """The buildings of the pair that is being considered."""
    paying: tuple[Card, ...]
    newest: tuple[Card, ...]
    rising: tuple[tuple[Card, float], ...]
    pointed_at: Hashable


class VillageView:
    def __init__(self, table: TownwrightTable, draft: Draft) -> None:
        self._table, self._draft, self._memo = table, draft, Memo()

    def draw(self, canvas: Canvas) -> None:
        """Draw the fields and the village on show, with its controls."""
        table, places = self._table, self._table.layout
        fields = Fields(canvas.bounds.size, places.green, places.zoom)
        if canvas.scenery(fields):
            canvas.life(*fields.life(places.stall.left))
        if self._draft.carried:
            draw_ring(canvas, places)
        sight = self._sight()
        with canvas.sliding(table.pan):
            self._memo.draw(canvas, "village", sight, partial(self._draw_village, canvas, sight))
            self._draw_name_plate(canvas)

    def _sight(self) -> _Sight:
        table, seat = self._table, self._table.viewed
        purchase = self._draft.purchase if seat == table.person else None
        rising = tuple(
            (event.card, 1 if table.motion.reduced else (t - RISES_FROM) / (1 - RISES_FROM))
            for event, t in table.playback.in_flight
            if isinstance(event, Built) and event.seat == seat and t > RISES_FROM
        )
        hovered = table.hovered
        return _Sight(
            seat,
            (*table.shown.towns[seat].city, *(card for card, _ in rising)),
            tuple(purchase.buildings if purchase else ()),
            tuple(purchase.producers if purchase else ()),
            tuple(() if purchase else table.deeds.newest_buildings(seat)),
            rising,
            hovered[1] if isinstance(hovered, tuple) and hovered[0] == "built" else None,
        )

    def _draw_village(self, canvas: Canvas, sight: _Sight) -> None:
        places, colour = self._table.layout, self._table.players[sight.seat].colour
        zoom, at, everything = places.zoom, places.in_village, (*sight.city, *sight.coming)
        for kind in plots.settled_by(everything):
            if canvas.in_time(district := ground.District.at(zoom, kind)):
                canvas.picture(district, at(plots.middle_of(kind)))
        mill = max(_WINDMILL[0], _SAIL - places.green[0] / zoom), _WINDMILL[1]
        hub = mill[0] + _HUB[0], mill[1] + _HUB[1]
        if not contrast.is_high():  # Its sails would be missing.
            canvas.stand(
                Prop("townwright/countryside/windmill", zoom, theme.SEATS[colour]), at(mill)
            )
        homes = plots.homes_of(sight.city, theme.SEATS[colour])
        for home, foot in homes:
            canvas.stand(home._replace(zoom=home.zoom * zoom), at(foot))
        lanes = [life.Route([at(end) for end in lane]) for lane in ground.LANES]
        canvas.life(
            life.turning(Prop("townwright/countryside/sails", zoom), at(hub), symmetry=4),
            life.smoke([at((x, y - 22)) for _, (x, y) in homes[-2:]], 0.7 * zoom),
            life.flag(colour, at(_FLAG), 1.1 * zoom),
            life.walkers(lanes, 3 + len(sight.city), 1.15 * zoom),
        )
        for foot in ground.LAMPS:
            canvas.stand(Prop("scenery/lamp", zoom), at(foot))
        standing = [
            plot._replace(foot=at(plot.foot), prop=plot.prop._replace(zoom=plot.prop.zoom * zoom))
            for plot in plots.plots_of(everything, theme.SEATS[colour])
        ]
        _draw_plots(canvas, standing, sight)
        signs.draw_signs(canvas, places, sight.city, sight.coming)
        for plot in standing:
            if plot.card:
                _draw_badges(
                    canvas, plot.card, plot.foot, plot.prop.zoom, plot.card in sight.paying
                )

    def _draw_name_plate(self, canvas: Canvas) -> None:
        table, places, seat = self._table, self._table.layout, self._table.viewed
        room = rects.centred(
            max(190, 300 * places.zoom), owner.HEIGHT, places.in_village(_NAME_PLATE)
        )
        names = table.titles(
            Message("Your town"), Message("{name}’s town"), table.players[seat].name
        )
        plate = owner.draw_owner(canvas, room.clamp(places.sky), table.players[seat], names)
        explain = partial(log.points_tooltip, table.position, seat)
        points = terms.points(table.number(seat, "points"))
        name = Message("{label}: {value}", label=names[0], value=points)
        canvas.add(Control("points", plate, Role.NOTE, name, tip=explain))


def _draw_plots(canvas: Canvas, standing: Sequence[plots.Plot], sight: _Sight) -> None:
    """From the back. What stands before the building that is pointed at turns see-through."""
    behind, rising = FRect(), dict(sight.rising)
    for foot, prop, card in standing:
        if not canvas.in_time(prop):
            continue
        body = prop.rect(foot).scale_by(0.7)
        opacity = _SEEN_THROUGH if body.colliderect(behind) else 1
        if card is None:
            canvas.stand(prop, foot, opacity)
            continue
        if card is sight.pointed_at:
            behind = body
        tip, shape = partial(face_tooltip, card), partial(prop.covers, foot)
        canvas.add(
            Control(("built", card), prop.rect(foot), Role.PIECE, card.name, tip=tip, shape=shape)
        )
        if card in sight.coming:
            _draw_coming(canvas, prop, foot)
            continue
        marked = card in sight.newest or card is sight.pointed_at
        outline = theme.ACCENT if card in sight.paying else theme.WHITE if marked else None
        canvas.stand(_outlined(canvas, prop, outline), foot, opacity, rising.get(card, 1))


def _outlined(canvas: Canvas, prop: Prop, outline: str | None) -> Prop:
    """Many outlines that are wanted at once arrive over a few frames."""
    marked = prop._replace(outline=outline)
    return marked if outline and canvas.in_time(Deferred(marked)) else prop


def _draw_coming(canvas: Canvas, prop: Prop, foot: Point) -> None:
    """A building that is being considered hovers over its plot."""
    (x, y), zoom = foot, prop.zoom
    canvas.glow((x, y - 12 * zoom), (72 * zoom, 52 * zoom), palette.BUILDING_SITE)
    canvas.stand(_outlined(canvas, prop, theme.WHITE), (x, y - 8 * zoom))
    for across, up, size in _SPARKLES:
        at = x + across * zoom * 0.8, y + up * zoom * 0.8
        canvas.stand(Prop("scenery/sparkle", size * zoom * 0.8, theme.WHITE), at)


def _draw_badges(canvas: Canvas, card: Card, foot: Point, zoom: float, paying: bool) -> None:
    """They lie over all the buildings, so that none is hidden."""
    x, y = foot
    if card.points:
        canvas.picture(Star(card.points, 26 if zoom > 0.8 else 22), (x - 25 * zoom, y + 6 * zoom))
    if paying:
        tick = widgets.Chip((glyph_icon("check"),), styles.FINE_BOLD, theme.ACCENT, theme.PAPER)
        canvas.picture(tick, (x + 22 * zoom, y + 6 * zoom))
