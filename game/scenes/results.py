"""The end of a game: who won, and the score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.scenes.boards.players import Player
from game.scenes.dialogs import BUTTON_HEIGHT
from game.scenes.services import Services
from game.scenes.skyline import skyline
from game.table import lineup
from game.table.match import Match
from game.ui import layout, text, theme, widgets
from game.ui.art import Picture, Sprite
from game.ui.canvas import Canvas
from game.ui.physics.rain import Rain
from game.ui.scroll import Scroll
from game.ui.stage import Scene
from game.ui.text import Style, Text

_ROW = 40
_HEADS = 62
_TOTAL = 46


@dataclass(frozen=True, slots=True)
class Entry:
    """A cell of the score sheet: points, and in small print what they are for."""

    points: int
    note: Text = ""


@dataclass(frozen=True, slots=True)
class Item:
    label: Text
    note: Text
    entries: Sequence[Entry]


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    items: Sequence[Item]
    """Each seat's entries add up to its score."""

    remark: str
    """A line under the headline: the margin, a tie-break or a rating."""

    pieces: Sequence[Picture]
    """The winner's, to rain down."""


class Results(Scene):
    def __init__(
        self, services: Services, match: Match, players: Sequence[Player], sheet: ScoreSheet
    ) -> None:
        super().__init__(services.stage)
        self._services, self._match, self._players, self._sheet = services, match, players, sheet
        self._scroll = Scroll("sheet")
        self._rain = Rain([] if self.stage.motion.reduced else sheet.pieces, self.stage.bounds)

    def update(self, dt: float) -> bool:
        return self._rain.update(dt)

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(skyline)
        bounds, count = canvas.bounds, len(self._players)
        roomy = bounds.h >= 600
        items_height = _ROW * len(self._sheet.items)
        headline_height = 104 if roomy else 62
        height = headline_height + _HEADS + items_height + _TOTAL + BUTTON_HEIGHT + 52
        size = min(max(640, 300 + 165 * count), bounds.w - 16), min(height, bounds.h - 16)
        headline, paper = layout.cut_top(layout.centred(*size, bounds.center), headline_height)
        self._draw_headline(canvas, headline, roomy)
        canvas.panel(paper, theme.PAPER, radius=20, shadow=10)
        buttons, sheet = layout.cut_bottom(
            layout.inset(paper, 24, 20 if roomy else 10), BUTTON_HEIGHT, 12
        )
        heads, sheet = layout.cut_top(sheet, _HEADS)
        totals, items = layout.cut_bottom(sheet, _TOTAL)
        columns = layout.columns(layout.cut_left(heads, 210)[1].inflate(-16, 0).move(-8, 0), count)
        self._draw_columns(canvas, columns, totals)
        with self._scroll.view(canvas, items, items_height) as room:
            for item in self._sheet.items:
                row, room = layout.cut_top(room, _ROW)
                _draw_item(canvas, item, row, columns)
        self._draw_buttons(canvas, buttons)
        self._rain.draw(canvas)

    def _draw_headline(self, canvas: Canvas, rect: FRect, roomy: bool) -> None:
        names = [self._players[seat].name for seat in self._match.position.winners()]
        if len(self._players) == 1:
            headline = f"Well played, {names[0]}!"
        elif len(names) == 1:
            headline = f"{names[0]} wins!"
        else:
            headline = f"{text.listed(names)} share the win!"
        style = Style(48 if roomy else 30, theme.PAPER, "title")
        room = canvas.bounds.w - 32
        fitting = canvas.first_fitting([headline, "A shared win!"][: len(names)], style, room)
        canvas.text(fitting, (rect.centerx, rect.y + rect.h * 0.28), style, "centre", room)
        remark = Style(19 if roomy else 15, "#e3efed")
        canvas.text(
            self._sheet.remark, (rect.centerx, rect.y + rect.h * 0.74), remark, "centre", room
        )

    def _draw_columns(self, canvas: Canvas, columns: list[FRect], totals: FRect) -> None:
        position = self._match.position
        winners, scores = position.winners(), position.scores()
        for seat, (player, column) in enumerate(zip(self._players, columns, strict=True)):
            x = column.centerx
            if seat in winners and len(columns) > 1:
                band = FRect(column.x, column.y - 6, column.w, totals.bottom - column.y + 6)
                canvas.panel(band, "#ffe3a6", radius=14)
                canvas.picture(Sprite("icons/crown", 24), (x + 32, column.y + 17))
            canvas.picture(widgets.emblem(player.colour, 32), (x, column.y + 17))
            name = Style(15, theme.INK, "bold")
            canvas.text(player.name, (x, column.y + 47), name, "centre", room=column.w - 8)
            total = Style(26, theme.INK, "bold")
            canvas.text(text.number(scores[seat]), (x, totals.centery), total, "centre")
        canvas.panel(totals.move_to(height=2), theme.INK, radius=0)
        canvas.text("Total", totals.midleft, Style(20, theme.INK, "bold"))

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        home, table, again = layout.columns(row, 3, gap=12)
        widgets.button(canvas, "home", home, "Home screen", self._services.go.home)
        widgets.button(canvas, "table", table, "See the table", self.stage.pop)
        widgets.button(canvas, "again", again, "Play again", self._play_again, widgets.MAIN)

    def _play_again(self) -> None:
        self._services.go.play(lineup.rematch(self._match, self._services.rng))


def _draw_item(canvas: Canvas, item: Item, row: FRect, columns: list[FRect]) -> None:
    small = Style(12, theme.MUTED)
    upper, lower = row.y + 14, row.y + 30
    canvas.panel(row.move_to(height=1), "#22323a24", radius=0)
    canvas.text(item.label, (row.x, upper), Style(15, theme.INK, "bold"), room=205)
    canvas.text(item.note, (row.x, lower), small, room=205)
    for entry, column in zip(item.entries, columns, strict=True):
        style = Style(17, theme.INK if entry.points else theme.MUTED, "bold")
        points = text.number(entry.points) if entry.points else "–"
        canvas.text(points, (column.centerx, upper if entry.note else row.centery), style, "centre")
        canvas.text(entry.note, (column.centerx, lower), small, "centre", room=column.w - 4)
