"""What everyone would score if the game ended now, which the points on their cards do not show."""

from functools import partial

from pygame import FRect

from game.rules.skygardens import scoring
from game.scenes.boards.skygardens.layout import STANDING
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import terms
from game.scenes.common.portraits import Portrait
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message
from game.words.phrases import numeral, signed

_TITLE = Message("If it ended now")
_HEADING_LINES = 2


def draw_standings(canvas: Canvas, table: SkygardensTable, panel: FRect) -> None:
    """Draw each player's face and score. The tooltip says how the score comes about."""
    canvas.paper(panel, 14)
    canvas.add(Control("standings", panel, Role.NOTE, _TITLE, tip=partial(_explain, table)))
    body, heading = rects.cut_bottom(rects.inset(panel, 6, 5), STANDING * len(table.players))
    fits = len(canvas.wrap(_TITLE, styles.FINE_BOLD, heading.w)) <= _HEADING_LINES
    title = _TITLE if fits else Message("Score as it stands")
    height = canvas.paragraph_height(title, styles.FINE_BOLD, heading.w)
    heading = rects.centred(heading.w, height, heading.center)
    canvas.paragraph(title, heading, styles.FINE_BOLD, "centre")
    rows = rects.rows(rects.centred(76, body.h, body.center), len(table.players))
    for player, city, row in zip(table.players, table.shown.cities, rows, strict=True):
        score = scoring.score(city)
        canvas.picture(Portrait(player, STANDING), (row.x + STANDING / 2, row.centery))
        style = styles.SMALL_BOLD.coloured(theme.LOSS if score < 0 else theme.INK)
        canvas.text((terms.POINTS, numeral(score)), (row.x + STANDING + 7, row.centery), style)


def _explain(table: SkygardensTable) -> Tooltip:
    rows = []
    for player, city in zip(table.players, table.shown.cities, strict=True):
        score, points, empty = scoring.score(city), city.tracks["points"], city.empty.bit_count()
        words = Message(
            "{player}: {points} so far, {empty} for empty spaces, {rest} for all else",
            player=player.tag,
            points=numeral(points),
            empty=numeral(-empty),
            rest=signed(score - points + empty),
        )
        rows.append(Row(words, (terms.POINTS, numeral(score))))
    return Tooltip(_TITLE, tuple(rows))
