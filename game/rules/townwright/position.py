"""A game of Townwright, and the course of a turn."""

import random
from collections.abc import Mapping
from typing import Any

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.ruleset import Setup
from game.rules.townwright import deal, legality, moves, rival
from game.rules.townwright.cards import RESOURCES, Face, Front, Hand
from game.rules.townwright.events import (
    Building,
    Built,
    Dealt,
    Drew,
    Flipped,
    Paid,
    Passed,
    Phase,
    TokenTaken,
    Took,
)
from game.rules.townwright.helping_hand import EXTRA_INGENUITY
from game.rules.townwright.lengths import length_of
from game.rules.townwright.market import Market, Offer, Pair
from game.rules.townwright.moves import Choose, Draw, Flip, Pass, Pay, Take
from game.rules.townwright.state import TownwrightState
from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town
from game.rules.townwright.twists import TWISTS

Events = list[Event] | None


class TownwrightPosition(TownwrightState):
    """The state, with the moves that change it."""

    __slots__ = ()

    @classmethod
    def from_setup(cls, setup: Setup) -> "TownwrightPosition":
        """Return the opening position, or raise SetupError."""
        dealt, level = deal.checked(setup), setup.options.get("rival")
        length, twist = length_of(setup.options), TWISTS.among(setup.options)
        towns = [
            twist.first_town((Front.INGENUITY,) * (length.ingenuity + EXTRA_INGENUITY[hand]))
            for hand in setup.hands
        ]
        points = length.fair_starts[setup.edition - 1]
        return cls(
            length=length,
            twist=twist,
            rival_level=level,
            fair_start=points[setup.players] if setup.options.get("fair_start") else (),
            towns=[*towns, Town()] if level else towns,
            market=Market.from_pile([twist.cards[card] for card in dealt.pile], twist.chequered),
            supply=tuple(twist.tokens[token] for token in dealt.tokens),
        )

    def copy(self) -> "TownwrightPosition":
        return TownwrightPosition(
            self.length,
            self.twist,
            self.rival_level,
            self.fair_start,
            self.towns.copy(),
            self.market.copy(),
            self.supply,
            self.phase,
            self.to_move,
            self.round,
            self.flipped,
            self.taken,
            self.tokens_owed,
        )

    def _guess(self, seat: int, rng: random.Random) -> "TownwrightPosition":
        guess = self.copy()
        built = {card for town in self.towns for card in town.city}
        guess.market.reshuffle(self.twist.cards.values(), built.union(self.unpaid.values()), rng)
        return guess

    def tracks(self, seat: int) -> Mapping[str, int]:
        permanent = dict(zip(RESOURCES, self.towns[seat].permanent, strict=True))
        return {**permanent, "points": self.score(seat)}

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(len(self.towns))]

    @property
    def tie_breaks(self) -> tuple[str, ...]:
        return ("hand",)

    def ranks(self) -> list[tuple[int, ...]]:
        return [(self.score(seat), len(town.hand)) for seat, town in enumerate(self.towns)]

    def legal_moves(self) -> list[Move]:
        return [] if self.to_move is None else legality.legal_moves(self)

    def parse(self, text: str) -> Move:
        return moves.parse(text, self.twist.tokens)

    def check(self, move: Move) -> None:
        legality.check(self, move)

    def apply(self, move: Move, events: Events = None) -> None:
        seat = self.to_move
        assert seat is not None
        match move:
            case Flip(cell):
                card = self.market.offers[cell].card
                self.market.offers[cell], self.flipped = Offer(card, True), True
                self._report(events, Flipped, seat=seat, cell=cell, card=card, reveals=True)
                return
            case Draw():
                fronts = tuple(self.market.collect(self.market.pile.pop(0)) for _ in range(2))
                self._report(events, Drew, seat=seat, fronts=fronts, reveals=True)
                self._update(events, seat, self.mover.with_cards(fronts))
            case Take(cells):
                due = self.bill_for(cells).due
                self._take(events, seat, cells)
                if any(due):
                    self.phase = Phase.PAY
                    return
                self._build(events, seat)
            case Pay(cards):
                self._report(events, Paid, seat=seat, cards=cards)
                self._update(events, seat, self.mover.without_cards(cards))
                self._build(events, seat)
            case Choose(token):
                self._award(events, seat, token)
            case Pass():
                self._report(events, Passed, seat=seat)
        if self.tokens_owed:
            self.phase = Phase.TOKEN
        else:
            self._finish_turn(events, seat)

    def _take(self, events: Events, seat: int, cells: Pair) -> None:
        faces: tuple[Face, ...] = ()
        fronts: Hand = ()
        self.taken = ()
        for cell in cells:
            offer = self.market.offers.pop(cell)
            faces += (offer.face,)
            self.taken += ((cell, offer.card if offer.building_up else None),)
            if not offer.building_up:
                fronts += (self.market.collect(offer.card),)
        self._report(events, Took, seat=seat, cells=cells, faces=faces)
        if fronts:
            self._update(events, seat, self.towns[seat].with_cards(fronts))

    def _build(self, events: Events, seat: int) -> None:
        for cell, card in self.taken:
            if card is None:
                continue
            self._report(events, Built, seat=seat, cell=cell, card=card)
            for track, amount in (card.produces, 1), ("points", card.points):
                if events is not None and track and amount:
                    cause = Building(card)
                    self._report(events, Change, seat=seat, track=track, amount=amount, cause=cause)
            self._update(events, seat, self.towns[seat].with_building(card))
            if card.kind == "civic" and self.tokens_owed < len(self.supply):
                self.tokens_owed += 1

    def _award(self, events: Events, seat: int, token: Token) -> None:
        place = self.supply.index(token)
        self.supply = self.supply[:place] + self.supply[place + 1 :]
        self.tokens_owed -= 1
        self._report(events, TokenTaken, seat=seat, token=token, place=place)
        self._update(events, seat, self.towns[seat].with_token(token))

    def _finish_turn(self, events: Events, seat: int) -> None:
        self.market.newest = ()
        self._refill(events)
        self.phase, self.flipped = Phase.DRAFT, False
        if self.rival_level:
            seat = rival.SEAT
            self._take(events, seat, rival.cells(self.round))
            self._build(events, seat)
            while self.tokens_owed:
                self._award(events, seat, self.supply[0])
            self._refill(events)
        if seat + 1 < len(self.towns):
            self.to_move = seat + 1
        elif self.round < self.length.turns:
            self.to_move = 0
            self.round += 1
        else:
            self.to_move, self.phase = None, Phase.OVER

    def _refill(self, events: Events) -> None:
        """Each new card shows the other side from the one that was taken."""
        market = self.market
        for cell, building in self.taken:
            if market.pile:
                offer = market.offers[cell] = Offer(market.pile.pop(0), building is None)
                market.newest += (cell,)
                face, front = offer.face, offer.card.front
                self._report(
                    events, Dealt, seat=None, cell=cell, face=face, front=front, reveals=True
                )
        self.taken = ()

    def _update(self, events: Events, seat: int, town: Town) -> None:
        """Replace a town, and report any change in its tokens' worth or the Rival's bonuses."""
        if events is None or not (town.tokens or self.is_rival(seat)):
            self.towns[seat] = town
            return
        before = self.extras(seat)
        self.towns[seat] = town
        for cause, points in self.extras(seat).items():
            if amount := points - before.get(cause, 0):
                self._report(events, Change, seat=seat, track="points", amount=amount, cause=cause)

    def _report(self, events: Events, kind: type[Event], **fields: Any) -> None:
        if events is not None:
            events.append(kind(phase=self.phase, **fields))
