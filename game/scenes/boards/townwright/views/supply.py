"""The civic tokens that are left, and the sheet from which one is chosen."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.townwright import scoring
from game.rules.townwright.deal import SIZES
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Choose
from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town
from game.scenes.boards.townwright.layout import HEADING
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.faces import TokenFace, token_tooltip
from game.scenes.boards.townwright.words import terms
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message

_ABOUT_TOKENS = Message(
    "Each civic building earns you one of these. A token scores at the end, for the symbols on "
    "it. Its gold figure is what it would score now."
)
_MOST_IN_A_COLUMN = 5
_TALLEST_OFFER = 112


def slots(table: TownwrightTable) -> list[FRect]:
    """Room for the whole line that the game began with."""
    room = rects.inset(rects.cut_top(table.layout.supply, HEADING)[1], 8, 0)
    room.h -= 8
    rows = rects.rows(room, 3 if table.layout.tabs else 2)
    across = math.ceil(SIZES[table.setup.players].tokens / len(rows))
    return [slot for row in rows for slot in rects.columns(row, across)]


def token_faces(table: TownwrightTable, tokens: Sequence[Token], town: Town) -> list[TokenFace]:
    """Return tokens with what each would score for a town."""
    width = round(min(slots(table)[0].size) - 5)
    return [TokenFace(token, width, scoring.worth(token, town)) for token in tokens]


def draw_supply(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """Draw the supply, with its controls."""
    panel, shown = table.layout.supply, table.shown
    canvas.panel(panel, theme.WELL)
    y, small = panel.y + HEADING / 2 + 1, styles.NOTE_ON_TABLE
    title = canvas.text(Message("Civic tokens"), (panel.x + 11, y), styles.PANEL_TITLE_ON_TABLE)
    canvas.add(
        Control(
            "tokens", title.inflate(8, 12), Role.NOTE, Message("Civic tokens"), tip=_ABOUT_TOKENS
        )
    )
    if not shown.supply:
        canvas.text(Message("All have been taken"), panel.center, small, "centre")
        return
    # For the city and the hand that lie beside them. The Rival scores tokens in its own way.
    seat = table.person if table.position.is_rival(table.viewed) else table.viewed
    theirs = Message("points for {name} now", name=table.players[seat].name)
    wordings = [
        Message("points for you now") if table.people == [seat] else theirs,
        Message("points now"),
    ]
    words = canvas.first_fitting(wordings, small, panel.right - title.right - 24)
    canvas.text(words, (panel.right - 11, y), small, "right")
    faces = token_faces(table, shown.supply, shown.towns[seat])
    for face, slot in zip(faces, slots(table), strict=False):
        token, width = face.token, face.width
        note = Message(
            "It would score {points} now. A civic building earns it.", points=face.worth or 0
        )
        control = Control(
            ("supply", token),
            slot,
            Role.PIECE,
            terms.describe_token(token)[0],
            tip=partial(token_tooltip, token, note),
        )
        canvas.add(control)
        if table.is_asked(Phase.TOKEN):
            control.on_click = partial(actions.commit, Choose(token))
        elif table.deciding is not None:
            how = Message(
                "Build a civic building to earn it: {worth}.", worth=terms.describe_token(token)[-1]
            )
            control.on_tap = partial(actions.refuse, how)
        if control.on_click or Choose(token) in table.held_back:
            canvas.panel(rects.centred(width + 4, width + 4, slot.center), theme.ACCENT, width)
        canvas.picture(face, slot.center)


def draw_choice(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """Every token in words, in the market's place."""
    market, tokens = table.layout.market, table.position.supply
    roomy, across = market.w > 440, 1 if len(tokens) <= _MOST_IN_A_COLUMN else 2
    count = math.ceil(len(tokens) / across)
    sheet = rects.centred(market.w, min(market.h, 68 + count * _TALLEST_OFFER), market.center)
    canvas.panel(market, theme.WELL, radius=16)
    canvas.panel(sheet, theme.PAPER, radius=16, shadow=6)
    heading, room = rects.cut_top(rects.inset(sheet, 12 if roomy else 6), 44 if roomy else 26)
    title = styles.SMALL_TITLE.sized(24 if roomy else 17)
    canvas.text(
        Message("Choose a civic token"), (heading.centerx, heading.centery - 2), title, "centre"
    )
    gap = 6 if roomy else 3
    rows = rects.rows(room, count, gap)
    cells = (cell for row in rows for cell in rects.columns(row, across, gap))
    for token, cell in zip(tokens, cells, strict=False):
        _draw_offer(canvas, table, actions, token, cell)


def _draw_offer(
    canvas: Canvas, table: TownwrightTable, actions: Actions, token: Token, cell: FRect
) -> None:
    move, worth = Choose(token), scoring.worth(token, table.position.mover)
    # Without a focus in sight, Enter would take the first token unasked.
    keyboard = table.using_keyboard
    control = Control(
        move,
        cell,
        Role.BUTTON,
        terms.describe_token(token)[0],
        partial(actions.commit, move),
        preferred=keyboard,
    )
    canvas.add(control)
    lit = canvas.attention.hovered == move
    canvas.panel(
        cell, theme.WHITE, 11, theme.ACCENT if lit else theme.PAPER_DEEP, 3 if lit else 1.5
    )
    badge, words = rects.cut_left(rects.inset(cell, 5, 2), min(cell.w * 0.2, cell.h - 10), gap=8)
    canvas.picture(TokenFace(token, round(badge.w)), badge.center)
    style = styles.BODY.sized(
        16 if cell.w > 400 else 14 if cell.h > 76 else 13 if cell.h > 56 else 12
    )
    full, brief = terms.describe_token(token)
    lines = canvas.wrap(full, style, words.w)
    if (len(lines) + 1) * style.size * 1.16 > words.h:
        lines = canvas.wrap(brief, style, words.w)
        control.tip = partial(
            token_tooltip, token, Message("It would score {worth} now.", worth=worth)
        )
    pitch = min(style.line_height, words.h / (len(lines) + 1))
    top = words.centery - pitch * len(lines) / 2
    for index, line in enumerate(lines):
        canvas.text(line, (words.x, top + index * pitch), style)
    strong = styles.LABEL.sized(style.size).coloured(theme.GAIN if worth else theme.MUTED)
    canvas.text(
        Message("Worth {worth} now", worth=worth), (words.x, top + len(lines) * pitch), strong
    )
