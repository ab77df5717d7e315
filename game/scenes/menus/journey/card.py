"""The chosen town's card: its view, story, twist, stars and character, and the way there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.common import stars
from game.scenes.common.characters import FAVOURITE_COLOURS
from game.scenes.common.helping_hand import HAND
from game.scenes.common.players import LEVEL_NAMES, Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.twist_note import describe_twist
from game.scenes.common.vistas import draw_cover
from game.scenes.menus.journey import palette
from game.scenes.menus.journey.palette import Hour
from game.scenes.menus.journey.party import Destination
from game.scenes.menus.journey.pictures import view_of
from game.table.seats import Seat, named
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.access.voice_cues import Cue, Manner
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text
from game.words.phrases import numeral, separated

_LEAST_VIEW, _TALLEST_VIEW = 100, 330
_THUMBNAIL = 92, 46
_SCROLL_BAR = 16


class _Part(NamedTuple):
    height: float
    draw: Callable[[FRect], object]


class Ways(NamedTuple):
    """What its buttons do."""

    set_off: Action
    go_on: Action
    choose_hands: Action


class Card:
    """Where room is short, the view shrinks to stand beside the name, and then the words scroll."""

    def __init__(self, destination: Destination, hour: Hour, travellers: int) -> None:
        self.destination, self._town, stop = destination, destination.stop.town, destination.stop
        self._view, self._scroll = view_of(stop.town.id, hour), Scroll("card")
        rules, town = rule_set(stop.game), stop.town
        self._twist = describe_twist(stop)
        self._caption = Message("Town {number} · {game}", number=town.number, game=rules.title)
        seat = Seat("", FAVOURITE_COLOURS[town.character], town.level, town.character)
        self._character = Player.of(named([seat])[0])
        self._minutes = BOXES[stop.game].pace.minutes(travellers, 1, stop.setup().short)

    def draw(self, canvas: Canvas, card: FRect, hands: Sequence[int], ways: Ways) -> None:
        """Draw it on paper of its own. `hands` are the travellers' helping hands."""
        canvas.paper(card, radius=20)
        room, size = rects.inset(card, 9), 15 if card.h > 640 else 14 if card.h > 480 else 12
        gap, side = (size - 10) * 2, 5 if size > 12 else 2
        foot, room = rects.cut_bottom(room, 52 if size > 12 else 40, gap)
        if hands and not self.destination.lock:
            if size > 12:
                row, room = rects.cut_bottom(room, 34, gap=6)
            else:
                row, foot = rects.cut_left(foot, 52, gap=6)
            _draw_hands(canvas, row, hands, ways.choose_hands)
        width = room.w - 2 * side
        parts = self._parts(canvas, width, size)
        needed = sum(part.height + gap for part in parts) - gap
        spare = room.h - needed - 42
        if spare >= _LEAST_VIEW:
            room = self._draw_view(canvas, room, min(spare, _TALLEST_VIEW))
        else:
            room = self._draw_thumbnail(canvas, room)
        if needed > room.h + 0.5:
            parts = self._parts(canvas, width - _SCROLL_BAR, size)
            needed = sum(part.height + gap for part in parts) - gap
        loose = max(0, room.h - needed) / len(parts)
        with self._scroll.view(canvas, rects.inset(room, side, 0), needed) as rest:
            for part in parts:
                rect, rest = rects.cut_top(rest, part.height, gap + loose)
                part.draw(rect)
        self._draw_foot(canvas, foot, ways.set_off, ways.go_on)
        town, twist = self._town, self.destination.stop.twist
        aside = Message("The twist: {name}", name=twist.name), self._twist
        canvas.cues += (
            Cue(words) for words in (town.name, self.destination.lock or "", town.story)
        )
        more = *aside, *(star.say for star in town.stars)
        canvas.cues += (Cue(words, Manner.ON_REQUEST) for words in more)

    def _draw_view(self, canvas: Canvas, room: FRect, height: float) -> FRect:
        view, room = rects.cut_top(room, int(height), gap=6)
        draw_cover(canvas, self._view, view)
        style = styles.BADGE
        chip = FRect(view.x + 7, view.y + 7, canvas.measure(self._caption, style) + 20, 22)
        canvas.panel(chip, theme.INK, chip.h)
        canvas.text(self._caption, chip.center, style, "centre")
        title, room = rects.cut_top(room, 36)
        canvas.text(self._town.name, (title.x + 5, title.centery), styles.PAGE_TITLE.sized(30))
        return room

    def _draw_thumbnail(self, canvas: Canvas, room: FRect) -> FRect:
        head, room = rects.cut_top(room, _THUMBNAIL[1], gap=6)
        view, words = rects.cut_left(head, _THUMBNAIL[0], gap=10)
        draw_cover(canvas, self._view, view)
        canvas.text(self._town.name, (words.x, words.y + 14), styles.SMALL_TITLE)
        canvas.text(self._caption, (words.x, words.bottom - 8), styles.NOTE_HEADING)
        return room

    def _parts(self, canvas: Canvas, width: float, size: int) -> list[_Part]:
        story, style = self._town.story, styles.SMALL_MUTED.sized(size)
        height = canvas.paragraph_height(story, style, width)
        return [
            _Part(height, lambda rect: canvas.paragraph(story, rect, style)),
            self._twist_part(canvas, width, size),
            self._stars_part(canvas, width, size),
            self._character_part(canvas, width, size),
        ]

    def _twist_part(self, canvas: Canvas, width: float, size: int) -> _Part:
        twist, style, pad = self.destination.stop.twist, styles.SMALL.sized(size), size - 8
        icon = 36 if size > 12 else 24
        words = canvas.paragraph_height(self._twist, style, width - icon - 3 * pad)

        def draw(rect: FRect) -> None:
            canvas.panel(rect, theme.TWIST_WASH, 12)
            picture, room = rects.cut_left(rects.inset(rect, pad), icon, gap=pad)
            canvas.picture(Sprite(twist.icon, icon), picture.center)
            name, room = rects.cut_top(room, style.line_height)
            heading = styles.SMALL_BOLD.sized(size).coloured(theme.TWIST_INK)
            wordings = [Message("The twist: {name}", name=twist.name), twist.name]
            canvas.text(canvas.first_fitting(wordings, heading, name.w), name.midleft, heading)
            canvas.paragraph(self._twist, room, style)

        return _Part(style.line_height + words + 2 * pad, draw)

    def _stars_part(self, canvas: Canvas, width: float, size: int) -> _Part:
        style, icon = styles.SMALL_BOLD.sized(size), 22 if size > 12 else 16
        heights = [
            max(icon + 2, canvas.paragraph_height(star.say, style, width - icon - 8))
            for star in self._town.stars
        ]
        key = canvas.paragraph_height(stars.KEY, styles.FINE_MUTED, width)

        def draw(rect: FRect) -> None:
            icons = stars.stars_of(self.destination.earned)
            for star, mark, height in zip(self._town.stars, icons, heights, strict=True):
                row, rect = rects.cut_top(rect, height)
                canvas.add(Control(("star", star.say.id), row, Role.NOTE, (mark, " ", star.say)))
                picture, row = rects.cut_left(row, icon, gap=8)
                canvas.picture(Sprite(mark.sprite, icon), picture.center)
                canvas.paragraph_midway(star.say, row, style)
            canvas.paragraph(stars.KEY, rect.move(0, 2), styles.FINE_MUTED, "right")

        return _Part(sum(heights) + key + 2, draw)

    def _character_part(self, canvas: Canvas, width: float, size: int) -> _Part:
        face, bold = 46 if size > 12 else 32, styles.SMALL_BOLD.sized(size)
        quiet, room = styles.NOTE.sized(max(12, size - 1)), width - face - 8
        name, level = self._character.name, LEVEL_NAMES[self._town.level]
        wordings = [
            Message("Against {name}, {level} · about {minutes} min"),
            Message("{name}, {level} · about {minutes} min"),
        ]
        facts = [each.given(name=name, level=level, minutes=self._minutes) for each in wordings]
        greeting = Message("“{words}”", words=self._town.greeting)
        height = bold.line_height + canvas.paragraph_height(greeting, quiet, room)

        def draw(rect: FRect) -> None:
            picture, words = rects.cut_left(rect, face, gap=8)
            canvas.picture(Portrait(self._character, face, emblem=False), picture.center)
            line, words = rects.cut_top(words.move(0, (rect.h - height) / 2), bold.line_height)
            canvas.text(canvas.first_fitting(facts, bold, room), line.midleft, bold)
            canvas.paragraph(greeting, words, quiet)

        return _Part(max(face, height), draw)

    def _draw_foot(self, canvas: Canvas, foot: FRect, set_off: Action, go_on: Action) -> None:
        if lock := self.destination.lock:
            canvas.panel(foot, palette.LOCKED, 12)
            picture, words = rects.cut_left(rects.inset(foot, 12, 0), 20, gap=10)
            canvas.picture(Sprite("glyphs/lock", picture.w, theme.PAPER), picture.center)
            style = styles.NOTE_BOLD.coloured(theme.PAPER)
            canvas.paragraph_midway(lock, words, style)
        elif self.destination.unfinished:
            again, foot = rects.cut_left(foot, foot.w * 0.4, gap=8)
            tip = Message("The unfinished game stays in My games.")
            widgets.button(
                canvas, "again", again, Message("Start again"), set_off, tip=tip, size=15
            )
            widgets.button(canvas, "go on", foot, Message("Continue"), go_on, widgets.MAIN, size=20)
        else:
            label = Message("Set off")
            widgets.button(canvas, "set off", foot, label, set_off, widgets.MAIN, size=20)


def _draw_hands(canvas: Canvas, row: FRect, hands: Sequence[int], choose: Action) -> None:
    words, steps = Message("Take a helping hand"), separated(numeral(hand) for hand in hands)
    if any(hands):
        words = Message("{label}: {value}", label=Message("Helping hand"), value=steps)
    labels: list[Text] = [(HAND, " ", words), (HAND, numeral(max(hands)) if any(hands) else "")]
    label = canvas.first_fitting(labels, styles.SMALL_BOLD, row.w - 16)
    widgets.button(canvas, "hands", row, label, choose, tip=words, size=14, name=words)
