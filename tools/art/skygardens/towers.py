"""The twelve towers. Each stands on the origin and is at most 138 units tall."""

import math

from game.scenes.boards.skygardens.palette import TOWERS
from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribbons, ribs, shopfront, windows
from tools.art.kit.iso import SQUASH, face, project, spot_shadow, wires
from tools.art.kit.objects import flask, sparkle, teapot
from tools.art.kit.roofs import awning
from tools.art.kit.solids import Block, Decor, cylinder, dome, hex_slab
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    circle,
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


def _saplings(reach: float, z: float, turn: int) -> Svg:
    """A tree at either end of a terrace. They take turns to be in blossom."""
    left, right = ((BLOSSOM, c.LIME), (c.LEAF, BLOSSOM), (c.LIME, c.LEAF))[turn % 3]
    return sapling((-reach, -z), 0.72, left) + sapling((reach, -z), 0.62, right)


def _setbacks(colour: Colour, glass: Colour, *tiers: tuple[float, float]) -> Layers:
    """Ever narrower blocks, by side and height, each under a white cornice."""
    layers: list[Svg | Growth] = []
    z = 0.0
    for index, (side, height) in enumerate(tiers):
        block = _square(side, height, z)
        cornice = block.above(2, grow=1.3)
        glazing = windows(round(height / 7), pitch=6, glass=glass)
        entrance = [] if z else [door(c.dim(colour, 0.5), size=(6, 9))]
        z = cornice.top
        layers += [
            block.paint(colour, walls=[glazing], left=entrance),
            cornice.paint(c.WHITE),
            Growth(_saplings(side * 0.88, z, index) + terrace(cornice, trail=13)),
        ]
    return layers


def sun() -> Layers:
    tiers = (26, 30), (21, 26), (16, 22), (10, 13)
    return [
        *_setbacks(c.lit(TOWERS["sun"], 0.08), c.CREAM, *tiers),
        line("M0,-99V-108", c.DEEP_GOLD, 2.4),
        circle(0, -119, 18.5, c.LAMPLIGHT, opacity=0.4),
        place((0, -119), emblems.smiling_sun(), scale=0.82),
    ]


def market() -> Layers:
    colour = TOWERS["market"]
    layers: list[Svg | Growth] = []
    for index, side in enumerate((24, 22, 20, 18)):
        block, hem = _square(side, 26, 26 * index), 26 * index + 16
        glazing: Decor = [
            shopfront(9, glass=c.LAMPLIGHT, frame=c.BARK),
            place((0, -8.5), windows(pitch=5, glass=c.CREAM)(side, 8)),
        ]
        layers += [
            block.paint(c.CORAL, roof=c.CREAM, walls=glazing),
            place((0, 0), awning(block, c.dim(colour, 0.2), z=hem + 1, stripes=5), flip=True),
            awning(block, colour, z=hem + 1, stripes=5),
            Growth(_saplings(side * 0.95, block.top - 1, index) + terrace(block, trail=7)),
        ]
    return [*layers, place((0, -104), emblems.fruit_basket())]


def rain() -> Layers:
    colour = c.lit(TOWERS["rain"], 0.1)
    layers: list[Svg | Growth] = [spot_shadow(21)]
    for index, (radius, z) in enumerate(((18, 0), (15, 31), (12, 62))):
        top, rim = z + 31, radius + 3.5
        falls = f"M{-rim + 1},{2 - top}v17M{rim - 1},{2 - top}v12"
        layers += [
            cylinder(radius, 27, colour, z=z),
            draw(_band(radius, z + up, 4.4, c.GLASS) for up in (3.5, 11, 18.5)),
            line(falls, c.GLASS, 2),
            cylinder(radius, 4, c.WHITE, z=z + 27, top_radius=rim, top=c.WHITE),
            ellipse(0, -top, rim - 1.8, rim * SQUASH - 1.5, c.WATER),
            Growth(_saplings(rim, top, index) + wreath(rim - 1, top - 1, trail=14)),
        ]
    drops = ((-15, -109), (-8, -104), (-1, -110), (5, -102), (11, -109), (17, -105))
    return [
        *layers,
        line("M-7,-93q3,2 6,0M2,-91.5q2.5,1.6 5,0", c.WHITE, 1),
        draw(place(at, emblems.raindrop(c.BLUE), turn=12, scale=0.75) for at in drops),
        place((0, -123), emblems.rain_cloud(), scale=0.92),
    ]


def seed() -> Layers:
    colour = c.lit(TOWERS["seed"], 0.12)
    husk = "M-15,3C-28,-34 -19,-88 0,-110C19,-88 28,-34 15,3Q0,13 -15,3Z"
    shade = "M0,-110C19,-88 28,-34 15,3Q10,6.4 5,7.4C15,-32 13,-82 0,-110Z"
    stripes = "M0,-108C-14,-78 -17,-30 -8,6M0,-108C-2,-70 -2,-30 -1,7M0,-108C11,-78 15,-30 8,6"
    radii = (16, 18, 19.4, 20, 19.8, 19, 17.6, 15.6, 12.8, 9)
    floors = (
        transformed(
            f"translate(0 {-3 - 9.6 * n:g}) scale(1 .7)",
            _band(radius, 0, 6.4, c.LAMPLIGHT, panes=6 if radius > 13 else 4),
        )
        for n, radius in enumerate(radii)
    )
    rings = enumerate(((20.5, 20), (21, 48), (16.5, 77)))
    return [
        spot_shadow(20),
        place((0, -109), emblems.sprout()),
        path(husk, colour),
        path(shade, c.dim(colour)),
        draw(floors),
        line(stripes, c.lit(colour, 0.35), 0.9),
        Growth(
            draw(_saplings(r + 2, z, n) + wreath(r, z, trail=13, sag=0.42) for n, (r, z) in rings)
        ),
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
    block = hex_slab(radius, height, c.YELLOW, side=TOWERS["bee"])
    corners = [(x, y * SQUASH - height) for x, y in hexagon(radius)]
    return [
        place(at, place((0, -height), block), cells),
        Growth(place(at, polygon(corners, LAWN), hedge(corners[:4], trail=9))),
    ]


def bee() -> Layers:
    return [
        spot_shadow(22),
        *_comb((0, -5), 14, 97, 9),
        Growth(wreath(14, 82, trail=11) + sapling((-15, -80), 0.7) + sapling((15, -80), 0.7)),
        *_comb((-11, 3), 12, 65, 7),
        *_comb((11, 6), 12, 39, 4),
        Growth(sapling((-14, -62), 0.9, BLOSSOM) + sapling((14, -33), 1)),
        Growth(place((-11, 3), wreath(12, 24, trail=12))),
        place((1, -117), emblems.honeybee(), turn=-8),
    ]


def shelter() -> Layers:
    colour = TOWERS["shelter"]
    return [
        *_setbacks(c.lit(colour, 0.16), c.LAMPLIGHT, (25, 31), (21, 29), (17, 27)),
        line("M0,-116V-94", c.CHARCOAL, 2),
        place((0, -114), emblems.umbrella(colour), scale=0.8),
    ]


def wind() -> Layers:
    colour = TOWERS["wind"]

    def tier(n: int) -> Svg:
        radius, z = 19 - 1.5 * n, 12 * n
        wall, glass = (c.SNOW, c.DARK_GLASS) if n % 2 else (colour, c.WHITE)
        return draw(
            cylinder(radius, 12, wall, z=z, top_radius=radius - 1.5, top=c.WHITE),
            _band(radius - 0.8, z + 3.6, 4.8, glass, panes=6 if n < 5 else 4),
        )

    gusts = "M-31,-70H-18a4,4 0 1 0 -4,-4M-29,-64H-17M14,-84H27a4,4 0 1 0 -4,-4M16,-78H30"
    rings = enumerate(((17, 24), (14, 48), (11, 72)))
    return [
        line(gusts, c.WHITE, 1.8),
        spot_shadow(20),
        draw(tier(n) for n in range(8)),
        Growth(draw(_saplings(r + 2, z, n) + wreath(r, z, trail=13) for n, (r, z) in rings)),
        Growth(round_terrace(7, 96)),
        cylinder(3.6, 16, c.SNOW, z=96, top_radius=2.4),
        place((0, -113), emblems.rotor(), scale=0.95),
    ]


def lab() -> Layers:
    colour = TOWERS["lab"]
    layers: list[Svg | Growth] = []
    for index, shift in enumerate((0, -2.5, 2, -1.5, 2.5, -2, 1.5, 0)):
        side = 23 - index * 0.8
        block = Block((shift, -shift), (side, side, 12.3), z=12.3 * index)
        wall, glass = (c.SNOW, colour) if index % 3 == 1 else (colour, c.GLASS)
        layers.append(
            block.paint(wall, walls=[ribbons(1, glass=glass), ribs(wall, pitch=5, share=0.15)])
        )
        if index % 2:
            layers.append(
                Growth(_saplings(side * 0.9, block.top, index) + terrace(block, trail=11))
            )
    return [*layers, place((0, -99), flask(), scale=1.02)]


def office() -> Layers:
    colour = c.lit(TOWERS["office"], 0.14)
    high, low = Block((-4, -1), (17, 21, 101)), Block((10, 1), (11, 21, 44))
    # Its shadow would overhang the roof.
    case = giants.briefcase().removeprefix(spot_shadow(14))
    return [
        high.paint(colour, roof=c.STEEL, walls=[windows(15, pitch=5, glass=c.GLASS, lamps=True)]),
        Growth(draw(ledge(high, z, trail=13) for z in (26, 52, 76)) + terrace(high, trail=13)),
        Growth(sapling((-21, -52), 0.75, BLOSSOM) + sapling((16, -78), 0.7, c.LIME)),
        low.paint(c.lit(colour, 0.2), roof=c.STEEL, walls=[ribbons(7)], left=[door(c.GOLD)]),
        Growth(terrace(low, trail=16) + sapling((11, -39), 1, BLOSSOM)),
        place((-2.5, -103), case, scale=1.1),
    ]


def tea() -> Layers:
    colour = TOWERS["tea"]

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
    for side, z, reach in ((23 - 2.4 * n, 21.5 * n, 27 - 2.2 * n) for n in range(5)):
        block = _square(side, 18, z)
        hem = [(-reach + 3, -z - 19), (0, reach * 0.4 - z - 19), (reach - 3, -z - 19)]
        layers += [
            block.paint(c.CREAM, walls=[ribs(c.MAGENTA, pitch=5, share=0.5)]),
            eaves(reach, z + 19),
            Growth(hedge(hem, bulk=2.6, trail=9)),
        ]
    return [*layers, place((0, -108), teapot(colour), scale=0.92)]


def post() -> Layers:
    colour = c.mix(TOWERS["post"], c.RED, 0.45)
    rings = enumerate(((17, 30), (17, 60), (18.5, 92)))
    return [
        spot_shadow(20),
        cylinder(19, 5, c.CHARCOAL),
        *(cylinder(16, 27, colour, z=z) + cylinder(17.5, 2, c.GOLD, z=z + 27) for z in (5, 34, 63)),
        draw(_band(16, z, 4.4, c.CREAM) for z in (9, 16.5, 24, 38, 45.5, 53, 67)),
        line("M-9,-73Q0,-69 9,-73", c.GOLD, 6.4),
        line("M-9,-73Q0,-69 9,-73", c.INK, 3.8),
        dome(17, 15, colour, z=93),
        Growth(draw(_saplings(r + 2, z, n) + wreath(r, z, trail=12) for n, (r, z) in rings)),
        place((1, -106), giants.envelope(), turn=-10, scale=1.05),
    ]


def mirror() -> Layers:
    colour = TOWERS["mirror"]
    side, back, flank, front = 11.5, 98, 90, 82
    left = [(-side, side, 0), (side, side, 0), (side, side, front), (-side, side, flank)]
    right = [(y, x, z) for x, y, z in left]
    top = [(-side, -side, back), left[3], left[2], right[3]]
    floors = ([(-side, side, z), (side, side, z), (side, -side, z)] for z in range(7, 82, 7))
    mullions = [[(x, side, 0), (x, side, 86 - x * 4 / side)] for x in (-side / 3, side / 3)]
    eaves = [project(*corner) for corner in (left[3], left[2], right[3])]
    return [
        _square(2 * side, front).shadow(),
        face(left, c.mix(colour, c.SKY, 0.45), soften=0.6),
        face(right, c.dim(colour, 0.25), soften=0.6),
        face(top, c.lit(colour, 0.2), soften=0.6),
        path("M-20,-14 0,-30V-16L-20,0ZM-20,-56 0,-70V-63L-20,-48Z", c.WHITE, opacity=0.7),
        path("M0,-22 20,-56V-40L0,-6ZM0,-52 20,-84V-78L0,-46Z", c.PINK, opacity=0.5),
        wires(
            *floors,
            *mullions,
            *([(y, x, z) for x, y, z in run] for run in mullions),
            colour=c.GLASS,
            width=0.6,
        ),
        line(through(eaves) + "M0,-70V11", c.WHITE, 1.1),
        Growth(draw(ledge(_square(2 * side, front), z, trail=13) for z in (28, 56))),
        Growth(hedge(eaves, trail=13, bulk=3.4)),
        Growth(_saplings(21, 56, 1) + _saplings(19, 90, 0)),
        place((1, -117), emblems.hand_mirror(), turn=8, scale=0.95),
        place((-19, -126), sparkle()),
        place((20, -118), sparkle(), scale=0.75),
    ]


PICTURES = (sun, market, rain, seed, bee, shelter, wind, lab, office, tea, post, mirror)
