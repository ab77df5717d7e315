"""The card that says what is different about a game: its twist and, in a town, its stars."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.common.aims import Aim, draw_rail, terms_of
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.players import Player
from game.scenes.common.stars import STAR
from game.scenes.common.twist_note import TwistNote
from game.table.journey.visit import Visit
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.stage import Stage
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import sentences, separated

_WIDTH, _ALONE = 740, 560
_ROW, _STAR, _FIGURES, _RAIL = 38, 30, 200, 130
_GAP = 10


class Briefing(Sheet):
    """It opens a game, and is one click away afterwards."""

    read_whole = True

    def __init__(
        self,
        stage: Stage,
        twist: TwistNote | None,
        visit: Visit | None,
        aims: Sequence[Aim],
        host: Player,
        how_to_win: Action,
        opening: bool,
    ) -> None:
        """`host` is a town's character."""
        super().__init__(stage)
        self._twist, self._visit, self._aims = twist, visit, aims
        self._how_to_win, self._opening = how_to_win, opening
        self.about = host if visit else None

    def draw(self, canvas: Canvas) -> None:
        visit, width = self._visit, _WIDTH if self._visit else _ALONE
        twist = self._twist.height(canvas, width) + _GAP if self._twist else 0
        height = twist + len(self._aims) * _ROW + _GAP + BUTTON_HEIGHT
        story = canvas.paragraph_height(visit.stop.town.story, styles.BODY, width) if visit else 0
        # In the least room, a long twist matters more than the story, which the map has told.
        story = story + _GAP if story and height + story + _GAP + 96 <= canvas.bounds.h else 0
        title = visit.stop.town.name if visit else Message("A house rule")
        if visit and not self._opening:
            title = Message("{town}, if it ended now", town=title)
        room = self.draw_paper(canvas, title, width, height + story)
        canvas.lead = self._in_brief()
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, _GAP)
        if visit and story:
            canvas.paragraph(visit.stop.town.story, room, styles.BODY.coloured(theme.MUTED))
        room = rects.cut_top(room, story)[1]
        if self._twist:
            self._twist.draw(canvas, room)
        for number, aim in enumerate(self._aims):
            row = FRect(room.x, room.y + twist + number * _ROW, room.w, _ROW)
            self._draw_aim(canvas, number + 1, aim, row)
        self._draw_footer(canvas, footer)

    def _in_brief(self) -> Text:
        rules = self._twist.rules if self._twist else None
        if self._opening and self._aims:
            goals = separated(aim.say for aim in self._aims)
            return sentences(rules, Message("Your goals, for a star each: {goals}.", goals=goals))
        return sentences(rules, *(aim.spoken for aim in self._aims))

    def _draw_aim(self, canvas: Canvas, number: int, aim: Aim, row: FRect) -> None:
        name = aim.say if self._opening else aim.spoken
        canvas.add(Control(("aim", number), row, Role.NOTE, name))
        canvas.panel(rects.inset(row, 0, 2), theme.PAPER_WELL, radius=12)
        star, row = rects.cut_left(rects.inset(row, 14, 0), 40, gap=12)
        canvas.picture(Sprite((STAR if self._opening else aim.icon).sprite, _STAR), star.center)
        if not self._opening:
            rail, row = rects.cut_right(row, _RAIL, gap=12)
            draw_rail(canvas, rects.centred(rail.w, 10, rail.center), aim)
            style = styles.PANEL_TITLE.coloured(theme.GAIN if aim.met else theme.INK)
            row.w = canvas.text(aim.figures, row.midright, style, "right", _FIGURES).x - row.x - 8
        canvas.text(aim.say, row.midleft, styles.LABEL, room=row.w)

    def _draw_footer(self, canvas: Canvas, footer: FRect) -> None:
        main, footer = rects.cut_right(footer, 170, _GAP)
        other, note = rects.cut_right(footer, 124, 14)
        words = terms_of(self._visit) if self._visit else Message("All other rules are as usual.")
        canvas.paragraph_midway(words, note, styles.SMALL_MUTED)
        widgets.button(canvas, "how to win", other, Message("How to win"), self._how_to_win)
        label = Message("Begin") if self._opening else Message("Back to the game")
        widgets.button(canvas, "play on", main, label, self.dismiss, widgets.MAIN)
