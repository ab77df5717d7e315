"""Moves the players' numbers: limits, red lines, debt, income and growth."""

from dataclasses import dataclass
from typing import Any

from game.rules.boroughs import red_lines
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import HIGHEST, LOWEST, Effect
from game.rules.boroughs.events import Phase, RedLine, TileEffect, Upkeep
from game.rules.boroughs.hexes import Cell
from game.rules.events import Cause, Change, Event


@dataclass(slots=True)
class Ledger:
    """Keeps the books for one move. No number changes except through it."""

    boroughs: list[Borough]
    events: list[Event] | None
    line_cost: int
    phase: Phase

    def report(self, kind: type[Event], **details: Any) -> None:
        """Add an event, if events are being kept."""
        if self.events is not None:
            self.events.append(kind(phase=self.phase, **details))

    def add(self, seat: int, track: str, amount: int, cause: Cause, lost: int = 0) -> None:
        """Change a number with no further consequence."""
        self.boroughs[seat].tracks[track] += amount
        if self.events is not None and (amount or lost):
            # Most events are these, so they are spared the detour through `report`.
            self.events.append(
                Change(
                    phase=self.phase, seat=seat, track=track, amount=amount, cause=cause, lost=lost
                )
            )

    def change(self, seat: int, track: str, amount: int, cause: Cause) -> None:
        """Change a number in play: within its limits, and over any red lines."""
        before = self.boroughs[seat].tracks[track]
        after = before + amount
        if track in ("inc", "rep"):
            kept = min(max(after, LOWEST), HIGHEST) - before
            self.add(seat, track, kept, cause, lost=amount - kept)
            return
        self.add(seat, track, amount, cause)
        if track == "pop":
            passed, reached = red_lines.crossed(before), red_lines.crossed(after)
            if passed != reached:
                self._cross_lines(seat, passed, reached)

    def fire(self, seat: int, cell: Cell, effect: Effect, matches: int, doubled: bool) -> None:
        """Apply one effect, for all its matches, as one change."""
        if matches:
            cause = TileEffect(self.boroughs[seat].tiles[cell], cell, effect, matches, doubled)
            self.change(seat, effect.track, effect.amount * matches * (2 if doubled else 1), cause)

    def upkeep(self, seat: int) -> None:
        """Collect income, then grow. Money and people cover for each other, as far as they go."""
        tracks, grant = self.boroughs[seat].tracks, self.boroughs[seat].grant
        self.phase = Phase.INCOME
        if grant.cash:
            self.add(seat, "cash", grant.cash, Upkeep.HELPING_HAND)
        if owed := self._draw_down(seat, "cash", tracks["inc"], Upkeep.INCOME):
            self._draw_down(seat, "pop", -owed, Upkeep.UNPAID_DEBT)
        self.phase = Phase.GROWTH
        if owed := self._draw_down(seat, "pop", tracks["rep"], Upkeep.GROWTH):
            self._draw_down(seat, "cash", -owed, Upkeep.EMPTY_BOROUGH)
        # Last, so that a red line which it crosses does not lessen this turn's growth.
        if grant.people:
            self.change(seat, "pop", grant.people, Upkeep.HELPING_HAND)

    def _draw_down(self, seat: int, track: str, amount: int, cause: Cause) -> int:
        """Change a number but not below 0, and return what it could not cover."""
        covered = max(amount, -self.boroughs[seat].tracks[track])
        if covered:
            self.change(seat, track, covered, cause)
        return covered - amount

    def _cross_lines(self, seat: int, before: int, after: int) -> None:
        borough = self.boroughs[seat]
        upward = after > before
        amount = -self.line_cost if upward else self.line_cost
        for index in range(before, after) if upward else reversed(range(after, before)):
            cause = RedLine(red_lines.line(index), upward)
            self.change(seat, "inc", amount, cause)
            self.change(seat, "rep", amount, cause)
            if upward:
                for cell, tile in borough.tiles.items():
                    for effect in tile.effects:
                        if effect.trigger == "line":
                            self.fire(seat, cell, effect, 1, doubled=cell in borough.marked)
