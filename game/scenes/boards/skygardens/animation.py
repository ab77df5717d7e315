"""How each event is shown: how long it takes, and what moves meanwhile."""

import math
from typing import NamedTuple

from pygame import FRect

from game.rules.events import Change, Event
from game.rules.skygardens import grid
from game.rules.skygardens.components import Tile, Tower
from game.rules.skygardens.events import (
    Activated,
    Blocked,
    Built,
    Claim,
    Dealt,
    Kites,
    Laid,
    Phase,
    PlayEnded,
    RoundEnded,
    RoundOpened,
    TileEffect,
    Upgraded,
)
from game.rules.skygardens.grid import Space
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import markers
from game.scenes.boards.skygardens.views.faces import TileFace, carried_face
from game.scenes.boards.skygardens.views.players import place_on_card
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.parts import amounts
from game.scenes.play.parts.flying import draw_flying
from game.scenes.play.view import Flight, Timing
from game.ui.audio.sound import Cue
from game.ui.canvas import Canvas
from game.ui.draw import rects, tween

_LANDS_AT = 0.55
"""The share of a computer's build in which the tile flies. In the rest, its building rises."""


class Work(NamedTuple):
    """A building that is going up, or a garden that is growing."""

    space: Space
    tile: Tile
    risen: float = 1
    overgrown: float = 0


def timing(event: Event, by_hand: bool) -> Timing:
    """Return how long an event takes. `by_hand` says that a person has just made its move."""
    match event:
        case Built():
            return Timing(0.4 if by_hand else 1.05, sound="place")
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


def works_in_progress(table: SkygardensTable) -> tuple[Work, ...]:
    """Return what is changing in the city on show. The city draws it, among its other buildings."""
    works, still = [], table.motion.reduced
    start = 0 if table.by_hand else _LANDS_AT
    for event, t in table.playback.in_flight:
        if event.seat != table.viewed:
            continue
        if isinstance(event, Upgraded):
            works.append(Work(event.space, event.tile, overgrown=1 if still else tween.ease(t)))
        elif isinstance(event, Built) and t >= start:
            works.append(Work(event.space, event.tile, 1 if still else (t - start) / (1 - start)))
    return tuple(works)


def draw_flights(canvas: Canvas, table: SkygardensTable) -> None:
    """Draw all that is on its way somewhere."""
    places, still = table.layout, table.motion.reduced
    for event, t in table.playback.in_flight:
        match event:
            case Built() if not table.by_hand and t < _LANDS_AT:
                _draw_arrival(canvas, table, event, t / _LANDS_AT)
            case Upgraded() if event.seat == table.viewed and not still:
                _draw_petals(canvas, places.plan.tower(event.space), t)
            case Laid() if event.seat == table.viewed:
                _draw_laying(canvas, table, event, t)
            case Dealt() if not places.tabs:
                entry = places.publics.entries[event.slot]
                canvas.picture(TileFace(event.public, round(entry.h * 0.9)), entry.center, t)
            case Blocked():
                markers.draw_blocking(canvas, table, event, t)


def _draw_arrival(canvas: Canvas, table: SkygardensTable, event: Built, t: float) -> None:
    places = table.layout
    face, end = carried_face(event.tile, places.plan.zoom), places.plan.centre(event.space)
    start = (places.towers if isinstance(event.tile, Tower) else places.publics).entries[event.slot]
    if event.seat != table.viewed:
        end = table.frame.players[event.seat].center
    draw_flying(canvas, table.motion, face, (start.center, end), t)


def _draw_petals(canvas: Canvas, tower: FRect, t: float) -> None:
    """They whirl round a tower, as high as its garden has grown."""
    size = round(tower.w * 0.16 * math.sin(math.pi * t))
    for index in range(12):
        turn = math.tau * (index / 12 + t / 2)
        reach = tower.w * (0.5 + (0.5 + 0.25 * (index % 2)) * tween.ease_out(t))
        y = tower.bottom - tower.h * 0.8 * tween.ease(t) + reach * math.sin(turn) / 2
        petal = rects.centred(size, size, (tower.centerx + reach * math.cos(turn), y))
        canvas.panel(petal, palette.PETALS[index % len(palette.PETALS)], radius=size)


def _draw_laying(canvas: Canvas, table: SkygardensTable, event: Laid, t: float) -> None:
    plan = table.layout.plan
    chip = amounts.chip((terms.ICONS[event.track], str(event.amount)))
    progress = 1 if table.motion.reduced else tween.ease(t)
    for space in grid.each(event.spaces):
        at = tween.along(plan.centre(event.home), plan.centre(space), progress)
        canvas.picture(chip, at, opacity=min(1.0, 5 * t), shadow=3)


def flight_of(table: SkygardensTable, change: Change) -> Flight:
    """Return the way of an amount, from the tile that brings it."""
    cause, end = change.cause, place_on_card(table, change.seat, change.track)
    if isinstance(cause, Kites) and change.seat == table.viewed:
        return Flight(table.layout.plan.marker(cause.line).center, end)
    if not isinstance(cause, TileEffect | Claim) or change.seat != table.viewed:
        return Flight(None, end)
    # What lay on a structure in the pool came along with it.
    space = table.position.space if cause.space is None else cause.space
    return Flight(table.layout.plan.centre(space), end)
