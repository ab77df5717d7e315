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
        needed = members_height(self._members)
        height = min(above + needed, canvas.bounds.h - 110)
        room = self.draw_paper(canvas, Message("Who is it?"), _WIDTH, height)
        canvas.lead = self._words
        canvas.paragraph(self._words, room, styles.BODY)
        with self._scroll.view(canvas, rects.cut_top(room, above)[1], needed) as content:
            draw_members(canvas, content, self._members, self._choose)

    def _choose(self, member: Profile) -> None:
        self.dismiss()
        self._on_choose(member)


def members_height(members: Sequence[Profile]) -> float:
    """Return how much room `draw_members` needs."""
    return ceil(len(members) / 2) * _ROW


def draw_members(
    canvas: Canvas,
    room: FRect,
    members: Sequence[Profile],
    on_choose: Callable[[Profile], object],
    notes: Sequence[Text] = (),
) -> None:
    """Draw a button for each, in two columns. A note stands at the end of its button."""
    for index, member in enumerate(members):
        row = FRect(room.x, room.y + index // 2 * _ROW, room.w, _ROW - 6)
        cell, choose = rects.columns(row, 2, 6)[index % 2], partial(on_choose, member)
        widgets.button(canvas, ("who", index), cell, "", choose, name=member.name)
        face, name = rects.cut_left(rects.inset(cell, 5), 44, gap=10)
        canvas.picture(Portrait(Player.of(member.seat), face.w), face.center)
        if notes:
            note = canvas.text(notes[index], (name.right - 6, name.centery), styles.LABEL, "right")
            name.w = note.x - name.x - 6
        canvas.text(member.name, name.midleft, styles.LABEL, room=name.w)
