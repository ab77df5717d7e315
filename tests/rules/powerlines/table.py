"""Lays out positions of Power Lines for tests."""

from itertools import pairwise

from game.rules import registry
from game.rules.powerlines.components import PLANTS
from game.rules.powerlines.events import Phase
from game.rules.powerlines.twists import TWISTS

A, B, C, D = range(4)


def plants(*numbers):
    return tuple(PLANTS[number] for number in numbers)


def line_map(*links):
    """Five regions of seven cities in a row, A0 to E6, with links of 50 unless others are given."""
    names = [f"{region}{index}" for region in "ABCDE" for index in range(7)]
    given = {frozenset(link[:2]) for link in links}
    row = pairwise(names)
    return {
        "name": "Line",
        "cities": {name: {"region": name[0], "x": x, "y": 0} for x, name in enumerate(names)},
        "links": [*links, *([*ends, 50] for ends in row if frozenset(ends) not in given)],
    }


def table(
    players=3, phase=Phase.AUCTION, step=1, market=(), deck=None, links=(), twist=None, **options
):
    """Round 2, with the seats in player order and the first of them to move."""
    regions = list("ABCDE"[: {2: 3, 6: 5}.get(players, players)])
    options |= {"map": line_map(*links), "regions": regions}
    twist = twist and TWISTS.listed[twist].data
    position = registry.start(registry.prepare("powerlines", players, 1, options, twist=twist))
    position.round, position.phase, position.step = 2, phase, step
    position.order = position.waiting = tuple(range(players))
    position.to_move = A
    if market:
        position.market.plants = plants(*market)
    if deck is not None:
        position.market.deck = tuple(deck)
        position.market.reshuffle = tuple(PLANTS) if 0 in deck else ()
    return position


def own(position, seat, numbers=(), stock=(0, 0, 0, 0), cities=0, cash=50):
    """`cities` are names, or a count of the first on the map."""
    company, network = position.companies[seat], position.network
    company.plants, company.stock, company.cash = plants(*numbers), stock, cash
    for city in range(cities) if isinstance(cities, int) else map(network.numbers.get, cities):
        company.cities += (city,)
        company.reach = network.reach(company.reach, city)
        position.houses[city] += (seat,)
    return company


def play(position, *moves):
    return [event for move in moves for event in position.play(move)]


def finish_phase(position):
    """Everyone who is left passes, or is done."""
    move = "pass" if position.phase is Phase.AUCTION else "done"
    return play(position, *[move] * len(position.waiting))


def legal(position):
    return [str(move) for move in position.legal_moves()]


def numbers(some):
    return [plant.number for plant in some]
