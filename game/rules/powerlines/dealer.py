"""Keeps the plant market, and with it the Steps, and tells of all that happens."""

from typing import Any

from game.rules.events import Event
from game.rules.powerlines.events import Drawn, Exit, Phase, Retired, StepBegan
from game.rules.powerlines.state import PowerLinesState


class Dealer:
    def __init__(self, position: PowerLinesState, events: list[Event] | None) -> None:
        self._position, self._market, self._events = position, position.market, events

    @property
    def step_3_is_due(self) -> bool:
        """Whether the Step 3 card is out, and its Step has yet to begin."""
        return self._market.step_3_drawn and self._position.step < 3

    def report(self, kind: type[Event], seat: int | None = None, **fields: Any) -> None:
        """Add an event, if events are being kept."""
        if self._events is not None:
            self._events.append(kind(seat=seat, phase=self._position.phase, **fields))

    def replace(self) -> None:
        """Draw a plant for one that has left the market."""
        self._draw()
        self.clear_outgrown()

    def clear_outgrown(self) -> None:
        """Replace each plant that the largest network has outgrown."""
        least = self._position.most_cities + self._position.published
        while self._market.plants and self._market.plants[0].number < least:
            self.remove_lowest(Exit.OUTGROWN)
            self._draw()

    def remove_lowest(self, why: Exit) -> None:
        """Take the lowest plant out of the game, and draw none."""
        for plant in self._market.plants[:1]:
            self._market.take(plant)
            self._market.removed += (plant,)
            self.report(Retired, plant=plant, why=why)

    def swap_lowest(self, why: Exit) -> None:
        """Take the lowest plant out of the game, and draw another."""
        if self._market.plants:
            self.remove_lowest(why)
            self.replace()

    def bury_highest(self) -> None:
        """Put the highest plant under the deck, and draw another."""
        plant = self._market.plants[-1]
        self._market.take(plant)
        self._market.deck += (plant.number,)
        self.report(Retired, plant=plant, why=Exit.BURIED)
        self.replace()

    def begin_step(self, step: int) -> None:
        """Leaving Step 1, for either of the others, costs the market its lowest plant."""
        leaving_first, self._position.step = self._position.step == 1, step
        self.report(StepBegan, step=step)
        if leaving_first:
            self.swap_lowest(Exit.NEW_STEP)

    def _draw(self) -> None:
        if not self._market.deck:
            return
        hidden = not self._market.top_is_known
        plant = self._market.draw()
        self.report(Drawn, plant=plant, reveals=hidden)
        # In the auction, the Step 3 card holds a place in the market until the phase ends.
        if plant is None and self._position.phase is not Phase.AUCTION:
            self.remove_lowest(Exit.NEW_STEP)
