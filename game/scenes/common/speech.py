"""A speech bubble beside a player's card. It takes no click, and keeps clear of what matters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pygame import FRect, Surface

from game.scenes.common.players import Player
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme, tween
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.stage import Stage
from game.ui.text import styles
from game.words.message import Message, Text, plain

_FADE_S = 0.2
_STYLE = styles.SMALL_BOLD
_WIDTHS = 330, 164, 112
"""At which a line may be wrapped."""
_PADDING = 11, 7
_TAIL = 10
_CORNER = 15
_RIM = 2.5
_STEP = 8

_WRITING = 8
"""Covering some writing is as bad as covering this many times as much of a control."""
_WORTH_MOVING = 1500
"""A bubble stays where it is unless it would cover this much less elsewhere."""

Side = Literal["left", "top", "bottom"]


@dataclass(frozen=True, slots=True)
class _Bubble:
    lines: tuple[Text, ...]
    size: Point
    colour: str
    side: Side
    along: float
    """How far along that side the tail is."""

    def render(self, scale: float) -> Surface:
        return _render(self, scale)


_Spot = tuple[_Bubble, FRect]


class Speech:
    """One line at a time, which stays for long enough for a child to read it."""

    def __init__(self) -> None:
        self.seat: int | None = None
        """Who is speaking."""
        self._words: Text = ""
        self._age_s = self._seconds = 0.0
        self._spots: list[_Spot] = []
        self._spot: _Spot | None = None
        self._laid_out_for: object = None

    def say(self, seat: int, words: Text) -> None:
        """Show a line, in place of any other."""
        self.seat, self._words, self._laid_out_for = seat, words, None
        self._age_s, self._seconds = 0.0, 3 + len(plain(words)) / 14

    def stop(self) -> bool:
        """End the line, and return whether there was one."""
        spoke, self.seat = self.seat is not None, None
        return spoke

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        if self.seat is None:
            return False
        before = self._presence
        self._age_s += dt
        return self.stop() if self._age_s >= self._seconds else self._presence != before

    def draw(
        self, canvas: Canvas, stage: Stage, players: Sequence[Player], cards: Sequence[FRect]
    ) -> None:
        """Draw the bubble, after all that it should keep clear of."""
        if self.seat is None:
            return
        player = players[self.seat]
        bubble, rect = self._place(canvas, player, cards[self.seat])
        name = Message("{name} says: {words}", name=player.name, words=self._words)
        # It has no shape, so that a press reaches whatever lies beneath.
        canvas.add(Control("speech", rect, Role.NOTE, name, shape=lambda _: False))
        rise = 0 if stage.motion.reduced else 6 * (1 - self._presence)
        in_the_way = rect.collidepoint(stage.pointer) and stage.input.attention.hovered is not None
        opacity = self._presence * (0.25 if in_the_way else 1)
        canvas.picture(bubble, (rect.centerx, rect.centery + rise), opacity, shadow=3)

    @property
    def _presence(self) -> float:
        return tween.ease(min(self._age_s, self._seconds - self._age_s) / _FADE_S)

    def _place(self, canvas: Canvas, player: Player, card: FRect) -> _Spot:
        if (layout := (tuple(card), canvas.bounds.size, canvas.scale)) != self._laid_out_for:
            self._laid_out_for, self._spot = layout, None
            self._spots = list(_spots(canvas, self._words, theme.SEATS[player.colour], card))
        writing = [label.rect for label in canvas.labels] + canvas.being_read
        controls = [each.rect for each in canvas.controls if each.role is not Role.VIEW]

        def cost(spot: _Spot) -> float:
            rect = spot[1]
            covered = _WRITING * _overlap(rect, writing) + _overlap(rect, controls)
            astray = abs(rect.centery - card.centery) + 10 * len(spot[0].lines)
            return covered + astray - _WORTH_MOVING * (spot is self._spot)

        self._spot = min(self._spots, key=cost)
        return self._spot


def _overlap(rect: FRect, others: Sequence[FRect]) -> float:
    shared = (rect.clip(others[index]) for index in rect.collidelistall(others))
    return sum(each.w * each.h for each in shared)


def _spots(canvas: Canvas, words: Text, colour: str, card: FRect) -> Iterator[_Spot]:
    """Each shape of bubble, in each place from which its tail can reach the card."""
    room, margin = rects.inset(canvas.bounds, 4), _CORNER + 2
    for lines in dict.fromkeys(canvas.wrap(words, _STYLE, width) for width in _WIDTHS):
        width = max(canvas.measure(line, _STYLE) for line in lines) + 2 * _PADDING[0]
        height = len(lines) * _STYLE.line_height + 2 * _PADDING[1]
        size, aim = (width, height), card.x + 34
        places: list[tuple[Side, Point]] = [
            ("top", (card.x, card.bottom + _TAIL)),
            ("bottom", (card.x, card.top - _TAIL - height)),
        ]
        tops = range(round(card.top - height + margin + 6), round(card.bottom - margin - 6), _STEP)
        places += [("left", (card.right + _TAIL - 3, top)) for top in tops]
        for side, corner in places:
            rect = FRect(corner, size).clamp(room)
            offset, length = (
                (card.centery - rect.top, height) if side == "left" else (aim - rect.left, width)
            )
            along = round(max(margin, min(offset, length - margin)))
            yield _Bubble(lines, size, colour, side, along), rect


@cached
def _render(bubble: _Bubble, scale: float) -> Surface:
    (width, height), along = bubble.size, bubble.along
    canvas = Canvas(width + 2 * _TAIL, height + 2 * _TAIL, scale)
    body = rects.inset(canvas.bounds, _TAIL)
    # Along the tail's side, and out from it.
    tail = [(along - 7, -4), (along, _TAIL - _RIM), (along + 7, -4)]
    points = {
        "left": [(body.left - out, body.top + on) for on, out in tail],
        "top": [(body.left + on, body.top - out) for on, out in tail],
        "bottom": [(body.left + on, body.bottom + out) for on, out in tail],
    }[bubble.side]
    corners = " ".join(f"{x * scale},{y * scale}" for x, y in points)
    x, y, across, down = canvas.box(body)
    box = f'x="{x}" y="{y}" width="{across}" height="{down}" rx="{_CORNER * scale}"'
    # The outlines lie under the fills, so that the tail and the body are one shape.
    shapes = "".join(
        f'<rect {box} {paint}/><polygon points="{corners}" {paint}/>'
        for paint in (art.paint(None, bubble.colour, 2 * _RIM * scale), art.paint(theme.WHITE))
    )
    canvas.surface(art.svg(shapes, *canvas.pixel_size), canvas.bounds.center)
    for index, line in enumerate(bubble.lines):
        middle = body.top + _PADDING[1] + (index + 0.5) * _STYLE.line_height
        canvas.text(line, (body.centerx, middle), _STYLE, "centre")
    return canvas.flatten()
