"""Sets out positions of Boroughs by hand. States read cash/inc/rep/pop."""

from game import rules
from game.rules.boroughs.components import GOALS, TILES, TRACKS
from game.rules.boroughs.events import Phase
from game.rules.boroughs.ledger import Ledger
from game.rules.events import Change


def start(players=2, seed=1, **options):
    position = rules.start("boroughs", players, seed=seed, options=options)
    while position.phase is Phase.GOALS:
        position.play(position.legal_moves()[0])
    return position


def state(position, seat=0):
    return "/".join(str(position.tracks(seat)[track]) for track in TRACKS)


def set_state(position, text, seat=0):
    position.boroughs[seat].tracks.update(zip(TRACKS, map(int, text.split("/")), strict=True))


def put(position, tile, cell, seat=0, marked=False):
    """Lay a tile without any effect."""
    borough = position.boroughs[seat]
    borough.tiles[cell] = TILES[tile]
    borough.serials[cell] = sum(len(each.tiles) for each in position.boroughs)
    if marked:
        borough.marked |= {cell}


def act(position, move, seat=0):
    """Play only the action of a turn: whatever income and growth did is taken back."""
    position.to_move, position.phase = seat, Phase.BUILD
    events = position.play(move)
    for event in events:
        if isinstance(event, Change) and event.phase != Phase.BUILD:
            position.boroughs[event.seat].tracks[event.track] -= event.amount
    return [event for event in events if event.phase == Phase.BUILD]


def build(position, tile, cell, seat=0, slot=7):
    position.market.slots[slot] = position.variant.tiles[tile]
    return act(position, f"buy {slot} {cell}", seat)


def upkeep(position, seat=0):
    Ledger(position.boroughs, None, position.line_cost, Phase.INCOME).upkeep(seat)


def set_goals(position, public, secrets):
    position.goals = tuple(GOALS[goal] for goal in public)
    for borough, secret in zip(position.boroughs, secrets, strict=True):
        borough.secret = GOALS[secret]
