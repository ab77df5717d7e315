"""Makes surfaces: sprites, smooth shapes, shadows and their transforms.

Sizes here are in pixels. All surfaces have premultiplied alpha, since straight alpha gets dark
fringes when it is turned or scaled.
"""

import io
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.ui.draw import assets, theme
from game.ui.draw.cache import cached
from game.ui.draw.theme import Stops

_solid_parts = WeakKeyDictionary[Surface, Rect]()


class Picture(Hashable, Protocol):
    """Something that can be drawn sharply at any scale, in pixels per unit."""

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""


class Costly(Picture, Protocol):
    """A picture that takes a while to make, and can say whether it has been made."""

    def is_ready(self, scale: float) -> bool:
        """Return whether drawing it would cost nothing."""


@dataclass(frozen=True, slots=True)
class Sprite:
    """A file of sprites/, without its ending, at a width in units."""

    name: str
    width: float
    tint: str | None = None

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return sprite(self.name, round(self.width * scale), self.tint)


def blank(width: int, height: int) -> Surface:
    """Return a transparent surface."""
    return Surface((max(1, width), max(1, height)), pygame.SRCALPHA)


def solid_part(surface: Surface) -> Rect | None:
    """Return a part of a surface through which nothing shows, if one is known."""
    if not surface.get_flags() & pygame.SRCALPHA:
        return surface.get_rect()
    return _solid_parts.get(surface)


def note_solid(surface: Surface, part: Rect) -> None:
    """Say that nothing shows through a part of a surface, so that nothing is painted under it."""
    _solid_parts[surface] = part


def premultiplied(straight: Surface) -> Surface:
    """Return a surface with its colours multiplied by its alpha."""
    # Converting first gives every surface the one pixel layout that has fast blits.
    return straight.convert(blank(1, 1)).premul_alpha()


def stamp(target: Surface, source: Surface, at: tuple[float, float]) -> None:
    """Draw one premultiplied surface on another."""
    target.blit(source, at, special_flags=pygame.BLEND_PREMULTIPLIED)


def svg(body: str, width: int, height: int) -> Surface:
    """Draw SVG elements whose coordinates are pixels. pygame's own polygons are jagged."""
    size = max(1, width), max(1, height)
    markup = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return premultiplied(pygame.image.load_sized_svg(io.BytesIO(markup.encode()), size))


def paint(fill: str | None, stroke: str | None = None, thickness: float = 1) -> str:
    """SVG attributes for theme colours, whose opacity the loader cannot read in place."""

    def attribute(name: str, colour: str | None) -> str:
        if colour is None:
            return f'{name}="none"'
        return f'{name}="{colour[:7]}" {name}-opacity="{pygame.Color(colour).a / 255:.3f}"'

    outline = f'stroke-width="{thickness}" stroke-linejoin="round"'
    return f"{attribute('fill', fill)} {attribute('stroke', stroke)} {outline}"


@cached
def sprite(name: str, width: int, tint: str | None = None) -> Surface:
    """Return a file of sprites/ at a width, tinted if it is a glyph."""
    # The loader keeps the proportions, so a generous height leaves the width to decide.
    size = max(1, width), max(1, width) * 4
    surface = premultiplied(pygame.image.load_sized_svg(assets.SPRITES / f"{name}.svg", size))
    if tint:
        surface.fill(pygame.Color(tint).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached
def rounded(
    width: int, height: int, radius: int, fill: str | None, stroke: str | None, thickness: int
) -> Surface:
    """Return a rounded rectangle."""
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, thickness) + 1
    small = min(width, 2 * corner + 1), min(height, 2 * corner + 1)
    surface = stretched(_corners(*small, radius, fill, stroke, thickness), width, height)
    if solid := solid_within(width, height, radius, fill, thickness):
        note_solid(surface, solid)
    return surface


def with_round_corners(surface: Surface, radius: int) -> Surface:
    """Return a copy of a surface with its corners cut off."""
    cut, frame = surface.copy(), rounded(*surface.size, radius, theme.WHITE, None, 0)
    cut.blit(frame, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return cut


def solid_within(
    width: int, height: int, radius: int, fill: str | None, thickness: int
) -> Rect | None:
    """Return a large part of a rounded rectangle through which nothing shows, if there is one."""
    corner = max(radius, thickness) + 1
    if not fill or pygame.Color(fill).a < 255 or min(width, height) <= 2 * corner + 4:
        return None
    inset = thickness + 2 + radius * 3 // 10  # A corner's curve takes 0.3 of its radius.
    ways = (-2 * (thickness + 1), -2 * corner), (-2 * inset, -2 * inset)
    return max(map(Rect(0, 0, width, height).inflate, ways), key=lambda r: max(0, r.w) * r.h)


@cached
def _corners(
    width: int, height: int, radius: int, fill: str | None, stroke: str | None, thickness: int
) -> Surface:
    """Rounded rectangles of every size are stretched from one of these."""
    inset = thickness / 2 if stroke else 0
    shape = (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" '
        f'height="{height - 2 * inset}" rx="{max(0, radius - inset)}" '
        f"{paint(fill, stroke, thickness)}/>"
    )
    return svg(shape, width, height)


@cached
def box_shadow(width: int, height: int, radius: int, blur: int) -> Surface:
    """The shadow of a rounded box. It reaches 2 * `blur` beyond the box on every side."""
    core = 2 * (radius + 2 * blur) + 1
    box = rounded(min(width, core), min(height, core), radius, theme.WHITE, None, 0)
    return stretched(shadow_of(box, blur), width + 4 * blur, height + 4 * blur)


@cached
def shadow_of(surface: Surface, blur: int) -> Surface:
    """A soft dark silhouette that reaches 2 * `blur` beyond the surface on every side."""
    padded = blank(surface.width + 4 * blur, surface.height + 4 * blur)
    stamp(padded, surface, (2 * blur, 2 * blur))
    # Blurring a shrunken copy is some forty times faster, and looks the same.
    shrink = max(1, blur // 2)
    small = pygame.transform.smoothscale_by(padded, 1 / shrink)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, round(0.8 * blur / shrink)))
    small.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    small.fill(theme.SHADOW + "58", special_flags=pygame.BLEND_RGBA_MULT)
    small = small.premul_alpha()
    return pygame.transform.smoothscale(small, padded.size)


@cached
def faded(surface: Surface, alpha: int) -> Surface:
    """Return a surface at an opacity from 0 to 255."""
    # Blitting a filter is several times faster than fill() with the same flag.
    result = blank(*surface.size)
    result.fill((alpha,) * 4)
    result.blit(surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


@cached
def resized(surface: Surface, width: int, height: int) -> Surface:
    """Only for things in motion: whatever comes to rest is drawn afresh at its own size."""
    return pygame.transform.smoothscale(surface, (max(1, width), max(1, height)))


@cached
def turned(surface: Surface, degrees: int) -> Surface:
    """Return a surface turned clockwise."""
    return pygame.transform.rotozoom(surface, -degrees, 1)


@cached
def wash(stops: Stops, height: int) -> Surface:
    """Return an opaque strip of a gradient that runs downward, to be repeated across a window."""
    strip = Surface((320, height))
    for y in range(height):
        strip.fill(theme.colour_at(stops, y / height), (0, y, strip.width, 1))
    return strip


@cached
def glow(colour: str) -> Surface:
    """Return a small round light that fades to nothing at its rim, to be stretched to any size."""
    light = blank(64, 64)
    for radius in range(32, 0, -1):
        strength = (1 - (radius / 32) ** 2) ** 3 * pygame.Color(colour).a / 255
        pygame.draw.circle(light, theme.with_opacity(colour, strength), (32, 32), radius)
    return pygame.transform.box_blur(light.premul_alpha(), 1)


@cached
def haze(width: int, height: int, blur: int, colour: str) -> Surface:
    """Return a patch of colour whose edge fades out over 2 * `blur` beyond it on every side."""
    patch = box_shadow(width, height, height // 2, blur).copy()
    for _ in range(2):  # Doubling it twice makes its middle opaque.
        patch.blit(patch.copy(), (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    patch.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    patch.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return patch.premul_alpha()


@cached
def greyed(surface: Surface) -> Surface:
    """Return a surface with most of its colour drained, as what cannot be had is shown."""
    result = pygame.transform.grayscale(surface)
    stamp(result, faded(surface, 80), (0, 0))
    return result


def stretched(small: Surface, width: int, height: int) -> Surface:
    """Grow a shape by repeating its middle row and column, which leaves its corners sharp."""
    if small.size == (width, height):
        return small
    result = blank(width, height)
    for x, source_x, across, source_across in _slices(small.width, width):
        for y, source_y, down, source_down in _slices(small.height, height):
            part = small.subsurface(source_x, source_y, source_across, source_down)
            if part.size == (1, 1):
                result.fill(part.get_at((0, 0)), (x, y, across, down))
            else:
                pygame.transform.scale(part, (across, down), result.subsurface(x, y, across, down))
    return result


def _slices(small: int, large: int) -> list[tuple[int, int, int, int]]:
    """Along one axis: each part's start, its start in the source, and its length in both."""
    if small >= large:
        return [(0, 0, large, large)]
    end = small // 2
    return [(0, 0, end, end), (end, end, large - 2 * end, 1), (large - end, small - end, end, end)]
