"""The card that lies before each chair."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.bots.levels import LEVELS, Level
from game.rules.ruleset import HANDS
from game.scenes.common.helping_hand import HAND, describe_step
from game.scenes.common.players import COLOUR_NAMES, LEVEL_NAMES
from game.scenes.menus.family.fields import MARKED_MOVES, draw_colours
from game.scenes.menus.setup import palette
from game.scenes.menus.setup.options import Options
from game.scenes.menus.setup.party import Party, Place
from game.table.seats import COLOURS, Seat
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text
from game.words.phrases import numeral

_LINE = rects.TOUCH
_ROOMY = len(COLOURS) * rects.TOUCH + 8, 220
"""A smaller card has one button for its colour, which stands above it like its cross."""


@dataclass(frozen=True, slots=True)
class SeatCard:
    party: Party
    options: Options
    number: int
    seat: Seat
    """As it is shown."""
    suggested: int | None
    remove: Action

    @property
    def _place(self) -> Place:
        return self.party.places[self.number]

    def draw(self, canvas: Canvas, card: FRect) -> None:
        """Draw it, with its controls."""
        with canvas.grouped(self.seat.shown_name):
            self._draw(canvas, card)

    def _draw(self, canvas: Canvas, card: FRect) -> None:
        canvas.paper(card, radius=14)
        room = rects.inset(card, min(10, (card.w - len(HANDS) * _LINE) / 2), 6)
        name, room = rects.cut_top(room, _LINE, gap=2)
        if card.w >= _ROOMY[0] and card.h >= _ROOMY[1]:
            cross, name = rects.cut_right(name, _LINE, gap=4)
            swatches, room = rects.cut_top(room, _LINE, gap=4)
            self._draw_name(canvas, name)
            self._draw_cross(canvas, cross, widgets.Look(theme.PAPER, theme.MUTED))
            choose = partial(self.party.set_colour, self._place)
            swatches = rects.centred(max(swatches.w, _ROOMY[0] - 8), _LINE, swatches.center)
            draw_colours(canvas, ("colour", self.number), swatches, self.seat.colour, choose)
        else:
            above = FRect(card.x, card.y - _LINE - 3, card.w, _LINE + 1)
            self._draw_next_colour(canvas, rects.cut_left(above, _LINE)[0])
            self._draw_cross(canvas, rects.cut_right(above, _LINE)[0], widgets.FLOATING)
            self._draw_name(canvas, name)
        last, well = rects.cut_bottom(room, _LINE, gap=4)
        self._draw_hand(canvas, well)
        if self.seat.level:
            self._draw_level(canvas, last, self.seat.level)
        else:
            mark, (label, tip) = partial(self.party.set_marked_moves, self._place), MARKED_MOVES
            style = styles.SMALL_BOLD if last.w > 170 else styles.FINE_BOLD
            key, row = ("marks", self.number), rects.inset(last, 4, 0)
            widgets.switch(canvas, key, row, label, self.seat.marked_moves, mark, tip, style)

    def _draw_level(self, canvas: Canvas, rect: FRect, level: Level) -> None:
        """All the levels side by side if they fit, or else this one between two arrows."""
        set_level = partial(self.party.set_level, self._place)
        levels = [(each, LEVEL_NAMES[each]) for each in LEVELS]
        if sum(canvas.measure(name, styles.SMALL_BOLD) + 8 for _, name in levels) <= rect.w:
            widgets.choice(canvas, ("kind", self.number), rect, levels, level, set_level)
            return
        canvas.panel(rect, theme.PAPER_DEEP, radius=10)
        left, middle = rects.cut_left(rect, _LINE)
        right, middle = rects.cut_right(middle, _LINE)
        canvas.panel(rects.inset(middle, 0, 2), theme.INK, radius=8)
        style = styles.SMALL_BOLD.coloured(theme.PAPER)
        canvas.text(LEVEL_NAMES[level], middle.center, style, "centre", room=middle.w - 2)
        for side, cell, step in (("left", left, -1), ("right", right, 1)):
            other = LEVELS[(LEVELS.index(level) + step) % len(LEVELS)]
            name = Message(
                "{level}. Click for {other}.", level=LEVEL_NAMES[level], other=LEVEL_NAMES[other]
            )
            key, look = ("level", self.number, side), widgets.Look(theme.PAPER_DEEP, theme.INK)
            arrow, change = (glyph_icon(side),), partial(set_level, other)
            widgets.button(canvas, key, cell, arrow, change, look, name, 13, name)

    def _draw_name(self, canvas: Canvas, rect: FRect) -> None:
        if self._place.is_guest:
            name = Message("Name of player {number}", number=self.number + 1)
            key, hint = ("name", self.number), Message("Type a name")
            widgets.text_field(canvas, key, rect, self._place.typed, name, hint)
            return
        room, style = rects.inset(rect, 5, 0), styles.SMALL_TITLE
        if canvas.measure(self.seat.shown_name, style) > room.w:
            style = styles.LABEL
        canvas.text(self.seat.shown_name, room.midleft, style, room=room.w)

    def _draw_cross(self, canvas: Canvas, rect: FRect, look: widgets.Look) -> None:
        name = Message("Free {name}’s chair", name=self.seat.shown_name)
        key, cross = ("remove", self.number), (glyph_icon("close"),)
        widgets.button(canvas, key, rect, cross, self.remove, look, name, 13, name)

    def _draw_next_colour(self, canvas: Canvas, rect: FRect) -> None:
        """It passes over the colours that are taken, unless all are."""
        start = COLOURS.index(self.seat.colour)
        others = COLOURS[start + 1 :] + COLOURS[:start]
        taken = {place.seat.colour for place in self.party.places}
        following = next((colour for colour in others if colour not in taken), others[0])
        name = Message("{colour}. Click for another colour.", colour=COLOUR_NAMES[self.seat.colour])
        change = partial(self.party.set_colour, self._place, following)
        key = "next colour", self.number
        widgets.button(canvas, key, rect, "", change, widgets.FLOATING, name, name=name)
        canvas.picture(widgets.emblem(self.seat.colour, 23), (rect.centerx, rect.centery - 1.5))

    def _draw_hand(self, canvas: Canvas, well: FRect) -> None:
        hand = self._place.hand
        canvas.panel(well, palette.HELPED if hand else theme.PAPER_WELL, radius=11)
        title, rest = rects.cut_top(well, 28 if well.h > 105 else 24)
        steps, words = rects.cut_top(rest, _LINE, gap=3)
        title, style = rects.inset(title, 6, 0), styles.NOTE_BOLD
        wordings: list[Text] = [(HAND, " ", Message("Helping hand"))]
        if self.suggested is not None:
            wordings = [
                (HAND, " ", Message("Helping hand: try {step}", step=self.suggested)),
                (HAND, " ", Message("Try {step}", step=self.suggested)),
            ]
        canvas.text(canvas.first_fitting(wordings, style, title.w), title.midleft, style)
        steps = rects.inset(steps, min(6, (steps.w - len(HANDS) * _LINE) / 2), 0)
        canvas.panel(steps, theme.WHITE, radius=10)
        for step, cell in zip(HANDS, rects.columns(steps, len(HANDS)), strict=True):
            with canvas.untold():
                self._draw_step(canvas, step, cell)
        line, words = self.options.describe_hand(hand), rects.inset(words, 6, 0)
        style = styles.SMALL if words.w > 170 else styles.SMALL.sized(13)
        if canvas.paragraph_height(line, style, words.w) > words.h:
            style = styles.FINE
        canvas.paragraph(line, words, style)

    def _draw_step(self, canvas: Canvas, step: int, cell: FRect) -> None:
        key, chosen = (("hand", self.number), step), step == self._place.hand
        choose = partial(self.party.set_hand, self._place, step)
        name = describe_step(step, self.options.describe_hand(step))
        canvas.add(
            Control(key, cell, Role.CHOICE, name, choose, name, tip_below=True, chosen=chosen)
        )
        if chosen:
            canvas.panel(rects.inset(cell, 2), theme.GAIN if step else theme.INK, radius=8)
        elif step == self.suggested:
            canvas.panel(rects.inset(cell, 2), theme.HIGHLIGHT, 8, theme.ACCENT, thickness=2)
        elif canvas.attention.hovered == key:
            canvas.panel(rects.inset(cell, 2), theme.PAPER_DEEP, radius=8)
        label = Message("None") if not step and cell.w > 42 else numeral(step)
        ink = theme.PAPER if chosen else theme.INK
        canvas.text(label, cell.center, styles.SMALL_BOLD.coloured(ink), "centre")


def draw_free_place(canvas: Canvas, card: FRect, add_guest: Action) -> None:
    """Draw the invitation that lies before the first free chair."""
    title = Message("Pull up a chair")
    canvas.add(Control("add player", card, Role.BUTTON, title, add_guest))
    opacity = 0.7 if canvas.attention.hovered == "add player" else 0.4
    canvas.panel(card, theme.with_opacity(theme.PAPER, opacity), 14, theme.PAPER, 2.5)
    disc = rects.centred(54, 54, (card.centerx, card.y + card.h * 0.29))
    canvas.panel(disc, theme.PAPER, radius=27)
    canvas.picture(Sprite("glyphs/plus", 24, theme.INK), disc.center)
    style = styles.CARD_TITLE.sized(21 if card.w > 170 else 17)
    canvas.text(title, (card.centerx, disc.bottom + 24), style, "centre")
    words = Message("Click here for a guest, or choose someone below")
    room = rects.centred(min(card.w - 14, 180), 0, (card.centerx, disc.bottom + 42))
    canvas.paragraph(words, room, styles.SMALL, "centre")
