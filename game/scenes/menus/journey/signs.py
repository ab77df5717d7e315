"""The towns on the map: each one's miniature and sign, and the footsteps that lead to it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.scenery.life import Route
from game.scenes.common.stars import stars_of
from game.scenes.menus.journey import palette
from game.scenes.menus.journey.geography import Chart
from game.scenes.menus.journey.palette import Hour
from game.scenes.menus.journey.party import Destination
from game.scenes.menus.journey.pictures import MINIATURE, Miniature
from game.table.journey.progress import place_of
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Message, plural
from game.words.phrases import numeral, sentences

_ROOMY_ZOOM = 0.78
"""On a smaller map, a sign leaves the twist to the card."""
_TOWN_ZOOM = 1.16
_STRIDE = 13


def draw_towns(
    canvas: Canvas,
    chart: Chart,
    hour: Hour,
    road: Sequence[Destination],
    chosen: Destination,
    on_choose: Callable[[Destination], object],
) -> None:
    """Draw a road's towns, in its order, which is also the keyboard's."""
    zoom = chart.zoom
    for destination in road:
        if place := place_of(destination.stop):
            _draw_footsteps(canvas, chart.leg(place), zoom, trodden=destination.lock is None)
    for destination in road:
        x, y = chart.town(place_of(destination.stop))
        if destination is chosen:
            canvas.glow((x, y - 8 * zoom), (135 * zoom, 95 * zoom), palette.CHOSEN)
        large = zoom * _TOWN_ZOOM
        size = MINIATURE.w * large, MINIATURE.h * large
        corner = x + MINIATURE.x * large, y + (MINIATURE.y - 6) * large
        canvas.scenery(Miniature(size, destination.stop.town.id, hour), corner)
    for destination in road:
        at, choose = chart.town(place_of(destination.stop)), partial(on_choose, destination)
        sign = _draw_sign(
            canvas, destination, (at[0], at[1] + 25 * zoom), zoom, destination is chosen
        )
        picture = rects.centred(144 * zoom, 100 * zoom, (at[0], at[1] - 20 * zoom))
        _add_control(canvas, destination, picture, sign, choose, destination is chosen)


def draw_pin(canvas: Canvas, players: Sequence[Player], town: Point, zoom: float) -> None:
    """Draw the travellers at the edge of a town."""
    size = max(34, round(52 * zoom))
    x, y = town[0] - 64 * zoom, town[1] - 22 * zoom - size * 0.7
    side = round(size * 0.4 * canvas.scale)
    canvas.surface(art.rounded(side, side, 2, theme.PAPER, None, 0), (x, y + size / 2), degrees=45)
    for place, player in enumerate(reversed(players)):
        middle = x + (len(players) / 2 - 0.5 - place) * size * 0.7, y
        canvas.panel(rects.centred(size + 6, size + 6, middle), theme.PAPER, size)
        canvas.picture(Portrait(player, size, joyful=True, emblem=False), middle)


def _draw_footsteps(canvas: Canvas, leg: list[Point], zoom: float, trodden: bool) -> None:
    route, side = Route(leg), max(2, (5.5 if trodden else 3) * zoom)
    colour = palette.FOOTSTEP if trodden else palette.UNTRODDEN
    for step in range(int(route.length / (_STRIDE * zoom))):
        canvas.panel(rects.centred(side, side, route.at(step * _STRIDE * zoom)[0]), colour, side)


def _add_control(
    canvas: Canvas,
    destination: Destination,
    picture: FRect,
    sign: FRect,
    choose: Callable[[], object],
    chosen: bool,
) -> None:
    town = destination.stop.town
    name = plural(
        "Town {number}, {town}: {n} star.",
        "Town {number}, {town}: {n} stars.",
        number=town.number,
        town=town.name,
        n=len(destination.earned.stars),
    )
    twist = Message("The twist: {twist}.", twist=destination.stop.twist.name)
    canvas.add(
        Control(
            ("town", town.id),
            picture.union(sign),
            Role.TAB,
            sentences(name, twist, destination.lock),
            choose,
            destination.lock,
            shape=lambda point: picture.collidepoint(point) or sign.collidepoint(point),
            chosen=chosen,
        )
    )


def _draw_sign(
    canvas: Canvas, destination: Destination, top: Point, zoom: float, chosen: bool
) -> FRect:
    """Return where it is, with its stars."""
    town, roomy, dark = destination.stop.town, zoom >= _ROOMY_ZOOM, destination.lock and not chosen
    name = (styles.PANEL_TITLE if roomy else styles.FINE_BOLD).coloured(
        theme.PAPER if dark else theme.INK
    )
    twist = styles.FINE.coloured(palette.LOCKED_INK if dark else theme.INK)
    width = max(
        canvas.measure(town.name, name), roomy * canvas.measure(destination.stop.twist.name, twist)
    )
    height, disc, pad = (38, 25, 6) if roomy else (23, 19, 2)
    sign = FRect(0, 0, width + disc + 2 * pad + 8, height).move_to(midtop=top)
    sign.clamp_ip(rects.inset(canvas.bounds, 4))
    whole = (
        sign
        if destination.lock
        else sign.union(_draw_stars(canvas, destination, sign, 17 if roomy else 13))
    )
    fill = theme.ACCENT if chosen else palette.LOCKED if dark else theme.PAPER
    pointed_at = canvas.attention.hovered == ("town", town.id)
    edge = theme.INK if chosen else theme.ACCENT if pointed_at else None
    canvas.panel(sign, fill, 12, edge, thickness=2, shadow=2)
    number = rects.centred(disc, disc, (sign.x + pad + disc / 2, sign.centery))
    canvas.panel(number, palette.LOCKED_DISC if dark else theme.INK, disc)
    canvas.text(numeral(town.number), number.center, styles.BADGE.sized(12 + roomy), "centre")
    left = number.right + pad / 2 + 2
    canvas.text(town.name, (left, sign.centery - 7.5 * roomy), name)
    if roomy:
        canvas.text(destination.stop.twist.name, (left, sign.centery + 8.5), twist)
    if destination.lock:
        lock = rects.centred(disc - 3, disc - 3, (sign.right - 3, sign.top - 4))
        canvas.panel(lock, theme.PAPER, disc, shadow=1)
        canvas.picture(Sprite("glyphs/lock", disc * 0.58, palette.LOCKED), lock.center)
    return whole


def _draw_stars(canvas: Canvas, destination: Destination, sign: FRect, size: float) -> FRect:
    pitch = size + 4
    plate = FRect(0, sign.bottom - 10, 3 * pitch + 10, size + 16).move_to(centerx=sign.centerx)
    canvas.panel(plate, palette.STAR_PLATE, 10)
    for place, star in enumerate(stars_of(destination.earned)):
        at = plate.centerx + (place - 1) * pitch, sign.bottom + size / 2 + 2.5
        earned = place + 1 in destination.earned.stars
        canvas.picture(Sprite(star.sprite, size + 2 * earned), at, 1 if earned else 0.35)
    return plate
