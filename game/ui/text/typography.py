"""Lines of text with inline icons: measuring, shortening, wrapping and rendering.

There is no markup. Rich text is a tuple of parts, so whatever a player typed is only ever text.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw import art, theme
from game.ui.draw.cache import cached
from game.ui.text import fonts

LINE_SPACING = 1.3

_BOX = 1.7  # Height of a rendered line, in ems: room for the tall and deep letters of any script.
_CAP_HEIGHT = 0.72
_ICON = 1.12
_ICON_MARGIN = 0.06


class Style(NamedTuple):
    size: float
    colour: str = theme.INK
    face: fonts.Face = "regular"

    @property
    def line_height(self) -> float:
        return self.size * LINE_SPACING


@dataclass(frozen=True, slots=True)
class Icon:
    """A square sprite that stands in a line like a letter. A glyph takes the text's colour."""

    sprite: str


@dataclass(frozen=True, slots=True)
class Span:
    """Words that differ from the rest of their line."""

    words: str
    colour: str | None = None
    face: fonts.Face | None = "bold"


Part = str | Icon | Span
Text = str | tuple[Part, ...]


def parts(text: Text) -> tuple[Part, ...]:
    return (text,) if isinstance(text, str) else text


def plain(text: Text) -> str:
    """The words alone."""
    return "".join(_span(part).words for part in parts(text) if not isinstance(part, Icon))


def signed(amount: int) -> str:
    """
    >>> signed(2), signed(-3), signed(0)
    ('+2', '−3', '0')
    """
    return f"+{amount}" if amount > 0 else number(amount)


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def counted(count: int, thing: str) -> str:
    """
    >>> counted(1, "loan"), counted(0, "point")
    ('1 loan', '0 points')
    """
    return f"{count} {thing}{'' if count == 1 else 's'}"


def listed(words: list[str], conjunction: str = "and") -> str:
    """
    >>> listed(["Ana", "Bo", "Cy"])
    'Ana, Bo and Cy'
    """
    *most, last = words
    return f"{', '.join(most)} {conjunction} {last}" if most else last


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
            for typeface, run in fonts.runs(span.words, span.face or style.face):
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
        if not isinstance(last, Icon) and (words := _span(last).words[:-1].rstrip()):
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
            tint = style.colour if part.sprite.startswith("glyphs/") else None
            icon = art.sprite(part.sprite, round(pixels * _ICON), tint)
            margin = (_icon_advance(pixels) - icon.width) // 2
            art.stamp(line, icon, (x + margin, (line.height - icon.height + 1) // 2))
            x += _icon_advance(pixels)
            continue
        span = _span(part)
        for typeface, run in fonts.runs(span.words, span.face or style.face):
            # pygame refuses to render text that has no width.
            if advance := _advance(typeface, run, pixels):
                size = advance, line.height
                ink = span.colour or style.colour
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


def _span(part: str | Span) -> Span:
    return Span(part, face=None) if isinstance(part, str) else part


def _words(text: Text) -> Iterator[tuple[Part, ...]]:
    """What lies between spaces. An icon stays with the letters that it touches."""
    word: list[Part] = []
    for part in parts(text):
        if isinstance(part, Icon):
            word.append(part)
            continue
        for piece in re.findall(r" +|[^ ]+", _span(part).words):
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
                merged[-1] = replace(last, words=last.words + span.words)
                continue
        merged.append(part)
    return tuple(merged)
