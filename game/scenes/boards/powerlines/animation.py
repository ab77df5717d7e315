"""How long each event takes, and the pieces that fly while it does."""

from collections.abc import Callable

from pygame import FRect

from game.rules.events import Change, Event
from game.rules.powerlines.components import FUELS, Fuel, Plant
from game.rules.powerlines.events import (
    Because,
    Bought,
    Built,
    Drawn,
    Offered,
    Passed,
    Powered,
    Refilled,
    Retired,
    Scrapped,
    Sold,
    StepBegan,
)
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views import companies, track
from game.scenes.boards.powerlines.views.faces import PlantFace, house_of
from game.scenes.boards.powerlines.views.networks import HOUSE_FLIES
from game.scenes.boards.powerlines.views.saleroom import saleroom
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.parts.flying import draw_flying
from game.scenes.play.view import Timing
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture, Sprite
from game.ui.draw.rects import Point

_AT_ONCE = Timing(0, gap=0)
_BIDDING_PACE = 2.0
_UNATTENDED_PACE = 4.0
"""When nobody who is still in will be asked, a bidding war is only watched."""


def pace(table: PowerLinesTable, orders: Orders) -> float:
    """Return how many times as fast the table plays. Bids are too small to dwell on."""
    auction = table.position.auction
    if auction is None or table.shown.auction is not auction:
        return 1
    people = set(auction.bidders) & set(table.people)
    return _UNATTENDED_PACE if orders.cover(auction.plant, people) else _BIDDING_PACE


def timing(event: Event, by_hand: bool) -> Timing:
    """Return how long an event takes. `by_hand` says that a person has just made its move."""
    match event:
        case Offered(opening=True):
            return Timing(0.1 if by_hand else 0.9, sound="place")
        case Offered() | Passed():
            return Timing(0.1 if by_hand else 0.4, sound="lift")
        case Sold():
            return Timing(0.9, sound="place")
        case Scrapped() | Retired() | Drawn():
            return Timing(0.55, waits=True)
        case Bought():
            # A person has already watched their tokens move.
            return _AT_ONCE if by_hand else Timing(0.5, gap=0.04, sound="place")
        case Change(cause=Because.FUEL, track="cash"):
            return Timing(0, gap=0, sound="coin") if by_hand else Timing(0.6, 0.16, "coin")
        case Change(track="cash"):
            return Timing(0.8, gap=0.3, sound="coin")
        case Change(track=name) if name not in FUELS:
            return Timing(0.7, gap=0.2)
        case Built():
            return (
                Timing(0.45, 0.15, "place", waits=True)
                if by_hand
                else Timing(1.0, sound="place", waits=True)
            )
        case Powered(plants=()) if event.cities:
            # The final count, which lights one network after another.
            return Timing(1.3, sound="turn", waits=True)
        case Powered():
            return Timing(min(1.3, 0.3 + 0.11 * event.cities), sound="turn")
        case Refilled():
            return Timing(0.7, sound="place", waits=True)
        case StepBegan():
            return Timing(0, gap=0.6, sound="turn", waits=True)
    return _AT_ONCE


def source_of(table: PowerLinesTable, camera: MapCamera, change: Change) -> Point | None:
    """Return where a change's cause lies, if it is in view."""
    events, places = table.playback.started, table.layout
    index = next(index for index, event in enumerate(events) if event is change)
    cause = next(
        (event for event in reversed(events[:index]) if not isinstance(event, Change)), None
    )
    if isinstance(cause, Built) and places.map:
        at = camera.place_of(cause.city)
        return at if places.map.collidepoint(at) else None
    if isinstance(cause, Bought) and places.track:
        return track.row_of(places.track, cause.fuel).center
    return places.desk.center if places.desk and isinstance(cause, Powered) else None


def draw(
    canvas: Canvas,
    table: PowerLinesTable,
    camera: MapCamera,
    face_of: Callable[[Plant], tuple[PlantFace, FRect]],
    event: Event,
    t: float,
) -> None:
    """Draw an event that is the share `t` of its way along."""
    places, by_hand = table.layout, table.by_hand
    card = table.frame.players[event.seat or 0]

    def fly(
        picture: Picture, start: Point, end: Point, opacity: float = 1, share: float = 1
    ) -> None:
        draw_flying(canvas, table.motion, picture, (start, end), t / share, opacity, shadow=4)

    match event:
        case Offered(plant=plant, opening=True) if places.plants and places.desk and not by_hand:
            face, rect = face_of(plant)
            fly(face, rect.center, saleroom(places.desk).block.center)
        case Sold(plant=plant):
            start = (saleroom(places.desk).block if places.desk else places.prompt).center
            fly(PlantFace(plant, 76), start, companies.place_of(card, "plants"))
        case Scrapped(plant=plant):
            x, y = companies.place_of(card, "plants")
            fly(PlantFace(plant, 64), (x, y), (x + 150, y), 1 - t)
        case Retired(plant=plant) if places.plants:
            face, rect = face_of(plant)
            fly(face, rect.center, rect.move(0, -40).center, 1 - t)
        case Drawn(plant=plant) if places.plants and plant:
            face, rect = face_of(plant)
            fly(face, places.plants.topright, rect.center, min(1, 3 * t))
        case Bought(fuel=kind) if places.track:
            start = track.next_token(places.track, kind, table.shown.track[kind])
            fly(Sprite(terms.fuel_icon(kind).sprite, 24), start, (places.desk or card).center)
        case Refilled(tokens=tokens) if places.track:
            for kind in Fuel:
                for count in range(1, tokens[kind] + 1):
                    x, y = track.next_token(places.track, kind, table.shown.track[kind] + count)
                    fly(Sprite(terms.fuel_icon(kind).sprite, 15), (x - 40, y - 30), (x, y), t)
        case Built(seat=seat) if places.map and not by_hand and t < HOUSE_FLIES:
            if places.map.collidepoint(end := camera.place_of(event.city)):
                fly(house_of(table.players[seat].colour, 30), card.midright, end, share=HOUSE_FLIES)
