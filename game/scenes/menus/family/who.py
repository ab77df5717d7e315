"""Asks for one of the family."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.scenes.common.dialogs import Sheet
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.table.profiles import Profile
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text

_WIDTH, _ROW = 520, 60


class WhoSheet(Sheet):
    closable = True

    def __init__(
        self,
        stage: Stage,
        words: Text,
        members: Sequence[Profile],
        on_choose: Callable[[Profile], object],
    ) -> None:
        super().__init__(stage)
        self._words, self._members, self._on_choose = words, members, on_choose
        self._scroll = Scroll("who")

    def draw(self, canvas: Canvas) -> None:
        above = canvas.paragraph_height(self._words, styles.BODY, _WIDTH) + 12
        needed = ceil(len(self._members) / 2) * _ROW
        height = min(above + needed, canvas.bounds.h - 110)
        room = self.draw_paper(canvas, Message("Who is it?"), _WIDTH, height)
        canvas.lead = self._words
        canvas.paragraph(self._words, room, styles.BODY)
        with self._scroll.view(canvas, rects.cut_top(room, above)[1], needed) as content:
            for index, member in enumerate(self._members):
                row = FRect(content.x, content.y + index // 2 * _ROW, content.w, _ROW - 6)
                cell, choose = rects.columns(row, 2, 6)[index % 2], partial(self._choose, member)
                widgets.button(canvas, ("who", index), cell, "", choose, name=member.name)
                face, name = rects.cut_left(rects.inset(cell, 5), 44, gap=10)
                canvas.picture(Portrait(Player.of(member.seat), face.w), face.center)
                canvas.text(member.name, name.midleft, styles.LABEL, room=name.w)

    def _choose(self, member: Profile) -> None:
        self.dismiss()
        self._on_choose(member)
