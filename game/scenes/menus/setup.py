"""The set-up screen: who plays, who starts, and the game's options."""

from functools import partial

import pygame
from pygame import FRect

from game.bots.levels import Level
from game.rules.registry import rule_set
from game.rules.ruleset import Option, SetupError
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import BUTTON_HEIGHT, Answer, Dialog
from game.scenes.common.players import COLOUR_NAMES, Player
from game.scenes.common.services import Services
from game.scenes.common.skyline import skyline
from game.scenes.sheets.seating import KINDS, KINDS_WIDTH
from game.table import lineup, seats
from game.table.seats import COLOURS, Colour, Seat
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.line_edit import LineEdit
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, parts

_ROW = 46
_LABEL_WIDTH = 110
_SECTION_GAP = 10

_UNDO = {
    False: (
        Message("Relaxed"),
        Message("Any move can be taken back, even after something new was turned up."),
    ),
    True: (
        Message("Strict"),
        Message("A move that turns up something new waits for End turn, and is then final."),
    ),
}


class SetUp(Scene):
    def __init__(self, services: Services, game: str, preset: lineup.Choices | None = None) -> None:
        super().__init__(services.stage)
        self._services, self._game = services, game
        self._rules = rule_set(game)
        last = lineup.usable(services.settings.values.lineups.get(game), self._rules)
        self._count = len(last.seats)
        # Seats beyond the count are kept, so that trying fewer players loses no names.
        self._seats = lineup.filled(last.seats, self._rules.players[-1])
        self._names = [LineEdit(seat.name, seats.LONGEST_NAME) for seat in self._seats]
        self._starter = last.starter
        self._options: lineup.Choices = {
            key: words.first_time
            for key, words in BOXES[game].options.items()
            if words.first_time is not None
        }
        self._options |= last.options | (preset or {})
        make_chooser = BOXES[game].chooser
        self._chooser = make_chooser(services, self._options) if make_chooser else None
        self._strict_undo = last.strict_undo
        self._scroll = Scroll("form")
        self._set_count(self._count)

    def on_leave(self) -> None:
        self._services.settings.values.lineups[self._game] = self._lineup()
        self._services.settings.write()

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self._back()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(skyline)
        # The paper is as tall as the most players need, so its buttons never move.
        tallest = max(map(self._form_height, self._rules.players))
        padding = 28 if canvas.bounds.h >= 700 else 16
        size = (
            min(960, canvas.bounds.w - 16),
            min(tallest + 108 + 2 * padding, canvas.bounds.h - 16),
        )
        paper = rects.centred(*size, canvas.bounds.center)
        canvas.panel(paper, theme.PAPER, radius=20, shadow=10)
        header, rest = rects.cut_top(rects.inset(paper, 24, padding), 44, gap=10)
        footer, form = rects.cut_bottom(rest, BUTTON_HEIGHT, gap=10)
        canvas.text(self._rules.title, header.midleft, styles.PAGE_TITLE.sized(34))
        counts = [(count, str(count)) for count in self._rules.players]
        field, header = rects.cut_right(rects.inset(header, 0, 2), 64 * len(counts), gap=14)
        canvas.text(Message("Players"), header.midright, styles.LABEL, "right")
        widgets.choice(canvas, "players", field, counts, self._count, self._set_count)
        with self._scroll.view(canvas, form, self._form_height(self._count)) as room:
            self._draw_form(canvas, room)
        widgets.button(canvas, "back", rects.cut_left(footer, 130)[0], Message("Back"), self._back)
        start, _ = rects.cut_right(footer, 220)
        widgets.button(canvas, "start", start, Message("Start the game"), self._start, widgets.MAIN)

    def _form_height(self, count: int) -> float:
        options = len(self._rules.options_for(count)) + bool(self._chooser) + 1
        return _ROW * (count + self._asks_starter(count) + options) + 1.5 * _SECTION_GAP

    def _asks_starter(self, count: int) -> bool:
        return count > 1 and not self._rules.deals_turn_order

    def _draw_form(self, canvas: Canvas, room: FRect) -> None:
        canvas.panel(
            room.move_to(height=_ROW * self._count + _SECTION_GAP), theme.PAPER_WELL, radius=14
        )
        room.y += _SECTION_GAP / 2
        for number in range(self._count):
            row, room = rects.cut_top(room, _ROW)
            self._draw_seat(canvas, number, rects.inset(row, 10, 4))
        room.y += _SECTION_GAP
        if self._asks_starter(self._count):
            field, room = _labelled(canvas, room, Message("Who starts"))
            self._draw_starter(canvas, field)
        if chooser := self._chooser:
            chosen, explanation = chooser.words()
            label = *parts(chosen), "  ", glyph_icon("right")
            width = min(room.w / 2, max(256, canvas.measure(label, styles.LABEL) + 32))
            field, room = _explained(canvas, room, chooser.label, width, explanation)
            widgets.button(canvas, "chooser", field, label, chooser.open, size=15)
        for option in self._rules.options_for(self._count):
            room = self._draw_option(canvas, room, option)
        field, room = _explained(canvas, room, Message("Undo"), 256, _UNDO[self._strict_undo][1])
        kinds = [(strict, words[0]) for strict, words in _UNDO.items()]
        widgets.choice(canvas, "undo", field, kinds, self._strict_undo, self._set_strict_undo)

    def _draw_seat(self, canvas: Canvas, number: int, row: FRect) -> None:
        seat = self._seats[number]
        swatches, rest = rects.cut_left(row, 33 * len(COLOURS), gap=12)
        kinds, name = rects.cut_right(rest, KINDS_WIDTH, gap=12)
        for colour, cell in zip(COLOURS, rects.columns(swatches, len(COLOURS)), strict=True):
            key = "colour", number, colour
            canvas.add(
                Control(
                    key,
                    cell,
                    Role.CHOICE,
                    COLOUR_NAMES[colour],
                    partial(self._set_colour, number, colour),
                )
            )
            if colour == seat.colour:
                canvas.panel(rects.centred(38, 38, cell.center), theme.INK, radius=19)
                canvas.picture(widgets.emblem(colour, 34), cell.center)
            else:
                hovered = canvas.attention.hovered == key
                canvas.picture(widgets.emblem(colour, 22), cell.center, 1 if hovered else 0.55)
        hint = seats.default_name(number, seat.level) if seat.level else Message("Type a name")
        widgets.text_field(
            canvas,
            ("name", number),
            name,
            self._names[number],
            Message("Name of player {number}", number=number + 1),
            hint,
        )
        choose = partial(self._set_level, number)
        widgets.choice(canvas, ("kind", number), kinds, KINDS, seat.level, choose)

    def _draw_starter(self, canvas: Canvas, field: FRect) -> None:
        style = styles.SMALL_BOLD
        field.w = min(field.w, 150 * (self._count + 1))
        room = (field.w - 110) / self._count - 36
        options: list[tuple[int | None, Text]] = [
            (None, (glyph_icon("dice"), " ", Message("Draw lots")))
        ]
        for number, seat in enumerate(seats.named(self._lineup().seats)):
            name = canvas.shortened(f" {seat.name}", style, room)
            options.append((number, (Player.of(seat).icon, *name)))
        widgets.choice(canvas, "starter", field, options, self._starter, self._set_starter)

    def _draw_option(self, canvas: Canvas, room: FRect, option: Option) -> FRect:
        words = BOXES[self._game].options[option.key]
        wanted = self._options.get(option.key)
        chosen = next((value for value in option.values if value == wanted), option.values[0])
        values = [(value, words.values[value][0]) for value in option.values]
        width, explanation = 128 * len(values), words.values[chosen][1]
        field, room = _explained(canvas, room, words.label, width, explanation)
        choose = partial(self._options.__setitem__, option.key)
        widgets.choice(canvas, ("option", option.key), field, values, chosen, choose)
        return room

    def _set_count(self, count: int) -> None:
        self._count = count
        if self._chooser:
            self._chooser.suit(count)
        if self._starter is not None and self._starter >= count:
            self._starter = None

    def _set_colour(self, number: int, colour: Colour) -> None:
        """Whoever had the colour gets this seat's old one."""
        swap = {colour: self._seats[number].colour, self._seats[number].colour: colour}
        self._seats = [Seat(s.name, swap.get(s.colour, s.colour), s.level) for s in self._seats]

    def _set_level(self, number: int, level: Level | None) -> None:
        seat = self._seats[number]
        self._seats[number] = Seat(seat.name, seat.colour, level)

    def _set_starter(self, starter: int | None) -> None:
        self._starter = starter

    def _set_strict_undo(self, strict: bool) -> None:
        self._strict_undo = strict

    def _lineup(self) -> lineup.Lineup:
        chosen = [
            Seat(seats.clean_name(name.value), seat.colour, seat.level)
            for name, seat in zip(self._names, self._seats[: self._count], strict=False)
        ]
        return lineup.Lineup(
            seats=chosen,
            starter=self._starter,
            options=self._options,
            strict_undo=self._strict_undo,
        )

    def _back(self) -> None:
        self._services.go.home()

    def _start(self) -> None:
        try:
            match = lineup.begin(self._game, self._lineup(), self._services.rng)
        except SetupError as error:
            self.stage.push(
                Dialog(
                    self.stage,
                    Message("The game cannot start"),
                    error.reason,
                    [Answer(Message("OK"))],
                )
            )
        else:
            self._services.go.play(match)


def _labelled(canvas: Canvas, room: FRect, label: Text) -> tuple[FRect, FRect]:
    """Start a row of the form. Returns the place for its control, and the room left below."""
    row, room = rects.cut_top(room, _ROW)
    left, field = rects.cut_left(rects.inset(row, 0, 4), _LABEL_WIDTH)
    canvas.text(label, left.midleft, styles.LABEL)
    return field, room


def _explained(
    canvas: Canvas, room: FRect, label: Text, width: float, explanation: Text
) -> tuple[FRect, FRect]:
    """A row whose control has this width, with a line beside it about what is chosen."""
    field, room = _labelled(canvas, room, label)
    field, words = rects.cut_left(field, width, gap=14)
    words.y = field.centery - canvas.paragraph_height(explanation, styles.SMALL_MUTED, words.w) / 2
    canvas.paragraph(explanation, words, styles.SMALL_MUTED)
    return field, room
