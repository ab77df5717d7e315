"""Homes: the pictures on the green tiles."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribs, shopfront, windows
from tools.art.kit.iso import plot, spot_shadow, stand
from tools.art.kit.nature import bush, pine, tree
from tools.art.kit.props import fence, parasol, person, pool, signpost
from tools.art.kit.roofs import gable, hip, house
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import Colour, Svg, circle, draw, line, path, place, rect, ring
from tools.art.kit.vehicles import caravan

LAWN = "#6fb957"


def suburbs() -> Svg:
    return draw(
        plot(LAWN, line("M24,13H8V-10M8,13H0", c.SAND, 5)),
        house(Block((-14, -14), (22, 18, 17)), roof=c.RED),
        Block((-19, -12), (3.4, 3.4, 4.6), z=24).paint(c.CREAM, top=[rect(-1, -1, 2, 2, c.INK)]),
        house(Block((-11, 16), (20, 16, 13)), roof=c.BLUE, wall=c.WHITE),
        house(Block((15, -10), (17, 20, 13)), roof=c.ORANGE, ridge="y"),
        stand(14, 16, tree(), scale=1.05),
        fence((2, 26), (18, 26), posts=5),
    )


def homeowners_club() -> Svg:
    clubhouse = Block((-4, -6), (40, 26, 15))
    return draw(
        plot(LAWN, rect(-7, 6, 10, 22, c.SAND)),
        clubhouse.paint(
            c.WHITE, left=[windows(doorway=8), door(c.NAVY, size=(7, 10))], right=[windows()]
        ),
        hip(clubhouse, c.NAVY, rise=11),
        place((0.4, -32), giants.door_key(), turn=-10, scale=1.02),
        stand(-15, 21, person(c.RED), scale=1.25),
        stand(4, 22, person(c.YELLOW, hair=c.INK, skin=c.DARK_SKIN), scale=1.25),
        stand(15, 19, person(c.PURPLE, hair=c.GOLD), scale=1.25),
        stand(24, -6, bush(c.PINK), scale=1.2),
        stand(24, 6, bush(c.PINK), scale=1.2),
    )


def mobile_homes() -> Svg:
    return draw(
        plot(c.SAND),
        stand(-22, -12, pine(), scale=1.45),
        stand(5, -16, caravan(c.TEAL), scale=1.15),
        stand(-4, 14, caravan(c.RED), scale=1.25),
        stand(24, 3, bush()),
    )


def hilltop_manor() -> Svg:
    hall = Block((0, 0), (30, 16, 16), z=0.01)
    turret = draw(
        cylinder(5.5, 20, c.CREAM),
        rect(-2.6, -15, 2.6, 4.6, c.DARK_GLASS, radius=1.2),
        rect(-2.6, -7, 2.6, 4.6, c.DARK_GLASS, radius=1.2),
        cylinder(7, 12, c.PURPLE, z=20, top_radius=0),
    )
    manor = draw(
        hall.paint(
            c.CREAM,
            left=[windows(2, pitch=5.5, doorway=8), door(c.WINE)],
            right=[windows(2, pitch=5.5)],
        ),
        hip(hall, c.PURPLE, rise=10),
        stand(-15, 7, turret),
        stand(15, -1, turret, scale=1.12),
    )
    return draw(
        path("M-44,11C-34,4 -32,-17 0,-17S34,4 44,11C34,27 -34,27 -44,11Z", c.LEAF),
        path("M18,-14C33,-8 35,5 44,11C39,19 22,23 4,23C24,15 28,0 18,-14Z", c.PINE),
        path("M-29,-4C-24,-13 -14,-17 0,-17S24,-13 26,-6C20,6 -20,7 -29,-4Z", LAWN),
        line("M-6,-6C-20,3 12,4 8,10S-14,13 -12,19.5", c.SAND, 4.4),
        place((0, -11), manor),
        place((-32, 13), pine(), scale=0.9),
        place((29, 14), tree(c.LIME), scale=0.8),
    )


def hostel() -> Svg:
    lodge = Block((-7, -1), (24, 24, 24))
    bunks = draw(
        (
            circle(-3.6, y - 2, 1.6, c.WHITE) + rect(-1.4, y - 3.4, 7, 3, c.CORAL, radius=1.2)
            for y in (-1.4, 5.4)
        ),
        line("M-6.5,-6.5V7M6.5,-6.5V7M-6.5,-1.2H6.5M-6.5,5.6H6.5", c.WHITE, 1.3),
    )
    return draw(
        plot(c.SAND),
        lodge.paint(
            c.YELLOW,
            left=[windows(3, frame=c.WHITE, doorway=8), door(c.TEAL)],
            right=[windows(3, frame=c.WHITE)],
        ),
        gable(lodge, c.TEAL, wall=c.YELLOW, rise=11, ridge="y"),
        place((-30, 8), signpost(c.NAVY, bunks, size=(20, 21), height=16)),
        place((19, 12), giants.backpack(), scale=1.05),
    )


def tower_blocks() -> Svg:
    def tower(x: float, y: float, height: float, band: Colour) -> Svg:
        block = Block((x, y), (15, 15, height))
        grid = windows(round(height / 5), pitch=4.5, glass=c.SLATE, lamps=True)
        return draw(
            block.paint(c.lit(c.CONCRETE), walls=[grid]),
            block.above(2).paint(band, roof=c.STEEL),
        )

    return draw(
        plot(c.SLATE),
        tower(-9, -9, 30, c.RED),
        tower(-2, 15, 35, c.BLUE),
        tower(15, -4, 28, c.ORANGE),
        stand(-15, 24, tree(), scale=0.8),
        stand(19, 16, tree(), scale=0.8),
    )


def _pensioner(clothes: Svg, hair: Svg) -> Svg:
    """An old person with spectacles, 32 units tall."""
    return draw(
        spot_shadow(7),
        line("M-2.6,-8V-1M2.6,-8V-1", c.CHARCOAL, 3.4),
        clothes,
        hair,
        circle(0, -24.4, 5, c.SKIN),
        (circle(x, -25, 1.9, c.WHITE) + ring(x, -25, 1.9, c.INK, 0.7) for x in (-2.2, 2.2)),
        line("M-1.4,-21.6Q0,-20.6 1.4,-21.6", c.BRICK, 0.7),
    )


def retirement_village() -> Svg:
    grandmother = _pensioner(
        path("M-7.5,-5Q-7,-21 0,-21T7.5,-5Z", c.PURPLE, soften=1),
        circle(0, -32, 3, c.SNOW) + circle(0, -25.8, 6.2, c.SNOW),
    )
    grandfather = _pensioner(
        rect(-6.4, -20.6, 12.8, 14, c.BRICK, radius=4.5),
        rect(-6.8, -28, 13.6, 6, c.SNOW, radius=3),
    )
    cane = line("M11,0V-12.5A2.3,2.3 0 0 0 6.4,-12.5", c.BARK, 1.6) + circle(6.6, -13, 1.8, c.SKIN)
    return draw(
        plot(LAWN, circle(14, 14, 13, c.SAND)),
        house(Block((-11, -19), (24, 15, 13)), roof=c.CORAL),
        house(Block((-17, 10), (16, 20, 12)), roof=c.CORAL, ridge="y"),
        stand(14, -22, tree(c.PINK), scale=1.15),
        stand(-4, 24, bush(c.YELLOW)),
        place((1, 17), grandmother, scale=1.05),
        place((18, 15), grandfather, cane, scale=1.1),
    )


def apartments() -> Svg:
    block = Block((0, -1), (38, 20, 30))
    balconies = (
        Block((x, 10.5), (8.4, 3, 3.4), z).paint(
            c.CREAM, top=[rect(-3.4, -1.5, 6.8, 2.2, c.BARK)], left=[ribs(c.WOOD, pitch=1.6)]
        )
        for z in (10, 19.6)
        for x in (-12, 0, 12)
    )
    tank = cylinder(4.4, 6, c.WOOD) + cylinder(5.2, 4.6, c.CHARCOAL, z=6, top_radius=0)
    return draw(
        plot(c.PAVING),
        block.paint(
            c.BRICK,
            left=[windows(3, pitch=12, glass=c.GLASS, lamps=True), door(c.NAVY)],
            right=[windows(3, pitch=6, glass=c.GLASS)],
        ),
        block.above(2, grow=0.8).paint(c.CREAM, roof=c.SLATE),
        balconies,
        stand(7, -1, tank, z=32),
        stand(-16, 23, tree(), scale=0.9),
        stand(25, -8, tree(), scale=0.95),
    )


def bed_and_breakfast() -> Svg:
    bed = draw(
        Block((0, -9), (19, 2, 16)).paint(c.WOOD),
        Block((0, 4), (18, 24, 7)).paint(c.WHITE),
        Block((0, -4), (13, 6, 2.4), z=7).paint(c.WHITE),
        Block((0, 8.4), (19, 15.6, 5.4), z=2.6).paint(c.RED, top=[fascia(c.PINK, 3.4)]),
        Block((0, 17), (19, 2, 8)).paint(c.WOOD),
    )
    return draw(
        plot(LAWN),
        house(Block((-14, 3), (20, 26, 18)), roof=c.MAGENTA, ridge="y"),
        stand(14, 3, bed),
        place((14, -29), giants.breakfast()),
        stand(-19, 22, bush(c.PINK)),
    )


def condominium() -> Svg:
    def storey(level: int) -> Svg:
        floor = Block((-2.5 * level, -8), (42 - 7 * level, 18, 6), z=7.4 * level)
        return draw(
            floor.paint(c.TEAL, walls=[shopfront(4.4, glass=c.GLASS, frame=c.TEAL)]),
            floor.above(1.4, grow=1.5).paint(c.WHITE),
            stand(19 - 6 * level, -11, bush(c.PINK), z=floor.top + 1.4, scale=0.7),
        )

    return draw(
        plot(c.SAND, pool(-9, 9, 30, 14)),
        (storey(level) for level in range(4)),
        stand(-19, 19, parasol(c.ORANGE)),
    )


PICTURES = (
    suburbs,
    homeowners_club,
    mobile_homes,
    hilltop_manor,
    hostel,
    tower_blocks,
    retirement_village,
    apartments,
    bed_and_breakfast,
    condominium,
)
