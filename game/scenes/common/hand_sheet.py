"""The sheet on which travellers choose the helping hands that they take into a town."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.registry import rule_set
from game.rules.ruleset import HANDS
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.helping_hand import HAND, describe_step
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.services import Services
from game.scenes.common.stars import WITH_HELP
from game.table.journey.towns import Stop
from game.table.seats import Seat
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message
from game.words.phrases import numeral

_WIDTH, _ROW, _STEPS, _GAP = 620, 104, 330, 10
_CHOSEN, _OTHER = widgets.Look(theme.INK, theme.PAPER), widgets.Look(theme.WHITE)


class HandSheet(Sheet):
    """Nothing changes until its main button is pressed. Each profile then keeps its hand."""

    closable = True

    def __init__(
        self,
        services: Services,
        stop: Stop,
        travellers: Sequence[Seat],
        hands: Sequence[int],
        onward: tuple[Message, Callable[[list[int]], object]],
    ) -> None:
        """`onward` is the main button's label, and what it does with the hands."""
        super().__init__(services.stage)
        self._family, self._travellers, self._hands = services.family, travellers, list(hands)
        self._game, (self._label, self._on_done) = stop.game, onward
        setup, describe = stop.setup(len(travellers)), rule_set(stop.game).describe_hand
        self._gifts = [Message("Plays by the plain rules.")]
        self._gifts += (describe(step, setup.players, setup.options) for step in HANDS[1:])

    def draw(self, canvas: Canvas) -> None:
        height = len(self._travellers) * (_ROW + _GAP) + BUTTON_HEIGHT
        room = self.draw_paper(canvas, Message("Helping hand"), _WIDTH, height)
        for number, seat in enumerate(self._travellers):
            row, room = rects.cut_top(room, _ROW, _GAP)
            with canvas.grouped(seat.shown_name):
                self._draw_traveller(canvas, number, Player.of(seat), row)
        main, note = rects.cut_right(room, 170, 14)
        canvas.paragraph_midway(WITH_HELP, note, styles.SMALL_MUTED)
        widgets.button(canvas, "take hands", main, self._label, self._confirm, widgets.MAIN)

    def _draw_traveller(self, canvas: Canvas, number: int, player: Player, row: FRect) -> None:
        canvas.panel(row, theme.PAPER_WELL, 14)
        top, gift = rects.cut_top(rects.inset(row, 12, 9), 42, gap=4)
        steps, who = rects.cut_right(top, _STEPS, gap=8)
        face, name = rects.cut_left(who, 42, gap=10)
        canvas.picture(Portrait(player, face.w), face.center)
        canvas.text(player.name, name.midleft, styles.ITEM, room=name.w)
        for step, cell in zip(HANDS, rects.columns(steps, len(HANDS), 6), strict=True):
            label = (HAND, " ", numeral(step)) if step else Message("None")
            spoken, chosen = describe_step(step, self._gifts[step]), step == self._hands[number]
            look = _CHOSEN if chosen else _OTHER
            key, choose = (("hand", number), step), partial(self._choose, number, step)
            widgets.button(canvas, key, cell, label, choose, look, name=spoken, chosen=chosen)
        canvas.paragraph_midway(self._gifts[self._hands[number]], gift, styles.TEXT)

    def _choose(self, number: int, step: int) -> None:
        self._hands[number] = step

    def _confirm(self) -> None:
        for seat, hand in zip(self._travellers, self._hands, strict=True):
            if owner := self._family.owner_of(seat):
                self._family.set_hand(owner.id, self._game, hand)
        self.dismiss()
        self._on_done(self._hands)
