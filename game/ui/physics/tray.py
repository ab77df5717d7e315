"""A tray in which a player's money piles up as coins, with any tokens that they hold."""

import math
import random
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from itertools import pairwise

import pymunk
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion
from game.ui.physics.world import World

_RADIUS = 13.0
_TOKEN_RADIUS = 8.0
_WALL = 20.0
_MOST_COINS = 22
_MOST_BESIDE_TOKENS = 12
_TOKENS_SHARE = 0.3
"""Of the tray's width, in a game that has tokens. A wall keeps them apart from the coins."""

_SETTLE_S = 2.0
_LEAVE_S = 0.35

_Kind = int | str
"""A coin's value, or a token's sprite."""


@dataclass(slots=True)
class _Leaver:
    value: _Kind
    at: Point
    age_s: float = 0.0


def coins_for(amount: int, most: int = _MOST_COINS) -> Counter[int]:
    """Coins by value. Small change is kept, so that most payments visibly take something."""
    for small_change in (10, 5, 0):
        ones = min(amount, small_change + amount % 5)
        twenties, rest = divmod(amount - ones, 20)
        coins = Counter({20: min(twenties, _MOST_COINS), 5: rest // 5, 1: ones})
        if coins.total() <= most:
            break
    return coins


class Tray:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._rng = random.Random(0)
        self._owner: Hashable = None
        self._size = (0.0, 0.0)
        self._divide = 0.0
        """Where the coins' part of the tray ends."""

        self._world = World()
        self._coins: list[tuple[_Kind, pymunk.Body]] = []
        self._leavers: list[_Leaver] = []
        self._awake_s = 0.0

    @property
    def amount(self) -> int:
        """What its coins add up to."""
        return sum(value for value, _ in self._coins if isinstance(value, int))

    def hold(
        self, owner: Hashable, amount: int, size: Point, tokens: Mapping[str, int] | None = None
    ) -> None:
        """Coins drop in or leave to match an amount. Another owner's are simply there."""
        coins = coins_for(amount, _MOST_BESIDE_TOKENS if tokens else _MOST_COINS)
        wanted = Counter[_Kind]([*coins.elements(), *Counter(tokens).elements()])
        present = Counter(value for value, _ in self._coins)
        if (owner, size) != (self._owner, self._size) or (
            self._motion.reduced and wanted != present
        ):
            self._owner, self._size = owner, size
            self._divide = size[0] * (1 - _TOKENS_SHARE * bool(tokens))
            self._lay_out(wanted)
            return
        for value in (present - wanted).elements():
            coin = min((c for c in self._coins if c[0] == value), key=lambda c: c[1].position.y)
            self._coins.remove(coin)
            self._leavers.append(_Leaver(value, (coin[1].position.x, coin[1].position.y)))
            self._world.remove(coin[1])
        for index, value in enumerate((wanted - present).elements()):
            left, right = (0, self._divide) if isinstance(value, int) else (self._divide, size[0])
            x = self._rng.uniform(left + _RADIUS + 4, right - _RADIUS - 4)
            self._add(value, x, -index * _RADIUS * 1.2)
        if wanted != present:
            self._awake_s = _SETTLE_S

    def update(self, dt: float) -> bool:
        """Returns whether anything moved."""
        if self._awake_s <= 0:
            return False
        self._awake_s -= dt
        self._world.advance(self._world.steps_for(dt))
        for leaver in self._leavers:
            leaver.age_s += dt
        self._leavers = [leaver for leaver in self._leavers if leaver.age_s < _LEAVE_S]
        return True

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the tray with all that is in it."""
        canvas.panel(rect, theme.WOOD_DEEP, radius=11)
        if self._divide < self._size[0]:
            canvas.panel(FRect(rect.x + self._divide - 1, rect.y + 8, 2, rect.h - 12), theme.WOOD)
        for value, body in self._coins:
            x, y = body.position
            # Coins fade in at the rim, clear of the label. Numerals stay near upright, to be read.
            tilt = 4 * round(5 * math.sin(body.angle)) if value != 1 else 0
            opacity = min(1.0, y / _RADIUS)
            canvas.picture(_coin(value), (rect.x + x, rect.y + y), opacity, degrees=tilt)
        for leaver in self._leavers:
            t = leaver.age_s / _LEAVE_S
            at = rect.x + leaver.at[0], rect.y + leaver.at[1] - 50 * t
            canvas.picture(_coin(leaver.value), at, opacity=1 - t)

    def _lay_out(self, coins: Counter[_Kind]) -> None:
        """Start afresh, with the coins at rest in staggered rows."""
        width, height = self._size
        self._world, self._coins, self._leavers, self._awake_s = World(gravity=1400), [], [], 0.0
        left, right, floor = 4 - _WALL, width - 4 + _WALL, height - 4 + _WALL
        corners = (left, -2000), (left, floor), (right, floor), (right, -2000)
        for start, end in pairwise(corners):
            self._world.add_wall(start, end, _WALL)
        self._world.add_wall((self._divide, -2000), (self._divide, floor), 3)
        per_row = max(2, int((self._divide - 8) // (2 * _RADIUS)))
        spacing = (self._divide - 8 - 2 * _RADIUS) / (per_row - 1)
        rise = math.sqrt(max(0.0, (2 * _RADIUS) ** 2 - (spacing / 2) ** 2))
        row = column = 0
        tokens = [value for value in coins.elements() if isinstance(value, str)]
        for value in (value for value in coins.elements() if isinstance(value, int)):
            x = 4 + _RADIUS + spacing * (column + row % 2 / 2)
            self._add(value, x, height - 4 - _RADIUS - row * rise)
            column += 1
            if column == per_row - row % 2:
                row, column = row + 1, 0
        across = int((width - self._divide - 8) // (2 * _TOKEN_RADIUS))
        for index, token in enumerate(tokens):
            x, y = (_TOKEN_RADIUS * (2 * place + 1) for place in (index % across, index // across))
            self._add(token, width - 4 - x, height - 4 - y)

    def _add(self, value: _Kind, x: float, y: float) -> None:
        radius = _RADIUS if isinstance(value, int) else _TOKEN_RADIUS
        self._coins.append((value, self._world.add_disc(x, y, radius, bounce=0.35)))


def _coin(value: _Kind) -> Sprite:
    if isinstance(value, str):
        return Sprite(value, 2 * _TOKEN_RADIUS + 3)
    return Sprite(f"coins/coin-{value}", 2 * _RADIUS + 1)
