"""One player's city and numbers, and what can be read from them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.rules.skygardens import grid
from game.rules.skygardens.components import (
    PUBLIC_COST,
    REPAYMENT,
    Effect,
    Public,
    Purchase,
    Tile,
    Tower,
    Track,
    What,
)
from game.rules.skygardens.events import Lot, Price
from game.rules.skygardens.grid import Space, Spaces
from game.rules.skygardens.twists import PLAIN, SkygardensTwist


@dataclass(slots=True)
class City:
    tracks: dict[str, int]
    towers: dict[Space, Tower] = field(default_factory=dict)
    """Skyscrapers and skygardens alike."""

    publics: dict[Space, Public] = field(default_factory=dict)
    tokens: dict[tuple[Space, Track], int] = field(default_factory=dict)
    built: Spaces = 0
    skyscrapers: Spaces = 0
    skygardens: Spaces = 0
    limit: int = len(grid.SPACES)
    """The number of buildings with which it ends the game."""

    allowance: int = 0
    """The Ecoins that its owner's helping hand adds to each line."""

    twist: SkygardensTwist = PLAIN

    def copy(self) -> "City":
        """Return an independent copy."""
        return City(
            self.tracks.copy(),
            self.towers.copy(),
            self.publics.copy(),
            self.tokens.copy(),
            self.built,
            self.skyscrapers,
            self.skygardens,
            self.limit,
            self.allowance,
            self.twist,
        )

    @property
    def empty(self) -> Spaces:
        """The spaces on which nothing stands."""
        return grid.WHOLE_CITY ^ self.built

    @property
    def room(self) -> int:
        """How many more buildings end the game."""
        return self.limit - self.built.bit_count()

    def tile_on(self, space: Space) -> Tile | None:
        """Return what stands on a space, if anything does."""
        return self.towers.get(space) or self.publics.get(space)

    def place(self, tile: Tile, space: Space) -> None:
        """Put a tile on a space, a tower with its skyscraper up."""
        self.built |= 1 << space
        if isinstance(tile, Tower):
            self.towers[space] = tile
            self.skyscrapers |= 1 << space
        else:
            self.publics[space] = tile

    def flip(self, space: Space) -> None:
        """Turn a tower over."""
        self.skyscrapers ^= 1 << space
        self.skygardens ^= 1 << space

    def holding(self, what: What) -> Spaces:
        """Return the spaces that hold a kind of thing."""
        match what:
            case "building":
                return self.built
            case "skyscraper":
                return self.skyscrapers
            case "skygarden":
                return self.skygardens
            case "empty":
                return self.empty
        return self.built ^ self.skyscrapers ^ self.skygardens

    def matches(self, effect: Effect, home: Space) -> Spaces:
        """The spaces that an effect counts, or lays tokens on, from a tile on `home`."""
        return self.holding(effect.what) & grid.area(effect.where, home) if effect.what else 0

    def total(self, effect: Effect, home: Space) -> int:
        """All that an effect would gain or lay out now."""
        if effect.what is None:
            return effect.amount
        return self.matches(effect, home).bit_count() // effect.per * effect.amount

    def price(self, purchase: Purchase) -> Price:
        """Return what a purchase costs the city's owner, after any discount."""
        if purchase == "skyscraper":
            cost = self.skyscrapers.bit_count() * self.twist.cost_per_skyscraper
        elif purchase == "upgrade":
            cost = self.skygardens.bit_count() * self.twist.cost_per_skygarden
        else:
            cost = PUBLIC_COST if purchase == "public" else REPAYMENT
        lowered_by = None
        for public in self.publics.values():
            if public.of == purchase:
                cost, lowered_by = max(0, cost - public.effect.amount), public
        if self.twist.no_loans and purchase == "skyscraper" and cost > self.tracks["cash"]:
            return Price(purchase, self.tracks["cash"], capped=True)
        return Price(purchase, cost, lowered_by)

    def funds(self, space: Space, lot: Lot | None = None) -> int:
        """Return the Ecoins that could pay for an action, once those that it claims are in hand."""
        return self.tracks["cash"] + self.tokens.get((space, "cash"), 0) + (lot.cash if lot else 0)

    def affordable(
        self, purchase: Purchase, spaces: tuple[Space, ...], lot: Lot | None = None
    ) -> tuple[Space, ...]:
        """Return those spaces on which an action can be paid for, with loans if there are any."""
        if not self.twist.no_loans:
            return spaces
        cost = self.price(purchase).total
        return tuple(space for space in spaces if cost <= self.funds(space, lot))

    def can_pay(self, purchase: Purchase, space: Space, lot: Lot | None = None) -> bool:
        """Return whether an action on one space can be paid for."""
        return bool(self.affordable(purchase, (space,), lot))

    @property
    def crowded(self) -> Spaces:
        """The spaces on which a neighbouring skygarden forbids another, for good."""
        crowded = 0
        if self.twist.gardens_apart:
            for garden in grid.each(self.skygardens):
                crowded |= grid.area("next", garden)
        return crowded

    def is_crowded(self, space: Space) -> bool:
        """Return whether a space is one of the crowded ones."""
        return bool(self.crowded >> space & 1)

    def repayment(self, loans: int) -> int:
        """Return what it costs to repay so many loans."""
        return loans * self.price("repay").total

    def shortfall(self, purchase: Purchase, pool: Iterable[Lot | None]) -> int:
        """Return how many Ecoins a purchase lacks at its best place. Below 0, some are left over.

        The Ecoins on a space, and on a structure in the pool, are claimed before paying.
        """
        spaces = grid.each(self.skyscrapers if purchase == "upgrade" else self.empty)
        lying = max((self.tokens.get((space, "cash"), 0) for space in spaces), default=0)
        if purchase == "public":
            lying += max((lot.cash for lot in pool if lot), default=0)
        return self.price(purchase).total - self.tracks["cash"] - lying

    @property
    def repayable(self) -> int:
        """The most loans that the player both owes and can afford to repay."""
        return min(self.tracks["loans"], self.tracks["cash"] // self.price("repay").total)
