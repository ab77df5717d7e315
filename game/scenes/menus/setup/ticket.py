"""The note over the table that tells of a deal code or a house rule, so that neither surprises."""

from pygame import FRect

from game.scenes.common.deal_code import spelt
from game.scenes.common.twist_note import describe_twist
from game.scenes.menus.setup.options import Options
from game.table import deals
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, plural

_SIZE = 300, 52


def draw_ticket(canvas: Canvas, view: FRect, options: Options, seated: int) -> bool:
    """Draw it in the corner of the view, and return whether there is anything to tell."""
    rect = FRect((0, 0), _SIZE).move_to(topright=view.move(0, 4).topright)
    if stop := options.house_rule:
        name = Message("House rule: {name}", name=stop.twist.name)
        room = _draw_paper(canvas, rect, name, describe_twist(stop), options.play_plainly)
        icon, room = rects.cut_left(room, 36, gap=8)
        canvas.picture(Sprite(stop.twist.icon, icon.w), icon.center)
        source = Message("House rule from {town}", town=stop.town.name)
        canvas.text(source, room.move(0, -11).midleft, styles.NOTE)
        canvas.text(stop.twist.name, room.move(0, 9).midleft, styles.LABEL)
    elif options.code and (recipe := options.recipe_for(seated)):
        tip = Message("It is dropped if you change an option or the number of players.")
        room = _draw_paper(canvas, rect, spelt(options.code.text), tip, options.play_plainly)
        canvas.text(deals.purpose(recipe), room.move(0, -11).midleft, styles.NOTE_HEADING)
        canvas.text(options.code.text, room.move(0, 9).midleft, styles.CODE.sized(20))
    elif options.code:
        title, cause = Message("The deal code is dropped"), Message("An option has been changed.")
        if seated != (n := options.code.recipe.players):
            cause = plural("It is for {n} player.", "It is for {n} players.", n=n)
        name = Message("{label}: {value}", label=title, value=cause)
        tip = Message("Change that back to use it after all. Otherwise you get a new deal.")
        room = _draw_paper(canvas, rect, name, tip, options.play_plainly, theme.LOSS_WASH)
        canvas.lead = title
        canvas.text(title, room.move(0, -9).midleft, styles.PROBLEM)
        canvas.text(cause, room.move(0, 10).midleft, styles.SMALL)
    return bool(options.code or options.house_rule)


def _draw_paper(
    canvas: Canvas, rect: FRect, name: Text, tip: Text, remove: Action, fill: str = theme.PAPER
) -> FRect:
    canvas.add(Control("ticket", rect, Role.NOTE, name, tip=tip, tip_below=True))
    canvas.paper(rect, 12, fill)
    cross, room = rects.cut_right(rects.inset(rect, 10), 32)
    label = Message("Play without it")
    widgets.button(
        canvas, "plain", cross, (glyph_icon("close"),), remove, tip=label, size=14, name=label
    )
    return room
