"""A character's line, in a bubble that takes no click and keeps clear of what matters."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from pygame import FRect

from game.scenes.common.bubble import TAIL, Bubble, Side
from game.scenes.common.players import Player
from game.ui.access.controls import WIDGETS, Control, Role
from game.ui.access.voice_cues import Cue, Manner
from game.ui.canvas import Canvas
from game.ui.draw import rects, tween
from game.ui.draw.rects import Point
from game.ui.stage import Stage
from game.words.message import Message, Text, plain

_FADE_S = 0.2
_WIDTHS = 330, 164, 112
"""At which a line may be wrapped."""

# Costs are counted in square units of a plain control that is covered.
_NUMBERS, _WORDS, _PIECES = 10, 1.5, 4
_DETACHED = 700
_MISLEADING = 20_000
"""For a bubble without a tail that lies by another player's card, as if it were theirs."""
_WORTH_MOVING = 1500
"""A bubble stays where it is until it has come to cover this much more."""

_FARTHEST = 300


class _Spot(NamedTuple):
    bubble: Bubble
    rect: FRect
    astray: float
    """What it costs for being far from its speaker."""


class _Placed(NamedTuple):
    spot: _Spot
    covered: float
    layout: object


class _Obstacles:
    """All that has been drawn which a bubble had better not cover, each with its weight."""

    def __init__(self, canvas: Canvas, cards: Sequence[FRect]) -> None:
        found: list[tuple[FRect, float]] = [
            (each, _PIECES) for each in (*cards, *canvas.being_read)
        ]
        for label in canvas.labels:
            counts = any(map(str.isdigit, plain(label.text)))
            found.append((label.rect, _NUMBERS if counts else _WORDS))
        for control in canvas.controls:
            if control.role is not Role.VIEW:
                presses = control.role in (Role.PIECE, *WIDGETS)
                found.append((control.rect, _PIECES if presses else 1))
        self._rects, self._weights = zip(*found, strict=True)

    def cost(self, rect: FRect) -> float:
        total = 0.0
        for index in rect.collidelistall(self._rects):
            shared = rect.clip(self._rects[index])
            total += shared.w * shared.h * self._weights[index]
        return total


class Speech:
    """One line at a time, which stays for long enough for a child to read it."""

    def __init__(self) -> None:
        self.seat: int | None = None
        """Who is speaking."""
        self._words: Text = ""
        self._age_s = self._seconds = 0.0
        self._placed: _Placed | None = None

    def say(self, seat: int, words: Text) -> None:
        """Show a line, in place of any other."""
        self.seat, self._words, self._placed = seat, words, None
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
        bubble, rect, _ = self._place(canvas, player, cards, cards[self.seat])
        name = Message("{name} says: {words}", name=player.name, words=self._words)
        canvas.cues.append(Cue(name, Manner.REMARK))
        # It has no shape, so that a press reaches whatever lies beneath.
        canvas.add(Control("speech", rect, Role.NOTE, name, shape=lambda _: False))
        rise = 0 if stage.motion.reduced else 6 * (1 - self._presence)
        in_the_way = rect.collidepoint(stage.pointer) and stage.input.attention.hovered is not None
        opacity = self._presence * (0.25 if in_the_way else 1)
        canvas.picture(bubble, (rect.centerx, rect.centery + rise), opacity, shadow=3)

    @property
    def _presence(self) -> float:
        return tween.ease(min(self._age_s, self._seconds - self._age_s) / _FADE_S)

    def _place(self, canvas: Canvas, player: Player, cards: Sequence[FRect], card: FRect) -> _Spot:
        obstacles = _Obstacles(canvas, cards)
        layout = tuple(card), canvas.bounds.size, canvas.scale
        placed = self._placed if self._placed and self._placed.layout == layout else None
        if placed and obstacles.cost(placed.spot.rect) < placed.covered + _WORTH_MOVING:
            return placed.spot
        spots = sorted(_spots(canvas, self._words, player, card, cards), key=attrgetter("astray"))
        best, least = spots[0], math.inf
        for spot in spots:
            if spot.astray >= least:
                break
            if (cost := spot.astray + obstacles.cost(spot.rect)) < least:
                best, least = spot, cost
        self._placed = _Placed(best, least - best.astray, layout)
        return best


def _spots(
    canvas: Canvas, words: Text, player: Player, card: FRect, cards: Sequence[FRect]
) -> Iterator[_Spot]:
    """Each shape of bubble, where its tail can reach the card and, without one, further off."""
    room = rects.inset(canvas.bounds, 4)
    near = card.inflate(2 * _FARTHEST, 2 * _FARTHEST).clip(room)
    by_others = [each.inflate(60, 0) for each in cards if each != card]
    for widest in _WIDTHS:
        bubble = Bubble.of(canvas, words, player, widest)
        height, tall = bubble.size[1], 10 * len(bubble.lines)
        places: list[tuple[Side, Point]] = [
            ("top", (card.x, card.bottom + TAIL)),
            ("bottom", (card.x, card.top - TAIL - height)),
        ]
        tops = range(round(card.top - height + 24), round(card.bottom - 24), 8)
        places += [("left", (card.right + TAIL - 3, top)) for top in tops]
        for side, corner in places:
            rect = FRect(corner, bubble.size).clamp(room)
            along = card.centery - rect.top if side == "left" else card.x + 34 - rect.left
            astray = tall + abs(rect.centery - card.centery)
            yield _Spot(bubble.pointing(side, along), rect, astray)
        bubble = bubble.detached()
        xs = range(round(near.left), round(near.right), 24)
        for corner in product(xs, range(round(near.top), round(near.bottom), 20)):
            rect = FRect(corner, bubble.size).clamp(room)
            astray = _DETACHED + tall + 2 * math.dist(rect.center, card.center)
            misleads = (
                rect.collidelist(by_others) >= 0 and not card.top < rect.centery < card.bottom
            )
            yield _Spot(bubble, rect, astray + _MISLEADING * misleads)
