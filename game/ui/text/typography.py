"""Lines of text with inline icons: measuring, shortening, wrapping and rendering."""

import math
import re
from bisect import bisect_right
from dataclasses import replace
from functools import lru_cache
from gettext import NullTranslations
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw import art, cache, contrast, props, theme
from game.ui.draw.cache import cached
from game.ui.text import breaks, fonts
from game.words import catalogue
from game.words.message import Face, Icon, Message, Part, Span, Text, parts

LINE_SPACING = 1.3

_BOX = 1.7  # Height of a rendered line, in ems: room for the tall and deep letters of any script.
_CAP_HEIGHT = 0.72
_ICON = 1.12
_ICON_MARGIN = 0.06
_HEAVIER = 0.025  # In ems.

_NARROWEST = 0.86
"""How far a line may be condensed before its type is made smaller."""
_SMALLEST_SHARE, _SMALLEST_SIZE = 0.75, 11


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
    """Show messages from another catalogue, and forget all that was worded in the last."""
    if translations is not catalogue.in_use():
        catalogue.use(translations)
        for measure in (width, shortened, wrapped):
            measure.cache_clear()
        cache.keep_only(art, props)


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


def shrunk(text: Text, style: Style, scale: float, room: float) -> Style | None:
    """The largest type in which a line can be condensed into `room`, if a legible one can."""
    smallest = max(_SMALLEST_SIZE, style.size * _SMALLEST_SHARE)
    while width(text, style, scale) * _NARROWEST > room:
        style = style.sized(style.size - 1)
        if style.size < smallest:
            return None
    return style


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
    """The text broken into lines no wider than `room`."""
    whole, start = _Characters(text), 0
    places = breaks.between_words(whole.letters)

    def fits(length: int, mark: str = "") -> bool:
        return width(whole.line(start, start + length, mark), style, scale) <= room

    lines = []
    while start < len(whole.letters):
        lengths, mark = [at - start for at in places if at > start], ""
        if count := bisect_right(lengths, False, key=lambda length: not fits(length)):
            length = lengths[count - 1]
        else:
            word = whole.letters[start : start + lengths[0]].rstrip(" ")
            length, mark = breaks.within_word(word, fits)
        lines.append(whole.line(start, start + length, mark))
        start += length + whole.letters.startswith(" ", start + length)
    return tuple(lines) or ((),)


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
    # An accent that rises above the font's ascent, as in É, pushes the rendered baseline down.
    boxes = font.metrics("".join(filter(str.isalpha, run)))
    ascent = max([font.get_ascent(), *(box[3] for box in boxes if box)])
    art.stamp(large, glyphs, (0, baseline * factor - ascent))
    if typeface.emboldened:  # The font's own bold would fill the gaps between a kanji's strokes.
        art.stamp(large, glyphs, (round(pixels * factor * _HEAVIER), baseline * factor - ascent))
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


class _Characters:
    """A text as one string with single spaces, which remembers the look of each character."""

    def __init__(self, text: Text) -> None:
        self.letters = ""
        self._looks: list[Icon | Span] = []
        for part in parts(text):
            if isinstance(part, Icon):
                letters = breaks.ICON
            else:
                letters = re.sub(" +", " ", _letters(part))
                if self.letters[-1:] in ("", " "):
                    letters = letters.lstrip(" ")
            self.letters += letters
            look = part if isinstance(part, Icon) else replace(_span(part), words="")
            self._looks += [look] * len(letters)

    def line(self, start: int, end: int, mark: str) -> tuple[Part, ...]:
        """Like neighbours are one part, so that a name of several words is shaped as a whole."""
        letters = self.letters[start:end].rstrip(" ") + mark
        looks = self._looks[start:end] + self._looks[end - 1 : end] * len(mark)
        line: list[Part] = []
        for look, run in groupby(zip(looks, letters, strict=False), key=lambda each: each[0]):
            words = "".join(char for _, char in run)
            line += [look] * len(words) if isinstance(look, Icon) else [replace(look, words=words)]
        return tuple(line)
