"""What floats over the borough: whose it is, the way to all the others, and the zoom buttons."""

from collections.abc import Iterable
from functools import partial

from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views import overview
from game.scenes.play.actions import Actions
from game.scenes.play.parts import owner, viewport
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_ROOMY = 600
_TAG = (60, 36)
_BESIDE_THE_NAME = owner.HEIGHT + 26


def draw_signs(
    canvas: Canvas,
    table: BoroughsTable,
    actions: Actions,
    camera: BoroughCamera,
    places: Iterable[Cell],
) -> None:
    """Draw them in the corners of the borough's room. `places` are those that show amounts."""
    room, player = table.layout.signs, table.players[table.viewed]
    roomy = room.w > _ROOMY
    if len(table.players) > 1:
        eye = glyph_icon("eye")
        label: Text = (eye, " ", overview.TITLE) if roomy else (eye,)
        place, room = rects.cut_right(room, canvas.measure(label, styles.SMALL_BOLD) + 20, gap=6)
        show = partial(actions.open_sheet, partial(overview.Overview, table=table, actions=actions))
        tip = Message("See all boroughs side by side")
        widgets.button(canvas, "overview", place, label, show, widgets.FLOATING, tip, 14, tip)
    wordings: list[Text] = [Message("{name}’s borough", name=player.name), player.name]
    style, most = styles.CARD_TITLE.sized(17), room.w * 0.38
    words = canvas.first_fitting(wordings, style, most - _BESIDE_THE_NAME)
    place = room.move_to(width=min(most, canvas.measure(words, style) + _BESIDE_THE_NAME))
    tiles = [camera.rect_of(cell) for cell in table.position.boroughs[table.viewed].tiles]
    corners = place, place.move_to(right=room.right)
    clearest = min(corners, key=lambda corner: len(corner.collidelistall(tiles)))
    if not any(clearest.inflate(_TAG).collidepoint(camera.place_of(cell)) for cell in places):
        owner.draw_owner(canvas, clearest, player, wordings)
    carrying = table.carried is not None
    viewport.draw_buttons(canvas, table.layout.town.move(0, -4), camera.room, camera, carrying)
