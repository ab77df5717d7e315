"""A column of faces and names, of which one is chosen, and a sheet that asks for one of them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.common.dialogs import Sheet
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text

_ROW = 62
_FACE = 46


class Person(NamedTuple):
    key: str
    player: Player
    note: Text


class PeopleList:
    def __init__(self, on_choose: Callable[[str], object], paged: bool = True) -> None:
        self.people: list[Person] = []
        self.chosen = ""
        self._on_choose, self._scroll = on_choose, Scroll("people", paged=paged)

    def show_chosen(self) -> None:
        """Scroll the chosen one into even the shortest view."""
        above = next((n for n, each in enumerate(self.people) if each.key == self.chosen), 0)
        self._scroll.jump_to(_ROW * (above - 3))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Draw as many as are in view, and one more at each end for the keyboard to reach."""
        with self._scroll.view(canvas, rect, _ROW * len(self.people) - 4) as content:
            for index, person in enumerate(self.people):
                row = FRect(content.x, content.y + index * _ROW, content.w, _ROW - 4)
                if row.colliderect(rect.inflate(0, 2 * _ROW)):
                    self._draw_person(canvas, person, row)

    def _draw_person(self, canvas: Canvas, person: Person, row: FRect) -> None:
        key, player, chosen = ("person", person.key), person.player, person.key == self.chosen
        name = Message("{label}: {value}", label=player.name, value=person.note)
        choose = partial(self._on_choose, person.key)
        canvas.add(Control(key, row, Role.TAB, name, choose, preferred=chosen, chosen=chosen))
        colour = theme.SEATS[player.colour]
        if chosen:
            canvas.panel(row, theme.lit(colour, 0.88), 16, colour, thickness=2)
        elif canvas.attention.hovered == key:
            canvas.panel(row, theme.PAPER_WELL, 16)
        face, room = rects.cut_left(rects.inset(row, 7, 0), _FACE, gap=8)
        canvas.picture(Portrait(player, _FACE, joyful=chosen), face.center)
        canvas.text(
            player.name, room.move(0, -9 * bool(person.note)).midleft, styles.LABEL, room=room.w
        )
        canvas.text(person.note, room.move(0, 11).midleft, styles.NOTE)


class PeopleSheet(Sheet):
    closable = True

    def __init__(
        self,
        stage: Stage,
        title: Message,
        people: list[Person],
        chosen: str,
        on_choose: Callable[[Person], object],
    ) -> None:
        """`chosen` is the key of whoever is marked at first."""
        super().__init__(stage)
        self._title, self._on_choose, self._list = title, on_choose, PeopleList(self._choose)
        self._list.people, self._list.chosen = people, chosen
        self._list.show_chosen()

    def draw(self, canvas: Canvas) -> None:
        height = min(_ROW * len(self._list.people), canvas.bounds.h - 130)
        self._list.draw(canvas, self.draw_paper(canvas, self._title, 340, height))

    def _choose(self, key: str) -> None:
        self.dismiss()
        self._on_choose(next(each for each in self._list.people if each.key == key))
