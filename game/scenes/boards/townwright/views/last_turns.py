"""What each player did last, in the room that is left under their cards."""

from pygame import FRect

from game.rules.townwright.cards import Card, Face
from game.rules.townwright.events import Drew, Took
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.faces import CardFace, Plot, Size
from game.scenes.boards.townwright.words import log
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Picture
from game.ui.text import styles
from game.words.message import Message

_HEADING = 30
_LOWEST_ROW, _HIGHEST_ROW = 32, 46


def draw_recent(canvas: Canvas, table: TownwrightTable) -> None:
    """The latest first, and as many as fit."""
    room = table.layout.recent
    spare = max(0.0, room.h - _HEADING - 4)
    drafts = table.deeds.latest_drafts()[: int(spare // _LOWEST_ROW)]
    if not drafts:
        return
    height = max(_LOWEST_ROW, min(_HIGHEST_ROW, spare // len(table.players)))
    panel = room.move_to(height=_HEADING + height * len(drafts) + 4)
    canvas.panel(panel, theme.WELL)
    heading, rest = rects.cut_top(rects.inset(panel, 12, 0), _HEADING)
    canvas.text(
        Message("Last turns"), (heading.x, heading.centery + 2), styles.PANEL_TITLE_ON_TABLE
    )
    for deed in drafts:
        row, rest = rects.cut_top(rest, height)
        _draw_row(canvas, table, deed, row)


def _draw_row(canvas: Canvas, table: TownwrightTable, deed: Drew | Took, row: FRect) -> None:
    player, told = table.players[deed.seat], log.deed(deed)[0]
    canvas.add(
        Control(
            ("recent", deed.seat),
            row,
            Role.NOTE,
            player.name,
            tip=Message("{player}: {deed}.", player=player.name, deed=told),
        )
    )
    canvas.picture(widgets.emblem(player.colour, 24), (row.x + 12, row.centery))
    verb, faces = (
        (Message("drew"), deed.fronts) if isinstance(deed, Drew) else (Message("took"), deed.faces)
    )
    canvas.text(verb, (row.x + 32, row.centery), styles.SMALL_ON_TABLE)
    for index, face in enumerate(faces):
        canvas.picture(_miniature(face, (40, row.h - 4)), (row.x + 92 + index * 45, row.centery))


def _miniature(face: Face, size: Size) -> Picture:
    return Plot(face, size) if isinstance(face, Card) else CardFace(face, size)
