"""How a plant looks: as a card, as a strip, and in a tip."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.powerlines import planning
from game.rules.powerlines.components import Fuel, Plant, Stock
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, shapes, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, Text
from game.words.phrases import dollars

TALLNESS = 1.08
_MOST_BURNT = 3
_ICON_PITCH = 0.88
_FIGURE = 9
"""The width of a digit, with the gap before it."""


@dataclass(frozen=True, slots=True)
class PlantFace:
    plant: Plant
    width: float
    resting: bool = False
    """It stands in the dark: it is switched off, or cannot be had."""
    tallness: float = TALLNESS
    load: Stock | None = None
    """The mix that a hybrid is set to burn."""

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_face(self, scale)

    def rect(self, centre: Point) -> FRect:
        """Return the card's rectangle around a point."""
        return rects.centred(self.width, self.width * self.tallness, centre)


@dataclass(frozen=True, slots=True)
class PlantStrip:
    """A plant without its picture."""

    plant: Plant
    width: float
    height: float
    load: Stock | None = None
    """The mix that a hybrid is set to burn."""

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_strip(self, scale)


def size_class(plant: Plant) -> int:
    """Return 0 for a small plant, 1 for a medium one and 2 for a large one, by its number."""
    return min(plant.number // 15, 2)


def sprite_of(plant: Plant) -> str:
    """Return the name of a plant's picture."""
    return f"powerlines/plants/{plant.kind}-{1 + size_class(plant)}"


def widest_in(room: FRect, most: float) -> int:
    """The width of the largest card that fits."""
    return int(min(room.w, room.h / TALLNESS, most))


def plant_tooltip(plant: Plant, track: Stock | None = None, note: Text = "") -> Tooltip:
    """Return a large copy of a plant, with what its fuel costs on a track."""
    rows = [Row(terms.describe(plant))]
    if plant.burns:
        rows.append(Row(Message("It stores up to {storage}.", storage=plant.storage)))
    if plant.burns and track:
        cost = planning.running_cost(track, plant)
        rows.append(
            Row(
                Message("There is too little fuel for sale today.")
                if cost is None
                else Message("A load costs ${cost} today.", cost=cost)
            )
        )
    if note:
        rows.append(Row(note, heading=True))
    return Tooltip(terms.title(plant), tuple(rows), PlantFace(plant, 124))


def fuel_cost(plant: Plant, track: Stock) -> list[Text]:
    """Wordings of what one load costs today. None could be taken for the plant's price."""
    icon = terms.kind_icon(plant)
    if not plant.burns:
        return [Message("needs no fuel"), Message("no fuel"), (icon,)]
    cost = planning.running_cost(track, plant)
    if cost is None:
        return [Message("fuel sold out"), Message("sold out"), (icon, "–")]
    return [
        Message("fuel ${cost} today", cost=cost),
        Message("fuel ${cost}", cost=cost),
        (icon, dollars(cost)),
    ]


@cached
def _render_face(face: PlantFace, scale: float) -> Surface:
    plant, width = face.plant, face.width
    canvas = Canvas(width, width * face.tallness, scale)
    canvas.panel(canvas.bounds, palette.CARD_FOOT, radius=width * 0.11)
    foot, scene = rects.cut_bottom(canvas.bounds, max(17, min(width, canvas.bounds.h) * 0.25))
    canvas.picture(_Sky(scene.size, face.resting), scene.center)
    picture = Prop(
        sprite_of(plant),
        min(scene.w / 100, scene.h / (78 if face.tallness > 0.9 else 68)),
        tint=palette.MOONLIGHT if face.resting else None,
    )
    canvas.picture(
        picture,
        (scene.centerx + (scene.w - picture.rect((0, 0)).w) * 0.3, scene.centery + width * 0.01),
    )
    side = max(19, min(width, canvas.bounds.h) * 0.29)
    disc = FRect(width * 0.02, width * 0.02, side, side)
    canvas.panel(disc, theme.INK, side, theme.PAPER, 1.2)
    canvas.text(str(plant.number), disc.center, styles.BADGE.sized(max(12, side * 0.58)), "centre")
    style, row = styles.LABEL.sized(max(12, foot.h * 0.6)), rects.inset(foot, width * 0.04, 0)
    powers = str(plant.powers), terms.CITY
    if canvas.measure((*powers, *powers), style) > row.w:
        _draw_terms(canvas, plant, rects.inset(foot, 2, 1), face.load)
        return canvas.flatten()
    left = canvas.text(powers, row.midright, style, "right").left
    icon = terms.kind_icon(plant)
    loads: list[Text] = [
        _mix(face.load) or (icon,) * max(1, plant.burns),
        (str(plant.burns), icon) if plant.burns else (icon,),
    ]
    canvas.text(canvas.first_fitting(loads, style, left - row.x - 6), row.midleft, style)
    return canvas.flatten()


@dataclass(frozen=True)
class _Sky(Scenery):
    """Behind a plant: a sunset, or the night if the plant is resting."""

    size: Point
    night: bool

    def compose(self, painting: Painting) -> None:
        room, (width, height) = painting.bounds, self.size
        sky = Gradient.between(
            0, height * 0.8, *(palette.NIGHT_SKY if self.night else palette.CARD_SKY)
        )
        painting.box(room, width * 0.11, sky)
        painting.fill(rects.cut_bottom(room, height / 2)[0], sky)
        if not self.night:
            painting.ellipse((width * 0.87, height * 0.52), (width * 0.09,) * 2, palette.CARD_SUN)
        ridge = [
            (x * width, y * height) for x, y in ((0, 0.56), (0.22, 0.5), (0.6, 0.62), (1, 0.57))
        ]
        painting.polygon(
            [*shapes.curve(ridge), room.bottomright, room.bottomleft], palette.CARD_HILLS
        )


@cached
def _render_strip(strip: PlantStrip, scale: float) -> Surface:
    canvas = Canvas(strip.width, strip.height, scale)
    canvas.panel(
        canvas.bounds,
        palette.PLANT_TINTS[strip.plant.kind],
        6,
        stroke=palette.STRIP_EDGE,
        thickness=1,
    )
    row = rects.centred(strip.width - 4, min(strip.height - 3, 19), canvas.bounds.center)
    number, rest = rects.cut_left(row, 16 if strip.width < 70 else 20, gap=1)
    canvas.panel(number, theme.INK, radius=10)
    canvas.text(str(strip.plant.number), number.center, styles.BADGE, "centre")
    _draw_terms(canvas, strip.plant, rest, strip.load)
    return canvas.flatten()


def _mix(load: Stock | None) -> tuple[Icon, ...]:
    return tuple(terms.fuel_icon(fuel) for fuel in Fuel for _ in range(load[fuel])) if load else ()


def _draw_terms(canvas: Canvas, plant: Plant, row: FRect, load: Stock | None = None) -> None:
    """What it burns, and in a house how many cities it powers."""
    house, rest = rects.cut_right(row, row.h * 0.92 if row.w >= 56 else 13 if row.w >= 36 else 12)
    canvas.surface(
        _house(round(house.w * canvas.scale), round(house.h * canvas.scale)), house.center
    )
    digit = styles.BADGE.sized(max(12, row.h * 0.6))
    canvas.text(str(plant.powers), (house.centerx, house.centery + row.h * 0.1), digit, "centre")
    _draw_fuel(canvas, plant, rest, load)


def _draw_fuel(canvas: Canvas, plant: Plant, room: FRect, load: Stock | None) -> None:
    """An icon for each token if every plant's would fit, so that neighbours read alike."""
    icon, size, mix = terms.kind_icon(plant), room.h * 0.76, _mix(load)
    if plant.burns and (len(mix) or _MOST_BURNT) * size * _ICON_PITCH > room.w:
        size = max(9, min(13, room.w - _FIGURE - 4))
        pair = rects.centred(min(room.w, size + _FIGURE), size, room.center)
        # The figure comes second, or it would seem to be part of the plant's number.
        canvas.picture(Sprite(icon.sprite, size), (pair.left + size / 2, pair.centery))
        canvas.text(str(plant.burns), pair.midright, styles.FINE_BOLD, "right")
        return
    icons = mix or [icon] * max(1, plant.burns)
    for index, each in enumerate(icons):
        across = size * _ICON_PITCH * (index - (len(icons) - 1) / 2)
        canvas.picture(Sprite(each.sprite, size), (room.centerx + across, room.centery))


@cached
def _house(width: int, height: int) -> Surface:
    eaves = height * 0.34
    outline = f"M{width / 2},1 L{width - 1},{eaves} V{height - 1} H1 V{eaves}Z"
    paint = art.paint(palette.CITY, palette.CITY, 1.5)
    return art.svg(f'<path d="{outline}" {paint}/>', width, height)


def house_of(colour: str, width: float) -> Sprite:
    """Return a house in a seat's colour."""
    return Sprite(f"powerlines/houses/{colour}", width)
