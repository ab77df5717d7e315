"""What the Expert's network is shown of a seat in Townwright. No resource is told from another."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.expert.gauges import Glance, Panel, lead
from game.bots.townwright.evaluation import share_in_reach
from game.bots.townwright.token_outlook import hope
from game.rules.townwright import TownwrightPosition, paying, scoring
from game.rules.townwright.cards import RESOURCES, Amounts, Card, Front
from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town

PANEL = Panel()
_gauge = PANEL.gauge

_TABLE = _gauge("turns until its own, by players", 3, kinds=3)
_TURNS = _gauge("turns left, by length", 17, kinds=2)
_RIVAL = _gauge("scripted rival's level, by whether it is that", 3, kinds=2)
_RULES = _gauge("flipping, by pairs allowed", 1, kinds=2)
_LEAD = _gauge("lead", 24, -24, step=4)

_HELD = _gauge("a resource in hand, by its producers", 4, kinds=6)
_WANTED = _gauge("tokens' hope in one more producer, by producers", 12, step=2, kinds=6)
_WILD = _gauge("ingenuity, by whether it scores", 6, kinds=2)
_PRODUCERS = _gauge("producers", 16, step=2)
_LANDMARKS = _gauge("landmarks", 6)
_REACH = _gauge("share of a tier in reach", 32, step=4, kinds=2)
_TOKEN = _gauge("a token's growth, by what it counts", 16, step=2, kinds=6)
_GROWTH = _gauge("all tokens' growth", 48, step=4)
_ON_OFFER = _gauge("a token's worth now, by rank", 16, step=2, kinds=3)
_PROMISED = _gauge("a token's hope, by rank", 32, step=4, kinds=4)

_BUILDING = _gauge("a building's gain, by lack and contest", 16, step=2, kinds=9)
_PRODUCER = _gauge("producers like one in sight, by lack", 4, kinds=3)
_DUE = _gauge("cards due for a building in reach, by kind", 4, kinds=3)
_BEST = _gauge("best takes, by rank and contest", 18, step=2, kinds=6)
_BOTH = _gauge("best pair of buildings, by contest", 24, step=4, kinds=2)
_BEYOND = _gauge("points of a building out of reach, by contest", 10, step=2, kinds=2)
_FRONTS = _gauge("best pair of fronts", 12, step=2)
_NEW_BUILDING = _gauge("fronts beside a new building", 3)
_NEW_FRONT = _gauge("buildings one short beside a new front", 2)
_SHOWING = _gauge("buildings, ingenuity and doubles on show", 12, kinds=3)
_FLIPS = _gauge("cells to flip, by whether one has been", 16, step=4, kinds=2)

_COUNTED = ("set", "resource", "landmark", "ingenuity", "token", "game")
_KINDS = ("producer", "landmark", "civic")
_OUT_OF_REACH = 3


class _Town(NamedTuple):
    readings: tuple[int, ...]
    means: Amounts
    wild: int
    gifts: tuple[int, ...]
    """What tokens add to a producer of each resource, to a landmark and to a civic building."""


def glances(position: TownwrightPosition, viewer: int, seats: Iterable[int]) -> list[Glance]:
    """Return a glance at each of some seats. The newest cards are left out, as guesses."""
    assert position.to_move is not None
    count, twist = position.seats, position.twist
    left = [position.turns_left(seat) for seat in range(count)]
    towns = [_town(town, position.supply, left[n]) for n, town in enumerate(position.towns)]
    market, scores, found = _Market(position), position.scores(), []
    lacks = [market.lacks(town) for town in towns]
    for seat in seats:
        wait = (seat - position.to_move) % count
        readings = [
            *towns[seat].readings,
            *market.readings,
            _TABLE(wait, count - 2),
            _TURNS(left[seat], position.length.turns < 17),
            _RIVAL(position.rival_level or 0, position.is_rival(seat)),
            _RULES(twist.flipping, twist.rows_only),
            _LEAD(lead(scores, seat)),
        ]
        # Those who move first contest a building. For the mover, the next does: one is left.
        rivals = [lacks[seat - back - 1] for back in range(wait)] or [lacks[(seat + 1) % count]]
        market.read(readings, position.towns[seat], towns[seat], lacks[seat], rivals, left[seat])
        found.append(Glance(scores[seat], left[seat], readings))
    return found


class _Market:
    """The cards on show, sorted out once for all the seats."""

    def __init__(self, position: TownwrightPosition) -> None:
        offers, self.neighbours = position.market.offers, position.twist.neighbours
        self.newest = () if position.flipped else position.market.newest
        self.buildings: dict[int, Card] = {}
        self.fronts: dict[int, Front] = {}
        self.new_fronts: list[int] = []
        self.readings: list[int] = []
        for cell, (card, building_up) in offers.items():
            if cell not in self.newest:
                if building_up:
                    self.buildings[cell] = card
                else:
                    self.fronts[cell] = card.front
            elif not building_up:
                self.new_fronts.append(cell)
        self.partners = {cell: self._fronts_beside(cell) for cell in self.buildings}
        for cell in self.newest:
            if cell not in self.new_fronts:
                self.readings.append(_NEW_BUILDING(len(self._fronts_beside(cell))))
        shown = [_SUPPLIES[front] for front in self.fronts.values()]
        self.readings += (
            _SHOWING(len(self.buildings)),
            _SHOWING(shown.count(_INGENUITY), 1),
            _SHOWING(sum([worth == 2 for _, worth in shown]), 2),
            _FLIPS(len(position.market.flippable()), position.flipped),
        )

    def _fronts_beside(self, cell: int) -> list[tuple[int, int]]:
        fronts = self.fronts
        found = [_SUPPLIES[fronts[other]] for other in self.neighbours[cell] if other in fronts]
        return found + [_UNKNOWN for other in self.new_fronts if other in self.neighbours[cell]]

    def lacks(self, town: _Town) -> dict[int, int]:
        """By cell, how many resources a town is short of, with the best front beside it."""
        found = {}
        for cell, card in self.buildings.items():
            total, short = _short(card, town.means)
            lack = max(total - town.wild, 0) + 1
            for resource, worth in self.partners[cell]:
                lack = min(lack, total - town.wild - min(worth, short[resource]))
            found[cell] = min(max(lack, 0), _OUT_OF_REACH)
        return found

    def read(
        self,
        readings: list[int],
        town: Town,
        own: _Town,
        lacks: dict[int, int],
        rivals: list[dict[int, int]],
        left: int,
    ) -> None:
        """Add what the market holds for one seat."""
        takes, unaided, both = [(0, 0), (0, 0)], dict[int, tuple[int, int]](), (0, 0)
        for cell, card in self.buildings.items():
            lack, contest = lacks[cell], min(2, sum([not each[cell] for each in rivals]))
            if lack == _OUT_OF_REACH:
                readings.append(_BEYOND(card.points, contest > 0))
                continue
            kind = _KINDS.index(card.kind)
            made = RESOURCES.index(card.produces) if card.produces else len(RESOURCES) + kind - 1
            gain = card.points + own.gifts[made]
            readings.append(_BUILDING(gain, 3 * lack + contest))
            if card.produces:
                readings.append(_PRODUCER(town.permanent[made], lack))
                gain += 2 * left // 5
            if not lack:
                due = _short(card, town.permanent)[0]
                readings.append(_DUE(due, kind))
                takes.append((max(1, gain - due // 2), contest))
            if _short(card, own.means)[0] <= own.wild:
                for other in self.neighbours[cell]:
                    if other in unaided and _gap(card, self.buildings[other], own) <= 0:
                        more, also = unaided[other]
                        both = max(both, (gain + more, contest + also > 0))
                unaided[cell] = gain, contest
        takes.sort(reverse=True)
        readings += (_BEST(*takes[0]), _BEST(takes[1][0], 3 + takes[1][1]), _BOTH(*both))
        readings.append(_FRONTS(self._best_fronts(own)))
        for cell in self.new_fronts:
            near = sum([lacks.get(other) == 1 for other in self.neighbours[cell]])
            readings.append(_NEW_FRONT(near))

    def _best_fronts(self, town: _Town) -> int:
        """Roughly what the best pair of resource cards is worth. Scarce ones count for more."""
        worths = {}
        for cell, front in self.fronts.items():
            resource, worth = _SUPPLIES[front]
            scarce = front is not Front.INGENUITY and town.means[resource] < 2
            worths[cell] = 5 if front is Front.INGENUITY else worth * (2 + scarce)
        best = 0
        for cell, worth in worths.items():
            for other in self.neighbours[cell]:
                best = max(best, worth + worths.get(other, -worth))
        return best


_INGENUITY, _UNKNOWN = (len(RESOURCES), 1), (len(RESOURCES), 0)
_SUPPLIES = {
    front: _INGENUITY
    if front is Front.INGENUITY
    else (RESOURCES.index(front.resource), front.worth)
    for front in Front
}
"""For each front, the place of what it pays in a `_short`, and how much."""


@lru_cache(maxsize=1 << 16)
def _short(card: Card, means: Amounts) -> tuple[int, Amounts]:
    """How many resources a building needs beyond some means: in all, and of each, and of any."""
    short = [max(0, cost - had) for cost, had in zip(card.cost, means, strict=True)]
    return sum(short), (*short, sum(short))


def _gap(card: Card, other: Card, town: _Town) -> int:
    costs = zip(card.cost, other.cost, town.means, strict=True)
    return sum([max(0, one + two - had) for one, two, had in costs]) - town.wild


@lru_cache(maxsize=1 << 12)
def _town(town: Town, supply: tuple[Token, ...], left: int) -> _Town:
    landmarks = tuple([card for card in town.city if card.kind == "landmark"])
    # Most turns change nothing that a token counts.
    counted = Town((Front.INGENUITY,) * town.ingenuity, landmarks, town.tokens, town.permanent)
    tokens = _tokens(counted, supply, left)
    held = paying.amounts(town.hand)
    means = tuple(map(int.__add__, town.permanent, held))
    wild, plenty = town.ingenuity, tuple(sorted(means))
    readings = (
        *tokens[0],
        *[_HELD(n, min(made, 5)) for n, made in zip(held, town.permanent, strict=True)],
        *[_REACH(round(32 * share_in_reach(plenty, wild, tier)), tier - 2) for tier in (2, 3)],
        _WILD(wild, any(token.per == "ingenuity" for token in town.tokens)),
        _PRODUCERS(sum(town.permanent)),
        _LANDMARKS(len(landmarks)),
    )
    return _Town(readings, means, wild, tokens[1])


@lru_cache(maxsize=1 << 12)
def _tokens(
    town: Town, supply: tuple[Token, ...], left: int
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The readings of a town's tokens and of those on offer, and its `gifts`."""
    growth = [hope(token, town, left) - scoring.worth(token, town) for token in town.tokens]
    readings = [_GROWTH(round(2 * sum(growth)))]
    for token, more in zip(town.tokens, growth, strict=True):
        readings.append(_TOKEN(round(2 * more), _COUNTED.index(token.per)))
    gifts, later = [], max(0, left - 2)
    for resource, made in enumerate(town.permanent):
        richer = (*town.permanent[:resource], made + 1, *town.permanent[resource + 1 :])
        grown = replace(town, permanent=richer)
        gift = sum([hope(token, grown, later) - hope(token, town, later) for token in town.tokens])
        readings.append(_WANTED(round(2 * gift), min(made, 5)))
        gifts.append(round(gift))
    now = sorted([0, 0, 0, *[scoring.worth(token, town) for token in supply]], reverse=True)
    hoped = sorted([0, 0, 0, 0, *[hope(token, town, left // 2) for token in supply]], reverse=True)
    readings += [_ON_OFFER(now[rank], rank) for rank in range(3)]
    readings += [_PROMISED(round(2 * hoped[rank]), rank) for rank in range(4)]
    per = {token.per: token.points for token in town.tokens}
    civic = round(hoped[0]) + per.get("token", 0) if supply else 0
    return tuple(readings), (*gifts, per.get("landmark", 0), civic)
