"""Hides a secret until the mouse has been passed to its owner."""

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text import styles
from game.words.message import Message


def draw_curtain(canvas: Canvas, rect: FRect, owner: Player, lift: Action) -> None:
    """Draw the request to pass the mouse. A click lifts it."""
    canvas.add(
        Control(
            "curtain", rect, Role.BUTTON, Message("Pass the mouse to {name}", name=owner.name), lift
        )
    )
    canvas.paper(rect, edge=theme.SEATS[owner.colour])
    x, y = rect.center
    canvas.picture(Portrait(owner, 72), (x, y - 48))
    title = styles.SHEET_TITLE.sized(28)
    words = Message("Pass the mouse to {owner}", owner=owner.name)
    if canvas.measure(words, title) > rect.w - 24:
        title = title.sized(18)
    canvas.text(words, (x, y + 16), title, "centre", room=rect.w - 24)
    canvas.text(
        Message("Everyone else, look away."),
        (x, y + 52),
        styles.BODY.coloured(theme.MUTED),
        "centre",
    )
