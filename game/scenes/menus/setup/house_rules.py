"""The sheet on which a twist that was won on the journey is chosen as a house rule."""

from functools import partial

from pygame import FRect

from game.scenes.common.dialogs import Sheet
from game.scenes.common.twist_note import describe_twist
from game.scenes.menus.setup.options import Options
from game.table.journey.towns import Stop
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text

_WIDTH, _ICON, _GAP = 660, 40, 6
_WORDS = _WIDTH - _ICON - 56


class HouseRules(Sheet):
    closable = True

    def __init__(self, stage: Stage, options: Options) -> None:
        super().__init__(stage)
        self._options, self._scroll = options, Scroll("house rules")

    def draw(self, canvas: Canvas) -> None:
        options = self._options
        stops = [None, *options.won, *(s for s in options.box.stops if s not in options.won)]
        heights = [
            32 + canvas.paragraph_height(self._explain(stop), styles.SMALL, _WORDS)
            for stop in stops
        ]
        needed = sum(heights) + _GAP * (len(stops) - 1)
        height = min(needed, canvas.bounds.h - 110)
        room = self.draw_paper(canvas, Message("House rules"), _WIDTH, height)
        with self._scroll.view(canvas, room, needed) as rest:
            for stop, tall in zip(stops, heights, strict=True):
                row, rest = rects.cut_top(rest, tall, _GAP)
                self._draw_rule(canvas, stop, row)

    def _explain(self, stop: Stop | None) -> Text:
        if stop is None:
            return Message("Play by the plain rules.")
        if stop in self._options.won:
            return describe_twist(stop)
        return Message("Earn a star in {town}, on the journey, to win it.", town=stop.town.name)

    def _draw_rule(self, canvas: Canvas, stop: Stop | None, row: FRect) -> None:
        key, words = ("house rule", stop and stop.twist.id), self._explain(stop)
        title = stop.twist.name if stop else Message("No house rule")
        name = Message("{label}: {value}", label=title, value=words)
        locked = stop is not None and stop not in self._options.won
        chosen = stop is self._options.house_rule
        choose = None if locked else partial(self._choose, stop)
        role = Role.NOTE if locked else Role.CHOICE
        control = Control(key, row, role, name, choose, preferred=chosen)
        if not locked:
            control.chosen, control.group = chosen, Message("House rule")
        canvas.add(control)
        lit = not locked and canvas.attention.hovered == key
        fill = theme.PAPER_WELL if locked else theme.HIGHLIGHT if lit else theme.PAPER_DEEP
        canvas.panel(row, fill, 14, theme.INK if chosen else None, thickness=2.5)
        icon, room = rects.cut_left(rects.inset(row, 12, 5), _ICON, gap=12)
        if stop and not locked:
            canvas.picture(Sprite(stop.twist.icon, _ICON), icon.center)
            source = Message("Won in {town}", town=stop.town.name)
            canvas.text(source, (room.right, room.y + 11), styles.NOTE, "right")
        else:
            glyph = "glyphs/lock" if locked else "glyphs/rules"
            canvas.picture(Sprite(glyph, 22, theme.MUTED), icon.center)
        ink = theme.MUTED if locked else theme.INK
        canvas.text(title, (room.x, room.y + 11), styles.LABEL.coloured(ink))
        below = room.move_to(top=room.y + 22, width=_WORDS)
        canvas.paragraph(words, below, styles.SMALL.coloured(ink))

    def _choose(self, stop: Stop | None) -> None:
        self._options.choose_house_rule(stop)
        self.dismiss()
