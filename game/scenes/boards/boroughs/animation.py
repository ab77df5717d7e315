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
from game.scenes.play.parts.players import place_of_number
from game.scenes.play.view import Flight, Timing
from game.ui.audio.sound import Cue
from game.ui.canvas import Canvas
from game.ui.draw import tween
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point


def timing(table: BoroughsTable, event: Event, by_hand: bool) -> Timing:
    """Return how long an event takes. The Rival's reply to a person is shown at length."""
    by_hand = by_hand and event.seat in (None, *table.people)
    match event:
        case Placed() | Invested():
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
    end = place_of_number(table.frame.players[change.seat], terms.STATS, change.track)
    if isinstance(change.cause, TileEffect) and change.seat == table.viewed:
        at = camera.place_of(change.cause.cell)
        return Flight(at if table.layout.town.collidepoint(at) else None, end)
    return Flight(None, end)


def draw_flights(canvas: Canvas, table: BoroughsTable, camera: BoroughCamera) -> None:
    """Draw the pieces that are on their way into a borough."""
    for event, t in table.playback.in_flight:
        if isinstance(event, Placed | Invested):
            _draw_arrival(canvas, table, camera, event, t)


def _draw_arrival(
    canvas: Canvas, table: BoroughsTable, camera: BoroughCamera, event: Placed | Invested, t: float
) -> None:
    """One that a person has dropped is already there."""
    dropped, card = table.by_hand and event.seat in table.people, table.frame.players[event.seat]
    picture: Picture
    start: Point = card.midright
    if isinstance(event, Invested):
        picture, end = camera.marker, camera.marker_place(event.cell)
    else:
        picture, end = TileFace(event.tile, camera.tile_width), camera.place_of(event.cell)
        if event.slot is None:
            start = table.layout.basic_cell(event.tile).center
        else:
            start = table.layout.slot_centre(event.slot)
    if event.seat != table.viewed:
        end = card.center
    if table.motion.reduced:
        canvas.picture(picture, end, opacity=1 if dropped else t)
    elif dropped:
        canvas.picture(picture, end, zoom=tween.between(1.1, 1, t))
    else:
        canvas.picture(picture, tween.along(start, end, tween.ease(t)), shadow=6)
