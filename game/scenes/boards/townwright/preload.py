"""The pictures that the next turn will show, to be drawn one a frame while cards are in flight.

When the turn passes, the city, the tokens' worth and the market's dimming all change at once. Drawn
only then, they would hold up that frame.
"""

from collections.abc import Iterator

from game.rules.townwright.events import Phase
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import hand, highlights, plots, supply
from game.scenes.boards.townwright.views.faces import CardFace, Plot
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture


def next_pictures(table: TownwrightTable) -> Iterator[Picture]:
    """Yield the pictures that the seat to move will see."""
    position, places, options = table.position, table.layout, table.choices
    if position.phase is not Phase.DRAFT:
        return
    plan = plots.plan_of(places.city, position.mover)
    for card, plot in plan.plots.items():
        yield Plot(card, plot.size, labelled=plan.packed)
    yield from hand.faces_at_rest(position.mover.hand, places.hand)
    if position.to_move not in table.people:
        return
    ruler = Canvas(0, 0, table.scale)
    for cell, offer in position.market.offers.items():
        if not options.partners(cell):
            yield CardFace(offer.face, places.card_size, dimmed=True)
            yield highlights.lack_label(ruler, places.cells[cell], options.own_bill(cell))
    yield from supply.token_faces(table, position.supply, position.mover)
