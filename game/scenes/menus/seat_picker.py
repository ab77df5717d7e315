"""The seats of the set-up screen: as cards under large portraits or, with less room, as rows."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.bots.levels import LEVELS, Level
from game.scenes.common.players import COLOUR_NAMES, LEVEL_NAMES, Player
from game.scenes.common.portraits import Portrait
from game.scenes.sheets.seating import KINDS, KINDS_WIDTH
from game.table import lineup, seats
from game.table.seats import COLOURS, Colour, Seat
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.line_edit import LineEdit
from game.words.message import Message, Text

_LINE, _GAP, _PADDING = 36, 5, 8
_CHIN = 18
"""How far a portrait reaches down over its card."""
_LARGEST_FACE = 160
_FEWEST_PLACES = 4


class SeatPicker:
    def __init__(self, last: Sequence[Seat], most: int) -> None:
        self.count = len(last)
        # Seats beyond the count are kept, so that trying fewer players loses no names.
        self._seats = lineup.filled(list(last), most)
        self._names = [LineEdit(seat.name, seats.LONGEST_NAME) for seat in self._seats]

    def chosen(self) -> list[Seat]:
        """Return the seats that are taken."""
        return [
            Seat(seats.clean_name(name.value), seat.colour, seat.level)
            for name, seat in zip(self._names, self._seats[: self.count], strict=False)
        ]

    def draw_rows(self, canvas: Canvas, room: FRect) -> None:
        """Draw a row for each seat, on paper."""
        for number, row in enumerate(rects.rows(room, self.count)):
            face, rest = rects.cut_left(rects.inset(row, 0, 4), 42, gap=6)
            canvas.picture(Portrait(self._player(number), face.w), face.center)
            swatches, rest = rects.cut_left(rest, 33 * len(COLOURS), gap=8)
            kinds, name = rects.cut_right(rest, KINDS_WIDTH, gap=8)
            self._draw_colours(canvas, number, swatches, lines=1)
            self._draw_name(canvas, number, name)
            self._draw_kinds(canvas, number, kinds, KINDS)

    def draw_cards(self, canvas: Canvas, room: FRect, add_one: Action) -> None:
        """Draw a card for each seat along the foot of some scenery, and one for a newcomer."""
        places = min(len(self._seats), max(_FEWEST_PLACES, self.count + 1))
        columns = rects.columns(room, places, gap=8)
        lines = 1 if columns[0].w - 2 * _PADDING >= rects.TOUCH * len(COLOURS) else 2
        height = _CHIN + (3 + lines) * (_LINE + _GAP) + 2 * _PADDING - _GAP
        for number, column in enumerate(columns[: self.count + 1]):
            card, above = rects.cut_bottom(column, height)
            if number == self.count:
                _draw_empty_place(canvas, card, add_one)
                continue
            canvas.paper(card, edge=theme.SEATS[self._seats[number].colour])
            size = min(_LARGEST_FACE, above.h + _CHIN, card.w - 20)
            named = canvas.attention.focused == ("name", number)
            face = Portrait(self._player(number), size, joyful=named)
            canvas.picture(face, (card.centerx, card.top + _CHIN + 3 - size / 2), shadow=4)
            inside = rects.inset(card, _PADDING + 4 * (card.w > 250), _PADDING)
            self._draw_card(canvas, number, rects.cut_top(inside, _CHIN)[1], lines)

    def _draw_card(self, canvas: Canvas, number: int, room: FRect, lines: int) -> None:
        name, *swatches, person, computer = rects.rows(room, 3 + lines, _GAP)
        self._draw_name(canvas, number, name)
        self._draw_colours(canvas, number, swatches[0].union(swatches[-1]), lines)
        self._draw_kinds(canvas, number, person, KINDS[:1])
        bare: list[tuple[Level | None, Text]] = [(level, LEVEL_NAMES[level]) for level in LEVELS]
        self._draw_kinds(canvas, number, computer, KINDS[1:] if computer.w > 225 else bare)

    def _draw_colours(self, canvas: Canvas, number: int, room: FRect, lines: int) -> None:
        across = ceil(len(COLOURS) / lines)
        cells = (cell for row in rects.rows(room, lines) for cell in rects.columns(row, across))
        for colour, cell in zip(COLOURS, cells, strict=False):
            key, choose = ("colour", number, colour), partial(self._set_colour, number, colour)
            canvas.add(Control(key, cell, Role.CHOICE, COLOUR_NAMES[colour], choose))
            if colour == self._seats[number].colour:
                canvas.panel(rects.centred(35, 35, cell.center), None, 18, theme.INK, 2.5)
                canvas.picture(widgets.emblem(colour, 27), cell.center)
            else:
                hovered = canvas.attention.hovered == key
                canvas.picture(widgets.emblem(colour, 22), cell.center, 1 if hovered else 0.6)

    def _draw_name(self, canvas: Canvas, number: int, rect: FRect) -> None:
        level = self._seats[number].level
        hint = seats.default_name(number, level) if level else Message("Type a name")
        name = Message("Name of player {number}", number=number + 1)
        widgets.text_field(canvas, ("name", number), rect, self._names[number], name, hint)

    def _draw_kinds(
        self, canvas: Canvas, number: int, rect: FRect, kinds: Sequence[tuple[Level | None, Text]]
    ) -> None:
        choose = partial(self._set_level, number)
        widgets.choice(canvas, ("kind", number), rect, kinds, self._seats[number].level, choose)

    def _player(self, number: int) -> Player:
        return Player.of(self._seats[number])

    def _set_colour(self, number: int, colour: Colour) -> None:
        """Whoever had the colour gets this seat's old one."""
        swap = {colour: self._seats[number].colour, self._seats[number].colour: colour}
        self._seats = [Seat(s.name, swap.get(s.colour, s.colour), s.level) for s in self._seats]

    def _set_level(self, number: int, level: Level | None) -> None:
        seat = self._seats[number]
        self._seats[number] = Seat(seat.name, seat.colour, level)


def _draw_empty_place(canvas: Canvas, card: FRect, add_one: Action) -> None:
    words = Message("Add a player")
    canvas.add(Control("add player", card, Role.BUTTON, words, add_one))
    hovered = canvas.attention.hovered == "add player"
    canvas.panel(
        card, theme.with_opacity(theme.PAPER, 0.9 if hovered else 0.68), 16, theme.PAPER, 2.5
    )
    disc = rects.centred(54, 54, (card.centerx, card.centery - 18))
    canvas.paper(disc, radius=27)
    canvas.picture(Sprite("glyphs/plus", 24, theme.INK), disc.center)
    canvas.text(words, (card.centerx, disc.bottom + 26), styles.CARD_TITLE, "centre")
