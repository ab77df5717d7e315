"""The plants that nobody owns: the market, the deck, and those that are out of the game."""

import random
from dataclasses import dataclass

from game.rules.powerlines.components import FIRST_MARKET, PLANTS, STEP_3_CARD, TOP_PLANT, Plant
from game.rules.powerlines.deal import SHUFFLED, Deal


@dataclass(slots=True)
class Market:
    plants: tuple[Plant, ...]
    """From the lowest number up."""

    deck: tuple[int, ...]
    boxed: tuple[int, ...]
    """Removed unseen at set-up."""

    reshuffle: tuple[int, ...]
    """The order that the deck will take when the Step 3 card is drawn. Empty from then on."""

    removed: tuple[Plant, ...] = ()

    @classmethod
    def from_deal(cls, deal: Deal, left_out: int, opening: tuple[Plant, ...]) -> "Market":
        """Return the market as a deal lays it out, with so many plants in the box.

        A short game has the deal of a full one, and boxes the last of its plants too. If a twist
        opens the market with plants of the deck, the box makes them up as far as it can.
        """
        spare = (n for n in deal.reshuffle if n in SHUFFLED and n not in deal.deck)
        others = [n for n in (*deal.deck[:-1], *spare) if PLANTS[n] not in opening]
        size = 1 + len(SHUFFLED) - left_out
        deck, boxed = (*others[:size], STEP_3_CARD), tuple(sorted(others[size:]))
        displaced = tuple(plant for plant in FIRST_MARKET if plant not in opening)
        return cls(opening, deck, boxed, tuple(deal.reshuffle), displaced)

    def copy(self) -> "Market":
        """Return an independent copy."""
        return Market(self.plants, self.deck, self.boxed, self.reshuffle, self.removed)

    @property
    def step_3_drawn(self) -> bool:
        """Whether the Step 3 card has been turned up."""
        return not self.reshuffle

    @property
    def above_step_3(self) -> int:
        """How many plants lie on the Step 3 card."""
        return 0 if self.step_3_drawn else self.deck.index(STEP_3_CARD)

    @property
    def top_is_known(self) -> bool:
        """Whether the deck still has on top the plant that set-up puts there."""
        return not self.step_3_drawn and self.deck[0] == TOP_PLANT

    def take(self, plant: Plant) -> None:
        """Take a plant out of the market."""
        self.plants = tuple([each for each in self.plants if each != plant])

    def add(self, plant: Plant) -> None:
        """Put a plant into the market, in its place by number."""
        self.plants = tuple(sorted((*self.plants, plant)))

    def draw(self) -> Plant | None:
        """Turn up the top card. None is the Step 3 card, on which the deck is shuffled."""
        number, self.deck = self.deck[0], self.deck[1:]
        if number == STEP_3_CARD:
            self.deck, self.reshuffle = tuple(sorted(self.deck, key=self.reshuffle.index)), ()
            return None
        self.add(PLANTS[number])
        return PLANTS[number]

    def redeal(self, rng: random.Random) -> None:
        """Shuffle all that is unknown. Everyone saw which plants went under the Step 3 card."""
        if self.step_3_drawn:
            self.deck = tuple(rng.sample(sorted(self.deck), len(self.deck)))
            return
        first, last = int(self.top_is_known), self.above_step_3
        unseen = sorted(self.deck[first:last] + self.boxed)
        rng.shuffle(unseen)
        self.deck = (*self.deck[:first], *unseen[: last - first], *self.deck[last:])
        self.boxed = tuple(sorted(unseen[last - first :]))
        self.reshuffle = tuple(rng.sample(list(PLANTS), len(PLANTS)))
