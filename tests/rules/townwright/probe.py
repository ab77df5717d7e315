from collections import Counter

from game.rules.townwright.cards import Front
from tests.rules.probe import Probe


def pieces(position):
    market = position.market
    cards = [offer.card for offer in market.offers.values()]
    cards += [*market.pile, *market.collected, *position.unpaid.values()]
    cards += [card for town in position.towns for card in town.city]
    tokens = [*position.supply, *(token for town in position.towns for token in town.tokens)]
    count = Counter([*(card.tier for card in cards), *tokens])
    count["different cards"] = len(set(cards))
    return count


def knowledge(position, seat):
    market = position.market
    return (
        {cell: (offer.face, offer.card.tier) for cell, offer in market.offers.items()},
        [card.tier for card in market.pile],
        [card.front for card in (*market.collected, *market.pile[:1])],
        (position.towns, position.supply, position.taken, position.tokens_owed),
        (position.phase, position.to_move, position.round, position.flipped),
    )


def wild_move(position, rng):
    cell = rng.randint(-1, 16)
    hand = [*position.towns[position.to_move or 0].hand, rng.choice(list(Front))]
    cards = rng.sample(hand, rng.randint(0, min(4, len(hand))))
    return rng.choice(
        [
            f"flip {cell}",
            f"take {cell} {cell + rng.choice([-4, -1, 0, 1, 3, 4, 5])}",
            " ".join(["pay", *rng.choice([cards, sorted(cards)])]),
            f"token {rng.randint(0, 23)}",
            "draw",
            "pass",
        ]
    )


PROBE = Probe(pieces, knowledge, wild_move)
