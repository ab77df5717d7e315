"""The rules of Hamlets."""

from dataclasses import dataclass, replace
from typing import Annotated

import msgspec

from game.rules.events import Cause, Change, Event
from game.rules.position import IllegalMove, Move, Position, UnreadableMove
from game.rules.ruleset import SHORT, Edition, Option, RuleSet, SetupError
from game.rules.twists import Twist, Twists
from game.words.message import Message

ROUNDS, PLOTS = 14, range(3)
HOUSES = sorted([*range(1, 10)] * 7)


class HamletsTwist(Twist, frozen=True):
    lodgers: Annotated[int, msgspec.Meta(ge=0, le=9)] = 0

    def describe(self):
        return [Message("Every house holds {count} more.", count=self.lodgers)] * bool(self.lodgers)


TWISTS = Twists.of(__name__, HamletsTwist)


@dataclass(frozen=True)
class Take(Move):
    plot: int

    def __str__(self):
        return f"take {self.plot}"


class Took(Event, frozen=True, kw_only=True):
    plot: int
    house: int


class Dealt(Event, frozen=True, kw_only=True):
    plot: int
    house: int


@dataclass(frozen=True)
class Residents(Cause):
    house: int


@dataclass
class HamletsPosition(Position):
    offers: list[int]
    deck: list[int]
    streets: list[tuple[int, ...]]
    barred: list[int | None]
    hands: list[int]
    rounds: int
    to_move: int | None = 0
    round: int = 1
    phase: str = "take"
    tie_breaks = ()

    def legal_moves(self):
        if self.to_move is None:
            return []
        return [Take(plot) for plot in PLOTS if plot != self.barred[self.to_move]]

    def parse(self, text):
        for move in map(Take, PLOTS):
            if str(move) == text:
                return move
        raise UnreadableMove(text)

    def check(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(Message("You took from that plot last time."))

    def apply(self, move, events=None):
        seat, plot, house = self.to_move, move.plot, self.offers[move.plot]
        self.streets[seat] += (house,)
        self.barred[seat], self.offers[plot] = plot, self.deck.pop(0)
        if events is not None:
            people = house + self.hands[seat]
            events += [
                Took(seat=seat, phase="take", plot=plot, house=house),
                Change(
                    seat=seat, phase="take", track="pop", amount=people, cause=Residents(people)
                ),
                Dealt(seat=None, phase="take", plot=plot, house=self.offers[plot], reveals=True),
            ]
        self.to_move = (seat + 1) % len(self.streets)
        if self.to_move == 0 and self.round == self.rounds:
            self.to_move = None
        elif self.to_move == 0:
            self.round += 1

    def copy(self):
        return replace(
            self,
            **{
                name: getattr(self, name).copy() for name in ("offers", "deck", "streets", "barred")
            },
        )

    def _guess(self, seat, rng):
        return replace(self.copy(), deck=rng.sample(sorted(self.deck), len(self.deck)))

    def tracks(self, seat):
        return {"pop": sum(house + self.hands[seat] for house in self.streets[seat])}

    def scores(self):
        return [self.tracks(seat)["pop"] for seat in range(len(self.streets))]

    def ranks(self):
        return [(score,) for score in self.scores()]


def shuffle(players, options, rng):
    return {"houses": rng.sample(HOUSES, len(HOUSES))}


def start(setup):
    houses = setup.deal.get("houses", [])
    if sorted(houses) != HOUSES:
        raise SetupError(Message("The deal must have every house once."))
    streets, barred = [()] * setup.players, [None] * setup.players
    rounds = ROUNDS // 2 if setup.short else ROUNDS
    extra = [hand + TWISTS.among(setup.options).lodgers for hand in setup.hands]
    return HamletsPosition(houses[:3], houses[3:], streets, barred, extra, rounds)


def describe_hand(hand, players, options):
    return Message("Every house holds {count} more.", count=hand)


PLAYERS = range(2, 5)
RULE_SET = RuleSet(
    Message("Hamlets"),
    PLAYERS,
    (Option(SHORT, (False, True), PLAYERS),),
    (Edition(shuffle, start),),
    describe_hand,
    code_number=15,
    twists=TWISTS,
)
