"""The end of a game: who won, and the score sheet."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.scenes.common.chart import draw_chart, scores_by_round
from game.scenes.common.dialogs import BUTTON_HEIGHT
from game.scenes.common.players import Player, players_of
from game.scenes.common.services import Services
from game.scenes.common.skyline import skyline
from game.scenes.results.finale import Finale
from game.scenes.results.score_sheet import Entry, Item, ScoreSheet
from game.table import lineup
from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Action, Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.art import Sprite
from game.ui.draw.tween import Tween
from game.ui.physics.rain import Rain
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text
from game.words.phrases import listed, numeral, ordinal

_ROW = 40
_HEADS = 62
_TOTAL = 46
_ITEM_S = 0.7
_SORTING_S = 0.5
_LEAST_CHART = 150


class Results(Scene):
    def __init__(
        self,
        services: Services,
        match: Match,
        sheet: ScoreSheet,
        finale: Finale,
        counting: bool,
    ) -> None:
        """The count and the rain are for the first showing only."""
        super().__init__(services.stage)
        self._services, self._match, self._sheet = services, match, sheet
        self._players = players_of(match)
        self._scroll = Scroll("sheet")
        raining = counting and not self.stage.motion.reduced
        self._rain = Rain(sheet.pieces if raining else [], self.stage.bounds)
        self._tab = "scores"
        self._series = sheet.series or scores_by_round(match)
        self._count = Tween()
        self._count.start(_ITEM_S * len(sheet.items))
        if not counting:
            self._count.finish()
        self._heard = int(self._counted)
        self._sorting = Tween()

    @property
    def _counted(self) -> float:
        """How many items have been counted. The last of them may be part of the way."""
        return self._count.progress * len(self._sheet.items)

    def update(self, dt: float) -> bool:
        counting = self._count.update(dt * self.stage.motion.speed)
        if int(self._counted) > self._heard:
            self._heard = int(self._counted)
            self.stage.sounds.play("coin" if self._count.running else "fanfare")
            if not self._count.running and not self.stage.motion.reduced:
                self._sorting.start(_SORTING_S)
        sorting = self._sorting.update(dt * self.stage.motion.speed)
        return counting or self._rain.update(dt) or sorting

    def allows_press(self, control: Control | None) -> bool:
        """While the count runs, a click only hurries it: it may have been meant for the board."""
        counting = self._count.running
        self._count.finish()
        return not counting

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(skyline)
        self._rain.draw(canvas)  # Behind the sheet, which is being read.
        bounds, count = canvas.bounds, len(self._players)
        roomy = bounds.h >= 600
        items_height = _ROW * len(self._sheet.items)
        headline_height = 104 if roomy else 62
        height = (
            headline_height + _HEADS + max(items_height, _LEAST_CHART) + _TOTAL + BUTTON_HEIGHT + 52
        )
        size = min(max(760, 300 + 165 * count), bounds.w - 16), min(height, bounds.h - 16)
        headline, paper = rects.cut_top(rects.centred(*size, bounds.center), headline_height)
        self._draw_headline(canvas, headline, roomy)
        canvas.panel(paper, theme.PAPER, radius=20, shadow=10)
        buttons, sheet = rects.cut_bottom(
            rects.inset(paper, 24, 20 if roomy else 10), BUTTON_HEIGHT, 12
        )
        heads, sheet = rects.cut_top(sheet, _HEADS)
        totals, items = rects.cut_bottom(sheet, _TOTAL)
        columns = self._columns(rects.cut_left(heads, 210)[1].inflate(-16, 0).move(-8, 0))
        tabs = [("scores", Message("Scores")), ("progress", Message("Progress"))]
        widgets.choice(
            canvas, "tab", FRect(heads.x, heads.y + 4, 186, 36), tabs, self._tab, self._choose_tab
        )
        if self._tab == "progress":
            _draw_heads(canvas, self._players, columns)
            draw_chart(canvas, sheet, self._players, self._series)
        else:
            self._draw_columns(canvas, columns, totals)
            with self._scroll.view(canvas, items, items_height) as room:
                for index, item in enumerate(self._sheet.items):
                    row, room = rects.cut_top(room, _ROW)
                    _draw_item(canvas, item, row, columns, counted=self._counted - index)
        self._draw_buttons(canvas, buttons)

    def _columns(self, room: FRect) -> list[FRect]:
        """Each seat's. They sort themselves by place once the count has given it away."""
        cells, ranks = rects.columns(room, len(self._players)), self._match.position.ranks()
        by_place = sorted(range(len(cells)), key=ranks.__getitem__, reverse=True)
        way = 0 if self._count.running else tween.ease(self._sorting.progress)
        return [
            cell.move((cells[by_place.index(seat)].x - cell.x) * way, 0)
            for seat, cell in enumerate(cells)
        ]

    def _draw_headline(self, canvas: Canvas, rect: FRect, roomy: bool) -> None:
        names = [self._players[seat].name for seat in self._match.position.winners()]
        if len(self._players) == 1:
            headline = Message("Well played, {name}!", name=names[0])
        elif len(names) == 1:
            headline = Message("{name} wins!", name=names[0])
        else:
            headline = Message("{names} share the win!", names=listed(names))
        if self._count.running:
            headline, names = Message("And the scores are…"), names[:1]
        style = styles.TITLE_ON_TABLE.sized(48 if roomy else 30)
        room = canvas.bounds.w - 32
        fitting = canvas.first_fitting(
            [headline, Message("A shared win!")][: len(names)], style, room
        )
        canvas.text(fitting, (rect.centerx, rect.y + rect.h * 0.28), style, "centre", room)
        remark = styles.BODY.sized(19 if roomy else 15).coloured(theme.REMARK)
        canvas.text(
            "" if self._count.running else self._sheet.remark,
            (rect.centerx, rect.y + rect.h * 0.74),
            remark,
            "centre",
            room,
        )

    def _draw_columns(self, canvas: Canvas, columns: list[FRect], totals: FRect) -> None:
        position = self._match.position
        winners, scores = position.winners(), position.scores()
        if self._count.running:
            winners, scores = [], [self._so_far(seat) for seat in range(len(scores))]
        for seat, column in enumerate(columns):
            x = column.centerx
            if seat in winners and len(columns) > 1:
                band = FRect(column.x, column.y - 6, column.w, totals.bottom - column.y + 6)
                canvas.panel(band, theme.HIGHLIGHT, radius=14)
                canvas.picture(Sprite("icons/crown", 24), (x + 32, column.y + 17))
            elif len(columns) > 2 and not self._count.running:
                place = sum(rank > position.ranks()[seat] for rank in position.ranks())
                at = x + 22, column.y + 17
                canvas.text(ordinal(place + 1), at, styles.COLUMN_HEADING)
            total = styles.FIGURE.sized(26)
            canvas.text(numeral(scores[seat]), (x, totals.centery), total, "centre")
        _draw_heads(canvas, self._players, columns)
        canvas.panel(totals.move_to(height=2), theme.INK, radius=0)
        canvas.text(self._sheet.total, totals.midleft, styles.HEADING.sized(20))

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        go, match = self._services.go, self._match
        buttons: list[tuple[str, Text, Action, Text | None]] = [
            ("home", Message("Home screen"), go.home, None),
            ("table", Message("See the table"), self.stage.pop, None),
            (
                "review",
                Message("Review"),
                partial(go.review, match),
                Message("Step through it, with Hard’s opinion"),
            ),
            (
                "same",
                Message("Same deal"),
                lambda: go.play(lineup.replay(match)),
                Message("Play this deal again"),
            ),
            (
                "again",
                Message("Play again"),
                self._play_again,
                Message("The same players, and a new deal"),
            ),
        ]
        for (key, label, action, tip), cell in zip(buttons, rects.columns(row, 5, 10), strict=True):
            look = widgets.MAIN if key == "again" else widgets.ON_PAPER
            widgets.button(canvas, key, cell, label, action, look, tip)

    def _so_far(self, seat: int) -> int:
        items = enumerate(self._sheet.items)
        return sum(_counting(item.entries[seat], self._counted - index) for index, item in items)

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab

    def _play_again(self) -> None:
        self._services.go.play(lineup.rematch(self._match, self._services.rng))


def _counting(entry: Entry, counted: float) -> int:
    return round(entry.points * tween.ease_out(counted))


def _draw_heads(canvas: Canvas, players: Sequence[Player], columns: list[FRect]) -> None:
    for player, column in zip(players, columns, strict=True):
        canvas.picture(widgets.emblem(player.colour, 32), (column.centerx, column.y + 17))
        name = styles.PANEL_TITLE
        canvas.text(player.name, (column.centerx, column.y + 47), name, "centre", room=column.w - 8)


def _draw_item(
    canvas: Canvas, item: Item, row: FRect, columns: list[FRect], counted: float
) -> None:
    small = styles.FINE_MUTED
    upper, lower = row.y + 14, row.y + 30
    canvas.panel(row.move_to(height=1), theme.RULE, radius=0)
    canvas.text(item.label, (row.x, upper), styles.PANEL_TITLE, room=205)
    canvas.text(item.note, (row.x, lower), small, room=205)
    for entry, column in zip(item.entries, columns, strict=True) if counted > 0 else ():
        style = styles.ITEM.coloured(theme.INK if entry.points else theme.MUTED)
        points = numeral(_counting(entry, counted)) if entry.points else entry.instead
        canvas.text(points, (column.centerx, upper if entry.note else row.centery), style, "centre")
        canvas.text(entry.note, (column.centerx, lower), small, "centre", room=column.w - 4)
