"""A tile's effects in symbols, as fully as its size allows."""

from itertools import groupby

from pygame import FRect

from game.rules.boroughs.components import Effect, Tile
from game.scenes.boards.boroughs.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text.typography import Style
from game.words.message import Icon, Part, Span, Text, in_context
from game.words.phrases import signed

DETAILED_FROM = 112
"""The width from which a tile shows its effects in full."""

_SCOPE_WORDS = {
    "adj": in_context("on a tile", "by "),
    "own": in_context("on a tile", "your "),
    "all": in_context("on a tile", "every "),
    "others": in_context("on a tile", "rivals’ "),
    "shore": in_context("on a tile", "shore "),
}
_SYMBOL = 10


class Formula:
    def __init__(self, canvas: Canvas, tile: Tile, width: float, style: Style) -> None:
        self._canvas, self._width, self._style = canvas, width, style
        self._once = [_gain([effect]) for effect in tile.effects if effect.trigger == "once"]
        lasting = (effect for effect in tile.effects if effect.trigger != "once")
        alike = groupby(lasting, lambda effect: (effect.scope, effect.filter, effect.amount))
        self._groups = [list(effects) for _, effects in alike]
        self._lines = self._in_lines()

    @property
    def is_stacked(self) -> bool:
        """Too long for a line, so that each gain stands over the symbols of what it counts."""
        return not self._lines

    def draw(self, room: FRect) -> None:
        """What lasts or, if nothing does, what happens at once."""
        if self.is_stacked:
            self._draw_stacks(room)
            return
        count = len(self._lines)
        pitch = min(self._style.size * 1.25, (room.h - 1) / count)
        middle = room.top + room.h * (0.5 if count > 1 else 0.42)
        for index, line in enumerate(self._lines):
            at = room.centerx, middle + (index - (count - 1) / 2) * pitch
            self._canvas.text(line, at, self._style, "centre")

    def draw_at_once(self, right: float, y: float) -> None:
        """On a chip, for a tile whose lasting effects take the usual place."""
        if self._once and self._groups:
            canvas, style, words = self._canvas, self._style, self._once[0]
            chip = rects.centred(canvas.measure(words, style) + 6, style.size * 1.35, (0, y))
            chip.right = right
            canvas.panel(chip, theme.WHITE, radius=chip.h)
            canvas.text(words, chip.center, style, "centre")

    def _in_lines(self) -> list[Text]:
        groups, detailed = self._groups, self._width >= DETAILED_FROM
        if not groups:
            now = *self._once[0], Span(in_context("on a tile", " now"), face="regular")
            return [now if self._fits(now) else self._once[0]]
        lines: list[Text] = [(*_gain(group), " ", *_condition(group[0])) for group in groups]
        if len(groups) > 1:
            return lines if detailed else []
        if self._fits(lines[0]):
            return lines
        gain, (word, *icons) = _gain(groups[0]), _condition(groups[0][0])
        if detailed:
            return [(*gain, " ", word), tuple(icons)]
        # Only "by" goes without saying.
        terse = groups[0][0].scope == "adj" and self._fits((*gain, *icons))
        return [(*gain, *icons)] if terse else []

    def _fits(self, line: Text) -> bool:
        return self._canvas.measure(line, self._style) <= self._width * 0.69

    def _draw_stacks(self, room: FRect) -> None:
        canvas, gains = self._canvas, [_gain(group) for group in self._groups]
        widths = [canvas.measure(gain, self._style) for gain in gains]
        if sum(widths) > self._width * 0.9:
            gains = [gain[:-1] for gain in gains]  # The symbols alone still say what it is about.
            widths = [canvas.measure(gain, self._style) + 4 for gain in gains]
        left, y = room.centerx - sum(widths) / 2, room.bottom - _SYMBOL / 2 - 1
        for group, gain, width in zip(self._groups, gains, widths, strict=True):
            x, left = left + width / 2, left + width
            canvas.text(gain, (x, y - _SYMBOL - 2), self._style, "centre")
            # The hex narrows towards its foot.
            x = room.centerx + (x - room.centerx) * 0.7
            condition = _condition(group[0])
            worded = len(gains) == 1 and group[0].scope != "adj"
            if worded and canvas.measure(condition, self._style) <= self._width * 0.64:
                canvas.text(condition, (x, y - 0.5), self._style, "centre")
                continue
            icons = [part for part in condition if isinstance(part, Icon)]
            for index, icon in enumerate(icons):
                at = x + (index - (len(icons) - 1) / 2) * (_SYMBOL + 0.5), y
                canvas.picture(Sprite(icon.sprite, _SYMBOL), at)


def _gain(effects: list[Effect]) -> tuple[Part, ...]:
    return *(terms.ICONS[effect.track] for effect in effects), signed(effects[0].amount)


def _condition(effect: Effect) -> tuple[Part, ...]:
    """One word for where the effect looks, then the symbols of what it looks for."""
    if effect.trigger == "line":
        return Span(in_context("on a tile", "per "), face="regular"), terms.RED_LINE
    word = (
        in_context("on a tile", "new ")
        if effect.trigger == "later"
        else _SCOPE_WORDS[effect.scope or ""]
    )
    return Span(word, face="regular"), *terms.filter_icons(effect)
