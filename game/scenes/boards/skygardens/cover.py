"""The game's cover."""

from game.scenes.boards.skygardens import palette
from game.scenes.common.vistas import Vista
from game.ui.draw.art import Sprite
from game.ui.draw.painting import Gradient

COVER = Vista(
    palette.LIGHT.sky,
    lambda painting, seen: painting.fill(seen, Gradient(seen.top, seen.bottom, palette.LIGHT.sky)),
    lambda painting: painting.picture(Sprite("covers/skygardens", 300), (0, 0)),
)
