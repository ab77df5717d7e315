"""The pictures that the next turn will show, to be drawn one a frame while cards are in flight.

As the turn passes, the village, the hand, the tokens and the market's dimming all change at once.
Drawn only then, they would hold up that frame.
"""

from collections.abc import Iterator
from itertools import chain

from game.rules.townwright import scoring
from game.rules.townwright.events import Phase
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import chalkboard, ground, hand, plots, supply
from game.scenes.boards.townwright.views.deferred import Deferred
from game.scenes.boards.townwright.views.faces import CardFace
from game.ui.draw import theme
from game.ui.draw.art import Picture


def next_pictures(table: TownwrightTable) -> Iterator[Picture]:
    """Yield those of the pictures that the seat to move will see that have not been drawn yet."""
    if table.position.phase is Phase.DRAFT:
        pictures = map(Deferred, chain(_village(table), _cards(table), _tokens(table)))
        yield from (each for each in pictures if not each.is_ready(table.scale))


def _village(table: TownwrightTable) -> Iterator[Picture]:
    seat, city, zoom = table.position.to_move or 0, table.position.mover.city, table.layout.zoom
    dye, newest = theme.SEATS[table.players[seat].colour], table.deeds.newest_buildings(seat)
    yield from (ground.District.at(zoom, kind) for kind in plots.settled_by(city))
    props = [plot.prop for plot in plots.plots_of(city, dye)]
    props += (home for home, _ in plots.homes_of(city, dye))
    scaled = (prop._replace(zoom=prop.zoom * zoom) for prop in props)
    yield from (prop for prop in scaled if not prop.is_ready(table.scale))
    for _, prop, card in plots.plots_of(city):
        if card in newest:
            yield prop._replace(zoom=prop.zoom * zoom, outline=theme.WHITE)


def _cards(table: TownwrightTable) -> Iterator[Picture]:
    position, places = table.position, table.layout
    yield from hand.faces_at_rest(position.mover.hand, places.hand)
    if position.to_move in table.people:
        for cell, offer in position.market.offers.items():
            if not table.choices.partners(cell):
                yield CardFace(offer.face, places.card_size, dimmed=True)


def _tokens(table: TownwrightTable) -> Iterator[Picture]:
    town, left, places = table.position.mover, table.position.supply, table.layout
    placed = [] if places.compact else [*zip(left, supply.slots(places, len(left)), strict=False)]
    if count := len(town.tokens):
        slots = chalkboard.slots(chalkboard.place_of_owned(places.tokens, count), count)
        placed += zip(town.tokens, slots, strict=False)
    for token, slot in placed:
        yield chalkboard.face_in(slot, token, scoring.worth(token, town))
