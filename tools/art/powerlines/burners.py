"""The plants that burn something, by size. Each shows its fuel, large, in front."""

from tools.art.kit import palette as c
from tools.art.kit.facades import windows
from tools.art.kit.freight import barrel, coal_heap, coal_wagon
from tools.art.kit.iso import stand
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, arch, prism
from tools.art.kit.svg import Colour, Svg, draw, line, place
from tools.art.powerlines.parts import (
    Plant,
    chimney,
    dustbin,
    dustcart,
    flare,
    hall,
    modern_hall,
    oil_tank,
    pumpjack,
    sack,
    shed,
    striped_chimney,
)

COAL_YARD = "#c49a6a"
OIL_YARD = "#8fa3ba"
HYBRID_YARD = "#b9aba6"
GARBAGE_YARD = "#b5b877"
HYBRID = "#9266c4"


def _twin_gables(block: Block, wall: Colour, roof: Colour) -> Svg:
    (x, y), (width, depth, height) = block.at, block.size
    bays = (Block((x + side * width / 4, y), (width / 2, depth, height)) for side in (-1, 1))
    return draw(
        block.paint(wall, walls=[windows(2, glass=c.LAMPLIGHT, pitch=6)]),
        (gable(bay, roof, wall=wall, rise=7, ridge="y") for bay in bays),
    )


def coal() -> dict[int, Plant]:
    sleepers = "".join(f"M{x},15V26" for x in range(-14, 20, 4))
    rails = line(sleepers, c.BARK, 1.4) + line("M-17,17.5H21M-17,23.5H21", c.CONCRETE, 1)
    small = draw(
        stand(-17, -7, chimney(24)),
        shed(Block((1, -9), (22, 16, 11)), c.BRICK),
        place((19, 8), coal_heap(), scale=0.85),
        stand(-2, 20.5, coal_wagon()),
    )
    middling = draw(
        stand(-22, -4, chimney(24)),
        stand(-8, -19, chimney(25)),
        _twin_gables(Block((-1, -5), (32, 20, 15)), c.BRICK, c.SLATE),
        place((20, 10), coal_heap()),
        stand(0, 20.5, coal_wagon()),
    )
    large = draw(
        stand(-23, 3, striped_chimney(27)),
        stand(-21, -9, striped_chimney(24)),
        stand(-5, -21, striped_chimney(26)),
        modern_hall(Block((-3, -8), (24, 17, 25)), c.BRICK, storeys=4),
        modern_hall(Block((-6, 6), (34, 12, 14)), c.BRICK),
        place((21, 8), coal_heap(), scale=1.15),
        (stand(x, 20.5, coal_wagon(), scale=0.9) for x in (-6, 11)),
    )
    return {
        size: Plant(COAL_YARD, works, rails)
        for size, works in enumerate((small, middling, large), 1)
    }


def oil() -> dict[int, Plant]:
    small = draw(
        stand(-8, -20, chimney(21, colour=c.STEEL)),
        shed(Block((8, -15), (19, 14, 11)), c.BLUE, roof=c.NAVY),
        stand(-5, 13, pumpjack()),
        place((15, 11), oil_tank(10, 18)),
        place((30, 6), barrel()),
    )
    middling = draw(
        stand(-20, -4, flare(26)),
        stand(-12, -18, chimney(24, colour=c.STEEL)),
        hall(Block((-11, 9), (22, 22, 15)), c.BLUE),
        place((17, 7), oil_tank(15, 23)),
        place((-8, 17), barrel()),
        place((1, 19), barrel(c.RED)),
    )
    large = draw(
        stand(-23, 1, flare(26)),
        stand(-5, -21, striped_chimney(26)),
        stand(-21, -10, flare(22)),
        modern_hall(Block((-5, -5), (24, 24, 23)), c.NAVY, storeys=3),
        place((-25, 4), oil_tank(12, 19)),
        place((25, 4), oil_tank(12, 19)),
        line("M-20,7-8,14M20,7 8,14", c.GOLD, 2.2),
        place((0, 14), oil_tank(13, 20)),
    )
    return {size: Plant(OIL_YARD, works) for size, works in enumerate((small, middling, large), 1)}


def hybrid() -> dict[int, Plant]:
    small = draw(
        stand(-19, -7, chimney(23)),
        shed(Block((-3, -8), (22, 16, 12)), HYBRID, roof=c.dim(HYBRID, 0.4)),
        place((-18, 9), coal_heap(), scale=0.9),
        place((18, 10), oil_tank(10, 17)),
    )
    middling = draw(
        stand(-22, -4, chimney(24)),
        stand(-8, -19, chimney(25, colour=c.STEEL)),
        _twin_gables(Block((-4, -6), (30, 20, 15)), HYBRID, c.dim(HYBRID, 0.4)),
        place((-18, 11), coal_heap()),
        place((20, 9), oil_tank(12, 20)),
    )
    large = draw(
        stand(-23, 2, striped_chimney(27)),
        stand(-21, -10, striped_chimney(24)),
        stand(-2, -23, flare(26)),
        modern_hall(Block((-5, -7), (26, 20, 24)), HYBRID, storeys=4),
        modern_hall(Block((-5, 8), (26, 10, 13)), HYBRID),
        place((27, 1), oil_tank(10.5, 21)),
        place((-20, 11), coal_heap(), scale=1.1),
        place((13, 13), oil_tank(12, 20)),
    )
    return {
        size: Plant(HYBRID_YARD, works) for size, works in enumerate((small, middling, large), 1)
    }


def garbage() -> dict[int, Plant]:
    small = draw(
        stand(-20, -2, chimney(24, colour=c.STEEL)),
        shed(Block((-7, 1), (22, 16, 11)), c.GREEN, roof=c.WOOD),
        place((20, 8), dustbin(), scale=1.05),
        place((7, 17), sack(c.CHARCOAL)),
        place((-5, 18), sack(c.PINE), scale=0.8),
    )
    middling = draw(
        stand(-22, -4, chimney(24, colour=c.STEEL)),
        stand(-10, -16, chimney(25, colour=c.STEEL)),
        hall(Block((-7, -1), (28, 22, 16)), c.GREEN),
        place((22, 8), dustbin(), scale=1.2),
        stand(0, 21, dustcart()),
        place((9, 19), sack(c.CHARCOAL)),
    )
    vault = Block((-7, 7), (32, 14, 11))
    large = draw(
        stand(-23, 2, striped_chimney(27, fumes=c.WHITE)),
        stand(-21, -10, striped_chimney(24, fumes=c.WHITE)),
        stand(-7, -21, striped_chimney(25, fumes=c.WHITE)),
        modern_hall(Block((-4, -8), (26, 17, 24)), c.GREEN, storeys=4),
        modern_hall(vault, c.GREEN, storeys=1),
        prism(arch(7, 14, 6, z=vault.top), c.LIME, along="x", span=(-23, 9), end=c.GREEN),
        place((23, 8), dustbin(), scale=1.25),
        stand(1, 22, dustcart()),
        place((18, 17), sack(c.PINE), scale=0.85),
        place((8, 20), sack(c.CHARCOAL)),
    )
    return {
        size: Plant(GARBAGE_YARD, works) for size, works in enumerate((small, middling, large), 1)
    }
