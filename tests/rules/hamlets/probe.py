from collections import Counter
from dataclasses import replace

from tests.rules.probe import Probe

PROBE = Probe(
    pieces=lambda position: Counter([*position.offers, *position.deck, *sum(position.streets, ())]),
    knowledge=lambda position, seat: replace(position, deck=sorted(position.deck)),
    wild_move=lambda position, rng: f"take {rng.randint(-1, 4)}",
)
