"""How the computer plays Hamlets."""

from game.bots.strategy import Strategy


def turns(position):
    for move in position.legal_moves():
        after = position.copy()
        after.apply(move)
        yield (move,), after


STRATEGY = Strategy(
    turns, lambda position, seat: position.tracks(seat), weights={"pop": 1.0}, misjudgement=2.0
)
