"""The six characters, to choose from."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bots.characters import CHARACTERS, USUAL_LEVELS, Character, name_of
from game.bots.levels import LEVELS
from game.scenes.common.characters import FAVOURITE_COLOURS, TAGLINES
from game.scenes.common.players import LEVEL_NAMES, Player
from game.scenes.menus.setup.party import Party
from game.scenes.menus.setup.tiles import draw_face, draw_tile
from game.table.seats import Seat
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message
from game.words.phrases import sentences


def draw_computers(
    canvas: Canvas, panel: FRect, party: Party, toggle: Callable[[Character], object], compact: bool
) -> None:
    """Draw a tile for each. A click seats one, or sends one away again."""
    canvas.paper(panel, radius=12 if compact else 16)
    room = rects.inset(panel, 3 if compact else 10)
    if not compact:
        heading, room = rects.cut_top(room, 26, gap=4)
        heading = rects.inset(heading, 6, 0)
        canvas.text(Message("Computer players"), heading.midleft, styles.CARD_TITLE)
        canvas.text(Message("More dots, harder to beat"), heading.midright, styles.NOTE, "right")
    cells = rects.columns(room, len(CHARACTERS), 2 if compact else 6)
    for who, cell in zip(CHARACTERS, cells, strict=True):
        name, colour, level = name_of(who), FAVOURITE_COLOURS[who], USUAL_LEVELS[who]
        player, seated = Player.of(Seat(name, colour, level, who)), bool(party.place_of(who))
        usual = Message("Usually plays at {level}.", level=LEVEL_NAMES[level])
        key, tip = ("character", who), sentences(TAGLINES[who], usual) if compact else usual
        fill = theme.lit(theme.SEATS[colour], 0.86)
        draw_tile(canvas, key, cell, name, seated, partial(toggle, who), tip, fill)
        if compact:
            draw_face(canvas, key, player, rects.cut_top(cell, 37)[0], seated)
            canvas.text(name, (cell.centerx, cell.bottom - 8), styles.FINE_BOLD, "centre")
            continue
        style = styles.SMALL if cell.h > 160 else styles.FINE
        dots, rest = rects.cut_bottom(rects.inset(cell, 6, 4), 13)
        words, rest = rects.cut_bottom(rest, 2 * style.line_height)
        title, face = rects.cut_bottom(rest, 24)
        draw_face(canvas, key, player, face, seated)
        canvas.text(name, title.center, styles.CARD_TITLE, "centre")
        canvas.paragraph(TAGLINES[who], words, style, "centre")
        for index in range(len(LEVELS)):
            x = dots.centerx + 12 * (index - (len(LEVELS) - 1) / 2)
            dot = rects.centred(7, 7, (x, dots.centery))
            canvas.panel(dot, theme.INK if index <= LEVELS.index(level) else theme.RULE, 4)
