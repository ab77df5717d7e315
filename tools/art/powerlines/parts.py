"""What power plants are made of. Each part has its foot at the origin unless it says otherwise."""

from dataclasses import dataclass

from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribbons, windows
from tools.art.kit.freight import COAL, OIL
from tools.art.kit.iso import on_left, plot, spot_shadow, stand
from tools.art.kit.nature import smoke
from tools.art.kit.props import smokestack
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, cylinder, dome
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect
from tools.art.kit.vehicles import wheels
from tools.art.powerlines.icons import GARBAGE, drop

SOOT = "#8b8f99"


@dataclass(frozen=True)
class Plant:
    """A plant's works, kept apart from its plot so that the cover can stand them on grass."""

    ground: Colour
    works: Svg
    markings: Svg = ""

    def picture(self) -> Svg:
        return draw(plot(self.ground, self.markings), self.works)


def shed(block: Block, wall: Colour, *, roof: Colour = c.SLATE) -> Svg:
    """The engine house of an old plant."""
    return draw(
        block.paint(
            wall,
            left=[windows(glass=c.LAMPLIGHT, pitch=6.5, doorway=5), door(size=(4, 8))],
            right=[windows(glass=c.LAMPLIGHT)],
        ),
        gable(block, roof, wall=wall, rise=block.size[1] * 0.45),
    )


def hall(block: Block, wall: Colour, *, storeys: int = 2) -> Svg:
    """The flat-roofed turbine hall of a middling plant."""
    return block.paint(wall, roof=c.SLATE, walls=[windows(storeys, glass=c.LAMPLIGHT, pitch=6)])


def modern_hall(block: Block, livery: Colour, *, storeys: int = 2) -> Svg:
    return block.paint(
        livery,
        roof=c.STEEL,
        walls=[
            ribbons(storeys, glass=c.dim(livery, 0.6)),
            windows(storeys, glass=c.LAMPLIGHT, pitch=5),
        ],
    )


def _fumes(height: float, colour: Colour) -> Svg:
    return place((0, 0.6 - height), smoke(colour), scale=0.8)


def chimney(height: float, *, colour: Colour = c.BRICK, fumes: Colour = SOOT) -> Svg:
    """A tapering chimney, whose smoke rises 10 units more."""
    return draw(
        cylinder(4.8, height - 2, colour, top_radius=3.2),
        cylinder(4, 2.4, c.dim(colour, 0.2), z=height - 2.4),
        ellipse(0, -height, 2.7, 1.4, c.INK),
        _fumes(height, fumes),
    )


def striped_chimney(height: float, *, fumes: Colour = SOOT) -> Svg:
    return draw(smokestack(height, radius=3.7), _fumes(height, fumes))


def oil_tank(radius: float, height: float) -> Svg:
    """A white tank with a drop on its side."""
    return draw(
        spot_shadow(radius * 1.1),
        cylinder(radius, 2.4, c.BLUE),
        cylinder(radius, height - 2.4, c.SNOW, z=2.4),
        cylinder(radius, 1.8, c.BLUE, z=height - 1.8),
        dome(radius - 0.8, radius * 0.62, c.CONCRETE, z=height),
        place((-radius * 0.1, radius * 0.56 - height / 2), drop(edge=c.WHITE), scale=height / 27),
    )


def pumpjack() -> Svg:
    """A nodding oil pump, 30 units long and tall."""
    return draw(
        Block((0, 0), (28, 7, 1.6)).paint(c.CONCRETE),
        on_left(
            line("M-5,-2 0,-19 5,-2M-3,-8H3M11,-16V-6", OIL, 1.8),
            line("M-13.6,-20V-2", OIL, 0.9),
            circle(10, -6, 3.8, c.RED),
            line("M-10,-22 11,-17", c.GOLD, 3),
            path("M-10,-28Q-17,-23 -14,-14L-8.6,-20Z", c.RED, soften=1),
            circle(0, -19.6, 1.3, OIL),
        ),
    )


def flare(height: float) -> Svg:
    """A refinery's column, whose flame rises 11 units more."""
    return draw(
        (cylinder(3, height / 6, c.BLUE if n % 2 else c.SNOW, z=height * n / 6) for n in range(6)),
        place(
            (0, -height),
            path("M0,0C-6,-2 -3,-7 1.6,-11C1,-7 7,-2 0,0Z", c.ORANGE),
            path("M0,0C-3,-1.4 -1.4,-4 .6,-6C1,-3.6 3,-1 0,0Z", c.YELLOW),
        ),
    )


def sack(colour: Colour) -> Svg:
    """A knotted bag of rubbish, 12 units tall."""
    return draw(
        path(
            "M0,-9 -2.6,-12.6H2.6ZM0,-10Q7,-7 6,-1.6Q0,2 -6,-1.6Q-7,-7 0,-10Z", colour, soften=0.6
        ),
        line("M-3.6,-3.6Q-3.6,-6 -1.6,-7.4", c.lit(colour, 0.45), 1),
    )


def dustbin() -> Svg:
    """An overfull bin, 28 units tall with its lid."""
    rib = c.dim(c.AMBER, 0.15)
    return draw(
        spot_shadow(9),
        cylinder(7, 16, GARBAGE, top_radius=8.6, top=c.YELLOW),
        ellipse(0, -16, 7.2, 3.8, c.CHARCOAL),
        line("M-4.6,-9.6 -4,0M0,-8.6V1.4M4.6,-9.6 4,0", rib, 1.1),
        line("M-2,-15-5,-20M-6,-18.4-3,-20M-4.8,-16.4-1.8,-18", c.WHITE, 1),
        path("M-4.6,-19.6-8.6,-21.4-6.4,-24Z", c.WHITE, soften=1),
        circle(2, -16, 3, c.RED),
        place((3.6, -21), dome(8.6, 5, GARBAGE), line("M-2,-5V-7H2V-5", rib, 1.3), turn=28),
    )


def dustcart() -> Svg:
    """A refuse lorry, 24 units long, that heads along x."""
    ribs = line("M-4,-4V4M0,-4V4M4,-4V4", c.AMBER, 1)
    return draw(
        spot_shadow(12),
        Block((-4, 0), (16, 9, 9), z=2).paint(
            GARBAGE, left=[ribs], top=[rect(-7, -3.5, 14, 7, COAL)]
        ),
        stand(-8, 0, sack(c.CHARCOAL), z=9, scale=0.7),
        stand(-2, 1, sack(c.PINE), z=9, scale=0.7),
        Block((8, 0), (7, 8.6, 8), z=2).paint(
            c.SNOW,
            left=[rect(-2, -3, 4.4, 3.4, c.DARK_GLASS)],
            right=[rect(-3.3, -3, 6.6, 3.6, c.DARK_GLASS)],
        ),
        wheels((-7, 7.6), side=4.5, radius=2.4),
    )
