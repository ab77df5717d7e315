"""The cover of Skygardens: garden towers on floating plots, above the clouds at dawn."""

import random
from itertools import pairwise

from pygame import FRect

from game.scenes.boards.skygardens import palette
from game.scenes.common.scenery import life
from game.scenes.common.vistas import Vista, heavens
from game.ui.draw import theme
from game.ui.draw.painting import Gradient, Painting
from game.ui.draw.props import Prop
from game.ui.life import Mover

_HORIZON = -30
_BANK = 34
"""From the farthest bank of cloud to the next. Nearer ones are further apart."""
_PLOTS = (
    ((-164, 22), "gardens/rain"),
    ((-82, 112), "gardens/tea"),
    ((0, -4), "gardens/sun"),
    ((82, 112), "gardens/shelter"),
    ((164, 22), "gardens/market"),
)
"""In the order in which a walkway joins them."""


def _paint_land(painting: Painting, seen: FRect) -> None:
    rng, above = random.Random(3), _HORIZON - seen.top
    # The board's sky is at its warmest a third of the way down.
    painting.fill(seen, Gradient(seen.top, seen.top + 3 * above, palette.SKY))
    sun = -84, _HORIZON - 28
    painting.glow(sun, (300, 130), palette.SUNSHINE)
    painting.ellipse(sun, (30, 30), palette.SUN)
    y, step = float(_HORIZON), float(_BANK)
    while y < seen.bottom + step:
        near = (y - _HORIZON) / (seen.bottom - _HORIZON)
        lit, deep = (theme.colour_at(s, near) for s in (palette.CLOUD_TOPS, palette.CLOUD_DEPTHS))
        x = seen.left
        while x < seen.right + step:
            radius, level = step * rng.uniform(0.7, 1.15), y + step * rng.uniform(0.1, 0.6)
            billow = Gradient.between(level - radius * 0.75, level + radius * 0.5, lit, deep)
            painting.ellipse((x, level), (radius, radius * 0.75), billow)
            x += radius * 1.25
        y, step = y + step * 0.9, step * 1.1


def _paint_city(painting: Painting) -> None:
    for colour, width in ((palette.OPEN_DEEP, 20), (theme.WHITE, 17), (palette.OPEN, 11)):
        for (start, _), (end, _) in pairwise(_PLOTS):
            painting.line([start, end], colour, width)
    for number, ((x, y), tower) in enumerate(_PLOTS):
        rock = palette.QUARTERS[number % len(palette.QUARTERS)]
        painting.stand(Prop("skygardens/plots/garden", 0.9, rock), (x, y))
        painting.stand(Prop(f"skygardens/{tower}", 1.2, bare=True), (x, y + 1))


def _weather(seen: FRect) -> list[Mover]:
    sky = heavens(seen, _HORIZON)
    # Life is drawn over the towers, so all but the birds keep above them.
    high = FRect(seen.x, min(sky.centery, -152), seen.w, 1)
    balloons = [Prop("scenery/balloon", 0.5 + n / 6, palette.QUARTERS[-n]) for n in range(2)]
    return [life.drifting(balloons, high, 4), life.birds(sky.move_to(height=20), 1.1, theme.WHITE)]


COVER = Vista(palette.LIGHT.sky, _paint_land, _paint_city, (), _weather, (-235, -195, 470, 375))
