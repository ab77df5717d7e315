"""Lines of text with inline icons: measuring, shortening, wrapping and rendering."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from gettext import NullTranslations
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw import art, cache, contrast, theme
from game.ui.draw.cache import cached
from game.ui.text import fonts
from game.words import catalogue
from game.words.message import Face, Icon, Message, Part, Span, Text, parts, plain

LINE_SPACING = 1.3

_BOX = 1.7  # Height of a rendered line, in ems: room for the tall and deep letters of any script.
_CAP_HEIGHT = 0.72
_ICON = 1.12
_ICON_MARGIN = 0.06


class Style(NamedTuple):
    size: float
    colour: str = theme.INK
    face: Face = "regular"

    @property
    def line_height(self) -> float:
        """From one line to the next, in units."""
        return self.size * LINE_SPACING

    def sized(self, size: float) -> "Style":
        """Return the style at another size, for type that follows the size of what it is on."""
        return Style(size, self.colour, self.face)

    def coloured(self, colour: str) -> "Style":
        """Return the style in another colour."""
        return Style(self.size, colour, self.face)


def use_language(translations: NullTranslations) -> None:
    """Show messages from another catalogue, and forget all that was drawn in the last."""
    catalogue.use(translations)
    for forget in (width.cache_clear, shortened.cache_clear, wrapped.cache_clear, cache.clear):
        forget()


@lru_cache(maxsize=8192)
def width(text: Text, style: Style, scale: float) -> float:
    """In units. It depends on the scale, since fonts come in whole pixel sizes."""
    pixels = _pixels(style, scale)
    total = 0
    for part in parts(text):
        if isinstance(part, Icon):
            total += _icon_advance(pixels)
        else:
            span = _span(part)
            for typeface, run in fonts.runs(_letters(span), span.face or style.face):
                total += _advance(typeface, run, pixels)
    return total / scale


@lru_cache(maxsize=2048)
def shortened(text: Text, style: Style, scale: float, room: float) -> Text:
    """The text, ending in an ellipsis if it is wider than `room`."""
    if width(text, style, scale) <= room:
        return text
    kept = list(parts(text))
    while kept and width((*kept, "…"), style, scale) > room:
        last = kept.pop()
        if not isinstance(last, Icon) and (words := _letters(last)[:-1].rstrip()):
            kept.append(replace(_span(last), words=words))
    return (*kept, "…")


@lru_cache(maxsize=2048)
def wrapped(text: Text, style: Style, scale: float, room: float) -> tuple[Text, ...]:
    """The text broken at spaces into lines no wider than `room`."""
    lines: list[tuple[Part, ...]] = [()]
    for word in _words(text):
        longer = _joined((*lines[-1], " ", *word)) if lines[-1] else word
        if lines[-1] and width(longer, style, scale) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(piece for line in lines for piece in _broken(line, style, scale, room))


def _broken(line: Text, style: Style, scale: float, room: float) -> list[Text]:
    """A line that is one overlong word, such as a file's path, is broken between letters."""
    if width(line, style, scale) <= room:
        return [line]
    pieces = [""]
    for char in plain(line):
        if pieces[-1] and width(pieces[-1] + char, style, scale) > room:
            pieces.append("")
        pieces[-1] += char
    return list(pieces)


@cached
def render(text: Text, style: Style, scale: float) -> Surface:
    """One line, with its capitals centred vertically."""
    pixels = _pixels(style, scale)
    line = art.blank(round(width(text, style, scale) * scale), round(pixels * _BOX))
    baseline = round((line.height + pixels * _CAP_HEIGHT) / 2)
    x = 0
    for part in parts(text):
        if isinstance(part, Icon):
            tint = contrast.ink(style.colour) if part.sprite.startswith("glyphs/") else None
            icon = art.sprite(part.sprite, round(pixels * _ICON), tint)
            margin = (_icon_advance(pixels) - icon.width) // 2
            art.stamp(line, icon, (x + margin, (line.height - icon.height + 1) // 2))
            x += _icon_advance(pixels)
            continue
        span = _span(part)
        for typeface, run in fonts.runs(_letters(span), span.face or style.face):
            # pygame refuses to render text that has no width.
            if advance := _advance(typeface, run, pixels):
                size = advance, line.height
                ink = contrast.ink(span.colour or style.colour)
                art.stamp(line, _glyphs(typeface, run, pixels, ink, size, baseline), (x, 0))
                x += advance
    return line


def _glyphs(
    typeface: fonts.Typeface, run: str, pixels: int, ink: str, size: tuple[int, int], baseline: int
) -> Surface:
    factor = _oversampling(pixels)
    font = fonts.font(typeface, pixels * factor)
    large = art.blank(size[0] * factor, size[1] * factor)
    glyphs = art.premultiplied(font.render(run, True, ink))
    art.stamp(large, glyphs, (0, baseline * factor - font.get_ascent()))
    return pygame.transform.smoothscale(large, size) if factor > 1 else large


def _advance(typeface: fonts.Typeface, run: str, pixels: int) -> int:
    factor = _oversampling(pixels)
    return math.ceil(fonts.font(typeface, pixels * factor).size(run)[0] / factor)


def _oversampling(pixels: int) -> int:
    """Small type is drawn larger and shrunk: snapped to pixels, its spacing is visibly uneven."""
    return 3 if pixels < 18 else 2 if pixels < 36 else 1


def _pixels(style: Style, scale: float) -> int:
    return round(style.size * scale)


def _icon_advance(pixels: int) -> int:
    return round(pixels * _ICON) + 2 * round(pixels * _ICON_MARGIN)


def _span(part: str | Message | Span) -> Span:
    return part if isinstance(part, Span) else Span(part, face=None)


def _letters(part: str | Message | Span) -> str:
    """Of a part that is in the player's language already."""
    return str(_span(part).words)


def _words(text: Text) -> Iterator[tuple[Part, ...]]:
    """What lies between spaces. An icon stays with the letters that it touches."""
    word: list[Part] = []
    for part in parts(text):
        if isinstance(part, Icon):
            word.append(part)
            continue
        for piece in re.findall(r" +|[^ ]+", _letters(part)):
            if piece[0] != " ":
                word.append(replace(_span(part), words=piece))
            elif word:
                yield tuple(word)
                word = []
    if word:
        yield tuple(word)


def _joined(line: tuple[Part, ...]) -> tuple[Part, ...]:
    """Merge like neighbours, so that a name of several words is shaped as one."""
    merged: list[Part] = []
    for part in line:
        last = merged[-1] if merged else None
        if isinstance(last, Span) and not isinstance(part, Icon):
            span = _span(part)
            if span.words == " " or (span.colour, span.face) == (last.colour, last.face):
                merged[-1] = replace(last, words=_letters(last) + _letters(span))
                continue
        merged.append(part)
    return tuple(merged)
