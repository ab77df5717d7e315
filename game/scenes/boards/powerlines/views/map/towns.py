"""A city as a little town. Its buildings are shared out among those who have a house there."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from game.scenes.boards.powerlines import palette
from game.ui.draw import theme
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_FRAME = 88, 76
_FOOT = 44, 54
_HALO, _HALO_SEEN = (216, 146), 0.9
"""Beyond that share of it, its light is too faint to change a pixel by more than one level."""
_PLOTS = (
    ((2, -6), ("tower", "tower", "block")),
    ((-17, -1), ("house", "cottage")),
    ((21, 1), ("house", "cottage")),
    ((-8, 9), ("cottage",)),
    ((11, 11), ("cottage", "house")),
    ((-13, -10), ("block",)),
    ((17, -9), ("block", "tower")),
)
"""Each with what may stand on it. The last two are for a second and a third owner."""
_LAMPS = ((-31, 3), (33, 5))
_BRIGHTER_FROM = (1, 4, 9)
LOOKS = 6
CHIMNEY = (-17, -20)


class Share(NamedTuple):
    """One owner's part of a town."""

    roof: str
    brightness: int
    """0 while it is dark, and up to 3."""


def brightness_for(powered: int) -> int:
    """Return how many windows shine in the towns of someone who powers so many.

    >>> [brightness_for(powered) for powered in (0, 1, 3, 4, 9, 20)]
    [0, 1, 1, 2, 3, 3]
    """
    return sum(powered >= least for least in _BRIGHTER_FROM)


@dataclass(frozen=True)
class Town(Scenery):
    size: Point
    look: int
    shares: tuple[Share, ...]

    @classmethod
    def of(cls, city: int, shares: tuple[Share, ...], zoom: float) -> "Town":
        """Return a city's town. At a zoom of 1 it is some 70 units wide."""
        return cls((_FRAME[0] * zoom, _FRAME[1] * zoom), city % LOOKS, shares)

    @property
    def zoom(self) -> float:
        """Units to one of its own."""
        return self.size[0] / _FRAME[0]

    @property
    def brightness(self) -> int:
        """That of its brightest part."""
        return max((share.brightness for share in self.shares), default=0)

    @property
    def lift(self) -> float:
        """How far above its foot the middle of its picture is."""
        return (_FOOT[1] - _FRAME[1] / 2) * self.zoom

    @property
    def halo(self) -> "Halo":
        """The light that it sheds on the land."""
        size = self.zoom * _HALO_SEEN
        return Halo((_HALO[0] * size, _HALO[1] * size), self.brightness)

    def compose(self, painting: Painting) -> None:
        rng, side = random.Random(self.look), 1 if self.look % 2 else -1
        shares = self.shares or (Share(palette.UNCLAIMED_ROOF, 0),)
        with painting.at((_FOOT[0] * self.zoom, _FOOT[1] * self.zoom), self.zoom):
            square = palette.LIT_SQUARE if self.brightness else palette.DARK_SQUARE
            painting.ellipse((0, 3), (37, 17), square)
            for index, ((x, y), kinds) in enumerate(_PLOTS[: 4 + len(shares)]):
                roof, brightness = shares[index % len(shares)]
                roof = theme.mix(roof, palette.SLATE, 0.14 if brightness else 0.36)
                name = f"powerlines/dusk/{rng.choice(kinds)}-{brightness}"
                painting.stand(Prop(name, dye=roof), (x * side, y))
            painting.settle()
            for lamp in _LAMPS if self.brightness else ():
                painting.glow(lamp, (8, 8), palette.LAMP)


@dataclass(frozen=True)
class Halo(Scenery):
    size: Point
    brightness: int

    def compose(self, painting: Painting) -> None:
        (x, y), strength = painting.bounds.center, 0.55 + 0.15 * self.brightness
        across, down = x / _HALO_SEEN, y / _HALO_SEEN
        painting.glow((x, y), (across, down), theme.with_opacity(palette.HALO, 0.72 * strength))
        painting.glow(
            (x, y - 2),
            (across * 0.62, down * 0.62),
            theme.with_opacity(palette.LAMPLIGHT, strength),
        )


@dataclass(frozen=True)
class Ring(Scenery):
    """Lies on the ground round the town that is being aimed at."""

    size: Point

    def compose(self, painting: Painting) -> None:
        x, y = painting.bounds.center
        painting.ellipse(
            (x, y), (x - 2, y - 2), theme.with_opacity(theme.ACCENT, 0.25), theme.ACCENT, 3
        )
