"""All the boroughs, side by side and at one scale."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.rules.boroughs.borough import Borough
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.town import Town
from game.scenes.boards.boroughs.views import diorama
from game.scenes.boards.boroughs.views.plates import ROOMY_FROM, Detail, plates_of
from game.scenes.boards.boroughs.words import spoken, terms
from game.scenes.common.dialogs import Sheet
from game.scenes.common.portraits import Portrait
from game.scenes.play.actions import Actions
from game.scenes.play.aloud import said
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Stage
from game.ui.text import styles
from game.words.message import Message, Part
from game.words.phrases import numeral

TITLE = Message("All boroughs")
_HEADER = 46
_GAP, _NARROWEST = 10, 300
_PLATES_FROM = 0.3


class Overview(Sheet):
    opaque = True

    def __init__(self, stage: Stage, table: BoroughsTable, actions: Actions) -> None:
        super().__init__(stage)
        self._players, self._actions = table.players, actions
        self._boroughs = [table.shown_borough(seat) for seat in range(len(table.players))]
        self._standings = [spoken.standing(table, seat) for seat in range(len(table.players))]
        self._towns = [
            Town.of(borough, player.colour)
            for borough, player in zip(self._boroughs, table.players, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.title = TITLE
        canvas.wash(palette.LIGHT.sky)
        bar, room = rects.cut_top(rects.inset(canvas.bounds, 12, 8), 38, gap=6)
        title = canvas.text(TITLE, (bar.x + 4, bar.centery), styles.SHEET_TITLE)
        note = Message("Click one to visit it.")
        canvas.text(note, (title.right + 16, bar.centery + 2), styles.SMALL)
        close = rects.cut_right(bar, 110)[0]
        widgets.button(canvas, "close", close, Message("Close"), self.dismiss, widgets.MAIN)
        room.h -= 4
        count = len(self._towns)
        in_a_row = rects.columns(room, count, _GAP)
        in_pairs = [
            each for row in rects.rows(room, 2, _GAP) for each in rects.columns(row, 2, _GAP)
        ]
        cards = (
            in_pairs if in_a_row[0].w < _NARROWEST else max(in_a_row, in_pairs, key=self._zoom_for)
        )
        for seat, card in enumerate(cards[:count]):
            self._draw_borough(canvas, seat, card, self._zoom_for(cards))

    def _zoom_for(self, cards: list[FRect]) -> float:
        return min(diorama.zoom_to_fit(town, _stage(cards[0]).size) for town in self._towns)

    def _draw_borough(self, canvas: Canvas, seat: int, card: FRect, zoom: float) -> None:
        player, borough, key = self._players[seat], self._boroughs[seat], ("borough", seat)
        name = Message("{name}’s borough", name=player.name)
        visit, in_full = partial(self._visit, seat), partial(said, name, *self._standings[seat])
        canvas.add(Control(key, card, Role.BUTTON, name, visit, in_full=in_full))
        lit = canvas.attention.hovered == key
        canvas.paper(
            card, fill=palette.MORNING_SKY, edge=theme.ACCENT if lit else theme.SEATS[player.colour]
        )
        header = rects.inset(card, 12, 8).move_to(height=_HEADER - 6)
        face, header = rects.cut_left(header, header.h, gap=8)
        canvas.picture(Portrait(player, face.w), face.center)
        top, bottom = rects.rows(header, 2)
        people = terms.POP, numeral(borough.tracks["pop"])
        score = canvas.text(people, top.midright, styles.HEADING, "right")
        canvas.text(player.name, top.midleft, styles.ITEM, room=score.left - top.x - 8)
        means = [(stat.icon, numeral(borough.tracks[stat.track]), "  ") for stat in terms.MEANS]
        numbers = canvas.text(sum(means, ()), bottom.midleft, styles.NOTE_BOLD)
        counts = canvas.first_fitting([_counts(borough), ""], styles.FINE, bottom.w - numbers.w)
        canvas.text(counts, bottom.midright, styles.FINE, "right")
        _draw_town(canvas, self._towns[seat], _stage(card), zoom)

    def _visit(self, seat: int) -> None:
        self.dismiss()
        self._actions.look_at(seat)


def _stage(card: FRect) -> FRect:
    return rects.inset(rects.cut_top(card, _HEADER - 12)[1], 6, 4)


def _counts(borough: Borough) -> tuple[Part, ...]:
    """How many tiles of each kind it has, which most goals are about."""
    counts = Counter[str](tile.category for tile in borough.tiles.values())
    return sum(((" ", terms.kind_icon(kind), str(counts[kind])) for kind in palette.GROUNDS), ())


def _draw_town(canvas: Canvas, town: Town, stage: FRect, zoom: float) -> None:
    picture = diorama.Diorama(diorama.size_of(town, zoom), town, zoom)
    left, top = rects.centred(*picture.size, stage.center).topleft
    if canvas.scenery(picture, (left, top)) and zoom >= _PLATES_FROM:
        detail = Detail.EFFECTS if zoom >= ROOMY_FROM else Detail.NAMES
        for plate, centre in plates_of(town, zoom, canvas.scale, detail).values():
            x, y = picture.place_of(centre)
            canvas.picture(plate, (left + x, top + y))
