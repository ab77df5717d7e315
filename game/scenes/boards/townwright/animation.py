"""Cards and tokens on their way, and how long each takes."""

import math
from typing import TYPE_CHECKING

from game.rules.events import Change, Event
from game.rules.townwright.cards import Card, Face
from game.rules.townwright.events import (
    Built,
    Dealt,
    Drew,
    Flipped,
    Paid,
    Passed,
    TokenTaken,
    Took,
)
from game.scenes.boards.townwright.views import supply
from game.scenes.boards.townwright.views.faces import CardFace, TokenFace
from game.scenes.play.playback import Timing
from game.ui.canvas import Canvas
from game.ui.draw import art, tween
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point

if TYPE_CHECKING:
    from game.scenes.boards.townwright.view import TownwrightBoard

_SQUASH_STEPS = 12
"""A turning card has only this many widths, which keeps the number of cached copies small."""


def timing(event: Event, by_hand: bool) -> Timing:
    pace = 1.0 if by_hand else 2.0
    match event:
        case Flipped():
            return Timing(0.45 * pace, sound="place")
        case Took() if not event.fronts:
            return Timing(0.2 * (pace - 1), waits=True)
        case Took() | Drew() | Built() | TokenTaken():
            return Timing(0.35 * pace, sound="place", waits=not isinstance(event, Built))
        case Paid():
            return Timing(0.3 * pace, sound="coin", waits=True)
        case Change():
            return Timing(0.5 + 0.2 * pace, gap=0.14 * pace)
        case Dealt():
            return Timing(0.45, gap=0.2)
        case Passed():
            return Timing(1.0)
    return Timing(0, gap=0)


def draw_flight(canvas: Canvas, board: "TownwrightBoard", event: Event, t: float) -> None:
    places, still = board.layout, board.stage.motion.reduced
    size, way = places.card_size, tween.ease(t)

    def fly(picture: Picture, start: Point, end: Point, zooms: tuple[float, float]) -> None:
        if still:
            canvas.picture(picture, start, opacity=1 - t)
        else:
            zoom = round(tween.between(*zooms, way) * 16) / 16
            canvas.picture(picture, tween.along(start, end, way), min(1, 6 * (1 - t)), zoom)

    def goal(seat: int, in_view: Point) -> Point:
        return in_view if seat == board.viewed else board.frame.players[seat].center

    def origin(seat: int, cell: int | None) -> Point:
        home = places.pile if cell is None else places.cells[cell]
        return board.dropped_at if board.dropped_at and seat == board.person else home.center

    match event:
        case Flipped(cell=cell, card=card):
            _draw_turning(canvas, board, card.front, card, places.cells[cell].center, t)
        case Dealt(cell=cell, face=face, front=front):
            end = places.cells[cell].center
            at = end if still else tween.along(places.pile.center, end, tween.ease_out(t))
            _draw_turning(canvas, board, front, face, at, t)
        case Took(seat=seat):
            x, y = goal(seat, places.hand.center)
            for (cell, front), shift in zip(event.fronts.items(), (-30, 30), strict=False):
                fly(CardFace(front, size), origin(seat, cell), (x + shift, y), (1, 0.6))
        case Drew(seat=seat):
            x, y = goal(seat, places.hand.center)
            for front, shift in zip(event.fronts[::-1], (30, -30), strict=True):
                fly(CardFace(front, places.pile.size), origin(seat, None), (x + shift, y), (1, 1))
        case Paid(seat=seat):
            x, y = goal(seat, places.hand.center)
            built = (e.cell for e in board.flow.playback.upcoming if isinstance(e, Built))
            site = places.cells[next(built)].center
            for index, front in enumerate(event.cards):
                start = x + (index - (len(event.cards) - 1) / 2) * 40, y
                fly(CardFace(front, (52, 58)), start, site, (1, 0.6))
        case Built(seat=seat, cell=cell, card=card):
            end = goal(seat, board.city.place_of(card, board.shown.towns[seat]))
            fly(CardFace(card, size), origin(seat, cell), end, (1, 0.4))
        case TokenTaken(seat=seat):
            end = goal(seat, (places.city.centerx, places.city.bottom - 24))
            fly(TokenFace(event.token, 48), supply.slots(board)[event.place].center, end, (1, 0.8))


def _draw_turning(
    canvas: Canvas, board: "TownwrightBoard", before: Face, after: Face, at: Point, t: float
) -> None:
    """A card turns over about its upright axis, unless both faces are the same."""
    size = board.layout.card_size
    if board.stage.motion.reduced:
        canvas.picture(CardFace(after, size), at, opacity=t)
        return
    surface = CardFace(before if t < 0.5 else after, size).render(canvas.scale)
    if isinstance(after, Card):
        share = round(abs(math.cos(math.pi * tween.ease(t))) * _SQUASH_STEPS) / _SQUASH_STEPS
        height = round(surface.height * (1 + 0.1 * (1 - share)))
        surface = art.resized(surface, round(surface.width * share), height)
    canvas.surface(surface, at)
