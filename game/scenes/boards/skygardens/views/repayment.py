"""The choice of how many loans to repay. It takes the place of the supply once play is over."""

from functools import partial

from game.rules.skygardens import scoring
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import terms
from game.ui import widgets
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import typography
from game.ui.text.typography import Icon, Style

KEY = "repayment"
_HEIGHT = 296


def draw_repayment(canvas: Canvas, table: SkygardensTable, draft: Draft) -> None:
    city, loans, supply = table.own_city, draft.repayment.loans, table.layout.supply
    panel = rects.centred(min(supply.w, 380), _HEIGHT, supply.center)
    canvas.panel(panel, theme.PAPER, radius=18, shadow=6)
    canvas.add(Control(KEY, panel))
    title, room = rects.cut_top(rects.inset(panel, 18, 14), 36, gap=8)
    canvas.text("Repay loans", title.center, Style(24, theme.INK, "title"), "centre")

    stepper, room = rects.cut_top(room, 44, gap=6)
    for glyph, cut, step in (("minus", rects.cut_left, -1), ("plus", rects.cut_right, 1)):
        allowed = 0 <= loans + step <= city.repayable
        choose = partial(draft.choose_repayment, loans + step) if allowed else None
        place, _ = cut(stepper, 52)
        widgets.button(canvas, (KEY, glyph), place, (Icon(f"glyphs/{glyph}"),), choose)
    figure = terms.LOANS, f" {loans} of {city.tracks['loans']}"
    canvas.text(figure, stepper.center, Style(24, theme.INK, "bold"), "centre")

    due = city.repayment(loans)
    for label, icon, number in (
        ("You pay", terms.CASH, due),
        ("You keep", terms.CASH, city.tracks["cash"] - due),
        ("Your final score", terms.POINTS, scoring.score(city, loans)),
    ):
        row, room = rects.cut_top(room, 28)
        canvas.text(label, row.midleft, Style(16))
        canvas.text(
            (icon, typography.number(number)), row.midright, Style(18, face="bold"), "right"
        )

    best = scoring.best_repayment(city)
    verdict, colour = "This is the best number.", theme.GAIN
    if loans != best:
        lost = scoring.score(city, best) - scoring.score(city, loans)
        if lost:
            verdict, colour = f"Repaying {best or 'none'} scores {lost} more.", theme.LOSS
        else:
            verdict = f"Repaying {best or 'none'} scores the same, and keeps more for a tie."
            colour = theme.INK
    canvas.paragraph(verdict, room.move(0, 8), Style(15, colour, "bold"), "centre")
    if any(city.tokens.values()):
        note, style = "Tokens left on spaces count for nothing.", Style(13, theme.MUTED)
        foot, _ = rects.cut_bottom(room, canvas.paragraph_height(note, style, room.w))
        canvas.paragraph(note, foot, style, "centre")
