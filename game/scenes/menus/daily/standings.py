"""The family's table for one deal."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.menus.records.parts import HELPED
from game.table.daily import Attempt, Daily, Result
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, parts
from game.words.phrases import separated

_ROW = 52


def draw_table(
    canvas: Canvas,
    rect: FRect,
    scroll: Scroll,
    deal: Daily,
    attempts: Sequence[Attempt],
    par: Result | None,
) -> None:
    """Draw the attempts under a heading, or an invitation if there are none."""
    head, room = rects.cut_top(rect, 26, gap=4)
    canvas.text(Message("The family’s table"), head.move(4, 0).midleft, styles.CARD_TITLE)
    rule = Message("Each person’s first game counts, if they play it out themselves.")
    if not attempts:
        canvas.panel(room, theme.PAPER_WELL, 14)
        canvas.picture(Sprite("icons/crown", 64), room.move(0, -44).center)
        below = rects.inset(room, 16, 0).move_to(top=room.centery)
        words = Message("The top place is still free.")
        below.y = canvas.paragraph(words, below, styles.LABEL, "centre") + 2
        canvas.paragraph(rule, below, styles.SMALL_MUTED, "centre")
        return
    foot, room = rects.cut_bottom(room, canvas.paragraph_height(rule, styles.NOTE, room.w - 8), 4)
    canvas.paragraph(rule, rects.inset(foot, 4, 0), styles.NOTE)
    with scroll.view(canvas, room, _ROW * len(attempts) - 4) as content:
        for index, attempt in enumerate(attempts):
            row = FRect(content.x, content.y + index * _ROW, content.w, _ROW - 4)
            beats = par is not None and deal.merit(attempt.result) > deal.merit(par)
            _draw_attempt(canvas, ("attempt", index), row, deal, attempt, beats)


def _draw_attempt(
    canvas: Canvas, key: tuple[str, int], row: FRect, deal: Daily, attempt: Attempt, beats: bool
) -> None:
    player, (score, details) = Player.of(attempt.who.seat), deal.describe(attempt.result)
    marks: list[Text] = []
    if attempt.number > 1:
        marks.append(Message("try {number}", number=attempt.number))
    if attempt.aided:
        marks.append(Message("with help"))
    if beats:
        marks.append(Message("beat the target"))
    everything = separated(filter(None, [score, details, *marks]))
    name = Message("{label}: {value}", label=player.name, value=everything)
    # Translators: a rank in the family's table for a daily deal, which a screen reader says.
    rank = Message("place {number}", number=attempt.place) if attempt.place else ""
    canvas.add(Control(key, row, Role.NOTE, name, tip=name, tip_below=True, value=rank))
    colour = theme.SEATS[player.colour]
    canvas.panel(row, theme.lit(colour, 0.9) if attempt.place else theme.PAPER_WELL, 14)
    place, room = rects.cut_left(rects.inset(row, 6, 0), 24, gap=2)
    if attempt.place == 1:
        canvas.picture(Sprite("icons/crown", 24), place.center)
    elif attempt.place:
        canvas.text(str(attempt.place), place.center, styles.HEADING, "centre")
    face, room = rects.cut_left(room, 38, gap=7)
    canvas.picture(Portrait(player, face.w, joyful=beats), face.center)
    room.w -= 4
    style = styles.LABEL.coloured(theme.shaded(theme.GAIN) if beats else theme.INK)
    figure = (HELPED, " ", *parts(score)) if attempt.aided else score
    top = canvas.text(figure, room.move(0, -9 * bool(details)).midright, style, "right")
    under = canvas.text(details, room.move(0, 11).midright, styles.FINE, "right")
    at = room.move(0, -9 * bool(marks or details)).midleft
    canvas.text(player.name, at, styles.LABEL, room=top.left - 8 - room.x)
    if marks:
        wordings = [separated(marks[:count]) for count in range(len(marks), 0, -1)]
        free = (under if details else top).left - 6 - room.x
        words = canvas.first_fitting([*wordings, ""], styles.FINE, free)
        canvas.text(words, room.move(0, 11).midleft, styles.FINE)
