"""The itemised score sheet, and the chart of how the scores grew."""

from pygame import FRect

from game.scenes.common import helping_hand
from game.scenes.common.chart import draw_chart
from game.scenes.common.dialogs import Sheet
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.readouts import labelled
from game.scenes.results.outcome import Outcome
from game.scenes.results.score_sheet import Item
from game.ui import widgets
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, plain
from game.words.phrases import numeral, ordinal, sentences

_ROW, _HAND_ROW, _HEADS, _TOTAL = 40, 28, 62, 42
_LABELS = 205
_LEAST_CHART = 220


class ScoreTable(Sheet):
    closable = True

    def __init__(self, stage: Stage, outcome: Outcome) -> None:
        super().__init__(stage)
        self._outcome, self._tab, self._scroll = outcome, "scores", Scroll("sheet")

    def draw(self, canvas: Canvas) -> None:
        outcome, bounds = self._outcome, canvas.bounds
        listed = [*outcome.sheet.items, *outcome.sheet.asides]
        width = min(max(640, 250 + 165 * len(outcome.players)), bounds.w - 60)
        helped = [outcome.players[seat] for seat in outcome.by_place if outcome.players[seat].hand]
        items_height = _ROW * len(listed) + _HAND_ROW * len(helped)
        height = min(_HEADS + max(items_height, _LEAST_CHART) + _TOTAL, bounds.h - 104)
        room = self.draw_paper(canvas, Message("Score sheet"), width, height)
        heads, room = rects.cut_top(room, _HEADS)
        tabs = [("scores", Message("Scores")), ("progress", Message("Progress"))]
        strip = FRect(heads.x, heads.y + 4, 186, 36)
        widgets.choice(canvas, "tab", strip, tabs, self._tab, self._choose_tab, role=Role.TAB)
        cells = rects.columns(
            rects.cut_left(heads, _LABELS)[1].inflate(-16, 0).move(-8, 0), len(outcome.players)
        )
        columns = dict(zip(outcome.by_place, cells, strict=True))
        if self._tab == "progress":
            draw_chart(canvas, room, outcome.players, outcome.series)
        else:
            totals, items = rects.cut_bottom(room, _TOTAL)
            with canvas.told_as(self._read_totals(), totals):
                self._draw_totals(canvas, totals, columns)
            with self._scroll.view(canvas, items, items_height) as rows:
                for item in listed:
                    row, rows = rects.cut_top(rows, _ROW)
                    with canvas.told_as(self._read_item(item), row):
                        _draw_item(canvas, item, row, columns)
                for player in helped:
                    row, rows = rects.cut_top(rows, _HAND_ROW)
                    _draw_hand(canvas, player, row)
        with canvas.untold():
            for seat, column in columns.items():
                self._draw_head(canvas, seat, column)

    def _read_totals(self) -> Text:
        outcome = self._outcome
        return Message("{label}: {value}", label=outcome.sheet.total, value=outcome.standings())

    def _read_item(self, item: Item) -> Text:
        cells = []
        for seat in self._outcome.by_place:
            entry = item.entries[seat]
            points = (
                numeral(entry.points) if entry.points or entry.instead == "–" else entry.instead
            )
            cells.append(labelled(self._outcome.players[seat].name, points, entry.note))
        return sentences(labelled(plain(item.label).strip(), item.note), *cells)

    def _draw_head(self, canvas: Canvas, seat: int, column: FRect) -> None:
        outcome, x, y = self._outcome, column.centerx, column.y + 18
        player, place = outcome.players[seat], outcome.places[seat]
        canvas.picture(Portrait(player, 36, joyful=place == 0), (x, y))
        canvas.text(player.name, (x, y + 30), styles.PANEL_TITLE, "centre", room=column.w - 8)
        if place:
            canvas.text(ordinal(place + 1), (x + 21, y), styles.NOTE_HEADING)
        elif len(outcome.players) > 1:
            canvas.picture(Sprite("icons/crown", 22), (x + 32, y))

    def _draw_totals(self, canvas: Canvas, totals: FRect, columns: dict[int, FRect]) -> None:
        outcome = self._outcome
        for seat, column in columns.items():
            if outcome.places[seat] == 0 and len(columns) > 1:
                band = FRect(column.x, column.y - 5, column.w, totals.bottom - column.y + 5)
                canvas.panel(band, theme.HIGHLIGHT, radius=14)
            score = outcome.sheet.symbol, numeral(outcome.scores[seat])
            canvas.text(score, (column.centerx, totals.centery), styles.FIGURE, "centre")
        canvas.panel(totals.move_to(height=2), theme.INK, radius=0)
        canvas.text(outcome.sheet.total, totals.midleft, styles.HEADING.sized(20))

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab


def _draw_hand(canvas: Canvas, player: Player, row: FRect) -> None:
    canvas.panel(rects.inset(row, 0, 1), theme.PAPER_WELL, radius=8)
    name, words = rects.cut_left(rects.inset(row, 4, 0), _LABELS)
    tag = helping_hand.HAND, " ", player.name
    canvas.text(tag, name.midleft, styles.PANEL_TITLE, room=name.w - 8)
    canvas.text(helping_hand.describe(player), words.midleft, styles.FINE, room=words.w)


def _draw_item(canvas: Canvas, item: Item, row: FRect, columns: dict[int, FRect]) -> None:
    small, upper, lower = styles.FINE_MUTED, row.y + 14, row.y + 30
    canvas.panel(row.move_to(height=1), theme.RULE, radius=0)
    canvas.text(item.label, (row.x, upper), styles.PANEL_TITLE, room=_LABELS)
    canvas.text(item.note, (row.x, lower), small, room=_LABELS)
    for seat, column in columns.items():
        entry, x = item.entries[seat], column.centerx
        style = styles.ITEM.coloured(theme.INK if entry.points else theme.MUTED)
        points = numeral(entry.points) if entry.points else entry.instead
        canvas.text(points, (x, upper if entry.note else row.centery), style, "centre")
        canvas.text(entry.note, (x, lower), small, "centre", room=column.w - 4)
