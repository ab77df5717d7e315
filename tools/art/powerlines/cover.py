"""The cover of Power Lines, 300 by 260: plants, and the line that lights a village."""

from tools.art.kit import palette as c
from tools.art.kit.facades import windows
from tools.art.kit.iso import on_ground, spot_shadow, stand
from tools.art.kit.nature import cloud, pine, tree
from tools.art.kit.props import dashes
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block
from tools.art.kit.svg import Colour, Point, Svg, circle, draw, line, number, place, rect
from tools.art.powerlines.burners import coal, oil
from tools.art.powerlines.smokeless import turbine, uranium

MIDDLE = (150, 157)
HALF = 84
MEADOW = "#9fd37c"
STREET = "M78,19H31Q19,19 19,31V78"
# The feet of the pylons in the picture, and where cables hang from each.
PYLONS = ((-33, 22), (33, 22))
INSULATORS = ((-11, -31), (11, -31), (-8, -40), (8, -40))


def _slab() -> Svg:
    return draw(
        Block((0, 0), (2 * HALF, 2 * HALF, 11), z=-15).paint(c.WOOD),
        Block((0, 0), (2 * HALF, 2 * HALF, 4), z=-4).paint(c.GRASS),
        on_ground(
            rect(-HALF, -HALF, 2 * HALF, 2 * HALF, MEADOW),
            line(STREET, c.PAVING, 11),
            line(STREET, c.ASPHALT, 8.4),
            dashes((32, 19), (78, 19), count=6),
            dashes((19, 32), (19, 78), count=6),
            rect(27, 27, 54, 54, c.lit(c.YELLOW, 0.45), radius=8),
        ),
    )


def _pylon() -> Svg:
    legs = "M-7,0-2.4,-28-1.6,-43 0,-49 1.6,-43 2.4,-28 7,0"
    arms = "M-11,-34H11L2,-37.6H-2ZM-8,-43H8L1,-46H-1Z"
    braces = "M-7,0 5.4,-10-4,-18 2.8,-26-2,-34M7,0-5.4,-10 4,-18-2.8,-26 2,-34"
    return draw(
        spot_shadow(8),
        line(braces, c.CHARCOAL, 0.9),
        line(legs + arms, c.CHARCOAL, 1.4),
        (circle(x, y - 1, 1.8, c.GOLD) for x, y in INSULATORS),
    )


def _cable(start: Point, stop: Point) -> Svg:
    (x0, y0), (x1, y1) = start, stop
    values = (x0, y0, (x0 + x1) / 2, (y0 + y1) / 2 + 9, x1, y1)
    data = "M{},{}Q{},{} {},{}".format(*map(number, values))
    return line(data, c.YELLOW, 2.2, opacity=0.8) + line(data, c.CHARCOAL, 0.7)


def _power_line() -> Svg:
    """Two cables, from the coal plant's wall over both pylons to the oil plant's."""
    (left, foot), (right, _) = PYLONS
    runs = (
        [
            (-70, y + 28),
            (left - x, foot + y),
            (left + x, foot + y),
            (right - x, foot + y),
            (right + x, foot + y),
            (64, y + 31),
        ]
        for x, y in INSULATORS[1::2]
    )
    spans = (span for run in runs for span in zip(run[::2], run[1::2], strict=True))
    return draw((_cable(*span) for span in spans), (place(at, _pylon()) for at in PYLONS))


def _lit_house(at: Point, roof: Colour, wall: Colour) -> Svg:
    block = Block(at, (18, 14, 12))
    lamps = windows(glass=c.YELLOW, frame=c.WHITE, pitch=7)
    return draw(block.paint(wall, walls=[lamps]), gable(block, roof, wall=wall, rise=8))


def cover() -> Svg:
    scene = draw(
        _slab(),
        place((-72, -36), turbine(turn=-28), scale=1.4),
        place((68, -40), turbine(turn=14), scale=1.6),
        place((0, -41), uranium()[3].picture(), scale=1.3),
        place((-56, -24), pine()),
        place((57, -25), pine()),
        place((-88, 1), coal()[2].picture(), scale=1.02),
        place((88, 1), oil()[2].picture(), scale=1.02),
        _power_line(),
        _lit_house((40, 40), c.RED, c.NAVY),
        _lit_house((40, 70), c.TEAL, c.WINE),
        _lit_house((70, 40), c.PURPLE, c.PINE),
        _lit_house((70, 70), c.ORANGE, c.BLUE),
        stand(4, 78, tree(), scale=1.1),
        stand(-7, 77, tree(c.LIME), scale=0.8),
        stand(78, 4, tree(c.LIME), scale=1.1),
    )
    return draw(
        place((262, 36), cloud(), scale=2),
        place((40, 52), cloud(), scale=1.6),
        place((112, 26), cloud(), scale=1.2),
        place(MIDDLE, scene),
    )
