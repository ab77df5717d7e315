"""The choice of how many loans to repay. It takes the place of the supply once play is over."""

from functools import partial

from game.rules.skygardens import scoring
from game.rules.skygardens.components import PUBLICS
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views.faces import Thumbnail
from game.scenes.boards.skygardens.words import terms
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message
from game.words.phrases import numeral

KEY = "repayment"
_HEIGHT, _NOTE, _PICTURE = 270, 38, 104


def draw_repayment(canvas: Canvas, table: SkygardensTable, draft: Draft) -> None:
    """Draw the number of loans to repay, with what that would score."""
    city, loans, supply = table.own_city, draft.repayment.loans, table.layout.supply
    tokens_left, illustrated = any(city.tokens.values()), supply.h > _HEIGHT + _NOTE + _PICTURE
    height = _HEIGHT + _NOTE * tokens_left + _PICTURE * illustrated
    panel = rects.centred(supply.w, height, supply.center)
    canvas.paper(panel, edge=theme.ACCENT)
    canvas.add(Control(KEY, panel, Role.VIEW, Message("Repay loans")))
    picture, room = rects.cut_top(rects.inset(panel, 18, 14), _PICTURE * illustrated)
    if illustrated:
        canvas.picture(Thumbnail(PUBLICS["bank"], picture.size), picture.center)
    title, room = rects.cut_top(room, 36, gap=8)
    canvas.text(Message("Repay loans"), title.center, styles.SMALL_TITLE, "centre")

    stepper, room = rects.cut_top(room, 44, gap=6)
    for glyph, cut, step, name in (
        ("minus", rects.cut_left, -1, Message("Repay one loan fewer")),
        ("plus", rects.cut_right, 1, Message("Repay one loan more")),
    ):
        allowed = 0 <= loans + step <= city.repayable
        choose = partial(draft.choose_repayment, loans + step) if allowed else None
        place, _ = cut(stepper, 52)
        widgets.button(canvas, (KEY, glyph), place, (glyph_icon(glyph),), choose, name=name)
    figure = terms.LOANS, " ", Message("{loans} of {owed}", loans=loans, owed=city.tracks["loans"])
    canvas.text(figure, stepper.center, styles.FIGURE, "centre")

    due = city.repayment(loans)
    for label, icon, number in (
        (Message("You pay"), terms.CASH, due),
        (Message("You keep"), terms.CASH, city.tracks["cash"] - due),
        (Message("Your final score"), terms.POINTS, scoring.score(city, loans)),
    ):
        row, room = rects.cut_top(room, 28)
        canvas.text(label, row.midleft, styles.BODY)
        canvas.text((icon, numeral(number)), row.midright, styles.HEADING, "right")

    best = scoring.best_repayment(city)
    verdict, colour = Message("This is the best number."), theme.GAIN
    if loans != best:
        lost = scoring.score(city, best) - scoring.score(city, loans)
        if lost:
            verdict, colour = (
                (
                    Message("Repaying {best} scores {lost} more.", best=best, lost=lost)
                    if best
                    else Message("Repaying none scores {lost} more.", lost=lost)
                ),
                theme.LOSS,
            )
        else:
            verdict = (
                Message("Repaying {best} scores the same, and keeps more for a tie.", best=best)
                if best
                else Message("Repaying none scores the same, and keeps more for a tie.")
            )
            colour = theme.INK
    canvas.paragraph(verdict, room.move(0, 8), styles.PANEL_TITLE.coloured(colour), "centre")
    if tokens_left:
        note, style = Message("Tokens left on spaces count for nothing."), styles.NOTE
        foot, _ = rects.cut_bottom(room, canvas.paragraph_height(note, style, room.w))
        canvas.paragraph(note, foot, style, "centre")
