"""The pictures that the next turn will show, to be drawn one a frame while cards are in flight.

When the turn passes, the village, the hand and the market's dimming all change at once. Drawn
only then, they would hold up that frame.
"""

from collections.abc import Iterator

from game.rules.townwright.events import Phase
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import ground, hand, plots
from game.scenes.boards.townwright.views.faces import CardFace
from game.ui.draw.art import Picture


def next_pictures(table: TownwrightTable) -> Iterator[Picture]:
    """Yield the pictures that the seat to move will see."""
    position, places, options = table.position, table.layout, table.choices
    if position.phase is not Phase.DRAFT:
        return
    for kind in {plots.kind_of(card) for card in position.mover.city} - {plots.GREEN}:
        yield ground.District.at(places.zoom, kind)
    for plot in plots.plots_of(position.mover.city):
        yield plot.prop._replace(zoom=plot.prop.zoom * places.zoom)
    yield from hand.faces_at_rest(position.mover.hand, places.hand)
    if position.to_move not in table.people:
        return

    for cell, offer in position.market.offers.items():
        if not options.partners(cell):
            yield CardFace(offer.face, places.card_size, dimmed=True)
