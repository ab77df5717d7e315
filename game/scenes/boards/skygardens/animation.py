"""How each event is shown: how long it takes, and what moves meanwhile."""

import math

from pygame import FRect

from game.rules.events import Change, Event
from game.rules.skygardens import grid
from game.rules.skygardens.components import Tower
from game.rules.skygardens.events import (
    Activated,
    Blocked,
    Built,
    Claim,
    Dealt,
    Laid,
    Phase,
    PlayEnded,
    RoundEnded,
    RoundOpened,
    TileEffect,
    Upgraded,
)
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import slots
from game.scenes.boards.skygardens.views.faces import TileFace
from game.scenes.boards.skygardens.views.overview import place_on_card
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.parts import amounts
from game.scenes.play.view import Flight, Timing
from game.ui.audio.sound import Cue
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, tween

_TURNING = 0.4
"""The share of an upgrade in which the tile turns over. In the rest, the garden grows."""

_GROWTH_STEPS = 12


def timing(event: Event, by_hand: bool) -> Timing:
    """Return how long an event takes. `by_hand` says that a person has just made its move."""
    match event:
        case Built():
            return Timing(0.12 if by_hand else 0.85, sound="place")
        case Upgraded():
            return Timing(1.1, sound="place")
        case Change(phase=Phase.OVER):
            return Timing(0, gap=0)  # The score sheet counts these up.
        case Change():
            sound: Cue | None = "coin" if event.track == "cash" else None
            return Timing(0.75, 0.17, sound) if by_hand else Timing(0.9, 0.26, sound)
        case Laid():
            return Timing(0.6, 0.3, "coin")
        case Dealt():
            return Timing(0.3, gap=0.1)
        case Activated():
            return Timing(0, gap=0 if by_hand else 0.45, waits=not by_hand)
        case Blocked():
            return Timing(0.4, sound="place")
        case RoundEnded() | PlayEnded():
            return Timing(0, gap=0.9, sound="turn", waits=True)
        case RoundOpened():
            return Timing(0, gap=0.4, waits=True)
    return Timing(0, gap=0)


def draw_flights(canvas: Canvas, table: SkygardensTable) -> None:
    """Draw all that is on its way somewhere."""
    for event, t in table.playback.in_flight:
        match event:
            case Built():
                _draw_arrival(canvas, table, event, t)
            case Upgraded() if event.seat == table.viewed:
                rect = table.layout.spaces[event.space]
                _draw_upgrade(canvas, event.tile, rect, t, table.motion.reduced)
            case Laid() if event.seat == table.viewed:
                _draw_laying(canvas, table, event, t)
            case Dealt():
                lot = table.layout.lots[event.slot]
                canvas.picture(TileFace(event.public, lot.w), lot.center, opacity=t)
            case Blocked():
                slots.draw_blocking(canvas, table, event, t)


def _draw_arrival(canvas: Canvas, table: SkygardensTable, event: Built, t: float) -> None:
    """A tile on its way into a city. One that a person has dropped is already there."""
    places = table.layout
    face, end = TileFace(event.tile, places.tile_width), places.spaces[event.space].center
    start = (places.stacks if isinstance(event.tile, Tower) else places.lots)[event.slot]
    if event.seat != table.viewed:
        end = table.frame.players[event.seat].center
    if table.motion.reduced:
        canvas.picture(face, end, opacity=1 if table.by_hand else t)
    elif table.by_hand:
        canvas.picture(face, end, zoom=tween.between(1.1, 1, t))
    else:
        canvas.picture(face, tween.along(start.center, end, tween.ease(t)), shadow=6)


def _draw_upgrade(canvas: Canvas, tower: Tower, rect: FRect, t: float, still: bool) -> None:
    if still:
        canvas.picture(TileFace(tower, rect.w), rect.center)
        canvas.picture(TileFace(tower, rect.w, garden=True), rect.center, opacity=t)
    elif t < _TURNING:
        angle = math.pi * tween.ease(t / _TURNING)
        face = TileFace(tower, rect.w, garden=angle > math.pi / 2, growth=0).render(canvas.scale)
        lift = 1 + 0.14 * math.sin(angle)
        size = round(face.width * abs(math.cos(angle)) * lift), round(face.height * lift)
        canvas.surface(art.resized(face, *size), rect.center)
    else:
        grown = (t - _TURNING) / (1 - _TURNING)
        growth = math.ceil(grown * _GROWTH_STEPS) / _GROWTH_STEPS
        canvas.picture(TileFace(tower, rect.w, True, growth), rect.center)
        _draw_petals(canvas, rect, grown)


def _draw_petals(canvas: Canvas, tile: FRect, t: float) -> None:
    size = tile.w * 0.085 * math.sin(math.pi * t)
    for index in range(12):
        turn = math.tau * index / 12
        reach = tile.w * (0.2 + (0.3 + 0.15 * (index % 2)) * tween.ease_out(t))
        at = tile.centerx + reach * math.cos(turn), tile.centery + reach * math.sin(turn)
        canvas.panel(
            rects.centred(size, size, at), palette.PETALS[index % len(palette.PETALS)], radius=size
        )


def _draw_laying(canvas: Canvas, table: SkygardensTable, event: Laid, t: float) -> None:
    spaces = table.layout.spaces
    chip = amounts.chip((terms.ICONS[event.track], str(event.amount)))
    progress = 1 if table.motion.reduced else tween.ease(t)
    for space in grid.each(event.spaces):
        at = tween.along(spaces[event.home].center, spaces[space].center, progress)
        canvas.picture(chip, at, opacity=min(1.0, 5 * t), shadow=3)


def flight_of(table: SkygardensTable, change: Change) -> Flight:
    """Return the way of an amount, from the tile that brings it."""
    cause, end = change.cause, place_on_card(table.frame.players[change.seat], change.track)
    if not isinstance(cause, TileEffect | Claim) or change.seat != table.viewed:
        return Flight(None, end)
    # What lay on a structure in the pool came along with it.
    space = table.position.space if cause.space is None else cause.space
    return Flight(table.layout.spaces[space].center, end)
