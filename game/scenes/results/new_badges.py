"""The badges that a game has just earned: a button in the sky, and a sheet that tells of them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.common.dialogs import Sheet
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.results import common_badges
from game.scenes.results.badges import Badge
from game.scenes.results.layout import Frame
from game.scenes.results.medals import Medal, caption_height, draw_caption
from game.scenes.results.outcome import Outcome
from game.table.storage.logbook import Logbook
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, plural

_KEY = "badges"
_MEDAL, _MOST_ON_THE_BUTTON, _MOST_IN_A_TIP = 68, 3, 6
_WIDTH, _WINNER = 600, 170


class Earned(NamedTuple):
    player: Player
    badge: Badge


def newly_earned(logbook: Logbook, outcome: Outcome) -> list[Earned]:
    """Return the badges that people earned for the first time in this game."""
    if (record := logbook.record_of(outcome.kept)) is None:
        return []
    careers = logbook.careers
    return [
        Earned(outcome.players[seat], badge)
        for seat, who in careers.players_of(record)
        if who.seat.is_person
        for badge in (*common_badges.BADGES, *outcome.badges)
        if (first := badge.first_earned(careers.of(who.key))) and first.record.key == record.key
    ]


def draw_button(
    canvas: Canvas, frame: Frame, stage: Stage, news: Sequence[Earned], arrived: float
) -> None:
    """Draw the announcement in the sky's free corner. Its medals swell as they arrive."""
    rect = frame.bar.move_to(width=frame.headline.x - frame.bar.x - 6)
    name, kinds = _title(news), list(dict.fromkeys(each.badge for each in news))
    rows = [Row((*each.player.tag, " · ", each.badge.name)) for each in news[:_MOST_IN_A_TIP]]
    canvas.add(
        Control(
            _KEY,
            rect,
            Role.BUTTON,
            name,
            lambda: stage.push(NewBadges(stage, news)),
            lambda: Tooltip(name, tuple(rows)),
            tip_below=True,
        )
    )
    widgets.button_face(canvas, _KEY, rect, "", widgets.MAIN, 15, enabled=True)
    size, style = rect.h + 8, styles.PANEL_TITLE
    label = name if frame.roomy else f"+{len(news)}"
    words = canvas.text(label, (rect.right - 10, rect.centery - 1), style, "right", rect.w - size)
    shown = kinds[:_MOST_ON_THE_BUTTON]
    step = min(size * 0.6, (words.x - rect.x - size) / max(1, len(shown) - 1))
    for place, badge in reversed(list(enumerate(shown if step > 10 else shown[:1]))):
        at = rect.x + size / 2 - 4 + place * step, rect.centery
        canvas.picture(Medal(badge, size), at, zoom=round(tween.spring(arrived), 1), shadow=2)


class NewBadges(Sheet):
    closable = read_whole = True

    def __init__(self, stage: Stage, news: Sequence[Earned]) -> None:
        super().__init__(stage)
        self._news, self._scroll = news, Scroll("new badges")

    def draw(self, canvas: Canvas) -> None:
        words = _WIDTH - _MEDAL - _WINNER - 60
        row = max(_MEDAL, *(caption_height(canvas, each.badge.how, words) for each in self._news))
        pitch = row + 14
        height = pitch * len(self._news)
        room = self.draw_paper(
            canvas, _title(self._news), _WIDTH, min(height, canvas.bounds.h - 120)
        )
        with self._scroll.view(canvas, room, height) as content:
            for index, (player, badge) in enumerate(self._news):
                card = FRect(content.x, content.y + index * pitch + 3, content.w, pitch - 6)
                name = Message(
                    "{name} earned {badge}: {how}",
                    name=player.name,
                    badge=badge.name,
                    how=badge.how,
                )
                canvas.add(Control(("earned", index), card, Role.NOTE, name))
                canvas.panel(card, theme.lit(theme.SEATS[player.colour], 0.88), radius=16)
                medal, rest = rects.cut_left(rects.inset(card, 8, 0), _MEDAL, gap=12)
                canvas.picture(Medal(badge, _MEDAL), medal.center, shadow=2)
                draw_caption(canvas, badge.name, badge.how, rest.move_to(width=words))
                face, who = rects.cut_left(rects.cut_right(rest, _WINNER)[0], 48, gap=8)
                canvas.picture(Portrait(player, face.w, joyful=True), face.center)
                canvas.text(player.name, who.midleft, styles.ITEM, room=who.w)


def _title(news: Sequence[Earned]) -> Message:
    return plural("{n} new badge", "{n} new badges", n=len(news))
