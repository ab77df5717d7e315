"""The table as it is on show, while a step's events are still landing."""

from collections.abc import Sequence

from game.rules.events import Event
from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.city import City
from game.rules.skygardens.components import TOKENS, Tower
from game.rules.skygardens.events import (
    Activated,
    Blocked,
    Built,
    Dealt,
    Laid,
    Phase,
    RoundOpened,
    Upgraded,
)
from game.rules.skygardens.grid import Space, each

_NEARLY_FULL = 2
"""With room for this many buildings or fewer, everyone is warned that a city may end the game."""


def partway(
    before: SkygardensPosition, after: SkygardensPosition, landed: Sequence[Event]
) -> SkygardensPosition:
    """The pieces between two positions. It is only for drawing: its numbers are the old ones."""
    shown = before.copy()
    for event in landed:
        match event:
            case Built(seat=seat, tile=tile, space=space):
                take_from_supply(shown, event)
                shown.cities[seat].place(tile, space)
                _clear_tokens(shown, seat, space)
            case Upgraded(seat=seat, space=space):
                shown.cities[seat].flip(space)
                _clear_tokens(shown, seat, space)
            case Dealt(public=public, slot=slot):
                shown.pool[slot] = shown.newly_on_sale(public)
            case Laid(seat=seat, track=track):
                tokens = shown.cities[seat].tokens
                for space in each(event.spaces):
                    tokens[space, track] = tokens.get((space, track), 0) + event.amount
            case Activated(line=line):
                shown.line = line
            case Blocked(seat=seat, line=line):
                shown.blocked[line], shown.line = seat, None
            case RoundOpened(seat=seat):
                shown.round, shown.first_player = event.round, seat
                shown.blocked, shown.pool = {}, after.pool.copy()
    return shown


def take_from_supply(shown: SkygardensPosition, event: Built) -> None:
    """Remove a tile that was built from its stack or from the pool."""
    if isinstance(event.tile, Tower):
        shown.stacks[event.tile] -= 1
    else:
        shown.pool[event.slot] = None


def _clear_tokens(shown: SkygardensPosition, seat: int, space: Space) -> None:
    for track in TOKENS:
        shown.cities[seat].tokens.pop((space, track), None)


def tokens_on(city: City, space: Space) -> dict[str, int]:
    """Return how many tokens lie on a space, for each track that has any."""
    return {track: n for track in TOKENS if (n := city.tokens.get((space, track)))}


def spaces_left(shown: SkygardensPosition, seat: int) -> int:
    """The room that a city has left if that is cause for a warning, and otherwise 0."""
    left = shown.cities[seat].room
    return left if left <= _NEARLY_FULL and not is_over(shown) else 0


def is_over(shown: SkygardensPosition) -> bool:
    """Return whether all building has ended."""
    return shown.phase in (Phase.REPAY, Phase.OVER)
