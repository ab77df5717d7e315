"""A game of Boroughs, and the course of a turn."""

import random
from collections.abc import Mapping

from game.rules.boroughs import deal, effects, legality, moves, rival, scoring
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import BASICS, GOALS, LAKE, LAST_ROUND, Goal, Tile
from game.rules.boroughs.events import (
    Dealt,
    Discarded,
    GoalChosen,
    GoalKept,
    Invested,
    LastRoundDrawn,
    Phase,
    Placed,
    Slid,
)
from game.rules.boroughs.ledger import Ledger
from game.rules.boroughs.market import Market
from game.rules.boroughs.moves import Basic, Buy, Discard, Invest, Keep, Lake
from game.rules.boroughs.state import BoroughsState
from game.rules.boroughs.variant import Variant, grant
from game.rules.events import Event
from game.rules.position import Move, redeal
from game.rules.ruleset import Setup


class BoroughsPosition(BoroughsState):
    """The state, with the moves that change it."""

    __slots__ = ()

    @classmethod
    def from_setup(cls, setup: Setup) -> "BoroughsPosition":
        """Return the opening position, or raise SetupError."""
        dealt = deal.checked(setup)
        solo = setup.options.get("solo")
        variant = Variant.of(setup.players, setup.options)
        boroughs = [
            Borough(tiles=variant.twist.first_tiles(), markers=variant.twist.markers)
            for _ in range(2 if solo == "rival" else setup.players)
        ]
        for borough, offer in zip(boroughs, dealt.offers, strict=False):
            borough.offer = tuple(GOALS[goal] for goal in offer)
        for borough, hand in zip(boroughs, setup.hands, strict=False):
            borough.grant = grant(hand, setup.short)
        position = cls(
            players=setup.players,
            solo=solo,
            variant=variant,
            goals=tuple(GOALS[goal] for goal in dealt.goals),
            boroughs=boroughs,
            market=Market.from_deal(dealt, variant),
            supply={tile: tile.copies if tile.id in variant.tiles else 0 for tile in BASICS},
            phase=Phase.GOALS if dealt.offers else Phase.BUILD,
        )
        ledger = position._ledger(None)
        for plot in variant.twist.head_start:
            for seat in range(len(boroughs)):
                effects.place(ledger, seat, variant.tiles[plot.tile], plot.at)
        position._refill(ledger)
        return position

    def copy(self) -> "BoroughsPosition":
        return BoroughsPosition(
            self.players,
            self.solo,
            self.variant,
            self.goals,
            [borough.copy() for borough in self.boroughs],
            self.market.copy(),
            self.supply.copy(),
            self.phase,
            self.to_move,
            self.round,
            self.final_round,
        )

    def _guess(self, seat: int, rng: random.Random) -> "BoroughsPosition":
        guess = self.copy()
        guess.market.reshuffle(self.variant.window, rng)
        rivals = [each for other, each in enumerate(guess.boroughs) if other != seat and each.offer]
        shown = self.to_move is None or self.variant.goals == "open"
        revealed = [each.secret for each in rivals if each.secret and shown]
        known = {*self.goals, *self.boroughs[seat].offer, *revealed}
        goals = self.variant.twist.goals()
        unseen = redeal((name for name, goal in goals.items() if goal not in known), rng)
        for borough in rivals:
            kept = borough.secret if borough.secret in revealed else None
            borough.offer = (kept or GOALS[unseen.pop()], GOALS[unseen.pop()])
            borough.secret = borough.secret and borough.offer[0]
        return guess

    def tracks(self, seat: int) -> Mapping[str, int]:
        return self.boroughs[seat].tracks

    def scores(self) -> list[int]:
        if self.to_move is None:
            return [borough.tracks["pop"] for borough in self.boroughs]
        return scoring.provisional(self.goals, self.open_goals, self.boroughs)

    @property
    def tie_breaks(self) -> tuple[str, ...]:
        return "rep", "inc", "cash"

    def ranks(self) -> list[tuple[int, ...]]:
        return [
            (score, *(borough.tracks[track] for track in self.tie_breaks))
            for score, borough in zip(self.scores(), self.boroughs, strict=True)
        ]

    def legal_moves(self) -> list[Move]:
        if self.to_move is None:
            return []
        return legality.legal_moves(self, self.boroughs[self.to_move])

    def parse(self, text: str) -> Move:
        return moves.parse(text)

    def check(self, move: Move) -> None:
        assert self.to_move is not None
        legality.check(self, self.boroughs[self.to_move], move)

    def apply(self, move: Move, events: list[Event] | None = None) -> None:
        seat = self.to_move
        assert seat is not None
        ledger = self._ledger(events)
        if isinstance(move, Keep):
            self._keep(ledger, seat, move.goal)
            return
        self._act(ledger, seat, move)
        if isinstance(move, (Basic, Invest)):
            self.phase = Phase.DISCARD
        elif self.phase is Phase.MARKET:
            self._refill(ledger)
            self._next_turn(ledger, seat)
        else:
            self._finish_turn(ledger, seat)

    def _ledger(self, events: list[Event] | None) -> Ledger:
        return Ledger(self.boroughs, events, self.line_cost, self.phase)

    def _keep(self, ledger: Ledger, seat: int, goal: Goal) -> None:
        self.boroughs[seat].secret = goal
        if private := self.variant.goals == "secret":
            ledger.report(GoalChosen, seat=seat)
        ledger.report(GoalKept, seat=seat, goal=goal, private=private)
        self.to_move = (seat + 1) % self.players
        if self.to_move == 0:
            self.phase = Phase.BUILD

    def _act(self, ledger: Ledger, seat: int, move: Move) -> None:
        """Take the piece, pay for it in full, and only then let it act."""
        borough = self.boroughs[seat]
        price = legality.price(self, borough, move)
        if isinstance(move, (Buy, Lake, Basic)):
            tile, slot, taken = self._take(move)
            ledger.report(Placed, seat=seat, tile=tile, cell=move.cell, slot=slot, taken=taken)
            ledger.change(seat, "cash", -price.total, price)
            effects.place(ledger, seat, tile, move.cell)
        elif isinstance(move, Invest):
            ledger.report(Invested, seat=seat, tile=borough.tiles[move.cell], cell=move.cell)
            ledger.change(seat, "cash", -price.total, price)
            effects.invest(ledger, seat, move.cell)
        elif isinstance(move, Discard):
            ledger.report(Discarded, seat=seat, tile=self.market.discard(move.slot), slot=move.slot)
            ledger.change(seat, "cash", -price.total, price)

    def _take(self, move: Buy | Lake | Basic) -> tuple[Tile, int | None, Tile]:
        """Return the tile to lay, the slot that it leaves, and the tile as it lay there."""
        if isinstance(move, Lake):
            return self.variant.tiles[LAKE.id], move.slot, self.market.discard(move.slot)
        if isinstance(move, Buy):
            tile = self.market.slots.pop(move.slot)
            return tile, move.slot, tile
        self.supply[move.tile] -= 1
        tile = self.variant.tiles[move.tile.id]
        return tile, None, tile

    def _finish_turn(self, ledger: Ledger, seat: int) -> None:
        ledger.upkeep(seat)
        if self.solo == "rival":
            rival.take_turn(ledger, self.market)
        self._refill(ledger)
        if self.solo == "planner" and self.final_round is None:
            self.phase = Phase.MARKET
        else:
            self._next_turn(ledger, seat)

    def _refill(self, ledger: Ledger) -> None:
        ledger.phase = phase = Phase.MARKET
        # Every turn has a slide and a deal, so these two are spared the detour through `report`.
        market, events = self.market, ledger.events
        slid = market.slide()
        if slid and events is not None:
            events.append(Slid(seat=None, phase=phase, moves=slid))
        for slot in reversed(self.slots_in_use):
            if slot in market.slots or not market.pile:
                continue
            drawn = market.draw()
            if drawn == LAST_ROUND:
                self.final_round = self.round if self.solo else self.round + 1
                ledger.report(LastRoundDrawn, seat=None, final_round=self.final_round, reveals=True)
                if self.solo:
                    return
                drawn = market.draw()
            market.slots[slot] = tile = self.variant.tiles[drawn]
            if events is not None:
                events.append(Dealt(seat=None, phase=phase, tile=tile, slot=slot, reveals=True))

    def _next_turn(self, ledger: Ledger, seat: int) -> None:
        self.phase = Phase.BUILD
        if seat + 1 < self.players:
            self.to_move = seat + 1
        elif not self.is_last_round:
            self.to_move = 0
            self.round += 1
        else:
            self.to_move, self.phase = None, Phase.OVER
            scoring.settle(ledger, self.goals, secret=self.variant.goals == "secret")
