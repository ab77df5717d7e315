"""What is cached or worked out the quick way gives the plain answer."""

import random
from itertools import product

from game import rules
from game.rules.powerlines import fuel, map_file
from game.rules.powerlines.components import PLANTS, Fuel


def stores(plants, stock):
    room = {
        kind: sum(plant.storage for plant in plants if plant.kind == kind)
        for kind in ("coal", "oil", "hybrid", "garbage", "uranium")
    }
    coal, oil, garbage, uranium = (max(0, stock[kind] - room[kind.word]) for kind in Fuel)
    return coal + oil <= room["hybrid"] and not garbage and not uranium


def test_the_space_for_a_fuel_is_the_most_that_can_be_added():
    rng = random.Random(1)
    for _ in range(20):
        plants = tuple(rng.sample(list(PLANTS.values()), 3))
        for stock in product((0, 3, 7), (0, 2, 5), (0, 2), (0, 1)):
            assert fuel.fits(plants, stock) == stores(plants, stock)
            if stores(plants, stock):
                for kind, space in zip(Fuel, fuel.space(plants, stock), strict=True):
                    assert stores(plants, fuel.plus(stock, fuel.tokens(kind, space)))
                    assert not stores(plants, fuel.plus(stock, fuel.tokens(kind, space + 1)))


def test_maps_that_list_their_cities_in_another_order_share_no_network():
    whole = map_file.encode(map_file.built_in("merrow-isle"))
    regions = list(map_file.built_in("merrow-isle").regions)
    plain = rules.start("powerlines", 3, seed=1).network.names
    used = [each for each in regions if any(whole["cities"][n]["region"] == each for n in plain)]
    whole["cities"] = dict(reversed(whole["cities"].items()))
    turned = rules.start("powerlines", 3, seed=1, options={"map": whole, "regions": used})
    assert turned.network.names == plain[::-1]
