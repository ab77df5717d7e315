"""Industry and transport: the pictures on the yellow tiles."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribbons, ribs, shopfront, shutter, windows
from tools.art.kit.iso import face, on_left, on_right, plot, spot_shadow, stand, wires
from tools.art.kit.nature import cow, smoke
from tools.art.kit.props import carton, dashes, fence, signpost, smokestack
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, arch, cylinder, dome, prism
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect, ring
from tools.art.kit.vehicles import airliner, car, light_aircraft, truck


def heavy_factory() -> Svg:
    works = Block((1, 5), (42, 26, 15))
    teeth = (
        prism([(x, 15), (x + 14, 23), (x + 14, 15)], c.SLATE, along="y", span=(-8, 18), end=c.BRICK)
        + on_right(ribs(c.LAMPLIGHT, pitch=6, share=0.7)(26, 6.5), origin=(x + 14, 5, 19))
        for x in (-20, -6, 8)
    )
    return draw(
        plot(c.STEEL),
        stand(-17, -13, smokestack(23, radius=4.6), place((0, -22), smoke(c.CONCRETE), scale=0.95)),
        stand(0, -15, smokestack(30, radius=4.6), place((0, -29), smoke(c.CONCRETE), scale=0.85)),
        works.paint(
            c.BRICK, walls=[windows(glass=c.LAMPLIGHT)], right=[shutter(c.CHARCOAL, size=(10, 11))]
        ),
        teeth,
    )


def farm() -> Svg:
    barn = Block((2, -12), (24, 20, 14))
    gambrel = [(-11.5, 13), (-6, 22), (2, 26), (9.4, 22), (15.5, 13)]
    barn_door = line("M-5.5,7V-4H5.5V7L-5.5,-4M5.5,-4 -5.5,7", c.WHITE, 1.3)
    tractor = draw(
        spot_shadow(10),
        line("M5.5,-9V-14", c.INK, 1.2),
        rect(-7, -17, 9, 10, c.BLUE, radius=1.4),
        rect(-5.4, -15.4, 5.8, 5, c.GLASS),
        rect(-6, -10, 16, 6.4, c.BLUE, radius=1.8),
        (
            circle(x, -r, r, c.INK) + circle(x, -r, r / 2, c.YELLOW)
            for x, r in ((-5, 5.4), (7, 3.4))
        ),
    )
    furrows = "".join(f"M-17,{y}H19" for y in (8, 13, 18, 23))
    return draw(
        plot(c.GRASS, rect(-22, 4.5, 46, 22, c.SOIL, radius=7), line(furrows, c.LIME, 2.6)),
        stand(-19, -6, cylinder(8, 25, c.SNOW), dome(8, 9, c.STEEL, z=25)),
        barn.paint(c.RED, left=[barn_door], right=[windows(glass=c.WHITE)]),
        prism(gambrel, c.SLATE, along="y", span=(-22, -1.8), end=c.RED),
        wires([(x, -1.6, z) for x, z in gambrel], colour=c.WHITE, width=1.3),
        on_left(circle(0, 0, 2.4, c.WHITE), origin=(2, -1.8, 19.5)),
        place((-13, 14), tractor, scale=1.1),
        stand(22, -6, cylinder(4.5, 5, c.GOLD)),
    )


def freeway() -> Svg:
    deck = Block((0, 0), (58, 20, 3), z=12)
    rails = line("M-28.6,-9.3H28.6M-28.6,9.3H28.6", c.WHITE, 1.2)
    arrows = line("M-5,3.4V-3M-7.6,-.6 -5,-3.4 -2.4,-.6M3,3.4V1L7,-3M3.4,-3.2H7.2V.6", c.WHITE, 1.5)
    return draw(
        plot(c.GRASS, rect(-7, -30, 17, 60, c.ASPHALT), dashes((1.5, -27), (1.5, 27), count=6)),
        stand(4, 20, car(c.YELLOW), flip=True, scale=0.95),
        (Block((x, 0), (4, 15, 12)).paint(c.CONCRETE) for x in (-22, 22)),
        stand(-6, -13, signpost(c.GREEN, arrows, size=(24, 14), height=17), z=14),
        deck.paint(
            c.CONCRETE,
            top=[
                rect(-29, -10, 58, 20, c.ASPHALT),
                rails,
                dashes((-27, 0), (27, 0), count=6, colour=c.YELLOW),
            ],
        ),
        stand(-14, 4.5, car(c.RED), z=15),
        stand(13, -4, truck(c.BLUE, c.WHITE), z=15, scale=0.95),
    )


def landfill() -> Svg:
    def sack(colour: Colour) -> Svg:
        return draw(
            path(
                "M0,-9 -2.6,-12.6H2.6ZM0,-10Q7,-7 6,-1.6Q0,2 -6,-1.6Q-7,-7 0,-10Z",
                colour,
                soften=0.6,
            ),
            line("M-3.6,-3.6Q-3.6,-6 -1.6,-7.4", c.lit(colour), 1),
        )

    dustbin = draw(
        spot_shadow(9),
        cylinder(7, 16, c.CONCRETE, top_radius=8.4, top=c.CHARCOAL),
        line("M-4.4,-10 -3.8,0M0,-9V1.4M4.4,-10 3.8,0", c.SLATE, 1),
        place((2, -20), dome(9, 4, c.CONCRETE), line("M-2,-4V-6H2V-4", c.SLATE, 1.2), turn=22),
    )
    fishbone = draw(
        line("M-5,0H5M-2,-2.6V2.6M.6,-2.4V2.4M3,-1.6V1.6", c.WHITE, 1),
        path("M-4,-3V3L-9,0ZM5,0 8,-2.6V2.6Z", c.WHITE),
    )
    gull = line("M-6,0Q-3,-4 0,0Q3,-4 6,0", c.WHITE, 1.6)
    return draw(
        plot(c.WOOD),
        path("M-36,4Q-28,-8 -21,-14Q-14,-32 -3,-31Q8,-31 14,-18Q27,-13 34,2Q4,24 -36,4Z", c.SOIL),
        path("M-3,-31Q8,-31 14,-18Q27,-13 34,2Q20,12 4,13Q12,-10 -3,-31Z", c.dim(c.SOIL)),
        place((-4, -25), sack(c.CHARCOAL)),
        place(
            (9, -16),
            Block((0, 0), (7, 7, 9), z=0.01).paint(
                c.SNOW, left=[circle(0, 0.6, 2.3, c.DARK_GLASS)]
            ),
            turn=20,
        ),
        ring(-15, -14, 4.4, c.INK, 3.4),
        place((-2, -5), sack(c.GREEN)),
        place((-26, 4), cylinder(4, 8, c.RED), turn=-25),
        place((-14, 0), fishbone, turn=-15),
        place((-13, 16), sack(c.CHARCOAL), scale=1.1),
        place((0, 15), sack(c.BLUE), scale=0.9),
        place((22, 12), dustbin, scale=1.1),
        place((16, -39), gull),
        place((-17, -38), gull, scale=0.8),
    )


def municipal_airport() -> Svg:
    windsock = draw(
        line("M0,0V-26", c.SLATE, 1.3),
        path("M0,-27 15,-23V-20L0,-19Z", c.RED),
        path("M4,-25.9 8,-24.9V-19.5L4,-19.3ZM11.6,-23.9 15,-23V-20L11.6,-19.8Z", c.WHITE),
    )
    return draw(
        plot(c.GRASS, rect(-28, 2, 56, 17, c.SAND, radius=7)),
        prism(arch(-4, 28, 19), c.BLUE, along="y", span=(-28, -13), end=c.CREAM),
        face(((x, -13, z) for x, z in arch(-4, 19, 13)), c.CHARCOAL),
        place((-10, -18), windsock, flip=True),
        stand(4, 12, light_aircraft(c.RED), scale=1.25),
    )


def slaughterhouse() -> Svg:
    shed = Block((-4, -11), (36, 20, 18))
    ham = draw(
        line("M6,0H12", c.WHITE, 3.2),
        (circle(13, y, 2.2, c.WHITE) for y in (-1.7, 1.7)),
        path("M-8,-8Q2,-8.5 8,-2V2Q2,8.5 -8,8Z", c.BRICK, soften=1),
        ellipse(-8, 0, 5.6, 8.4, c.CREAM),
        ellipse(-8, 0, 4.4, 7, c.CORAL),
        ellipse(-8, 0, 1.5, 2.2, c.WHITE),
    )
    return draw(
        plot(c.WOOD),
        shed.paint(
            c.STEEL,
            walls=[ribs(c.dim(c.STEEL, 0.15))],
            left=[shutter(c.SLATE, x=-8, size=(12, 12))],
        ),
        gable(shed, c.NAVY, wall=c.STEEL, rise=9),
        place((11, -31), ham, turn=-25, scale=1.1),
        fence((-25, 2), (-25, 18), colour=c.CREAM, posts=4),
        fence((25, -14), (25, 12), colour=c.CREAM),
        place((-3, 14), cow(), scale=1.02),
    )


def _control_tower(height: float, colour: Colour) -> Svg:
    return draw(
        spot_shadow(7),
        cylinder(5, height, colour, top_radius=3.8),
        cylinder(5, 2.6, c.SNOW, z=height - 1, top_radius=7.4),
        cylinder(7, 5, c.DARK_GLASS, z=height + 1.6, top_radius=8.4),
        cylinder(9, 1.4, c.SNOW, z=height + 6.6),
        line(f"M0,{-height - 8}v-6", c.CHARCOAL, 1),
    )


def domestic_airport() -> Svg:
    return draw(
        plot(
            c.GRASS, rect(-28, -4, 56, 26, c.ASPHALT, radius=9), dashes((-26, 9), (27, 9), count=6)
        ),
        stand(-8, -20, _control_tower(20, c.RED)),
        Block((12, -18), (22, 12, 10)).paint(c.SNOW, roof=c.RED, walls=[shopfront(6)]),
        stand(5, 10, airliner(c.BLUE)),
    )


def _forklift() -> Svg:
    return draw(
        spot_shadow(9),
        line("M-5,-7V-15H1L3.4,-7M6,-16V-2H14", c.INK, 1.3),
        rect(-8, -8.4, 13, 6.4, c.RED, radius=1.8),
        (circle(x, -2, 2.6, c.INK) + circle(x, -2, 1, c.CONCRETE) for x in (-4.6, 2.4)),
        rect(7, -11, 8, 8, c.CARDBOARD),
        rect(10, -11, 2, 3.4, c.CREAM),
    )


def warehouse() -> Svg:
    shed = Block((-5, -7), (40, 30, 17))
    return draw(
        plot(c.CONCRETE),
        shed.paint(
            c.BLUE,
            left=[shutter(c.STEEL, x=x, size=(13, 13)) for x in (-9, 9)],
            right=[ribs(c.NAVY, share=0.2)],
        ),
        gable(shed, c.SNOW, wall=c.BLUE, rise=8, ridge="y"),
        carton((22, 3), 12),
        carton((13, 18), 11),
        carton((22, 3), 10, z=10.2),
        place((-27, 11), _forklift(), scale=1.1),
    )


def chip_plant() -> Svg:
    plant = Block((0, 0), (42, 36, 12))
    pins = "".join(f"M{n},-15.4V15.4M-15.4,{n}H15.4" for n in (-7.5, -2.5, 2.5, 7.5))
    chip = draw(
        line(pins, c.AMBER, 3.2),
        line(pins, c.GOLD, 1.8),
        rect(-11.6, -11.6, 23.2, 23.2, c.INK, radius=2.4),
        rect(-6.4, -6.4, 12.8, 12.8, c.TEAL, radius=1.2),
        rect(-3.2, -3.2, 6.4, 6.4, c.lit(c.TEAL, 0.6)),
        circle(-8.8, -8.8, 1, c.CONCRETE),
    )
    traces = line("M-16,13H-6L0,7M-16,7H-9L-4,2M6,13H16V4M16,-3V-13H8M8,7H11V-7", c.LIME, 1.2)
    return draw(
        plot(c.STEEL),
        plant.paint(
            c.WHITE,
            roof=c.PINE,
            walls=[ribbons(1, glass=c.TEAL, above=2)],
            top=[traces],
            left=[door(c.NAVY)],
        ),
        place((0, -29), chip, scale=1.12),
    )


def _jumbo_jet() -> Svg:
    """A four-engined jet in flight, seen from the side and 70 units long."""
    hull = "M-34,-4H10Q14,-7.4 22,-7Q29,-6 35,1Q34,5.4 24,5.4H-16Q-27,3.4 -34,-2Z"
    return draw(
        path("M10,-3 -7,-15H-12L-3,-3Z", c.CONCRETE, soften=0.8),
        path("M-21,-4 -30,-17H-35L-32,-3Z", c.RED, soften=1),
        path(hull, c.NAVY, soften=2),
        path(hull, c.WHITE, soften=0.8),
        path("M-25,2.4H35Q33,5.8 24,5.8H-16Z", c.RED),
        line("".join(f"M{x},-.6h.3" for x in range(-18, 24, 4)), c.NAVY, 1.7),
        path("M24,-4.8Q28,-4 30.6,-1.8H25Z", c.NAVY),
        (rect(x, y, 9, 4, c.NAVY, radius=1.8) for x, y in ((2, 6.4), (-6, 12))),
        path("M11,2.6 -13,19H-19L-4,2.6ZM-25,-1 -33,5H-37L-32,-1.6Z", c.CONCRETE, soften=0.8),
    )


def international_airport() -> Svg:
    return draw(
        plot(c.ASPHALT, dashes((-18, 23), (20, 23), count=5)),
        place((0, -7), giants.globe(), scale=1.6),
        Block((3, 8), (42, 14, 8)).paint(c.SNOW, walls=[shopfront(5.4)]),
        prism(arch(8, 16, 4, z=8), c.PURPLE, along="x", span=(-19, 25), end=c.GLASS),
        stand(21, -14, _control_tower(11, c.PURPLE), scale=0.8),
        place((-0.7, -21.3), _jumbo_jet(), turn=-18, scale=0.82),
    )


def recycling_plant() -> Svg:
    plant = Block((-2, -6), (40, 26, 16))

    def wheelie_bin(x: float, colour: Colour) -> Svg:
        body = Block((x, 19), (8, 7, 9))
        return body.paint(colour, left=[circle(0, 0, 2, c.WHITE)]) + body.above(
            1.4, grow=0.6
        ).paint(c.dim(colour, 0.15))

    return draw(
        plot(c.PAVING),
        plant.paint(
            c.GREEN,
            roof=c.CONCRETE,
            walls=[windows(glass=c.GLASS)],
            right=[shutter(c.STEEL, size=(13, 12))],
        ),
        circle(4.4, -31.4, 16.4, c.PINE),
        circle(3, -32, 16.4, c.WHITE),
        place((3, -31.4), giants.recycling_arrows(c.GREEN), scale=1.02),
        (wheelie_bin(x, colour) for x, colour in ((-13, c.BLUE), (-1, c.ORANGE), (11, c.RED))),
    )


PICTURES = (
    heavy_factory,
    farm,
    freeway,
    landfill,
    municipal_airport,
    slaughterhouse,
    domestic_airport,
    warehouse,
    chip_plant,
    international_airport,
    recycling_plant,
)
