"""The civic tokens that are left, and the sheet from which one is chosen."""

import math
from functools import partial

from pygame import FRect

from game.rules.townwright import scoring
from game.rules.townwright.events import Phase, TokenTaken
from game.rules.townwright.moves import Choose
from game.rules.townwright.tokens import Token
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import chalkboard
from game.scenes.boards.townwright.views.faces import CardFace
from game.scenes.boards.townwright.views.token_faces import TokenFace, token_tooltip
from game.scenes.boards.townwright.words import spoken, terms
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message

_ABOUT_TOKENS = Message(
    "Each civic building earns you one of these. A token scores at the end, for the symbols on "
    "it. Its figure is what it would score now."
)
TAB = "tokens"
_MOST_IN_A_COLUMN = 5
_TALLEST_OFFER = 112
_WIDEST_OVER_THE_POSTS = 450
"""A wider sheet can spare the room to leave the stall's posts in sight."""


def slots(places: Layout, count: int) -> list[FRect]:
    """Room for so many tokens. They grow as they become fewer."""
    count, board = max(6, count), places.supply
    return [board] * count if places.compact else chalkboard.slots(board, count)


def slots_on_show(table: TownwrightTable) -> list[FRect]:
    """Room for each token that is left. One that is in flight keeps its place until it lands."""
    leaving = sum(isinstance(event, TokenTaken) for event, _ in table.playback.in_flight)
    return slots(table.layout, len(table.shown.supply) + leaving)


def draw_supply(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """Draw the supply, with its controls."""
    board, supply = table.layout.supply, table.shown.supply
    if table.layout.compact:
        _draw_button(canvas, table, actions)
        return
    seat = _scorer(table)
    theirs = Message("points for {name} now", name=table.players[seat].name)
    notes = [
        Message("points for you now") if table.people == [seat] else theirs,
        Message("points now"),
    ]
    title = Message("Civic tokens"), " ", glyph_icon("down" if table.tab == TAB else "up")
    chalkboard.draw_board(canvas, board, title, notes if supply else [""])
    heading = board.move_to(height=TOUCH, top=board.top - 9)
    canvas.add(_opener(table, actions, heading))
    if not supply:
        canvas.text(Message("All have been taken"), board.center, chalkboard.CHALK, "centre")
    for token, slot in zip(supply, slots_on_show(table), strict=False):
        worth = scoring.worth(token, table.shown.towns[seat])
        note = Message("It would score {points} now. A civic building earns it.", points=worth)
        name, tip = terms.describe_token(token)[0], partial(token_tooltip, token, note)
        control = Control(("supply", token), slot, Role.PIECE, name, tip=tip)
        control.in_full = partial(spoken.token, token, None)
        canvas.add(control)
        if table.is_asked(Phase.TOKEN):
            control.on_click = partial(actions.commit, Choose(token))
        elif table.deciding is not None:
            how = Message("Build a civic building to earn a token.")
            control.on_tap = partial(actions.refuse, how)
        lit = bool(control.on_click) or Choose(token) in table.held_back
        chalkboard.draw_token(canvas, slot, token, worth, lit)


def _draw_button(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """For a window with no room for the line."""
    board, is_open = table.layout.supply, table.tab == TAB
    canvas.add(_opener(table, actions, board))
    lit = is_open or canvas.attention.hovered == "tokens"
    canvas.panel(board, palette.CHALKBOARD, 10, theme.ACCENT if lit else theme.WOOD_DEEP, 3)
    count = terms.CIVIC, f" {len(table.shown.supply)}"
    canvas.text(count, (board.centerx, board.y + 24), chalkboard.TITLE.sized(20), "centre")
    words = Message("See the market") if is_open else Message("Civic tokens")
    canvas.paragraph(words, rects.inset(board, 4).move(0, 39), chalkboard.CHALK, "centre")


def _opener(table: TownwrightTable, actions: Actions, rect: FRect) -> Control:
    """It swaps the market for the sheet that has every token in words, and back."""

    def toggle() -> None:
        actions.open_tab(None if table.tab == TAB else TAB)
        actions.ignore_second_click()

    return Control(
        "tokens",
        rect,
        Role.BUTTON,
        Message("Civic tokens"),
        toggle,
        _ABOUT_TOKENS,
        chosen=table.tab == TAB,
    )


def _scorer(table: TownwrightTable) -> int:
    """Whose points the tokens show: the town's beside them. The Rival scores in its own way."""
    return table.person if table.position.is_rival(table.viewed) else table.viewed


def draw_choice(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """Every token in words, in the market's place. Those that are worth most now come first."""
    market, tokens = rects.inset(table.layout.market, 2), table.shown.supply
    market = market.clip(
        rects.centred(max(_WIDEST_OVER_THE_POSTS, market.w - 20), market.h, market.center)
    )
    roomy, across = market.w > 440, 1 if len(tokens) <= _MOST_IN_A_COLUMN else 2
    count = max(1, math.ceil(len(tokens) / across))
    sheet = rects.centred(market.w, min(market.h, 68 + count * _TALLEST_OFFER), market.center)
    for number, face in table.shown.faces.items():
        card = table.layout.cells[number]
        canvas.picture(CardFace(face, card.size), card.center, opacity=0.25)
    canvas.paper(sheet)
    room, gap = rects.inset(sheet, 12 if roomy else 4), 6 if roomy else 2
    if room.h > count * (TOUCH + 8) + 26:
        heading, room = rects.cut_top(room, 44 if roomy else 26)
        words = (
            Message("Choose a civic token")
            if table.is_asked(Phase.TOKEN)
            else Message("Civic tokens")
        )
        title = styles.SMALL_TITLE.sized(24 if roomy else 17)
        canvas.text(words, (heading.centerx, heading.centery - 2), title, "centre")
    rows = rects.rows(room, count, gap)
    cells = (cell for row in rows for cell in rects.columns(row, across, gap))
    town = table.shown.towns[_scorer(table)]
    best_first = sorted(tokens, key=lambda token: -scoring.worth(token, town))
    for number, (token, cell) in enumerate(zip(best_first, cells, strict=False), 1):
        _draw_offer(canvas, table, actions, token, cell, number)


def _draw_offer(
    canvas: Canvas, table: TownwrightTable, actions: Actions, token: Token, cell: FRect, number: int
) -> None:
    move, worth = Choose(token), scoring.worth(token, table.shown.towns[_scorer(table)])
    control = Control(move, cell, Role.PIECE, terms.describe_token(token)[0])
    control.in_full = partial(spoken.offered_token, table, token, worth, number)
    if table.is_asked(Phase.TOKEN):
        # Without a focus in sight, Enter would take the first token unasked.
        control.on_click, control.preferred = partial(actions.commit, move), table.using_keyboard
    canvas.add(control)
    lit = control.active and canvas.attention.hovered == move
    canvas.panel(
        cell, theme.WHITE, 11, theme.ACCENT if lit else theme.PAPER_DEEP, 3 if lit else 1.5
    )
    badge, words = rects.cut_left(rects.inset(cell, 5, 2), min(cell.w * 0.2, cell.h - 10), gap=5)
    canvas.picture(TokenFace(token, round(badge.w)), badge.center)
    full, brief = terms.describe_token(token)
    # Few tokens have room for whole sentences, without making a wall of them.
    wide = cell.w > 400
    style = styles.BODY.sized(15 if wide else 13 if cell.h > 56 else 12)
    strong = styles.LABEL.sized(19 if wide else 17 if cell.h > 56 else 13)
    lines = canvas.wrap(full, style, words.w)
    if not wide or len(lines) * style.size * 1.16 + strong.size > words.h:
        lines = canvas.wrap(brief, style, words.w)
        control.tip = partial(
            token_tooltip, token, Message("It would score {worth} now.", worth=worth)
        )
        control.tip_clear_of = table.layout.market
    lead = strong.size * 1.25
    pitch = min(style.line_height, (words.h - lead) / len(lines))
    top = words.centery - (lead + pitch * len(lines)) / 2
    now = Message("Worth {worth} now", worth=(terms.POINTS.silent, str(worth)))
    ink = theme.GAIN if worth else theme.MUTED
    canvas.text(now, (words.x, top + lead / 2), strong.coloured(ink), room=words.w)
    for index, line in enumerate(lines):
        canvas.text(line, (words.x, top + lead + (index + 0.5) * pitch), style)
