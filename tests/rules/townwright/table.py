"""Sets out positions of Townwright by hand. Hands are written as in a payment."""

from game import rules
from game.rules.townwright.cards import CARDS, Front
from game.rules.townwright.market import Offer
from game.rules.townwright.tokens import TOKENS
from game.rules.townwright.town import Town

COTTAGE, HERB_BED, BUNGALOW, TREEHOUSE, VILLAGE_HALL, RANGER_HUT = 1, 2, 6, 31, 56, 57


def start(players=2, seed=1, **options):
    return rules.start("townwright", players, seed=seed, options=options)


def fronts(words):
    return tuple(sorted(map(Front, words.split())))


def town(hand="", city=(), tokens=(), **permanent):
    """Permanent resources come from producers that are worth no points."""
    made = Town(hand=fronts(hand), tokens=tuple(TOKENS[token] for token in tokens))
    for card in city:
        made = made.with_building(CARDS[card])
    for resource, count in permanent.items():
        plain = [c for c in CARDS.values() if c.produces == resource and not c.points]
        for card in plain[-count:]:
            made = made.with_building(card)
    return made


def lay(position, faces):
    """Put buildings, by id, and fronts, by word, into cells."""
    for cell, face in faces.items():
        if isinstance(face, int):
            position.market.offers[cell] = Offer(CARDS[face], True)
        else:
            card = next(card for card in reversed(CARDS.values()) if card.front == face)
            position.market.offers[cell] = Offer(card, False)


def facing(first, second, hand="", **permanent):
    """A game whose first player sees these two faces in cells 0 and 1."""
    position = start()
    position.towns[0] = town(hand, **permanent)
    lay(position, {0: first, 1: second})
    return position


def legal(position, verb=""):
    return [str(move) for move in position.legal_moves() if str(move).startswith(verb)]


def play(position, *moves):
    return [event for move in moves for event in position.play(move)]
