"""A person's first page: a card for each game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.boards.registry import BOXES
from game.scenes.common.players import LEVEL_NAMES
from game.scenes.common.vistas import draw_cover
from game.scenes.menus.records import words
from game.scenes.menus.records.parts import Block, Subject, draw_figure, grid, score_of
from game.table.records.careers import Tally
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import numeral

_HEIGHT = 116


def blocks(
    canvas: Canvas, subject: Subject, tallies: dict[str, Tally], turn_to: Callable[[str], object]
) -> list[Block]:
    """Return the cards. Each leads to its game's page."""

    def draw(game: str, card: FRect) -> None:
        key, title = ("card", game), RULE_SETS[game].title
        canvas.add(Control(key, card, Role.BUTTON, title, partial(turn_to, game)))
        fill = theme.PAPER_DEEP if canvas.attention.hovered == key else theme.PAPER_WELL
        canvas.panel(card, fill, radius=16)
        cover, room = rects.cut_left(rects.inset(card, 9), min(130, card.w - 250), gap=12)
        draw_cover(canvas, BOXES[game].cover, cover, fill)
        top, room = rects.cut_top(room, 26)
        canvas.text(title, top.midleft, styles.CARD_TITLE.sized(21))
        if tallies[game].plays:
            _draw_figures(canvas, subject, game, tallies[game], room, partial(turn_to, game))
        else:
            canvas.paragraph(Message("Still to be played"), room.move(0, 4), styles.SMALL_MUTED)

    return grid(list(BOXES), 2, _HEIGHT, draw)


def _draw_figures(
    canvas: Canvas,
    subject: Subject,
    game: str,
    tally: Tally,
    room: FRect,
    on_click: Callable[[], object],
) -> None:
    foot, room = rects.cut_bottom(room, 20)
    best, rating = tally.best, subject.rating(game)
    figures: list[tuple[Message, Text, Text]] = [
        (*words.PLAYS, numeral(tally.plays)),
        (*words.WINS, numeral(tally.wins)),
        (Message("Best"), words.name_games(Tally([best])) if best else "", score_of(best)),
    ]
    if words.is_rating_shown(tally):
        figures += [(Message("Rating"), words.explain_rating(rating), words.rating_figure(rating))]
    cells = rects.columns(room.move(-8, 0).move_to(width=room.w + 8), len(figures))
    for (caption, tip, figure), cell in zip(figures, cells, strict=True):
        draw_figure(canvas, ("figure", game, caption.id), cell, caption, figure, 19, tip, on_click)
    if level := tally.level_beaten:
        line = Message("Has beaten {level} unaided", level=LEVEL_NAMES[level])
        canvas.text(line, foot.midleft, styles.NOTE_BOLD.coloured(theme.GAIN))
