"""Which of a town's stars the turn in hand could light."""

import random
from collections import deque

from game.rules.position import Position
from game.table.journey.towns import Stop

_MOST_TRIES = 400
"""It runs within a frame, so a turn with more ways than this is searched only in part."""


def within_reach(stop: Stop, position: Position) -> list[int]:
    """Return the places, from 0, of the unlit stars that the mover could light in this turn.

    It plays on a guess and goes no further than a reveal, so it gives nothing away. A star for
    being ahead is left out, since the character has yet to answer.
    """
    seat, stars = position.to_move, stop.town.stars
    unlit = [n for n, now in enumerate(stop.standings(position)) if not now.met]
    wanted = {n for n in unlit if not stars[n].is_a_race}
    if seat is None or not wanted:
        return []
    guess = position.guess(seat, random.Random(0))
    waiting, found = deque((guess, move) for move in guess.legal_moves()), set[int]()
    for _ in range(_MOST_TRIES):
        if not waiting or found == wanted:
            break
        before, move = waiting.popleft()
        after = before.copy()
        reveals = any(event.reveals for event in after.play(move))
        found.update(n for n in wanted if not any(stop.shortfalls(stars[n], after, seat)))
        same_turn = (after.to_move, after.round) == (seat, position.round)
        if same_turn and not reveals and len(waiting) < _MOST_TRIES:
            waiting += ((after, further) for further in after.legal_moves())
    return sorted(found)
