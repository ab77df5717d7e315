"""Cards and tokens on their way, and how long each takes."""

import math

from game.rules.events import Change, Event
from game.rules.townwright.cards import Card, Face
from game.rules.townwright.events import (
    Building,
    Built,
    Dealt,
    Drew,
    Flipped,
    Paid,
    Passed,
    TokenTaken,
    Took,
)
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import chalkboard, hand, plots, supply
from game.scenes.boards.townwright.views.faces import CardFace
from game.scenes.boards.townwright.views.token_faces import TokenFace
from game.scenes.boards.townwright.views.village import RISES_FROM
from game.scenes.boards.townwright.words import terms
from game.scenes.play.parts.players import place_of_number
from game.scenes.play.view import Flight, Timing
from game.ui.canvas import Canvas
from game.ui.draw import art, tween
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point

_SQUASH_STEPS = 12
"""A turning card has only this many widths, which keeps the number of cached copies small."""


def timing(event: Event, by_hand: bool) -> Timing:
    """Return how long an event takes. `by_hand` says that a person has just made its move."""
    pace = 1.0 if by_hand else 2.0
    match event:
        case Flipped():
            return Timing(0.45 * pace, sound="place")
        case Took() if not event.fronts:
            return Timing(0.2 * (pace - 1), waits=True)
        case Built():
            return Timing(0.35 * pace + 0.3, sound="place")
        case Took() | Drew() | TokenTaken():
            return Timing(0.35 * pace, sound="place", waits=True)
        case Paid():
            return Timing(0.3 * pace, sound="coin", waits=True)
        case Change():
            return Timing(0.5 + 0.2 * pace, gap=0.14 * pace)
        case Dealt():
            return Timing(0.45, gap=0.2)
        case Passed():
            return Timing(1.0)
    return Timing(0, gap=0)


def draw_flight(
    canvas: Canvas, table: TownwrightTable, draft: Draft, event: Event, t: float
) -> None:
    """Draw an event that is the share `t` of its way along."""
    places, still = table.layout, table.motion.reduced
    size = places.card_size

    def fly(picture: Picture, start: Point, end: Point, zooms: tuple[float, float]) -> None:
        if still:
            canvas.picture(picture, start, opacity=1 - t)
        else:
            way = tween.ease(t)
            zoom = round(tween.between(*zooms, way) * 16) / 16
            canvas.picture(picture, tween.along(start, end, way), min(1, 6 * (1 - t)), zoom)

    def goal(seat: int, in_view: Point) -> Point:
        return in_view if seat == table.viewed else table.frame.players[seat].center

    def hand_of(seat: int) -> Point:
        return goal(seat, hand.place_of(table.position.towns[seat].hand, places.hand).center)

    def origin(seat: int, cell: int | None) -> Point:
        home = places.pile if cell is None else places.cells[cell]
        return draft.dropped_at if draft.dropped_at and seat == table.person else home.center

    match event:
        case Flipped(cell=cell, card=card):
            _draw_turning(canvas, table, card.front, card, places.cells[cell].center, t)
        case Dealt(cell=cell, face=face, front=front):
            end = places.cells[cell].center
            at = end if still else tween.along(places.pile.center, end, tween.ease_out(t))
            _draw_turning(canvas, table, front, face, at, t)
        case Took(seat=seat):
            x, y = hand_of(seat)
            for (cell, front), shift in zip(event.fronts.items(), (-30, 30), strict=False):
                fly(CardFace(front, size), origin(seat, cell), (x + shift, y), (1, 0.6))
        case Drew(seat=seat):
            x, y = hand_of(seat)
            for front, shift in zip(event.fronts[::-1], (30, -30), strict=True):
                fly(CardFace(front, places.pile.size), origin(seat, None), (x + shift, y), (1, 1))
        case Paid(seat=seat):
            x, y = hand_of(seat)
            built = (e.cell for e in table.playback.upcoming if isinstance(e, Built))
            site = places.cells[next(built)].center
            for index, front in enumerate(event.cards):
                start = x + (index - (len(event.cards) - 1) / 2) * 40, y
                fly(CardFace(front, (52, 58)), start, site, (1, 0.6))
        case Built(seat=seat, cell=cell, card=card):
            end = goal(seat, places.in_village(plots.foot_of(card, table.shown.towns[seat].city)))
            t = min(1, t / RISES_FROM)
            fly(CardFace(card, size), origin(seat, cell), end, (1, 0.4))
        case TokenTaken(seat=seat):
            end = goal(seat, chalkboard.place_of_owned(places.tokens, 1).center)
            fly(
                TokenFace(event.token, 48),
                supply.slots_on_show(table)[event.place].center,
                end,
                (1, 0.8),
            )


def _draw_turning(
    canvas: Canvas, table: TownwrightTable, before: Face, after: Face, at: Point, t: float
) -> None:
    """A card turns over about its upright axis, unless both faces are the same."""
    size = table.layout.card_size
    if table.motion.reduced:
        canvas.picture(CardFace(after, size), at, opacity=t)
        return
    surface = CardFace(before if t < 0.5 else after, size).render(canvas.scale)
    if isinstance(after, Card):
        share = round(abs(math.cos(math.pi * tween.ease(t))) * _SQUASH_STEPS) / _SQUASH_STEPS
        height = round(surface.height * (1 + 0.1 * (1 - share)))
        surface = art.resized(surface, round(surface.width * share), height)
    canvas.surface(surface, at)


def flight_of(table: TownwrightTable, change: Change) -> Flight:
    """Return the way of an amount, from the building or the token that brings it."""
    places, town = table.layout, table.shown.towns[change.seat]
    end = place_of_number(table.frame.players[change.seat], terms.PRODUCTION, change.track)
    if change.seat != table.viewed:
        return Flight(None, end)
    if isinstance(change.cause, Building):
        return Flight(places.in_village(plots.foot_of(change.cause.card, town.city)), end)
    return Flight(chalkboard.place_of_owned(places.tokens, len(town.tokens)).midtop, end)
