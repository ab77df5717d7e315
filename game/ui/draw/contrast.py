"""The plain theme: strong inks on flat grounds, with no scenery, shadows or ambient life."""

from functools import cache

import pygame

from game.ui.draw import theme
from game.ui.draw.theme import Stops

_LEAST_RATIO = 10
"""Of a dark ink to white. That leaves 7 to 1 on the tinted papers."""

_LIGHT, _BEARS_WHITE = 0.3, 0.19
"""Luminances."""

_in_use = False


def is_high() -> bool:
    """Return whether the plain theme is in use."""
    return _in_use


def use_high(high: bool) -> None:
    """Draw in the plain theme from now on, or not. Whatever was drawn before must be forgotten."""
    global _in_use
    _in_use = high


def ink(colour: str) -> str:
    """Return the colour in which to write."""
    return _strengthened(colour) if _in_use else colour


@cache
def paints(fill: str | None, edge: str | None) -> tuple[str | None, str | None]:
    """Return the plain theme's colours for a panel. One that may bear white text is darkened."""
    if fill in theme.PLAIN_FILLS:
        fill = theme.PLAIN_FILLS[fill]
    elif fill and luminance(fill) < _BEARS_WHITE:
        fill = _darkened(fill)
    return fill, edge and (theme.PLAIN_FILLS | theme.PLAIN_EDGES).get(edge, edge)


def ground(sky: Stops) -> Stops:
    """Return the gradient with which to fill a window. It stays light or dark, for its titles."""
    if not _in_use:
        return sky
    flat = theme.PLAIN_DAY if luminance(theme.colour_at(sky, 0)) > _LIGHT else theme.PLAIN_NIGHT
    return (0, flat), (1, flat)


def luminance(colour: str | pygame.Color) -> float:
    """Return how light a colour is, from 0 to 1, as WCAG measures it."""
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in pygame.Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def _strengthened(colour: str) -> str:
    """A gain stays green and a loss red. What is disabled stays paler than the rest."""
    if colour in theme.PLAIN_INKS:
        return theme.PLAIN_INKS[colour]
    return theme.mix(colour, theme.WHITE, 0.5) if luminance(colour) > _LIGHT else _darkened(colour)


def _darkened(colour: str) -> str:
    while 1.05 / (luminance(colour) + 0.05) < _LEAST_RATIO:
        colour = theme.mix(colour, theme.BLACK + colour[7:], 0.1)
    return colour
