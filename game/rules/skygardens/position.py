"""A game of Skygardens, and the course of a turn and of a round."""

import random
from collections.abc import Mapping

from game.rules.events import Event
from game.rules.position import Move, redeal
from game.rules.ruleset import Setup
from game.rules.skygardens import deal, grid, legality, moves, scoring
from game.rules.skygardens.city import City
from game.rules.skygardens.components import (
    ALLOWANCES,
    BOXES,
    POOL_CASH,
    POOL_CASH_LIMIT,
    POOL_SIZE,
    SHORT_BUILDINGS,
    SHORT_POOL_CASH,
    SIZES,
    STARTING_CASH,
    Public,
    Tower,
)
from game.rules.skygardens.events import (
    Activated,
    Blocked,
    Built,
    Claim,
    Dealt,
    HelpingHand,
    Kites,
    Lot,
    Phase,
    PlayEnded,
    Repaid,
    RoundEnded,
    RoundOpened,
    Stranded,
    Upgraded,
)
from game.rules.skygardens.grid import Line, Space
from game.rules.skygardens.ledger import Ledger
from game.rules.skygardens.moves import Activate, Build, Done, Repay, Upgrade, Use
from game.rules.skygardens.state import SkygardensState
from game.rules.skygardens.twists import TWISTS

_HELPING_HAND = HelpingHand()
_FROM_THE_POOL = Claim(None)


class SkygardensPosition(SkygardensState):
    """The state, with the moves that change it."""

    __slots__ = ()

    @classmethod
    def from_setup(cls, setup: Setup) -> "SkygardensPosition":
        """Return the opening position, or raise SetupError."""
        dealt, twist = deal.checked(setup), TWISTS.among(setup.options)
        box, stack = BOXES[setup.edition], twist.stack(SIZES[setup.players].stack)
        publics = [name for name in dealt.publics if not twist.blanks(box.publics[name])]
        on_each = SHORT_POOL_CASH if setup.short else 0
        position = cls(
            fixed_first_player=setup.options["fixed_first_player"],
            cities=[
                City({"cash": STARTING_CASH, "points": 0, "loans": 0}) for _ in range(setup.players)
            ],
            stacks={box.towers[name]: stack for name in dealt.towers},
            pool=[
                Lot(box.publics[name], on_each, twist.public_points) for name in publics[:POOL_SIZE]
            ],
            deck=tuple(publics[POOL_SIZE:]),
            short=setup.short,
            edition=setup.edition,
        )
        for seat, city in enumerate(position.cities):
            city.tracks["points"] = position.head_start(seat)
            city.allowance, city.twist = ALLOWANCES[setup.hands[seat]], twist
            if setup.short:
                city.limit = SHORT_BUILDINGS
        return position

    def copy(self) -> "SkygardensPosition":
        return SkygardensPosition(
            self.fixed_first_player,
            [city.copy() for city in self.cities],
            self.stacks.copy(),
            self.pool.copy(),
            self.deck,
            self.blocked.copy(),
            self.phase,
            self.to_move,
            self.round,
            self.first_player,
            self.space,
            self.line,
            self.unused,
            self.short,
            self.edition,
        )

    def _guess(self, seat: int, rng: random.Random) -> "SkygardensPosition":
        guess = self.copy()
        guess.deck = tuple(redeal(self.deck, rng))
        return guess

    def tracks(self, seat: int) -> Mapping[str, int]:
        return self.cities[seat].tracks

    def scores(self) -> list[int]:
        if self.to_move is None:
            return [city.tracks["points"] for city in self.cities]
        return [scoring.score(city) for city in self.cities]

    @property
    def tie_breaks(self) -> tuple[str, ...]:
        return "cash", "spaces"

    def ranks(self) -> list[tuple[int, ...]]:
        return [
            (score, city.tracks["cash"], -city.empty.bit_count())
            for score, city in zip(self.scores(), self.cities, strict=True)
        ]

    def legal_moves(self) -> list[Move]:
        if self.to_move is None:
            return []
        return legality.legal_moves(self, self.cities[self.to_move])

    def parse(self, text: str) -> Move:
        return moves.parse(text, self.edition)

    def check(self, move: Move) -> None:
        assert self.to_move is not None
        legality.check(self, self.cities[self.to_move], move)

    def apply(self, move: Move, events: list[Event] | None = None) -> None:
        seat = self.to_move
        assert seat is not None
        ledger = Ledger(seat, self.cities[seat], events, self.phase)
        # Patterns that bind a move's fields would take several times as long.
        match move:
            case Use():
                self._use(ledger, move.space)
            case Build():
                if isinstance(move.tile, Tower):
                    self._build_skyscraper(ledger, move.tile, move.space)
                else:
                    self._build_public(ledger, move.tile, move.space)
            case Activate():
                self._activate(ledger, self.line_towards(move.direction))
            case Done():
                self._block_line(ledger)
            case Upgrade():
                self._upgrade(ledger, move.space)
            case Repay():
                self._repay(ledger, move.loans)

    def _build_skyscraper(self, ledger: Ledger, tower: Tower, space: Space) -> None:
        self.stacks[tower] -= 1
        ledger.report(Built, tile=tower, space=space, slot=list(self.stacks).index(tower))
        # Priced first, so that a price capped by its buyer's Ecoins is the same on every space.
        price = ledger.city.price("skyscraper")
        ledger.claim(space)
        ledger.pay(price)
        ledger.city.place(tower, space)
        ledger.set_off("build", space)
        self._finish_action(ledger, space)

    def _build_public(self, ledger: Ledger, public: Public, space: Space) -> None:
        slot = self.slot_of(public)
        assert slot is not None
        lot = self.pool[slot]
        assert lot is not None
        ledger.report(Built, tile=public, space=space, slot=slot)
        ledger.change("cash", lot.cash, _FROM_THE_POOL)
        ledger.change("points", lot.points, _FROM_THE_POOL)
        ledger.claim(space)
        ledger.pay(ledger.city.price("public"))
        ledger.city.place(public, space)
        # No effect looks at the pool, so refilling it last lets a preview show them all.
        ledger.set_off("build", space)
        self.pool[slot] = None
        if self.deck:
            drawn, self.deck = self.box.publics[self.deck[0]], self.deck[1:]
            self.pool[slot] = self.newly_on_sale(drawn)
            ledger.announce(Dealt, seat=None, public=drawn, slot=slot, reveals=True)
        self._finish_action(ledger, space)

    def _upgrade(self, ledger: Ledger, space: Space) -> None:
        tower = ledger.city.towers[space]
        ledger.report(Upgraded, tile=tower, space=space)
        ledger.claim(space)
        ledger.pay(ledger.city.price("upgrade"))
        ledger.city.flip(space)
        ledger.resolve(tower, space, tower.skygarden)
        ledger.set_off("upgrade", space)
        self._finish_action(ledger, space)

    def _activate(self, ledger: Ledger, line: Line) -> None:
        self.phase, self.line = Phase.USE, line
        self.unused = ledger.city.skyscrapers & line.spaces
        ledger.report(Activated, line=line)
        ledger.set_off_line(line)
        if kites := ledger.city.twist.kites:
            flown = self.unused.bit_count()
            ledger.change("points", kites * flown, Kites(line, flown))

    def _use(self, ledger: Ledger, space: Space) -> None:
        self.unused ^= 1 << space
        tower = ledger.city.towers[space]
        ledger.resolve(tower, space, tower.skyscraper)

    def _block_line(self, ledger: Ledger) -> None:
        assert self.line is not None
        # It comes last, so that it never lifts its owner over the Shelter's limit.
        ledger.change("cash", ledger.city.allowance, _HELPING_HAND)
        self.blocked[self.line] = ledger.seat
        ledger.report(Blocked, line=self.line)
        self._finish_turn(ledger)

    def _repay(self, ledger: Ledger, loans: int) -> None:
        price = ledger.city.price("repay")
        ledger.report(Repaid, loans=loans)
        ledger.change("cash", -ledger.city.repayment(loans), price)
        ledger.change("loans", -loans, price)
        self._call_in_loans(ledger, ledger.seat + 1)

    def _finish_action(self, ledger: Ledger, space: Space) -> None:
        self.space = space
        if self.has_open_line(space):
            self.phase = Phase.LINE
        else:
            ledger.report(Stranded)
            self._finish_turn(ledger)

    def _finish_turn(self, ledger: Ledger) -> None:
        self.phase, self.line, self.unused = Phase.ACTION, None, 0
        following = (ledger.seat + 1) % len(self.cities)
        if not ledger.city.room:
            if following == self.first_player:
                self._end_round(ledger)
            self._end_play(ledger, filled_by=ledger.seat)
        elif len(self.blocked) < len(grid.LINES):
            self.to_move = following
        else:
            self._end_round(ledger)
            if self.round == self.rounds:
                self._end_play(ledger, filled_by=None)
            else:
                self._open_round(ledger)

    def _end_round(self, ledger: Ledger) -> None:
        ledger.phase = Phase.ROUND_END
        ledger.announce(RoundEnded, seat=None, round=self.round)
        for seat, city in enumerate(self.cities):
            Ledger(seat, city, ledger.events, Phase.ROUND_END).set_off("round")

    def _open_round(self, ledger: Ledger) -> None:
        self.round += 1
        self.blocked = {}
        self.pool = [lot and _sweetened(lot) for lot in self.pool]
        self.to_move = self.first_player = self.next_opener
        ledger.announce(RoundOpened, seat=self.first_player, round=self.round)

    def _end_play(self, ledger: Ledger, filled_by: int | None) -> None:
        self.phase = ledger.phase = Phase.REPAY
        ledger.announce(PlayEnded, seat=filled_by)
        self._call_in_loans(ledger, 0)

    def _call_in_loans(self, ledger: Ledger, start: int) -> None:
        """Turn to the next seat that has loans or, if there is none, score the game."""
        seats = range(start, len(self.cities))
        self.to_move = next((seat for seat in seats if self.cities[seat].tracks["loans"]), None)
        if self.to_move is None:
            self.phase = Phase.OVER
            for seat, city in enumerate(self.cities):
                scoring.settle(Ledger(seat, city, ledger.events, Phase.OVER))


def _sweetened(lot: Lot) -> Lot:
    if lot.cash < POOL_CASH_LIMIT:
        return Lot(lot.public, lot.cash + POOL_CASH, lot.points)
    return Lot(lot.public, lot.cash, lot.points + 1)
