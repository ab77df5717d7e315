"""The strip along the bottom that says what to do next, or why something could not be done."""

from pygame import FRect

from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.hand import Hand
from game.scenes.map_editor.tools.tool import Tool
from game.scenes.map_editor.typist import MAP, Typist
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import WARNING
from game.words.message import Message, Text

_KEYS = Message("Arrows move the cursor, Page Down goes to the next city, and Enter clicks.")


def prompt_of(bench: Bench, hand: Hand, typist: Typist) -> Text:
    """Return what the strip says."""
    if bench.refusal:
        return bench.refusal
    if typist.field is None:
        return hand.tool.prompt
    if typist.field.subject == "link":
        return Message("Type another cost, or just carry on.")
    return Message("Type a name, or just carry on.")


def draw_prompt(canvas: Canvas, strip: FRect, words: Text, bench: Bench, tool: Tool) -> None:
    """Draw the strip. While the keyboard is on the map, it tells of the keys too, if they fit."""
    canvas.paper(strip, 20, edge=theme.LOSS if bench.refusal else None)
    canvas.add(Control("prompt", strip, Role.VIEW, words))
    canvas.being_read.append(strip)
    place, room = rects.cut_left(rects.inset(strip, 12, 0), 38, gap=10)
    icon = WARNING.sprite if bench.refusal else f"map-tools/{tool.handle.id}"
    canvas.picture(Sprite(icon, 34), place.center)
    if canvas.measure(words, styles.LABEL) > room.w:
        fitting = (styles.SMALL_BOLD, styles.FINE_BOLD)
        style = next(
            (each for each in fitting if len(canvas.wrap(words, each, room.w)) < 3), fitting[1]
        )
        canvas.paragraph_midway(words, room, style)
        return
    keyed = bench.stage.input.using_keyboard and canvas.attention.focused == MAP
    keyed &= canvas.measure(_KEYS, styles.FINE_MUTED) <= room.w
    canvas.text(words, (room.x, room.centery - 9 * keyed), styles.LABEL)
    if keyed:
        canvas.text(_KEYS, (room.x, room.centery + 12), styles.FINE_MUTED)
