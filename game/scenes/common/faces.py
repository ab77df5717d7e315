"""Portraits beside the words that name players."""

from collections.abc import Sequence

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui.canvas import Canvas
from game.ui.draw.rects import Point
from game.words.message import Text, parts


def draw_huddle(
    canvas: Canvas, players: Sequence[Player], left: Point, size: float, room: float
) -> float:
    """Draw portraits in a row, as close together as `room` needs. Return where the row ends."""
    step = min(size + 2, (room - size) / max(1, len(players) - 1))
    # The first is on top, so that each one's emblem shows.
    for place, player in reversed(list(enumerate(players))):
        canvas.picture(Portrait(player, size), (left[0] + size / 2 + place * step, left[1]))
    return left[0] + size + step * (len(players) - 1)


def doer_of(deed: Text, players: Sequence[Player]) -> tuple[Player | None, Text]:
    """Return the player whose emblem opens a line, if one does, and the line without it."""
    first, *rest = parts(deed) or ("",)
    player = next((each for each in players if first in (each.icon, each.icon.silent)), None)
    if player is None:
        return None, deed
    if rest and isinstance(rest[0], str):
        rest[0] = rest[0].lstrip()
    return player, tuple(rest)
