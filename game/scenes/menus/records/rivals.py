"""Head to head: how often a person has finished ahead of each other player."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.menus.records.parts import Block, grid, heading
from game.table.records.careers import Rivalry
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message

_NARROWEST, _HEIGHT, _FACE = 240, 52, 40


def blocks(
    canvas: Canvas, width: float, player: Player, rivalries: Sequence[Rivalry]
) -> list[Block]:
    """Return the section, or nothing for someone who has only played alone."""
    if not rivalries:
        return []
    note = Message("Games finished ahead, and behind")
    return [
        heading(canvas, Message("Head to head"), note),
        *grid(rivalries, int(width // _NARROWEST), _HEIGHT, partial(_draw, canvas, player)),
    ]


def _draw(canvas: Canvas, player: Player, rivalry: Rivalry, card: FRect) -> None:
    other = Player.of(rivalry.other.seat)
    name = Message(
        "Against {name}: {ahead} ahead, {level} level, {behind} behind.",
        name=other.name,
        ahead=rivalry.ahead,
        level=rivalry.level,
        behind=rivalry.behind,
    )
    canvas.add(Control(("rival", rivalry.other.key), card, Role.NOTE, name, tip=name))
    canvas.panel(card, theme.PAPER_WELL)
    face, room = rects.cut_left(rects.inset(card, 8, 6), _FACE, gap=10)
    canvas.picture(Portrait(other, _FACE), face.center)
    room.w -= 4
    score = Message("{ahead} – {behind}", ahead=rivalry.ahead, behind=rivalry.behind)
    figures = canvas.text(score, (room.right, room.y + 12), styles.ITEM, "right")
    canvas.text(other.name, (room.x, room.y + 12), styles.PANEL_TITLE, room=room.w - figures.w - 8)
    bar = FRect(room.x, room.bottom - 12, room.w, 8)
    for games, colour in (
        (rivalry.games, theme.PAPER_LIP),
        (rivalry.ahead + rivalry.level, theme.lit(theme.SEATS[player.colour], 0.6)),
        (rivalry.ahead, theme.SEATS[player.colour]),
    ):
        canvas.panel(bar.move_to(width=bar.w * games / rivalry.games), colour, radius=4)
