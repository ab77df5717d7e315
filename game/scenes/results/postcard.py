"""A postcard of one town. It is laid out at one size, and drawn at any."""

import io
import random
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from game.scenes.common.moments import describe_date
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.results import palette, sky, towns
from game.scenes.results.awards import Award
from game.scenes.results.cards import draw_rosette
from game.scenes.results.outcome import Outcome
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Picture, Sprite
from game.ui.draw.cache import cached
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.draw.theme import Light
from game.ui.text import styles
from game.words.message import Icon, Message, Text
from game.words.phrases import numeral

SIZE = (900, 600)
_PIXELS_TO_A_UNIT = 2
_VIEW = FRect(18, 18, 864, 470)
_TOWN = FRect(70, 36, 760, 438)
_STAMP = FRect(762, 34, 104, 124)
_HORIZON, _SKY_SHARE = 0.56, 0.26
"""How far down the view the hills begin, and how much of a game's light is its sky."""
_CLOUDS = (((150, 190), 0.9), ((690, 110), 0.7), ((800, 235), 0.55), ((300, 95), 0.5))


def layers(outcome: Outcome, seat: int, name: Text, zoom: float) -> list[tuple[Picture, Point]]:
    """Return a postcard's pictures from the back, each with its middle, so many times as large."""

    def zoomed(point: Point) -> Point:
        return point[0] * zoom, point[1] * zoom

    lettering = _Lettering(
        name,
        outcome.players[seat],
        Message("{game} · {date}", game=outcome.game, date=describe_date(outcome.date)),
        outcome.scores[seat],
        outcome.sheet.symbol,
        outcome.awards[seat],
        outcome.places[seat] == 0,
        outcome.code,
        zoom,
    )
    town = towns.fitted(*_TOWN.size, outcome.aspect)
    middle = zoomed((SIZE[0] / 2, SIZE[1] / 2))
    return [
        (_View(zoomed(SIZE), outcome.light), middle),
        (outcome.town(seat, zoomed(town)), zoomed((_TOWN.centerx, _TOWN.bottom - town[1] / 2))),
        (lettering, middle),
    ]


def as_png(outcome: Outcome, seat: int) -> bytes:
    """Return the content of a postcard's file, which is the same whatever the window."""
    canvas = Canvas(*SIZE, _PIXELS_TO_A_UNIT)
    for picture, centre in layers(outcome, seat, outcome.town_name(seat), 1):
        canvas.picture(picture, centre)
    opaque, file = Surface(canvas.pixel_size), io.BytesIO()
    opaque.blit(canvas.flatten())
    pygame.image.save(opaque, file, "png")
    return file.getvalue()


def file_name(outcome: Outcome) -> str:
    """Return what a postcard's file is called. Nothing that a player typed is in it."""
    return f"citybox-{outcome.match.save.game}-{outcome.date:%Y-%m-%d}.png"


@dataclass(frozen=True)
class _View(Scenery):
    """The land behind the town, in its game's light, within the card's white border."""

    size: Point
    light: Light
    opaque = True

    def compose(self, painting: Painting) -> None:
        stops, rng, land = self.light.sky, random.Random(4), self.light.sky[-1][1]
        if _is_green(stops[0][1]):
            stops = palette.MORNING  # A board that is seen from above has no sky of its own.
        horizon = _VIEW.y + _VIEW.h * _HORIZON
        haze = theme.colour_at(stops, _SKY_SHARE)
        with painting.at((0, 0), self.size[0] / SIZE[0]):
            painting.fill(_VIEW, Gradient(_VIEW.y, horizon / _SKY_SHARE, stops))
            painting.glow((450, horizon), (420, 230), theme.with_opacity(palette.SUNBEAM, 0.55))
            sky.paint_rays(
                painting, (450, horizon + 40), -40, theme.with_opacity(palette.SUNBEAM, 0.45)
            )
            for foot, zoom in _CLOUDS:
                painting.stand(
                    Prop("scenery/cloud", zoom, theme.mix(haze, palette.CLOUD, 0.6)), foot
                )
            painting.settle()
            for nearness in (0.3, 0.55, 0.8, 1):
                crest = sky.ridge(SIZE[0], horizon + 170 * (nearness**2 - 0.1), 14, rng)
                colour = theme.shaded(theme.mix(haze, land, nearness), 0.14 * nearness**2)[:7]
                painting.polygon([*crest, SIZE, (0, SIZE[1])], colour)
                prop = Prop("scenery/cloud", 0.3 + 0.6 * nearness, theme.lit(colour, 0.12))
                if _is_green(land):
                    prop = Prop("scenery/tree", 0.3 + nearness, theme.mix(colour, theme.GAIN, 0.3))
                for x, y in rng.sample(crest, 18):
                    painting.stand(prop, (x, y + 8))
                painting.settle()
            painting.glow((450, 420), (400, 90), palette.TOWN_SHADOW)
            width, height = SIZE
            for margin in (
                FRect(0, 0, width, _VIEW.top),
                FRect(0, 0, _VIEW.left, height),
                FRect(_VIEW.right, 0, width, height),
                FRect(0, _VIEW.bottom, width, height),
            ):
                painting.fill(margin, theme.PAPER)


def _is_green(colour: str) -> bool:
    """Such a colour is land, where any other is sky or cloud."""
    return (channels := pygame.Color(colour)).g > channels.b


@dataclass(frozen=True)
class _Lettering:
    """All that is written or stuck on the card."""

    name: Text
    player: Player
    occasion: Message
    score: int
    symbol: Icon
    award: Award
    won: bool
    code: str | None
    zoom: float

    def render(self, scale: float) -> Surface:
        return _lettered(self, scale * self.zoom)


@cached
def _lettered(card: _Lettering, scale: float) -> Surface:
    canvas, colour = Canvas(*SIZE, scale), theme.SEATS[card.player.colour]
    _draw_stamp(canvas, card, colour)
    title = styles.CARD_TITLE.sized(18)
    ribbon = FRect(62, 46, canvas.measure(card.award.title, title) + 52, 34)
    canvas.panel(ribbon, theme.PAPER, 17, shadow=3)
    canvas.text(card.award.title, (ribbon.x + 36, ribbon.centery), title)
    draw_rosette(canvas, ribbon.midleft, 60, colour, card.award.icon)
    if card.code:
        _draw_code(canvas, card.code)

    right, y = _VIEW.right - 90, 544
    canvas.picture(Portrait(card.player, 76, joyful=True), (_VIEW.right - 40, y))
    builder = Message("Built by {name}", name=card.player.name)
    credit = canvas.text(builder, (right, y - 13), styles.CARD_TITLE.sized(21), "right", room=330)
    occasion = canvas.text(card.occasion, (right, y + 15), styles.TEXT_MUTED, "right")
    x = _VIEW.x + 10
    room = min(credit.left, occasion.left) - 24 - x
    canvas.text(Message("Greetings from"), (x, y - 31), styles.CARD_TITLE.coloured(theme.MUTED))
    sizes = [styles.PAGE_TITLE.sized(size) for size in range(52, 15, -3)]
    style = next((each for each in sizes if canvas.measure(card.name, each) <= room), sizes[-1])
    canvas.text(card.name, (x, y + 10), style, room=room)
    return canvas.flatten()


def _draw_code(canvas: Canvas, code: str) -> None:
    label = FRect(0, 0, 228, 50).move_to(bottomleft=_VIEW.move(12, -12).bottomleft)
    canvas.panel(label, theme.PAPER, 10, shadow=3)
    canvas.text(Message("Play this deal"), label.move(0, -12).center, styles.NOTE_HEADING, "centre")
    canvas.text(code, label.move(0, 9).center, styles.CODE.sized(18), "centre")


def _draw_stamp(canvas: Canvas, card: _Lettering, colour: str) -> None:
    """The score is the stamp's value."""
    stamp = Canvas(*_STAMP.size, canvas.scale)
    paper = Prop("finale/stamp")
    stamp.stand(paper, stamp.bounds.center)
    face = rects.inset(stamp.bounds, 11)
    stamp.panel(face, theme.lit(colour, 0.72), 3, colour, thickness=2)
    stamp.picture(Sprite(card.symbol.sprite, 44), (face.centerx, face.y + 32))
    stamp.text(
        numeral(card.score), (face.centerx, face.bottom - 25), styles.FIGURE.sized(34), "centre"
    )
    flat = stamp.flatten()
    shadow = art.shadow_of(flat, max(1, round(3 * canvas.scale)))
    canvas.surface(shadow, _STAMP.move(1, 3).center, degrees=4)
    canvas.surface(flat, _STAMP.center, degrees=4)
    if card.won:
        canvas.picture(Sprite("icons/crown", 42), _STAMP.move(6, 8).topleft, degrees=-24)
