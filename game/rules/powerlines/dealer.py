"""Keeps the plant market, and with it the Steps, and tells of all that happens."""

from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Drawn, Events, Exit, Phase, Retired, StepBegan
from game.rules.powerlines.state import PowerLinesState


def replace(position: PowerLinesState, events: Events) -> None:
    """Draw a plant for one that has left the market."""
    _draw(position, events)
    clear_outgrown(position, events)


def clear_outgrown(position: PowerLinesState, events: Events) -> None:
    """Replace each plant that the largest network has outgrown."""
    least = position.most_cities + position.published
    while position.market.plants and position.market.plants[0].number < least:
        remove_lowest(position, events, Exit.OUTGROWN)
        _draw(position, events)


def remove_lowest(position: PowerLinesState, events: Events, why: Exit) -> None:
    """Take the lowest plant out of the game, and draw none."""
    for plant in position.market.plants[:1]:
        _retire(position, events, plant, why)
        position.market.removed += (plant,)


def swap_lowest(position: PowerLinesState, events: Events, why: Exit) -> None:
    """Take the lowest plant out of the game, and draw another."""
    if position.market.plants:
        remove_lowest(position, events, why)
        replace(position, events)


def bury_highest(position: PowerLinesState, events: Events) -> None:
    """Put the highest plant under the deck, and draw another."""
    plant = position.market.plants[-1]
    _retire(position, events, plant, Exit.BURIED)
    position.market.deck += (plant.number,)
    replace(position, events)


def begin_step(position: PowerLinesState, events: Events, step: int) -> None:
    """Leaving Step 1, for either of the others, costs the market its lowest plant."""
    leaving_first, position.step = position.step == 1, step
    if events is not None:
        events.append(StepBegan(seat=None, phase=position.phase, step=step))
    if leaving_first:
        swap_lowest(position, events, Exit.NEW_STEP)


def _retire(position: PowerLinesState, events: Events, plant: Plant, why: Exit) -> None:
    position.market.take(plant)
    if events is not None:
        events.append(Retired(seat=None, phase=position.phase, plant=plant, why=why))


def _draw(position: PowerLinesState, events: Events) -> None:
    if not position.market.deck:
        return
    phase, hidden = position.phase, not position.market.top_is_known
    plant = position.market.draw()
    if events is not None:
        events.append(Drawn(seat=None, phase=phase, plant=plant, reveals=hidden))
    # In the auction, the Step 3 card holds a place in the market until the phase ends.
    if plant is None and phase is not Phase.AUCTION:
        remove_lowest(position, events, Exit.NEW_STEP)
