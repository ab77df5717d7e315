"""Replays how the towns grew, round by round."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.scenes.common.chart import positions_by_round
from game.scenes.common.portraits import Portrait
from game.scenes.common.readouts import labelled
from game.scenes.common.rounds import round_words
from game.scenes.common.services import Services
from game.scenes.results import heading, layout, sky, towns
from game.scenes.results.outcome import Outcome
from game.ui import widgets
from game.ui.access.controls import Control, Role, Slide
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.painting import Scenery
from game.ui.draw.rects import Point
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Icon, Message, Text, in_context
from game.words.phrases import numeral, signed

_ROUND_S = 0.9
_TAG, _WIDEST_TAG = 36, 290
_PAUSE = Icon("finale/pause", Message("Pause"))


class TimeLapse(Scene):
    def __init__(self, services: Services, outcome: Outcome) -> None:
        super().__init__(services.stage)
        self._services, self._outcome = services, outcome
        self._positions = positions_by_round(outcome.match)
        self._last = len(self._positions) - 1
        self.round = 0
        """How many rounds have been played in the towns on show."""
        self.playing = not self.stage.motion.reduced
        self._shown_s = 0.0
        self._towns = towns.Towns()

    def update(self, dt: float) -> bool:
        if not self.playing:
            return False
        self._shown_s += dt * self._is_painted(self.round)
        # Every town turns at once, so a slow computer plays more slowly.
        if self._shown_s < _ROUND_S or not self._is_painted(self.round + 1):
            return False
        self.round, self._shown_s = self.round + 1, 0.0
        self.playing = self.round < self._last
        return True

    def on_key(self, key: int, modifiers: int) -> None:
        rounds = {
            pygame.K_PAGEUP: self.round - 1,
            pygame.K_PAGEDOWN: self.round + 1,
            pygame.K_HOME: 0,
            pygame.K_END: self._last,
        }
        if key in rounds:
            self._seek(rounds[key])
        elif key == pygame.K_ESCAPE:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        frame, (cells, size) = layout.arrange_frame(canvas.bounds), self._arrange()
        sky.draw_dusk(canvas)
        for seat, town in enumerate(self._pictures(self.round)):
            self._towns.draw(canvas, seat, town, _town_in(cells[seat], size))
        towns.paint_ahead(canvas, self._pictures(min(self.round + 1, self._last)))
        for seat, cell in enumerate(cells):
            tag = rects.centred(min(_WIDEST_TAG, cell.w - 10), _TAG, cell.center)
            tag.bottom, score = cell.bottom, numeral(self._outcome.series.rounds[self.round][seat])
            words = labelled(self._outcome.town_name(seat), (self._outcome.sheet.symbol, score))
            with canvas.told_as(words, tag):
                self._draw_tag(canvas, tag, seat)
        heading.draw_heading(canvas, frame, self._outcome.game, [self._title()], self._caption())
        # Speech could not keep up with the rounds while they play.
        canvas.title = Message("Time-lapse")
        if not self.playing:
            canvas.lead = Message("{label}: {value}", label=self._title(), value=self._caption())
        heading.draw_corner(
            canvas, frame, self._services, "close", Message("Close"), self.stage.pop
        )
        row = frame.buttons
        self._draw_controls(canvas, rects.centred(min(820, row.w), min(46, row.h), row.center))

    def _arrange(self) -> tuple[list[FRect], Point]:
        """Each seat's cell, in as many rows as make the towns largest, and the size of a town."""
        stage, count = layout.arrange_frame(self.stage.bounds).stage, len(self._outcome.players)

        def size_in(rows: int) -> Point:
            room = stage.w / math.ceil(count / rows) - 8, stage.h / rows - _TAG
            return towns.fitted(*room, self._outcome.aspect)

        rows = max((1, 2), key=size_in)
        size, across = size_in(rows), math.ceil(count / rows)
        width, height = min(stage.w / across, size[0] + 140), size[1] + _TAG
        block = rects.centred(stage.w, height * rows, stage.center)
        cells = []
        for index, row in enumerate(rects.rows(block, rows)):
            here = min(across, count - index * across)
            cells += rects.columns(rects.centred(width * here, height, row.center), here)
        return cells, size

    def _pictures(self, round: int) -> list[Scenery]:
        outcome, size = self._outcome, self._arrange()[1]
        return [outcome.town(seat, size, self._positions[round]) for seat in outcome.seats]

    def _is_painted(self, round: int) -> bool:
        return all(town.is_ready(self.stage.scale) for town in self._pictures(round))

    def _title(self) -> Message:
        if self.round == 0:
            return Message("How the towns grew")
        return round_words(self._outcome.match.save.game).heading.given(number=self.round)

    def _caption(self) -> Text:
        outcome = self._outcome
        if self.round == 0:
            return Message("This is where it all began.")
        if self.round == self._last:
            return outcome.headlines()[-1]
        before, now = outcome.series.rounds[self.round - 1 : self.round + 1]
        if len(now) == 1:
            return Message("The score stands at {score}.", score=numeral(now[0]))
        best, second = sorted(now, reverse=True)[:2]
        if best == second:
            return Message("It is level at the top.")
        leader = now.index(best)
        name = outcome.players[leader].name
        if sum(score >= before[leader] for score in before) > 1:
            return Message("{name} takes the lead.", name=name)
        return Message("{name} leads by {margin}.", name=name, margin=best - second)

    def _draw_tag(self, canvas: Canvas, tag: FRect, seat: int) -> None:
        outcome, rounds = self._outcome, self._outcome.series.rounds
        score, player = rounds[self.round][seat], outcome.players[seat]
        gain = score - rounds[max(0, self.round - 1)][seat]
        canvas.paper(tag, _TAG / 2)
        canvas.picture(Portrait(player, _TAG + 4), (tag.x + _TAG / 2, tag.centery))
        figure = outcome.sheet.symbol, numeral(score)
        at = tag.right - 12, tag.centery
        x = canvas.text(figure, at, styles.FIGURE.sized(20), "right").left - 6
        if gain and tag.w >= 230:
            style = styles.NOTE_BOLD.coloured(theme.GAIN if gain > 0 else theme.LOSS)
            x = canvas.text(signed(gain), (x, tag.centery), style, "right").left - 6
        style, left = styles.CARD_TITLE.sized(16), tag.x + _TAG + 8
        name = canvas.first_fitting([outcome.town_name(seat), player.name], style, x - left)
        canvas.text(name, (left, tag.centery), style, room=x - left)

    def _draw_controls(self, canvas: Canvas, row: FRect) -> None:
        stepping = self.stage.motion.reduced
        if not stepping:
            main, row = rects.cut_left(row, 130, gap=8)
            label: Text = (glyph_icon("play"), " ", in_context("playback", "Play"))
            if self.playing:
                label = _PAUSE, " ", Message("Pause")
            name = Message("Pause") if self.playing else in_context("playback", "Play")
            widgets.button(canvas, "play", main, label, self._toggle, widgets.MAIN, name=name)
        back, row = rects.cut_left(row, 48, gap=8)
        forward, row = rects.cut_right(row, 48, gap=8)
        for key, glyph, rect, round, tip in (
            ("back", "left", back, self.round - 1, Message("One step back (Page Up)")),
            ("forward", "right", forward, self.round + 1, Message("One step on (Page Down)")),
        ):
            seek = partial(self._seek, round) if 0 <= round <= self._last else None
            look = widgets.MAIN if stepping and key == "forward" and seek else widgets.FLOATING
            widgets.button(canvas, key, rect, (glyph_icon(glyph),), seek, look, tip, name=tip)
        self._draw_rail(canvas, row)

    def _draw_rail(self, canvas: Canvas, area: FRect) -> None:
        """The whole game as a line to scrub along, with a dot for each round."""
        sheet = area.move_to(height=area.h - 3)
        rail = rects.centred(area.w - 48, 6, sheet.center)

        def scrub(_: object = None) -> None:
            self._seek(round((self.stage.input.pointer[0] - rail.x) / rail.w * self._last))

        name = Message("The whole game")
        slide = Slide(self.round, self._last, self._seek)
        canvas.add(
            Control("scrubber", area, Role.SLIDER, name, slide=slide, on_pan=scrub, on_tap=scrub)
        )
        canvas.paper(sheet, 12)
        canvas.panel(rail, theme.PAPER_DEEP, 3)
        canvas.panel(rail.move_to(width=rail.w * self.round / self._last), theme.ACCENT_DEEP, 3)
        for each in range(self._last + 1):
            at = rail.x + rail.w * each / self._last, rail.centery
            colour = theme.ACCENT_DEEP if each < self.round else theme.PAPER_LIP
            canvas.panel(rects.centred(10, 10, at), colour, 5)
        knob = rects.centred(22, 22, (rail.x + rail.w * self.round / self._last, rail.centery))
        canvas.panel(knob, theme.ACCENT, 11, theme.INK, thickness=2)

    def _seek(self, round: int) -> None:
        self.round, self.playing = min(max(round, 0), self._last), False

    def _toggle(self) -> None:
        self.playing, self._shown_s = not self.playing, 0.0
        if self.round == self._last:
            self.round = 0


def _town_in(cell: FRect, size: Point) -> FRect:
    """Its foot is tucked behind the tag."""
    return FRect((0, 0), size).move_to(midbottom=(cell.centerx, cell.bottom - _TAG + 8))
