"""The pictures that the next turn will show, to be drawn one a frame while cards are in flight.

When the turn passes, the city, the tokens' worth and the market's dimming all change at once. Drawn
only then, they would hold up that frame.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.rules.townwright.events import Phase
from game.scenes.boards.townwright.views import hand, highlights, supply
from game.scenes.boards.townwright.views.faces import CardFace, Plot
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture

if TYPE_CHECKING:
    from game.scenes.boards.townwright.view import TownwrightBoard


def next_pictures(board: "TownwrightBoard") -> Iterator[Picture]:
    position, places, options = board.position, board.layout, board.choices
    if position.phase is not Phase.DRAFT:
        return
    plan = board.city.plan_of(position.mover)
    for card, plot in plan.plots.items():
        yield Plot(card, plot.size, labelled=plan.packed)
    yield from hand.faces_at_rest(position.mover.hand, places.hand)
    if position.to_move not in board.match.people:
        return
    ruler = Canvas(0, 0, board.stage.scale)
    for cell, offer in position.market.offers.items():
        if not options.partners(cell):
            yield CardFace(offer.face, places.card_size, dimmed=True)
            yield highlights.lack_label(ruler, places.cells[cell], options.own_bill(cell))
    yield from supply.token_faces(board, position.supply, position.mover)
