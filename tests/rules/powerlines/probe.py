from collections import Counter

from game.rules.powerlines import fuel
from game.rules.powerlines.components import FUELS, PLANTS, STEP_3_CARD
from game.rules.powerlines.events import Phase
from tests.rules.probe import Probe


def pieces(position):
    market, companies = position.market, position.companies
    owned = [plant for company in companies for plant in company.plants]
    counts = Counter(plant.number for plant in [*owned, *market.plants, *market.removed])
    counts.update([*market.deck, *market.boxed])
    counts[STEP_3_CARD] += market.step_3_drawn
    # The supply is whatever is nowhere else, so tokens are conserved if no heap is overdrawn.
    heaps = [position.track, position.supply, *(company.stock for company in companies)]
    counts.update({word: sum(abs(heap[kind]) for heap in heaps) for word, kind in FUELS.items()})
    if position.phase is not Phase.KEEP:
        counts["overfull"] += sum(not fuel.fits(each.plants, each.stock) for each in companies)
    counts["stray houses"] = sum(map(len, position.houses)) - sum(len(c.cities) for c in companies)
    return +counts


def knowledge(position, seat):
    market = position.market
    under = sorted(market.deck) if market.step_3_drawn else market.deck[market.above_step_3 :]
    return (
        (position.companies, position.houses, position.track, position.auction),
        (market.plants, market.removed, len(market.deck), under, market.top_is_known),
        (position.order, position.waiting, position.to_move, position.phase, position.step),
    )


def wild_move(position, rng):
    in_play = [*position.market.plants, *(p for each in position.companies for p in each.plants)]
    plant = rng.choice([*in_play, rng.choice(list(PLANTS.values()))]).number
    bid, mix = rng.randint(0, 70), f"{rng.randint(0, 4)} {rng.randint(0, 4)}"
    return rng.choice(
        [
            f"open {plant} {rng.choice([bid, plant, plant + 1])}",
            f"bid {bid}",
            "pass",
            f"scrap {plant}",
            f"keep {mix}",
            f"buy {rng.choice([*FUELS, 'wind'])}",
            f"build {rng.choice([*position.network.names, 'Atlantis', 'Kelso'])}",
            f"run {plant}",
            f"run {plant} {mix}",
            "done",
        ]
    )


PROBE = Probe(pieces, knowledge, wild_move)
