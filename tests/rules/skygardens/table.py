"""Lays out positions of Skygardens for tests."""

from game.rules import registry
from game.rules.skygardens.components import PUBLICS, TOWERS
from game.rules.skygardens.grid import LINES, NAMES
from game.rules.skygardens.twists import TWISTS

LINE = {line.label: line for line in LINES}


def setup(players=2, towers=(), pool=(), **options):
    """A deal that has these towers, and these structures first in the pool."""
    deal = {
        "towers": list(dict.fromkeys([*towers, *TOWERS]))[:6],
        "publics": list(dict.fromkeys([*pool, *PUBLICS])),
    }
    return registry.prepare("skygardens", players, options=options, deal=deal)


def table(city="", players=2, towers=(), pool=(), blocked="", options=None, **tracks):
    """Seat 0 has `city`, such as "sun:a1 bee*:b2"; a star marks a skygarden."""
    position = registry.start(setup(players, towers, pool, **(options or {})))
    furnish(position, 0, city, **tracks)
    position.blocked = {LINE[label]: 1 for label in blocked}
    return position


def twisted(name, city="", seed=1, **tracks):
    """A first game under a listed twist, in which seat 0 has `city`."""
    twist = TWISTS.listed[name].data
    setup = registry.prepare("skygardens", 2, seed, {"first_game": True}, twist=twist)
    position = registry.start(setup)
    furnish(position, 0, city, **tracks)
    return position


def furnish(position, seat, city, **tracks):
    own, box = position.cities[seat], position.box
    for entry in city.split():
        name, space = entry.split(":")
        own.place({**box.towers, **box.publics}[name.rstrip("*")], NAMES.index(space))
        if name.endswith("*"):
            own.flip(NAMES.index(space))
    own.tracks.update(tracks)


def all_but(*spaces):
    """A city of skygardens, which do nothing, that leaves these spaces free."""
    return " ".join(f"sun*:{name}" for name in NAMES if name not in spaces)


def lay(position, space, **tokens):
    position.cities[0].tokens.update({(NAMES.index(space), t): n for t, n in tokens.items()})


def tokens(position):
    return {(NAMES[space], track): n for (space, track), n in position.cities[0].tokens.items()}


def play(position, moves):
    return [event for move in moves.split(", ") for event in position.play(move)]


def numbers(position, seat=0):
    """Ecoins, points and loans."""
    return tuple(position.tracks(seat).values())


def legal(position):
    return [str(move) for move in position.legal_moves()]
