"""Gains and losses as they are shown everywhere: an icon and a signed, coloured figure."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.rules.events import Change
from game.scenes.play.state import TableState
from game.scenes.play.view import Flight
from game.scenes.play.words import Stat
from game.ui.canvas import Canvas
from game.ui.draw import theme, tween
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.widgets import Chip
from game.words.message import Icon, Part, Span
from game.words.phrases import signed

_RISE = 26
_RISING_SHARE = 0.55


def amount(icon: Icon, change: int, burden: bool = False) -> tuple[Part, ...]:
    """Return a change as an icon and a figure, red for a loss or for more of a burden."""
    benefit = -change if burden else change
    colour = theme.GAIN if benefit > 0 else theme.LOSS if benefit < 0 else theme.MUTED
    return icon, Span(signed(change), colour)


def chip(words: tuple[Part, ...], size: float = 15) -> Chip:
    """Return an amount on a pill."""
    return Chip(words, styles.LABEL.sized(size))


def draw_changes(
    canvas: Canvas,
    table: TableState[Any],
    stats: Sequence[Stat],
    cards: Sequence[FRect],
    flight_of: Callable[[Change], Flight],
) -> None:
    """Draw the amounts that are on their way to the players' cards."""
    by_track = {stat.track: stat for stat in stats}
    for event, t in table.playback.in_flight:
        if isinstance(event, Change) and event.amount and (stat := by_track.get(event.track)):
            cause, number = flight_of(event)
            beside_card = cards[event.seat].right + 44, number[1] + 12
            words = amount(stat.icon, event.amount, stat.burden)
            _draw_flight(canvas, words, cause or beside_card, number, t, table.motion.reduced)


def _draw_flight(
    canvas: Canvas, words: tuple[Part, ...], cause: Point, number: Point, t: float, still: bool
) -> None:
    """An amount rises from its cause, then flies to the number that it changes."""
    picture = chip(words, size=18)
    risen = cause[0], cause[1] - _RISE
    if still:
        canvas.picture(picture, risen, opacity=min(1.0, 5 * t, 5 * (1 - t)), shadow=3)
    elif t < _RISING_SHARE:
        at = tween.along(cause, risen, tween.ease_out(t / _RISING_SHARE))
        canvas.picture(picture, at, opacity=min(1.0, 8 * t), shadow=3)
    else:
        at = tween.along(risen, number, tween.ease((t - _RISING_SHARE) / (1 - _RISING_SHARE)))
        canvas.picture(picture, at, shadow=3)
