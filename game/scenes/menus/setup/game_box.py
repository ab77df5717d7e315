"""The game's box: its cover, the way to the other games, its length and its main options."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.registry import rule_set
from game.rules.ruleset import SHORT, Option
from game.scenes.boards.registry import BOXES
from game.scenes.common.vistas import draw_cover
from game.scenes.menus.setup.options import Options
from game.scenes.menus.setup.party import Party
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, plural

_ROW, _GAP = 34, 5
_LABEL_WIDTH = 72
_LEAST_COVER = 170
"""The blurb is left out sooner than have the picture lower than this."""


@dataclass(frozen=True, slots=True)
class BoxView:
    options: Options
    party: Party
    turn_to: Callable[[str], object]
    more: Action
    enter_code: Action

    def draw_standing(self, canvas: Canvas, card: FRect) -> None:
        """Draw it as a tall card."""
        options, chooser = self.options, self.options.chooser
        in_view = [each for each in options.offered if each.key == SHORT or len(each.players) == 1]
        canvas.paper(card, radius=18)
        room = rects.inset(card, 16, 0).move_to(height=card.h - 12)
        count = 2 + len(in_view) + bool(chooser)
        form, room = rects.cut_bottom(room, count * (_ROW + _GAP) - _GAP, gap=4)
        line, room = rects.cut_bottom(room, 22, gap=2)
        words, style = chooser.words()[1] if chooser else options.box.blurb, styles.SMALL
        if (
            not chooser
            and room.h - canvas.paragraph_height(words, style, room.w) < _LEAST_COVER + 50
        ):
            words = options.box.tagline
        style = styles.NOTE if chooser else style
        blurb, room = rects.cut_bottom(room, canvas.paragraph_height(words, style, room.w), gap=2)
        title, room = rects.cut_bottom(room, 34, gap=6)
        cover = FRect(card.x + 8, card.y + 8, card.w - 16, room.h - 8)
        draw_cover(canvas, options.box.cover, cover)
        for step, x in ((-1, card.left + 2), (1, card.right - 2)):
            self._draw_arrow(canvas, rects.centred(38, 40, (x, cover.centery)), step)
        canvas.text(options.rules.title, title.midleft, styles.SHEET_TITLE)
        for index, game in enumerate(reversed(BOXES)):
            dot = rects.centred(9, 9, (title.right - 5 - 15 * index, title.centery))
            canvas.panel(dot, theme.INK if game == self.party.game else theme.PAPER_LIP, 5)
        rows = iter(rects.rows(form, count, _GAP))
        if chooser:
            # What is said of the chooser's choice stands just above it.
            blurb, line = blurb.move_to(bottom=line.bottom), line.move_to(top=blurb.top - 2)
            options.draw_chooser(canvas, _labelled(canvas, next(rows), chooser.label))
        canvas.paragraph(words, blurb, style)
        canvas.text(self._estimate()[0], line.midleft, styles.SMALL_BOLD.coloured(theme.GAIN))
        self._draw_count(canvas, _labelled(canvas, next(rows), Message("Players")))
        for option in in_view:
            label = options.box.options[option.key].label
            self._draw_option(canvas, option, _labelled(canvas, next(rows), label))
        code, more = rects.cut_right(next(rows), 100, gap=_GAP)
        self._draw_more(canvas, more, in_view)
        tip = Message("Play the very same deal as someone else")
        label = Message("Deal code")
        widgets.button(canvas, "code", code, label, self.enter_code, tip=tip, size=14)

    def draw_lying(self, canvas: Canvas, strip: FRect) -> None:
        """Draw it as one strip."""
        options = self.options
        canvas.paper(strip, radius=12)
        games, room = rects.cut_left(rects.inset(strip, 4), 200, gap=10)
        self._draw_arrow(canvas, rects.cut_left(games, _ROW)[0], -1, widgets.ON_PAPER)
        self._draw_arrow(canvas, rects.cut_right(games, _ROW)[0], 1, widgets.ON_PAPER)
        canvas.text(options.rules.title, games.center, styles.CARD_TITLE.sized(21), "centre")
        label, room = rects.cut_left(room, canvas.measure(Message("Players"), styles.NOTE), gap=6)
        canvas.text(Message("Players"), label.midleft, styles.NOTE)
        field, room = rects.cut_left(room, 33 * len(options.rules.players), gap=8)
        self._draw_count(canvas, field)
        in_view = [option for option in options.offered if option.key == SHORT]
        for option in in_view:
            field, room = rects.cut_left(room, 112, gap=6)
            self._draw_option(canvas, option, field)
        more, room = rects.cut_right(room, 126, gap=4)
        style = styles.SMALL_BOLD.coloured(theme.GAIN)
        canvas.text(
            canvas.first_fitting(self._estimate(), style, room.w), room.center, style, "centre"
        )
        self._draw_more(canvas, more, in_view)

    def _estimate(self) -> tuple[Text, ...]:
        people = sum(place.seat.is_person for place in self.party.places)
        computers = self.options.players - people
        short = bool(self.options.choices.get(SHORT))
        n = self.options.box.pace.minutes(people, computers, short)
        return (
            plural(
                "This game will take about {n} minute", "This game will take about {n} minutes", n=n
            ),
            plural("About {n} min", "About {n} min", n=n),
        )

    def _draw_arrow(
        self, canvas: Canvas, rect: FRect, step: int, look: widgets.Look = widgets.FLOATING
    ) -> None:
        games = list(BOXES)
        game = games[(games.index(self.party.game) + step) % len(games)]
        arrow, title = (glyph_icon("right" if step > 0 else "left"),), rule_set(game).title
        turn = partial(self.turn_to, game)
        # Translators: a screen reader's name for an arrow at set-up, which turns to another game.
        name = Message("Change to {game}", game=title)
        widgets.button(canvas, ("game", step), rect, arrow, turn, look, title, name=name)

    def _draw_count(self, canvas: Canvas, field: FRect) -> None:
        counts = [(count, str(count)) for count in self.party.counts]
        seated = len(self.party.places)
        widgets.choice(
            canvas, "players", field, counts, seated, self.party.set_count, Message("Players")
        )

    def _draw_option(self, canvas: Canvas, option: Option, field: FRect) -> None:
        first = len(canvas.controls)
        self.options.draw_choice(canvas, option, field)
        words = self.options.words_for(option).values()
        for control, (_, line) in zip(canvas.controls[first:], words, strict=True):
            control.tip, control.tip_below = line, True

    def _draw_more(self, canvas: Canvas, rect: FRect, in_view: list[Option]) -> None:
        """It counts what has been changed out of sight, so that nothing comes as a surprise."""
        options = self.options
        changed = sum(options.is_changed(each) for each in options.offered if each not in in_view)
        changed += options.strict_undo
        wordings = [
            plural("More options · {n} changed", "More options · {n} changed", n=changed),
            plural("Options · {n} changed", "Options · {n} changed", n=changed),
            Message("Options ({count})", count=changed),
        ]
        label = canvas.first_fitting(wordings, styles.SMALL_BOLD, rect.w - 8)
        label = label if changed else Message("More options")
        widgets.button(canvas, "options", rect, label, self.more, size=14)


def _labelled(canvas: Canvas, row: FRect, label: Text) -> FRect:
    left, field = rects.cut_left(
        row, max(_LABEL_WIDTH, canvas.measure(label, styles.PANEL_TITLE) + 8)
    )
    canvas.text(label, left.midleft, styles.PANEL_TITLE)
    return field
