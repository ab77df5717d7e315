"""A person's badges: those that they have earned, and the rest as goals."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.boards.registry import BOXES
from game.scenes.common.moments import describe_date
from game.scenes.menus.records.parts import GAP, Block, grid, heading
from game.scenes.results import common_badges
from game.scenes.results.badges import Badge
from game.scenes.results.medals import Medal, caption_height, draw_caption
from game.table.records.careers import Tally
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text

_NARROWEST, _MEDAL = 250, 66


class Shelves:
    def __init__(self, tally: Tally) -> None:
        self._shelves: list[tuple[Text, Sequence[Badge]]] = [
            (Message("In any game"), common_badges.BADGES),
            *((RULE_SETS[game].title, box.board.finale.badges) for game, box in BOXES.items()),
        ]
        self._all = [badge for _, badges in self._shelves for badge in badges]
        firsts = ((badge, badge.first_earned(tally)) for badge in self._all)
        self._earned: dict[Badge, datetime] = {
            badge: first.record.ended for badge, first in firsts if first
        }

    def blocks(self, canvas: Canvas, width: float) -> Iterator[Block]:
        """Yield every shelf."""
        for title, badges in self._shelves:
            yield from self.shelf(canvas, width, title, badges)

    def shelf(
        self, canvas: Canvas, width: float, title: Text, badges: Sequence[Badge]
    ) -> list[Block]:
        """Return some badges under a title, each with how it is earned."""
        if not badges:
            return []
        across = int(width // _NARROWEST)
        room = (width - GAP * (across - 1)) / across - _MEDAL - 24
        height = max(_MEDAL, *(caption_height(canvas, badge.how, room) for badge in badges)) + 12
        return [
            heading(canvas, title, self._count(badges)),
            *grid(badges, across, height, partial(self._draw_card, canvas)),
        ]

    def strip(self, canvas: Canvas) -> list[Block]:
        """Return one row of medals: the latest earned, and then some goals."""
        latest = sorted(self._earned, key=self._earned.__getitem__, reverse=True)
        badges = [*latest, *(badge for badge in self._all if badge not in self._earned)]

        def draw(rect: FRect) -> None:
            cells = rects.columns(rect, int(rect.w // (_MEDAL + 6)))
            for badge, cell in zip(badges, cells, strict=False):
                self._add(canvas, badge, cell)
                self._draw_medal(canvas, badge, cell)

        return [heading(canvas, Message("Badges"), self._count(self._all)), Block(_MEDAL, draw)]

    def _count(self, badges: Sequence[Badge]) -> Message:
        earned = sum(badge in self._earned for badge in badges)
        return Message("{earned} of {all} earned", earned=earned, all=len(badges))

    def _draw_card(self, canvas: Canvas, badge: Badge, card: FRect) -> None:
        self._add(canvas, badge, card)
        if badge in self._earned:
            canvas.panel(card, theme.lit(theme.ACCENT, 0.78), 16, theme.ACCENT)
        else:
            canvas.panel(card, None, 16, theme.PAPER_DEEP)
        medal, room = rects.cut_left(rects.inset(card, 8, 0), _MEDAL, gap=8)
        self._draw_medal(canvas, badge, medal)
        draw_caption(canvas, badge.name, badge.how, room)

    def _draw_medal(self, canvas: Canvas, badge: Badge, place: FRect) -> None:
        earned = badge in self._earned
        canvas.picture(Medal(badge, _MEDAL, earned), place.center, shadow=2 * earned)

    def _add(self, canvas: Canvas, badge: Badge, rect: FRect) -> None:
        state = Message("Still to be earned.")
        if when := self._earned.get(badge):
            state = Message("Earned on {date}.", date=describe_date(when.astimezone()))
        name = Message("{badge}: {how} {state}", badge=badge.name, how=badge.how, state=state)
        tip = partial(Tooltip, badge.name, (Row(badge.how), Row(state, heading=True)))
        canvas.add(Control(("badge", badge.id), rect, Role.NOTE, name, tip=tip, tip_below=True))
