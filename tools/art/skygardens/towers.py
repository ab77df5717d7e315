"""The twelve towers. Each stands on the origin and is at most 80 units tall."""

import math

from game.scenes.boards.skygardens.palette import TOWERS
from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribbons, ribs, shopfront, windows
from tools.art.kit.iso import SQUASH, face, project, spot_shadow, wires
from tools.art.kit.roofs import awning
from tools.art.kit.solids import Block, cylinder, dome, hex_slab
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    draw,
    ellipse,
    hexagon,
    line,
    path,
    place,
    polygon,
    through,
    transformed,
)
from tools.art.skygardens import emblems
from tools.art.skygardens.greenery import (
    BLOSSOM,
    LAWN,
    Growth,
    Layers,
    hedge,
    ledge,
    round_terrace,
    sapling,
    terrace,
    wreath,
)


def _square(side: float, height: float, z: float = 0) -> Block:
    return Block((0, 0), (side, side, height), z)


def _band(radius: float, z: float, tall: float, glass: Colour, *, panes: int = 6) -> Svg:
    """A ring of windows round the front of a cylinder."""

    def pane(index: int) -> Svg:
        left, right = (math.pi * (index + share) / panes for share in (0.16, 0.84))
        corners = (
            (-radius * math.cos(angle), radius * SQUASH * math.sin(angle) - z - up)
            for angle, up in ((left, 0), (right, 0), (right, tall), (left, tall))
        )
        return polygon(corners, c.dim(glass, 0.25) if index >= panes * 0.6 else glass)

    return draw(pane(index) for index in range(panes))


def sun() -> Layers:
    colour = TOWERS["sun"].deep
    low, middle, high = _square(28, 15), _square(20, 15, 15), _square(12, 12, 30)
    glazing = [ribs(c.CREAM, pitch=4.4, share=0.45), fascia(c.GOLD, 2.2)]
    return [
        place((0, -59), emblems.smiling_sun()),
        low.paint(colour, walls=glazing, left=[door(c.BARK, size=(6, 9))]),
        Growth(terrace(low)),
        middle.paint(colour, walls=glazing),
        Growth(terrace(middle) + sapling((-21, -15)) + sapling((21, -15), 0.9, c.LIME)),
        high.paint(colour, walls=glazing),
        Growth(terrace(high, trail=5)),
    ]


def market() -> Layers:
    colour = TOWERS["market"].deep

    def storey(block: Block, stripes: int) -> Svg:
        shade = awning(block, colour, z=block.top - 1.5, stripes=stripes)
        dark_shade = awning(block, c.dim(colour, 0.2), z=block.top - 1.5, stripes=stripes)
        return draw(
            block.paint(
                colour, roof=c.CREAM, walls=[shopfront(8, glass=c.LAMPLIGHT, frame=c.BARK)]
            ),
            place((0, 0), dark_shade, flip=True),
            shade,
        )

    low, middle, high = _square(25, 17), _square(21, 16, 17), _square(17, 16, 33)
    return [
        storey(low, 7),
        Growth(terrace(low, trail=0)),
        storey(middle, 5),
        Growth(terrace(middle, trail=0) + sapling((-23, -16)) + sapling((23, -16), 0.8, c.LIME)),
        storey(high, 5),
        Growth(terrace(high, trail=6) + sapling((-18, -46), 0.7) + sapling((18, -46), 0.7)),
        place((0, -49), emblems.fruit_basket()),
    ]


def rain() -> Layers:
    colour = TOWERS["rain"].deep
    drops = (
        (-24, -51),
        (-15, -53),
        (-6, -51),
        (4, -53),
        (13, -51),
        (23, -52),
        (-28, -41),
        (27, -41),
    )
    return [
        spot_shadow(19),
        cylinder(18, 8, colour),
        _band(18, 2, 4, c.GLASS, panes=8),
        Growth(round_terrace(18, 8, trail=5)),
        cylinder(12, 24, colour, z=8),
        draw(_band(12, z, 4, c.GLASS) for z in (10, 16.5, 23)),
        cylinder(12, 4, c.dim(colour, 0.2), z=29, top_radius=19),
        cylinder(19, 7, colour, z=33, top=c.WHITE),
        ellipse(0, -40, 16.6, 9, c.dim(c.WATER, 0.2)),
        ellipse(0, -39, 15.4, 7.8, c.WATER),
        line("M-9,-39q4,2.6 8,0M3,-37q3,2 6,0", c.WHITE, 1),
        Growth(wreath(19, 37, trail=9)),
        draw(place(at, emblems.raindrop(colour), turn=12) for at in drops),
        place((0, -66), emblems.rain_cloud()),
    ]


def seed() -> Layers:
    colour = TOWERS["seed"].deep
    husk = "M-14,3C-28,-18 -16,-46 0,-56C16,-46 28,-18 14,3Q0,12 -14,3Z"
    shade = "M0,-56C16,-46 28,-18 14,3Q9,6 4,7.2C16,-16 12,-40 0,-56Z"
    stripes = "M0,-54C-13,-38 -16,-14 -8,5M0,-54C-2,-36 -2,-14 -1,7M0,-54C10,-38 14,-14 8,5"
    storeys = ((17, 3), (19, 11), (19, 19), (17, 27), (13, 35), (8, 43))
    return [
        spot_shadow(19),
        place((0, -55), emblems.sprout()),
        path(husk, colour),
        path(shade, c.dim(colour)),
        draw(
            transformed(
                f"translate(0 {-z}) scale(1 .7)",
                _band(radius, 0, 5.6, c.LAMPLIGHT, panes=6 if radius > 10 else 4),
            )
            for radius, z in storeys
        ),
        line(stripes, c.lit(colour, 0.25), 0.8),
        Growth(wreath(19, 10, sag=0.42) + sapling((-22, -23)) + sapling((22, -23), 0.8, c.LIME)),
        Growth(wreath(19, 26, sag=0.42) + wreath(12, 42, sag=0.42)),
    ]


def _comb(at: Point, radius: float, height: float, rows: int) -> Layers:
    """A six-sided block with a column of honeycomb cells on each wall."""
    size, sag = radius * 0.36, radius * 0.5
    walls = (
        (-0.75 * radius, sag / 2, "0.5 0.5", c.AMBER),
        (0, sag, "1.1 0", c.AMBER),
        (0.75 * radius, sag / 2, "0.5 -0.5", c.dim(c.AMBER, 0.35)),
    )
    cells = (
        place(
            (x, drop - height + size * (1.3 + 2.05 * row)),
            transformed(
                f"matrix({slant} 0 1 0 0)",
                polygon(hexagon(size), c.dim(tone, 0.2)),
                polygon(hexagon(size * 0.68), tone if x else c.LAMPLIGHT),
            ),
        )
        for row in range(rows)
        for x, drop, slant, tone in walls
    )
    block = hex_slab(radius, height, c.YELLOW, side=TOWERS["bee"].deep)
    corners = [(x, y * SQUASH - height) for x, y in hexagon(radius)]
    return [
        place(at, place((0, -height), block), cells),
        Growth(place(at, polygon(corners, LAWN), hedge(corners[:4], trail=9))),
    ]


def bee() -> Layers:
    return [
        spot_shadow(21),
        *_comb((0, -5), 14, 44, 4),
        *_comb((-12, 3), 12, 29, 3),
        *_comb((11, 5), 12, 20, 2),
        Growth(sapling((-14, -27), 0.95, BLOSSOM) + sapling((13, -16), 1)),
        place((3, -59), emblems.honeybee(), turn=-8),
    ]


def shelter() -> Layers:
    colour = TOWERS["shelter"].deep
    low, high = _square(26, 12), _square(19, 26, 12)
    return [
        low.paint(
            colour,
            walls=[windows(glass=c.LAMPLIGHT)],
            left=[door(c.GOLD, size=(6, 8))],
        ),
        Growth(terrace(low, trail=6)),
        high.paint(colour, roof=c.CREAM, walls=[windows(4, pitch=5.5, glass=c.LAMPLIGHT)]),
        Growth(terrace(high, trail=11) + sapling((-22, -12)) + sapling((22, -12), 0.9)),
        line("M0,-54V-40a3,3 0 0 1 -6,0", c.CHARCOAL, 2.2),
        place((0, -52), emblems.umbrella(colour), scale=0.97),
        Growth(hedge([(-31, -51), (-24, -52)], trail=11) + hedge([(21, -51), (31, -52)], trail=11)),
    ]


def wind() -> Layers:
    colour = TOWERS["wind"].deep
    tiers = [(17 - 2.2 * n, 9 * n) for n in range(5)]

    def tier(radius: float, z: float) -> Svg:
        return draw(
            cylinder(radius, 9, colour, z=z, top_radius=radius - 2.2, top=c.WHITE),
            _band(radius - 1.2, z + 2.4, 4.2, c.WHITE),
        )

    gusts = "M-40,-34H-24a4,4 0 1 0 -4,-4M-36,-28H-20M18,-46H33a4,4 0 1 0 -4,-4M21,-40H38"
    return [
        line(gusts, c.dim(colour, 0.12), 1.8),
        spot_shadow(18),
        draw(tier(radius, z) for radius, z in tiers),
        Growth(wreath(16, 8) + sapling((-17, -10), 0.9, c.LIME) + sapling((17, -10), 0.9)),
        Growth(wreath(11.5, 28, trail=9)),
        cylinder(3.6, 9, c.SNOW, z=45, top_radius=2.4),
        place((0, -55), emblems.rotor()),
    ]


def lab() -> Layers:
    colour = TOWERS["lab"].deep
    shifts = ((0, 0), (-4, 4), (3, -3), (-1, 1))
    layers: list[Svg | Growth] = []
    for index, at in enumerate(shifts):
        block = Block(at, (21, 21, 11), z=11 * index)
        wall, glass = (c.SNOW, colour) if index == 1 else (colour, c.GLASS)
        layers += [
            block.paint(wall, walls=[ribbons(1, glass=glass), ribs(wall, pitch=5, share=0.15)]),
            Growth(terrace(block, trail=7) if index % 2 else ""),
        ]
    return [
        *layers,
        Growth(sapling((-21, -23), 0.9, c.LIME) + sapling((21, -32))),
        place((-1.5, -43), emblems.flask(), scale=1.02),
    ]


def office() -> Layers:
    colour = TOWERS["office"].deep
    high, low = Block((-7, -2), (17, 21, 47)), Block((7, 0), (11, 21, 24))
    # Its shadow would overhang the roof.
    case = giants.briefcase().removeprefix(spot_shadow(14))
    return [
        high.paint(colour, roof=c.STEEL, walls=[windows(8, pitch=5, glass=c.GLASS, lamps=True)]),
        Growth(ledge(high, 22, trail=10) + terrace(high, trail=12)),
        low.paint(c.lit(colour, 0.12), roof=c.STEEL, walls=[ribbons(4)], left=[door(c.GOLD)]),
        Growth(terrace(low, trail=11) + sapling((14, -24), 1, c.LIME)),
        place((-4, -50), case, scale=1.1),
    ]


def tea() -> Layers:
    colour = TOWERS["tea"].deep

    def eaves(reach: float, z: float) -> Svg:
        """A pagoda roof with turned-up tips."""
        left = "M-14,-7Q-19,0 -27,-2Q-17,9 0,13V0Z"
        return place(
            (0, -z),
            path("M-14,-7 0,-12 14,-7 0,1Z", c.lit(colour)),
            path(left, colour),
            place((0, 0), path(left, c.dim(colour, 0.24)), flip=True),
            line("M-27,-2Q-17,9 0,13Q17,9 27,-2", c.dim(c.MAGENTA, 0.2), 1.4),
            line("M0,0V12.4", c.lit(colour), 0.9),
            scale=reach / 27,
        )

    layers: list[Svg | Growth] = []
    for side, z, reach in ((23, 0, 28), (18, 18, 24), (14, 35, 20)):
        block = _square(side, 14, z)
        hem = [(-reach + 3, -z - 15), (0, reach * 0.4 - z - 15), (reach - 3, -z - 15)]
        layers += [
            block.paint(c.CREAM, walls=[ribs(c.MAGENTA, pitch=5, share=0.5)]),
            eaves(reach, z + 15),
            Growth(hedge(hem, trail=7)),
        ]
    return [*layers, place((0, -50), emblems.teapot(colour), scale=0.92)]


def post() -> Layers:
    colour = TOWERS["post"].deep
    return [
        spot_shadow(19),
        cylinder(18, 4, c.CHARCOAL),
        cylinder(15.5, 42, colour, z=4),
        draw(_band(15.5, z, 4.2, c.CREAM) for z in (7, 14, 21)),
        line("M-9,-26Q0,-22 9,-26", c.GOLD, 6.4),
        line("M-9,-26Q0,-22 9,-26", c.INK, 3.8),
        Growth(wreath(16, 17, trail=9)),
        cylinder(18.5, 3, c.GOLD, z=43),
        dome(17.5, 13, colour, z=46),
        Growth(wreath(18.5, 45, trail=6) + sapling((-19, -45)) + sapling((19, -45), 0.8, c.LIME)),
        place((2, -54), giants.envelope(), turn=-10, scale=1.05),
    ]


def mirror() -> Layers:
    colour = TOWERS["mirror"].deep
    side, back, flank, front = 11.5, 54, 42, 30
    left = [(-side, side, 0), (side, side, 0), (side, side, front), (-side, side, flank)]
    right = [(y, x, z) for x, y, z in left]
    top = [(-side, -side, back), left[3], left[2], right[3]]
    floors = ([(-side, side, z), (side, side, z), (side, -side, z)] for z in range(6, 31, 6))
    mullions = [[(x, side, 0), (x, side, 36 - x * 6 / side)] for x in (-side / 3, side / 3)]
    eaves = [project(*corner) for corner in (left[3], left[2], right[3])]
    return [
        _square(2 * side, front).shadow(),
        face(left, c.mix(colour, c.SKY, 0.45), soften=0.6),
        face(right, c.dim(colour, 0.25), soften=0.6),
        face(top, c.lit(colour, 0.2), soften=0.6),
        path("M-20,-8 0,-16V-7L-20,1ZM-20,-17 -3,-24 0,-20 -20,-12Z", c.WHITE, opacity=0.75),
        path("M0,2 20,-22V-13L3,8 0,8Z", c.GLASS, opacity=0.5),
        wires(
            *floors,
            *mullions,
            *([(y, x, z) for x, y, z in run] for run in mullions),
            colour=c.GLASS,
            width=0.6,
        ),
        line(through(eaves) + "M0,-18V11", c.WHITE, 1.1),
        Growth(ledge(_square(2 * side, front), 14) + hedge(eaves, trail=11, bulk=3.4)),
        Growth(sapling((-19, -42)) + sapling((19, -42), 0.8, c.LIME)),
        place((1, -59), emblems.hand_mirror(), turn=8, scale=1.05),
        place((-21, -68), emblems.sparkle()),
        place((22, -62), emblems.sparkle(), scale=0.75),
    ]


PICTURES = (sun, market, rain, seed, bee, shelter, wind, lab, office, tea, post, mirror)
