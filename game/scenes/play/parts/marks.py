"""Pins a numbered tag on all that each of a few good moves touches."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.play.advice import Hint
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.words.message import Icon, Message
from game.words.phrases import numeral

_KEY = "mark"
_SIDE, _EMBLEM = 22, 16


def draw_marks(canvas: Canvas, moves: Sequence[Hint | None]) -> None:
    """Draw the tags where they cover no writing. Those of one move have the same number."""
    taken = [label.rect for label in canvas.labels]
    tags: list[FRect] = []
    # Turns that differ only in their later moves would be marked alike.
    shown = [(move.title, move.places) if move else object() for move in moves]
    different = [move for index, move in enumerate(moves) if shown[index] not in shown[:index]]
    for number, move in enumerate(different, 1):
        if move is None:
            continue
        name = Message("Good move {number}: {advice}", number=number, advice=move.title)
        width = _SIDE + _EMBLEM * bool(move.emblem)
        pinned = [rects.centred(width, _SIDE, pin) for pin in move.pins]
        for index, place in enumerate(pinned or move.places):
            tag = place if pinned else _free_spot(place, taken, canvas.bounds)
            # Their corners are round, so those may meet.
            while pinned and tag.inflate(-8, -8).collidelist(tags) >= 0:
                tag = tag.move(_SIDE / 4, 0)
            tags.append(tag)
            taken.append(tag)
            control = Control((_KEY, number, index), tag, Role.NOTE, name, tip=name, inset=True)
            control.on_tap, control.sheer = move.on_pick, move.on_pick is None
            control.tip_clear_of = move.places[0] if move.places else None
            canvas.add(control)
            _draw_tag(canvas, tag, number, move.emblem if pinned else None)


def is_mark(control: Control) -> bool:
    """Return whether a control is one of the tags."""
    return isinstance(control.key, tuple) and control.key[:1] == (_KEY,)


def _draw_tag(canvas: Canvas, tag: FRect, number: int, emblem: Icon | None) -> None:
    canvas.panel(tag, theme.HINT, _SIDE, theme.INK, thickness=2, shadow=2)
    canvas.text(numeral(number), (tag.left + _SIDE / 2, tag.centery), styles.NOTE_BOLD, "centre")
    if emblem:
        canvas.picture(Sprite(emblem.sprite, 14, theme.INK), (tag.right - 13, tag.centery))


def _free_spot(place: FRect, taken: Sequence[FRect], bounds: FRect) -> FRect:
    """On the rim of a place, the first spot that covers least."""
    rim = place.inflate(-_SIDE / 2, -_SIDE / 2)
    xs = [rim.right - rim.w * step / 4 for step in range(5)]
    points = [(x, y) for y in (rim.top, rim.bottom) for x in xs] + [rim.midright, rim.midleft]
    spots = (rects.centred(_SIDE, _SIDE, point).clamp(bounds) for point in points)
    return min(spots, key=lambda spot: len(spot.collidelistall(taken)))
