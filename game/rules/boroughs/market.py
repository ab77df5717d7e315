"""The row of tiles for sale, and the hidden stacks that feed it."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from game.rules.boroughs.components import LAST_ROUND, SURCHARGES, TILES, Tile
from game.rules.boroughs.deal import STACKS, Deal, full_stack, hide_last_round
from game.rules.boroughs.events import Price
from game.rules.boroughs.variant import Variant
from game.rules.position import redeal


@lru_cache(maxsize=1024)
def slot_price(slot: int, tile: Tile | None = None) -> Price:
    """Return the price of a tile in a slot or, without a tile, of a lake or a removal there."""
    return Price(tile.cost if tile else 0, SURCHARGES[slot])


@dataclass(slots=True)
class Market:
    slots: dict[int, Tile]
    """The tiles on show. An empty slot has no key."""

    pile: tuple[str, ...]
    """What is left of stacks A, B and C, top first, as ids."""

    boxed: tuple[str, ...]
    """The tiles that set-up left out unseen, sorted."""

    discarded: tuple[Tile, ...] = ()
    """The tiles that left the game, or became lakes."""

    @classmethod
    def from_deal(cls, deal: Deal, variant: Variant) -> "Market":
        """Return the market as a deal lays it out."""
        pile = (*deal.a, *deal.b, *deal.c)
        boxed = Counter(tile for stack in STACKS for tile in full_stack(stack, variant))
        boxed.subtract(pile)
        return cls({}, pile, tuple(sorted(boxed.elements())))

    def copy(self) -> "Market":
        """Return an independent copy."""
        return Market(self.slots.copy(), self.pile, self.boxed, self.discarded)

    def draw(self) -> str:
        """Take the top tile of the stacks, and return its id."""
        top, self.pile = self.pile[0], self.pile[1:]
        return top

    def discard(self, slot: int) -> Tile:
        """Take a slot's tile out of the game, and return it."""
        tile = self.slots.pop(slot)
        self.discarded += (tile,)
        return tile

    def slide(self) -> tuple[tuple[int, int], ...]:
        """Close the gaps towards the cheap end, and return who moved from where to where."""
        slots = self.slots
        slides = _slides(frozenset(slots))
        for old, new in slides:
            slots[new] = slots.pop(old)
        return slides

    def reshuffle(self, window: int, rng: random.Random) -> None:
        """Deal the pile afresh from all unseen tiles, keeping each stack's height."""
        pile: list[str] = []
        boxed: list[str] = []
        for stack in STACKS:
            in_pile = _of_stack(self.pile, stack)
            unseen = redeal(in_pile + _of_stack(self.boxed, stack), rng)
            pile += unseen[: len(in_pile)]
            boxed += unseen[len(in_pile) :]
        if LAST_ROUND in self.pile:
            hide_last_round(pile, window, rng)
        self.pile, self.boxed = tuple(pile), tuple(sorted(boxed))


def back_of(tile_id: str) -> str:
    """The letter on a stacked tile's back, which everyone can see."""
    return "c" if tile_id == LAST_ROUND else TILES[tile_id].stack


@lru_cache(maxsize=128)
def _slides(filled: frozenset[int]) -> tuple[tuple[int, int], ...]:
    """The pairs of slots, from and to, that close the gaps among these. The rightmost is first."""
    pairs = zip(sorted(filled, reverse=True), reversed(SURCHARGES), strict=False)
    return tuple((old, new) for old, new in pairs if old != new)


def _of_stack(tile_ids: tuple[str, ...], stack: str) -> list[str]:
    return [each for each in tile_ids if each != LAST_ROUND and TILES[each].stack == stack]
