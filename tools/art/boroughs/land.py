"""What stands between the named buildings of Boroughs. Each prop has its foot at the origin.

Roofs are in the tones of `theme.DYE`, so that they can take their owner's colour.
"""

from collections.abc import Iterator

from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribbons, shopfront, shutter, windows
from tools.art.kit.iso import face, spot_shadow
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, rect
from tools.art.scenery import HALF, LIT, PLAIN, SHADED, Frame, framed

_IRON = "#3d3a55"


def _flat_roof(block: Block) -> Svg:
    x0, y0, x1, y1 = block.above(0, grow=0.8).bounds
    low, high = block.top - 1, block.top + 1.4
    return draw(
        face([(x0, y1, low), (x1, y1, low), (x1, y1, high), (x0, y1, high)], HALF),
        face([(x1, y1, low), (x1, y0, low), (x1, y0, high), (x1, y1, high)], SHADED),
        face([(x0, y0, high), (x1, y0, high), (x1, y1, high), (x0, y1, high)], PLAIN),
        Block((-1.5, -1.5), (4, 4, 2.4), z=high).paint(c.SNOW),
    )


def _pitched_roof(block: Block, wall: Colour, rise: float) -> Svg:
    x0, y0, x1, y1 = block.bounds
    low, high = block.top - 0.6, block.top + rise
    ridge = [(x1 + 1, 0, high), (x0 - 1, 0, high)]
    return draw(
        face([(x0 - 1, y0 - 1.4, low), (x1 + 1, y0 - 1.4, low), *ridge], SHADED),
        face([(x1, y0, low), (x1, y1, low), (x1, 0, high - 0.6)], c.dim(wall)),
        face([(x0 - 1, y1 + 1.4, low), (x1 + 1, y1 + 1.4, low), *ridge], PLAIN),
    )


def _flats() -> Svg:
    block = Block((0, 0), (15, 15, 30))
    return block.paint(c.SNOW, walls=[windows(4, pitch=4.5, lamps=True)]) + _flat_roof(block)


def _shop() -> Svg:
    block = Block((0, 0), (19, 15, 17))
    upstairs = (rect(x, -6, 3, 3.6, c.DARK_GLASS) for x in (-5.5, -1.5, 2.5))
    return block.paint(c.PEACH, walls=[shopfront(7), draw(upstairs)]) + _flat_roof(block)


def _tower() -> Svg:
    block = Block((0, 0), (14, 14, 36))
    return block.paint("#6f9fd0", walls=[ribbons(6)]) + _flat_roof(block)


def _shed() -> Svg:
    block = Block((0, 0), (24, 15, 11))
    walls = block.paint(c.STONE, left=[shutter(c.STEEL, size=(12, 8))], right=[windows()])
    return walls + _pitched_roof(block, c.STONE, 6)


def _tank() -> Svg:
    band = line("M-7,-7Q0,-1 7,-7", c.RED, 1.8)
    return draw(spot_shadow(9), cylinder(7.5, 14, c.SNOW), band)


def _bandstand() -> Svg:
    return draw(
        spot_shadow(14),
        cylinder(12, 2.5, c.STONE),
        line("M-10,-3V-15M-4,1V-13M4,1V-13M10,-3V-15", c.WHITE, 1.7),
        path("M-14,-14Q0,-6 14,-14Q4,-19 0,-27Q-4,-19 -14,-14Z", PLAIN),
        path("M3,-10.2Q9,-11 14,-14Q4,-19 0,-27Z", SHADED),
        circle(0, -28, 1.6, c.GOLD),
    )


def _station() -> Svg:
    hall = Block((0, 0), (34, 16, 14))
    return draw(
        hall.paint(
            c.CREAM, left=[windows(pitch=6, doorway=8), door(size=(6, 9))], right=[windows()]
        ),
        _pitched_roof(hall, c.CREAM, 9),
        Block((0, 3), (8, 8, 12), z=17).paint(
            c.CREAM,
            walls=[circle(0, -1, 3, c.WHITE), line("M0,-3V-1H1.6", _IRON, 0.8)],
        ),
        path("M-10.5,-27.5 -2.6,-23 5.3,-27.5 -2.6,-38Z", PLAIN),
        path("M-2.6,-23 5.3,-27.5 -2.6,-38Z", SHADED),
    )


def _wheels(*places: float) -> Svg:
    return draw(circle(x, -1.5, 3, _IRON) + circle(x, -1.5, 1.1, c.STEEL) for x in places)


def _carriage() -> Svg:
    return draw(
        line("M-27,-5H27", _IRON, 1.6),
        rect(-24, -20, 48, 17, PLAIN, radius=3.5),
        rect(-24, -7, 48, 3.6, SHADED, radius=1.6),
        rect(-25, -24, 50, 6, c.CREAM, radius=3),
        (rect(x, -15.5, 7.4, 6, c.GLASS, radius=1.5) for x in (-20, -9.2, 1.8, 12.6)),
        _wheels(-17, -10, 10, 17),
    )


def _engine() -> Svg:
    return draw(
        rect(12, -27, 6, 11, _IRON, radius=1.5),
        circle(3, -18, 3.6, c.GOLD),
        rect(-8, -18, 31, 13, PLAIN, radius=6),
        rect(-6, -16.5, 25, 2.6, LIT, radius=1.3),
        rect(-23, -24, 18, 20, HALF, radius=2),
        rect(-25, -27, 22, 5, _IRON, radius=2.5),
        rect(-19, -19, 10, 7, c.GLASS, radius=1.5),
        path("M-25,-6H22L28,0H-25Z", _IRON),
        circle(23, -13, 2, c.LAMPLIGHT),
        (circle(x, -3, 4.6, c.RED) + circle(x, -3, 1.6, c.CREAM) for x in (-15, -3, 9)),
    )


def _jetty() -> Svg:
    return draw(
        line("M-13,-3V3M-7,-7V-1M3,4V9", c.BARK, 1.6),
        path("M-15,-4 -7,-8 16,3 8,8Z", c.WOOD, soften=0.6),
        line("M-10,-1.5 -2,-5.5M-5,1 3,-3M0,3.6 8,-0.6M5,6 12,1.6", c.BARK, 0.5),
    )


def _reeds() -> Svg:
    return draw(
        line("M0,0V-13M-2,0Q-3,-6 -6,-10M2,0Q3,-6 6,-11", c.LEAF, 1.3),
        (ellipse(x, y, 1.3, 2.8, c.BARK) for x, y in ((0, -13), (6, -11))),
    )


def _tulips() -> Svg:
    places = ((-7, 0), (-2, 2), (3, -1), (7, 2), (0, -3))
    return draw(
        line(f"M{x},{y}v-4", c.LEAF, 0.9) + circle(x, y - 4.6, 1.7, PLAIN) for x, y in places
    )


def land_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    props: dict[str, tuple[Svg, Frame]] = {
        "flats": (_flats(), (-16, -42, 37, 55)),
        "shop": (_shop(), (-18, -30, 40, 44)),
        "tower": (_tower(), (-15, -48, 35, 61)),
        "shed": (_shed(), (-20, -26, 43, 40)),
        "tank": (_tank(), (-9, -20, 22, 26)),
        "bandstand": (_bandstand(), (-15, -31, 34, 40)),
        "station": (_station(), (-25, -40, 54, 57)),
        "carriage": (_carriage(), (-28, -25, 56, 28)),
        "engine": (_engine(), (-26, -28, 55, 31)),
        "jetty": (_jetty(), (-16, -9, 33, 20)),
        "reeds": (_reeds(), (-8, -17, 17, 18)),
        "tulips": (_tulips(), (-10, -10, 20, 13)),
    }
    for name, (drawing, frame) in props.items():
        yield f"boroughs/land/{name}", framed(drawing, frame), c.GRASS
