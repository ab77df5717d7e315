"""How long each event takes, and what flies meanwhile."""

from game.rules.boroughs.events import (
    Dealt,
    Discarded,
    Invested,
    LastRoundDrawn,
    Placed,
    Slid,
    TileEffect,
)
from game.rules.events import Change, Event
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import TileFace
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.parts.flying import draw_flying
from game.scenes.play.parts.players import place_of_number
from game.scenes.play.view import Flight, Timing
from game.ui.audio.sound import Cue
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point

_FLYING_SHARE = 0.6
"""Of the time that a tile takes, unless a person dropped it. In the rest its building rises."""


def timing(table: BoroughsTable, event: Event, by_hand: bool) -> Timing:
    """Return how long an event takes. The Rival's reply to a person is shown at length."""
    by_hand = by_hand and event.seat in (None, *table.people)
    match event:
        case Placed():
            return Timing(0.4 if by_hand else 1.15, sound="place", waits=True)
        case Invested():
            return Timing(0.12 if by_hand else 0.9, sound="place", waits=True)
        case Change(amount=0):
            return Timing(0, gap=0)
        case Change():
            sound: Cue | None = "coin" if event.track == "cash" else None
            return Timing(0.75, 0.17, sound) if by_hand else Timing(1.0, 0.3, sound)
        case Discarded():
            return Timing(0.25 if by_hand else 0.5)
        case Slid():
            return Timing(0.3, waits=True)
        case Dealt():
            return Timing(0.35, gap=0.12)
        case LastRoundDrawn():
            return Timing(0, gap=2.0 if table.position.solo else 0, sound="turn")
    return Timing(0, gap=0)


def flight_of(table: BoroughsTable, camera: BoroughCamera, change: Change) -> Flight:
    """Return the way of an amount, from the tile that brings it."""
    end = place_of_number(table.frame.players[change.seat], terms.MEANS, change.track)
    if isinstance(change.cause, TileEffect) and change.seat == table.viewed:
        at = camera.place_of(change.cause.cell)
        return Flight(at if table.layout.town.collidepoint(at) else None, end)
    return Flight(None, end)


def rising(table: BoroughsTable) -> tuple[Placed, float] | None:
    """Return the tile that has just come down in the borough on show, and how far it has risen."""
    for event, t in table.playback.in_flight:
        if isinstance(event, Placed) and event.seat == table.viewed:
            flying = _flying_share(table, event)
            if t >= flying:
                return event, 1 if table.motion.reduced else (t - flying) / (1 - flying)
    return None


def draw_flights(canvas: Canvas, table: BoroughsTable, camera: BoroughCamera) -> None:
    """Draw the pieces that are on their way into a borough."""
    for event, t in table.playback.in_flight:
        if isinstance(event, Invested):
            marker, end = camera.marker, camera.marker_place(event.cell)
            start = end if _was_dropped(table, event) else table.frame.players[event.seat].midright
            _draw_flight(canvas, table, event.seat, marker, (start, end), t)
        elif isinstance(event, Placed) and t < (flying := _flying_share(table, event)):
            places, face = table.layout, TileFace(event.tile, camera.carried_width)
            home = places.basic_row(event.tile) if event.slot is None else places.slots[event.slot]
            way = home.center, camera.place_of(event.cell)
            _draw_flight(canvas, table, event.seat, face, way, t / flying)


def _was_dropped(table: BoroughsTable, event: Event) -> bool:
    return table.by_hand and event.seat in table.people


def _flying_share(table: BoroughsTable, event: Placed) -> float:
    return 0 if _was_dropped(table, event) else _FLYING_SHARE


def _draw_flight(
    canvas: Canvas,
    table: BoroughsTable,
    seat: int,
    picture: Picture,
    way: tuple[Point, Point],
    t: float,
) -> None:
    start, end = way[0], way[1] if seat == table.viewed else table.frame.players[seat].center
    draw_flying(canvas, table.motion, picture, (start, end), t)
