"""The home screen's two wide cards: the ways to the journey and to today's deal."""

from collections.abc import Hashable

from pygame import FRect

from game.scenes.common.faces import draw_huddle
from game.scenes.common.moments import describe_date
from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.scenes.common.vistas import draw_cover
from game.scenes.menus.journey.panorama import PANORAMA
from game.scenes.menus.journey.tally import draw_bar, stars_out_of
from game.table.journey.progress import ROAD_LENGTH, ROAD_NAMES
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text
from game.words.phrases import numeral

_MOST_FACES = 4


def draw_ways(canvas: Canvas, services: Services, journey: FRect, daily: FRect) -> None:
    """Draw each in a rectangle of its own."""
    _draw_journey(canvas, services, journey)
    _draw_daily(canvas, services, daily)


def _draw_journey(canvas: Canvas, services: Services, card: FRect) -> None:
    tip = Message("A journey through all four games, which teaches them as you go.")
    room = _draw_card(canvas, "journey", card, ROAD_NAMES[0], tip, services.go.journey)
    picture, room = rects.cut_left(room, min(room.h * 6.4, room.w - 330), gap=14)
    draw_cover(canvas, PANORAMA, picture)
    journey, members = services.journey, services.family.members
    if not (stars := journey.count(members)):
        _draw_words(canvas, room, ROAD_NAMES[0], Message("Twelve towns that teach all four games"))
        return
    # The road home counts once someone has a star on it.
    towns = ROAD_LENGTH * (1 + (stars > journey.count(members, road=0)))
    title = _draw_words(canvas, room, ROAD_NAMES[0], "")
    ahead = sorted(members, key=lambda each: -journey.count([each]))[:_MOST_FACES]
    players = [Player.of(each.seat) for each in ahead if journey.count([each])]
    size = min(40, room.h)
    faces, _ = rects.cut_right(room, min(size * len(players), room.w - title.w - 16))
    draw_huddle(canvas, players, faces.midleft, size, faces.w)
    y = room.y + room.h * 0.8
    count = canvas.text(stars_out_of(stars, towns), (room.x, y), styles.SMALL_BOLD)
    draw_bar(canvas, FRect(count.right + 8, y - 4, faces.x - count.right - 22, 8), stars, towns)


def _draw_daily(canvas: Canvas, services: Services, card: FRect) -> None:
    title, today = Message("Today’s deal"), services.dailies.today()
    tip = Message("One deal of each game, the same in every house, with a result to beat.")
    room = _draw_card(canvas, "daily", card, title, tip, services.go.daily)
    leaf, room = rects.cut_left(room, room.h, gap=12)
    canvas.panel(leaf, theme.LOSS, 10)
    page = rects.inset(rects.cut_top(leaf, leaf.h * 0.24)[1], 2.5)
    canvas.panel(page, theme.WHITE, 8)
    for side in (-1, 1):
        ring = rects.centred(4, leaf.h * 0.2, (leaf.centerx + side * leaf.w / 5, leaf.y + 2))
        canvas.panel(ring, theme.INK, 2)
    with canvas.untold():
        canvas.text(
            numeral(today.day), page.center, styles.FIGURE.sized(round(leaf.h / 2)), "centre"
        )
    _draw_words(canvas, room, title, describe_date(today))


def _draw_card(
    canvas: Canvas, key: Hashable, card: FRect, name: Text, tip: Text, go: Action
) -> FRect:
    """Return the room that its arrow leaves."""
    canvas.add(Control(key, card, Role.BUTTON, name, go, tip, tip_below=True))
    canvas.paper(card, 20, edge=theme.ACCENT if canvas.attention.hovered == key else None)
    end, room = rects.cut_right(rects.inset(card, 10, 10 if card.h > 64 else 7), 42, gap=8)
    arrow = rects.centred(end.w, min(42, end.h), end.center)
    widgets.button_face(canvas, key, arrow, (glyph_icon("right"),), widgets.MAIN, 18, enabled=True)
    return room


def _draw_words(canvas: Canvas, room: FRect, title: Text, line: Text) -> FRect:
    """Return where the title is."""
    large, small = (20, 13) if room.h < 50 else (28, 15) if room.w > 200 else (23, 14)
    canvas.text(line, (room.x, room.y + room.h * 0.8), styles.TEXT_MUTED.sized(small), room=room.w)
    return canvas.text(title, (room.x, room.y + room.h * 0.3), styles.SMALL_TITLE.sized(large))
