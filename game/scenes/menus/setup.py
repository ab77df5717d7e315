"""The set-up screen: who plays, who starts, and the game's options."""

from functools import partial

import pygame
from pygame import FRect

from game.rules.registry import rule_set
from game.rules.ruleset import Option, SetupError
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import BUTTON_HEIGHT, Answer, Dialog
from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.scenes.common.vistas import draw_backdrop, draw_cover
from game.scenes.menus import palette
from game.scenes.menus.facts import facts_of
from game.scenes.menus.page import draw_way_home
from game.scenes.menus.seat_picker import SeatPicker
from game.table import lineup, seats
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, parts

_ROW = 46
_LABEL_WIDTH = 116
_SECTION_GAP = 10
_ROOMY = (1240, 640)
"""From this size up, the game's box stands beside the seats."""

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
        self._seats = SeatPicker(last.seats, self._rules.players[-1])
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
        self._set_count(self._seats.count)

    def on_leave(self) -> None:
        self._services.settings.values.lineups[self._game] = self._lineup()
        self._services.settings.write()

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self._back()

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, BOXES[self._game].cover.surroundings())
        if canvas.bounds.w >= _ROOMY[0] and canvas.bounds.h >= _ROOMY[1]:
            self._draw_spread_out(canvas)
        else:
            self._draw_on_one_sheet(canvas)

    def _draw_spread_out(self, canvas: Canvas) -> None:
        size = min(1440, canvas.bounds.w - 36), min(820, canvas.bounds.h - 28)
        page = rects.centred(*size, canvas.bounds.center)
        side, table = rects.cut_left(page, page.w * 0.22, gap=14)
        header, side = rects.cut_top(side, 42, gap=14)
        start, table = rects.cut_bottom(table, 60, gap=12)
        # The paper is as tall as the most options need, so that the count of players never moves.
        rows = 1 + max(map(self._option_rows, self._rules.players))
        paper, table = rects.cut_bottom(table, rows * _ROW + 16, gap=14)
        _draw_box(canvas, self._game, side.move_to(height=paper.bottom - side.top))
        self._seats.draw_cards(canvas, table, partial(self._set_count, self._seats.count + 1))
        canvas.paper(paper)
        field, room = _labelled(canvas, rects.inset(paper, 20, 8), Message("Players"))
        self._draw_count(canvas, field.move_to(width=64 * len(self._rules.players)))
        self._draw_options(canvas, room)
        light = BOXES[self._game].board.light
        if light.title == theme.INK:
            light = (
                palette.LIGHT
            )  # Its own haze is made for its land, and this title is on its sky.
        draw_way_home(canvas, "back", header, Message("Who’s playing?"), light, self._back)
        start, _ = rects.cut_right(start, 264)
        canvas.paper(start, radius=18)
        self._draw_start(canvas, rects.inset(start, 6), size=20)

    def _draw_on_one_sheet(self, canvas: Canvas) -> None:
        # The paper is as tall as the most players need, so its buttons never move.
        needed = max(map(self._form_height, self._rules.players)) + 136
        height = min(needed + 60, canvas.bounds.h - 16)
        paper = rects.centred(min(960, canvas.bounds.w - 16), height, canvas.bounds.center)
        canvas.paper(paper, radius=20)
        header, rest = rects.cut_top(rects.inset(paper, 16, 14), 44 + max(0, height - needed), 10)
        footer, form = rects.cut_bottom(rest, BUTTON_HEIGHT, gap=10)
        cover, header = rects.cut_left(header, header.h * 1.4, gap=14)
        draw_cover(canvas, BOXES[self._game].cover, cover)
        canvas.text(self._rules.title, header.midleft, styles.PAGE_TITLE.sized(34))
        header = rects.centred(header.w, 40, header.center)
        field, header = rects.cut_right(header, 64 * len(self._rules.players), gap=14)
        canvas.text(Message("Players"), header.midright, styles.LABEL, "right")
        self._draw_count(canvas, field)
        with self._scroll.view(canvas, form, self._form_height(self._seats.count)) as room:
            well, room = rects.cut_top(room, _ROW * self._seats.count + _SECTION_GAP, 5)
            canvas.panel(well, theme.PAPER_WELL, radius=14)
            self._seats.draw_rows(canvas, rects.inset(well, 8, _SECTION_GAP / 2))
            self._draw_options(canvas, room)
        widgets.button(canvas, "back", rects.cut_left(footer, 130)[0], Message("Back"), self._back)
        self._draw_start(canvas, rects.cut_right(footer, 220)[0], size=16)

    def _draw_count(self, canvas: Canvas, field: FRect) -> None:
        counts = [(count, str(count)) for count in self._rules.players]
        widgets.choice(canvas, "players", field, counts, self._seats.count, self._set_count)

    def _draw_start(self, canvas: Canvas, rect: FRect, size: float) -> None:
        label = Message("Start the game")
        widgets.button(canvas, "start", rect, label, self._start, widgets.MAIN, size=size)

    def _form_height(self, count: int) -> float:
        return _ROW * (count + self._option_rows(count)) + 1.5 * _SECTION_GAP

    def _option_rows(self, count: int) -> int:
        shared = self._asks_starter(count) + bool(self._chooser) + 1
        return len(self._rules.options_for(count)) + shared

    def _asks_starter(self, count: int) -> bool:
        return count > 1 and not self._rules.deals_turn_order

    def _draw_options(self, canvas: Canvas, room: FRect) -> None:
        if self._asks_starter(self._seats.count):
            field, room = _labelled(canvas, room, Message("Who starts"))
            self._draw_starter(canvas, field)
        if chooser := self._chooser:
            chosen, explanation = chooser.words()
            label = *parts(chosen), "  ", glyph_icon("right")
            width = min(room.w / 2, max(256, canvas.measure(label, styles.LABEL) + 32))
            field, room = _explained(canvas, room, chooser.label, width, explanation)
            widgets.button(canvas, "chooser", field, label, chooser.open, size=15)
        for option in self._rules.options_for(self._seats.count):
            room = self._draw_option(canvas, room, option)
        field, room = _explained(canvas, room, Message("Undo"), 256, _UNDO[self._strict_undo][1])
        kinds = [(strict, words[0]) for strict, words in _UNDO.items()]
        widgets.choice(canvas, "undo", field, kinds, self._strict_undo, self._set_strict_undo)

    def _draw_starter(self, canvas: Canvas, field: FRect) -> None:
        style = styles.SMALL_BOLD
        field.w = min(field.w, 150 * (self._seats.count + 1))
        room = (field.w - 110) / self._seats.count - 36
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
        self._seats.count = count
        if self._chooser:
            self._chooser.suit(count)
        if self._starter is not None and self._starter >= count:
            self._starter = None

    def _set_starter(self, starter: int | None) -> None:
        self._starter = starter

    def _set_strict_undo(self, strict: bool) -> None:
        self._strict_undo = strict

    def _lineup(self) -> lineup.Lineup:
        return lineup.Lineup(
            seats=self._seats.chosen(),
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
            self._services.go.begin(match)


def _draw_box(canvas: Canvas, game: str, card: FRect) -> None:
    """The game's cover, and what it is about."""
    box, room = BOXES[game], rects.inset(card, 10)
    canvas.paper(card, radius=20)
    height = canvas.paragraph_height(box.blurb, styles.BODY, room.w - 20)
    words, picture = rects.cut_bottom(room, height + 88, gap=8)
    draw_cover(canvas, box.cover, picture)
    title, words = rects.cut_top(rects.inset(words, 10, 4), 40, gap=2)
    canvas.text(rule_set(game).title, title.midleft, styles.PAGE_TITLE)
    bottom = canvas.paragraph(box.blurb, words, styles.BODY)
    canvas.text(facts_of(game), (words.x, bottom + 20), styles.TEXT_MUTED)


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
