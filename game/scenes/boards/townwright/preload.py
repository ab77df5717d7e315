"""The pictures that are about to be wanted, to be drawn while there is time.

As the turn passes or a pair is pointed at, the village, the hand and the market all change at once.
Drawn only then, they would hold up that frame.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from game.rules.townwright import scoring
from game.rules.townwright.cards import Card
from game.rules.townwright.events import Phase
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import chalkboard, ground, hand, plots, supply
from game.scenes.boards.townwright.views.deferred import Deferred
from game.scenes.boards.townwright.views.faces import CardFace
from game.ui.draw import theme
from game.ui.draw.art import Picture


def next_pictures(table: TownwrightTable) -> Iterator[Picture]:
    """Yield the pictures that the seat to move will see."""
    position = table.position
    if position.phase is Phase.DRAFT:
        newest = dict.fromkeys(table.deeds.newest_buildings(position.to_move or 0), theme.WHITE)
        village = _village(table, position.mover.city, newest)
        yield from map(Deferred, chain(village, _cards(table), _tokens(table)))


def pictures_after(table: TownwrightTable, first: int) -> Iterator[Picture]:
    """Yield what each pair of a picked card would show, and the market once one is taken."""
    offers = table.position.market.offers.values()
    undimmed = (CardFace(offer.face, table.layout.card_size) for offer in offers)
    return map(Deferred, chain(_pairs(table, first), undimmed))


def _pairs(table: TownwrightTable, first: int) -> Iterator[Picture]:
    choices = table.choices
    for purchase in (choices.purchase(pair, None) for pair in choices.pairs if first in pair):
        outlines = dict.fromkeys(purchase.producers, theme.ACCENT)
        outlines |= dict.fromkeys(purchase.buildings, theme.WHITE)
        yield from _village(table, (*purchase.town.city, *purchase.buildings), outlines)
        yield from hand.faces_of(purchase.bill.hand, table.layout.hand, purchase.spent)


def _village(
    table: TownwrightTable, city: Sequence[Card], outlines: Mapping[Card, str]
) -> Iterator[Picture]:
    zoom, dye = table.layout.zoom, theme.SEATS[table.players[table.position.to_move or 0].colour]
    yield from (ground.District.at(zoom, kind) for kind in plots.settled_by(city))
    homes = (plots.Plot(foot, home, None) for home, foot in plots.homes_of(city, dye))
    for _, prop, card in chain(plots.plots_of(city, dye), homes):
        scaled = prop._replace(zoom=prop.zoom * zoom)
        yield scaled
        if card and card in outlines:
            yield scaled._replace(outline=outlines[card])


def _cards(table: TownwrightTable) -> Iterator[Picture]:
    position, places = table.position, table.layout
    yield from hand.faces_of(position.mover.hand, places.hand)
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
