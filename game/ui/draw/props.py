"""Sprites that stand in scenery: trees, people, buildings. Each is placed by its foot."""

import io
import math
import re
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui.draw import art, assets, theme
from game.ui.draw.cache import cached, is_cached
from game.ui.draw.rects import Point

_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')
_PAD = re.compile(r'<rect class="pad"[^>]*>')
_OUTLINE = 2.2


class Prop(NamedTuple):
    """A file of sprites/, whose origin is its foot."""

    name: str
    zoom: float = 1
    """Units to one of the sprite's own."""
    dye: str | None = None
    """Replaces `theme.DYE` in all its tones: a tree's leaves, a shirt, a roof, a flag."""
    flip: bool = False
    tint: str | None = None
    """Multiplies every colour, as dusk does."""
    bare: bool = False
    """Leaves out the pad under a building, so that it stands on the scenery's own ground."""
    outline: str | None = None

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        surface = _drawn(*self._drawing(scale))
        return _outlined(surface, self.outline, _OUTLINE * scale) if self.outline else surface

    def is_ready(self, scale: float) -> bool:
        """Return whether `render` would have little or nothing to do."""
        return is_cached(_drawn, *self._drawing(scale))

    def centre(self, foot: Point) -> Point:
        """Return where the middle of its picture is."""
        x, y = _frame(self.name).center
        return foot[0] + (-x if self.flip else x) * self.zoom, foot[1] + y * self.zoom

    def rect(self, foot: Point) -> FRect:
        """Return where its picture is."""
        return _frame(self.name).scale_by(self.zoom).move_to(center=self.centre(foot))

    def covers(self, foot: Point, point: Point) -> bool:
        """Return whether a point lies on what is drawn, and not just within its frame."""
        rect, picture = self.rect(foot), Prop(self.name, flip=self.flip, bare=self.bare).render(1)
        x, y = (point[0] - rect.x) / self.zoom, (point[1] - rect.y) / self.zoom
        return picture.get_rect().collidepoint(x, y) and picture.get_at((x, y)).a > 128

    def _drawing(self, scale: float) -> tuple[str, int, str | None, bool, str | None, bool]:
        width = max(1, round(_frame(self.name).w * self.zoom * scale))
        return self.name, width, self.dye, self.flip, self.tint, self.bare


@cache
def _markup(name: str) -> str:
    return (assets.SPRITES / f"{name}.svg").read_text("utf-8")


@cache
def _frame(name: str) -> FRect:
    return FRect(*map(float, _VIEW_BOX.findall(_markup(name))[0].split()))


@cached
def _drawn(
    name: str, width: int, dye: str | None, flip: bool, tint: str | None, bare: bool
) -> Surface:
    markup = _PAD.sub("", _markup(name)) if bare else _markup(name)
    if dye:
        tones = theme.lit(dye), dye, theme.shaded(dye, 0.1), theme.shaded(dye, 0.24)
        for plain, dyed in zip(theme.DYE, tones, strict=True):
            markup = markup.replace(plain, dyed[:7])
    # The loader keeps the proportions, so a generous height leaves the width to decide.
    loaded = pygame.image.load_sized_svg(io.BytesIO(markup.encode()), (width, width * 8))
    surface = art.premultiplied(loaded)
    if tint:
        surface.fill(pygame.Color(tint).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.flip(surface, True, False) if flip else surface


@cached
def _outlined(surface: Surface, colour: str, thickness: float) -> Surface:
    margin = math.ceil(thickness)
    # The threshold leaves cast shadows out.
    solid = pygame.mask.from_surface(surface, 140).to_surface(setcolor=colour, unsetcolor=(0,) * 4)
    solid = art.premultiplied(solid)
    rim = art.blank(surface.width + 2 * margin, surface.height + 2 * margin)
    for degrees in range(0, 360, 45):
        x, y = pygame.Vector2(thickness, 0).rotate(degrees)
        art.stamp(rim, solid, (margin + round(x), margin + round(y)))
    rim = pygame.transform.box_blur(rim, 1)
    art.stamp(rim, surface, (margin, margin))
    return rim
