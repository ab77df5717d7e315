"""Changes one city, and reports each change with its cause."""

from dataclasses import dataclass
from typing import Any

from game.rules.events import Cause, Change, Event
from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import LOAN, TOKENS, Effect, Tile, Track
from game.rules.skygardens.events import Borrowing, Claim, Laid, Phase, Price, TileEffect
from game.rules.skygardens.grid import Line, Space


@dataclass(slots=True)
class Ledger:
    seat: int
    city: City
    events: list[Event] | None
    phase: Phase

    def report(self, kind: type[Event], **details: Any) -> None:
        """Add an event of this seat, if events are being kept."""
        if self.events is not None:
            self.events.append(kind(seat=self.seat, phase=self.phase, **details))

    def announce(self, kind: type[Event], seat: int | None, **details: Any) -> None:
        """Add an event of any seat or, for None, of the whole table."""
        if self.events is not None:
            self.events.append(kind(seat=seat, phase=self.phase, **details))

    def change(self, track: Track, amount: int, cause: Cause) -> None:
        """Move one of the player's numbers."""
        if amount:
            self.city.tracks[track] += amount
            if self.events is not None:
                self.events.append(
                    Change(
                        seat=self.seat, phase=self.phase, track=track, amount=amount, cause=cause
                    )
                )

    def claim(self, space: Space) -> None:
        """Collect the tokens that lie on a space."""
        for track in TOKENS:
            if amount := self.city.tokens.pop((space, track), 0):
                self.change(track, amount, Claim(space))

    def pay(self, price: Price) -> None:
        """Pay for an action, with the fewest loans that cover it."""
        if (short := price.total - self.city.tracks["cash"]) > 0:
            borrowing = Borrowing(-(-short // LOAN))
            self.change("loans", borrowing.loans, borrowing)
            self.change("cash", borrowing.loans * LOAN, borrowing)
        self.change("cash", -price.total, price)

    def resolve(self, tile: Tile, home: Space, effect: Effect) -> None:
        """Pay for an effect of the tile on `home`, and apply it."""
        city = self.city
        matches = city.matches(effect, home)
        cause = TileEffect(tile, home, effect, matches)
        self.change("cash", -effect.pay, cause)
        track, amount = effect.track, effect.amount
        if effect.verb == "gain":
            self.change(track, city.total(effect, home), cause)
        elif matches:
            for space in grid.each(matches):
                city.tokens[space, track] = city.tokens.get((space, track), 0) + amount
            self.report(Laid, tile=tile, home=home, spaces=matches, track=track, amount=amount)

    def set_off(self, when: str, at: Space | None = None) -> None:
        """Resolve the public structures of a moment, if they can see the space where it is."""
        for home, public in self.city.publics.items():
            if public.when == when and (at is None or grid.area(public.within, home) >> at & 1):
                self.resolve(public, home, public.effect)

    def set_off_line(self, line: Line) -> None:
        """Resolve the public structures that wait for a line and can see the whole of this one."""
        for home, public in self.city.publics.items():
            if public.when == "line" and line.spaces & ~grid.area(public.within, home) == 1 << home:
                self.resolve(public, home, public.effect)
