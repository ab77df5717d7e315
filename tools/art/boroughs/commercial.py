"""Shops, offices and places to go out: the pictures on the blue tiles."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribbons, ribs, shopfront, windows
from tools.art.kit.iso import on_ground, on_left, plot, spot_shadow, stand, wires
from tools.art.kit.lettering import lettering
from tools.art.kit.nature import cloud, palm, pine, ripple, tree
from tools.art.kit.props import carton, container, parasol, person, pool, signpost
from tools.art.kit.roofs import awning, hip, house
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    rect,
    ring,
    star,
)
from tools.art.kit.vehicles import car, truck


def office_supplier() -> Svg:
    shop = Block((-3, -4), (38, 28, 17))
    return draw(
        plot(c.PAVING),
        shop.paint(c.NAVY, roof=c.SNOW, walls=[shopfront(10, glass=c.GLASS)]),
        place((-1, -29), giants.pencil(), turn=-24),
        (
            Block((x, 20), (5, 10, 13)).paint(
                colour, left=[rect(-1.4, -4.6, 2.8, 5, c.WHITE), circle(0, 3.4, 1.1, c.WHITE)]
            )
            for x, colour in ((0, c.GREEN), (5.4, c.ORANGE), (10.8, c.PURPLE))
        ),
        place((25, 10), giants.paperclip(c.RED), turn=18, scale=1.1),
    )


def convenience_store() -> Svg:
    shop = Block((-5, -4), (36, 26, 20))
    hours = lettering("24", (0, 0), height=8.5, colour=c.WHITE)
    return draw(
        plot(c.PAVING),
        shop.paint(c.CREAM, roof=c.STEEL, walls=[shopfront(10), fascia(c.GREEN, 4)]),
        awning(shop, c.GREEN, z=15.5),
        stand(-5, -4, signpost(c.ORANGE, hours, size=(23, 16), height=14), z=20),
        place((19, 12), giants.basket(), scale=1.05),
    )


def fancy_restaurant() -> Svg:
    hall = Block((-6, -6), (34, 28, 16))
    table = draw(
        spot_shadow(9),
        cylinder(8.5, 6, c.WHITE),
        path("M-5.4,-6.4A5.4,6 0 0 1 5.4,-6.4Q0,-4 -5.4,-6.4Z", c.GOLD),
        circle(0, -13, 1.2, c.DEEP_GOLD),
    )
    wine = draw(
        spot_shadow(5),
        line("M0,0V-9M-3.6,0H3.6", c.WHITE, 1.4),
        path("M-4.6,-22H4.6Q8,-9.4 0,-8.6Q-8,-9.4 -4.6,-22Z", c.WHITE),
        path("M-4.5,-17H4.5Q5.2,-10.4 0,-9.8Q-5.2,-10.4 -4.5,-17Z", c.WINE),
    )
    arches = [door(c.LAMPLIGHT, x=x, size=(5, 10)) for x in (-9, 0, 9)]
    return draw(
        plot(c.SAND, rect(-9, 8, 9, 21, c.RED)),
        hall.paint(c.WINE, walls=arches),
        hall.above(2, grow=1).paint(c.GOLD, roof=c.CHARCOAL),
        stand(-5, -5, giants.chef_hat(), z=16, scale=0.94),
        stand(-18, 19, tree(c.PINE), scale=0.8),
        stand(14, 19, table, scale=1.1),
        stand(24, -6, wine),
    )


def fast_food() -> Svg:
    diner = Block((-2, -2), (36, 32, 13))
    return draw(
        plot(c.PAVING),
        diner.paint(c.WHITE, walls=[shopfront(8)]),
        diner.above(3.6, grow=1.6).paint(
            c.RED, roof=c.CREAM, walls=[fascia(c.YELLOW, 1, drop=1.4)]
        ),
        stand(-1, -1, giants.burger(), z=13.5, scale=1.14),
        place((31, 7), giants.soft_drink()),
    )


def office_building() -> Svg:
    block = Block((-6, -2), (28, 26, 29))
    return draw(
        plot(c.PAVING),
        block.paint(
            c.SNOW, roof=c.STEEL, walls=[ribbons(4, glass=c.NAVY)], left=[door(c.SKY, size=(6, 7))]
        ),
        Block((-6, -2), (10, 8, 4), z=29).paint(c.CONCRETE),
        stand(12, -22, tree(), scale=1.1),
        stand(-12, 22, person(c.CHARCOAL), scale=1.15),
        place((16, 13), giants.briefcase(), scale=1.05),
    )


def parking_lot() -> Svg:
    bays = "".join(f"M{x},-25v18M{x},8v18" for x in (-18, -5, 8, 21))
    letter = lettering("P", (0.4, 0), height=13, colour=c.WHITE)
    return draw(
        plot(c.ASPHALT, line(bays, c.WHITE, 1)),
        stand(-20, -18, signpost(c.BLUE, letter, size=(22, 22), height=18)),
        (
            stand(x, y, car(colour), flip=True, scale=1.2)
            for x, y, colour in (
                (0, -16, c.YELLOW),
                (13.5, -16, c.WHITE),
                (-13, 15, c.RED),
                (13.5, 15, c.LIME),
            )
        ),
    )


def lakeside_realty() -> Svg:
    shore = "M-12,29Q-12,14 4,12T18,-8Q20,-13 29,-12V12.5A16.5,16.5 0 0 1 12.5,29Z"
    sale = lettering("$$$", (0, 0), height=8, colour=c.WHITE, weight=2)
    return draw(
        plot(c.GRASS, path(shore, c.SAND, soften=2), path(shore, c.BLUE)),
        stand(2, -23, pine(), scale=1.3),
        house(Block((-11, -10), (26, 20, 17)), roof=c.RED, wall=c.WHITE),
        Block((14, -3), (18, 6, 1.6), z=1).paint(c.WOOD, top=[ribs(c.BARK, share=0.15)]),
        place((6, 17), ripple()),
        place((20, 12), ripple(), scale=0.7),
        place((-23, 10), signpost(c.RED, sale, size=(31, 14), height=14)),
    )


def _die(colour: Colour, pips: Colour) -> Svg:
    def spots(*centres: tuple[float, float]) -> list[Svg]:
        return [circle(x, y, 1.7, pips) for x, y in centres]

    corners = ((-4, -4), (4, 4), (-4, 4), (4, -4))
    return Block((0, 0), (15, 15, 15), z=-7.5).paint(
        colour, top=spots((0, 0)), left=spots(*corners, (0, 0)), right=spots(*corners[:2], (0, 0))
    )


def casino() -> Svg:
    hall = Block((-2, -2), (40, 32, 14))
    bulbs = line("".join(f"M{x},0h.1" for x in range(-15, 16, 5)), c.WHITE, 1.8)
    chips = draw(cylinder(6, 2.2, c.WHITE if n % 2 else c.RED, z=2.2 * n) for n in range(5))
    return draw(
        plot(c.PINE),
        hall.paint(
            c.PURPLE,
            walls=[ribs(c.MAGENTA, pitch=5, share=0.4)],
            left=[door(c.GOLD, size=(10, 10))],
        ),
        hall.above(3.6, grow=1.2).paint(c.GOLD, roof=c.dim(c.PURPLE, 0.45), walls=[bulbs]),
        place((-11, -32), _die(c.WHITE, c.INK), turn=-12),
        place((12, -25), _die(c.RED, c.WHITE), turn=14),
        place((-24, 14), chips, ring(0, -11, 2, c.WHITE, 1)),
    )


def gas_station() -> Svg:
    canopy = Block((-9, 0), (24, 34, 4), z=18)
    pump = draw(
        Block((0, 0), (18, 12, 2)).paint(c.CONCRETE),
        line("M8,-14Q18,-14 17,-5T22,-2V-21L18,-26", c.INK, 2),
        line("M22,-17V-21L19,-24.6", c.GOLD, 3.2),
        Block((0, 0), (15, 9, 30), z=2).paint(
            c.RED,
            left=[
                rect(-5.5, -12.6, 11, 8.6, c.WHITE, radius=1.2),
                line("M0,-5.8 2.6,-10.4", c.INK, 1.2),
                path("M0,-1Q4.4,5 4,7.4A4,4 0 0 1 -4,7.4Q-4.4,5 0,-1Z", c.YELLOW),
            ],
        ),
    )
    return draw(
        plot(c.CONCRETE),
        wires(*([(-19, y, 0), (-19, y, 18)] for y in (-14, 14)), colour=c.SNOW, width=2.2),
        stand(-9, 12, car(c.YELLOW), flip=True, scale=1.25),
        wires(*([(1, y, 0), (1, y, 18)] for y in (-14, 15)), colour=c.SNOW, width=2.2),
        canopy.paint(
            c.WHITE, walls=[fascia(c.RED, 2.2, drop=1)], top=[rect(-3, -17, 6, 34, c.RED)]
        ),
        place((14, 9), pump),
    )


def movie_theater() -> Svg:
    hall = Block((-6, -5), (34, 28, 21))
    film = [
        fascia(c.INK, 6),
        ribs(c.LAMPLIGHT, pitch=6, share=0.7),
        fascia(c.INK, 1.6),
        fascia(c.INK, 1.6, drop=4.4),
    ]
    return draw(
        plot(c.PAVING, rect(-12, 8, 12, 21, c.RED)),
        hall.paint(
            c.dim(c.RED, 0.15), roof=c.CHARCOAL, left=[shopfront(9, glass=c.INK, frame=c.GOLD)]
        ),
        Block((-6, 11.5), (34, 5, 6), z=12).paint(c.GOLD, left=film),
        stand(-7, -4, giants.film_reel(), z=18.5),
        place((22, 11), giants.popcorn(), scale=1.05),
    )


def shipping_center() -> Svg:
    crane = draw(
        line("M-24,-43V-2M24,-43V-2", c.DEEP_GOLD, 4),
        line("M-23,-34 -15,-43M23,-34 15,-43", c.DEEP_GOLD, 1.8),
        rect(-27.5, -47, 55, 5.6, c.GOLD, radius=1.4),
        line("M-24,-42.6" + "l4,-3.2 4,3.2" * 6, c.AMBER, 0.8),
        rect(-5, -43, 10, 3.6, c.CHARCOAL, radius=1.2),
    )
    return draw(
        plot(c.PAVING),
        crane,
        place((0, -18), container((0, 0), c.RED, z=1)),
        line("M-9,-31.5 0,-40 9,-25", c.INK, 1),
        container((-12, 16), c.TEAL),
        container((13, -11), c.NAVY),
        carton((18, 1), 8),
        stand(13, 15, truck(c.RED, c.YELLOW)),
    )


def skyscraper() -> Svg:
    glass = [ribs(c.GLASS, pitch=3.6, share=0.45)]
    base = Block((11, 11), (18, 18, 30))
    shaft = base.above(13, grow=-2)
    crown = shaft.above(5, grow=-2.4)
    return draw(
        plot(c.PAVING),
        place((14, -32), cloud()),
        Block((-12, 14), (12, 12, 12)).paint(c.PEACH, walls=[windows(2, pitch=5)]),
        Block((14, -12), (12, 12, 15)).paint(c.SNOW, walls=[windows(3, pitch=5)]),
        (block.paint(c.NAVY, walls=glass) for block in (base, shaft, crown)),
        stand(11, 11, cylinder(3.4, 12, c.GOLD, top_radius=0), z=crown.top),
        place((-17, -20), cloud()),
        stand(-3, 25, tree(), scale=0.55),
        stand(25, -2, tree(), scale=0.55),
    )


def boutique() -> Svg:
    shop = Block((-8, -2), (28, 24, 20))
    bag = draw(
        line("M-2.4,-9Q-2.4,-14 0,-14T2.4,-9", c.INK, 1),
        path("M-4.6,-9.4H4.6L5.4,0H-5.4Z", c.TEAL, soften=0.8),
    )
    return draw(
        plot(c.CREAM),
        shop.paint(c.lit(c.PINK, 0.5), left=[shopfront(11, glass=c.GLASS)], right=[windows(2)]),
        hip(shop, c.PURPLE, rise=11),
        awning(shop, c.MAGENTA, z=16.5),
        place((21, 11), giants.dress(), scale=1.1),
        place((-6, 17), bag),
    )


def hotel() -> Svg:
    block = Block((0, -4), (42, 18, 25))
    name = draw(
        rect(-21, -10.6, 42, 10.6, c.WINE, radius=1.6),
        lettering("HOTEL", (0, -5.3), height=6.6, colour=c.WHITE, weight=2.1),
    )
    return draw(
        plot(c.PAVING, rect(-4, 4, 10, 25, c.RED)),
        block.paint(
            c.CREAM,
            left=[
                windows(3, pitch=5.5, lamps=True, doorway=8),
                fascia(c.GOLD, 1.4),
                door(c.INK, size=(8, 8)),
            ],
            right=[windows(3, pitch=5.5, lamps=True), fascia(c.GOLD, 1.4)],
            roof=c.STEEL,
        ),
        wires(*([(x, 14, 0), (x, 14, 9)] for x in (-6, 6)), colour=c.DEEP_GOLD, width=1.2),
        Block((0, 10), (15, 10, 2.4), z=9).paint(c.WINE),
        on_left(name, (star(x, -14, 3.4, c.GOLD) for x in (-8, 0, 8)), origin=(0, -1, 25)),
        stand(-17, 15, tree(), scale=0.8),
        stand(25, -5, tree(), scale=0.8),
    )


def car_dealer() -> Svg:
    showroom = Block((-8, -18), (36, 14, 18))
    tag = draw(
        path("M0,-11 7,-5V10H-7V-5Z", c.YELLOW, soften=1.6),
        circle(0, -7.4, 1.2, c.BARK),
        lettering("$", (0, 2.4), height=9.5, colour=c.INK, weight=1.8),
    )
    balloons = ((-4.5, -22, c.YELLOW), (4, -24, c.MAGENTA), (-0.5, -29, c.GREEN))
    return draw(
        plot(c.PAVING),
        showroom.paint(c.WHITE, roof=c.STEEL, walls=[shopfront(12), fascia(c.NAVY)]),
        place(
            (-29, 4),
            (line(f"M0,0 {x},{y}", c.SLATE, 0.6) for x, y, _ in balloons),
            (ellipse(x, y, 4.2, 5, colour) for x, y, colour in balloons),
            scale=0.92,
        ),
        stand(7, 8, cylinder(25, 2.6, c.NAVY, top=c.WHITE)),
        stand(7, 8, car(c.RED), z=2.6, scale=2.2),
        place((28, -14), tag, turn=20),
    )


def pr_firm() -> Svg:
    office = Block((-2, 0), (32, 30, 20))
    bubble = draw(
        path("M-7,-7H7V3H4L6,8 -1,3H-7Z", c.WHITE, soften=4),
        star(0, -1.8, 5.4, c.PURPLE),
    )
    return draw(
        plot(c.PAVING),
        office.paint(c.TEAL, roof=c.NAVY, walls=[ribbons(3)], left=[door(c.NAVY)]),
        place((-3, -19), giants.megaphone(), turn=-8, scale=1.06),
        place((-32, -13), bubble, scale=0.9),
        place((-27, 10), person(c.ORANGE), scale=1.1),
        stand(24, -4, tree(), scale=0.85),
    )


def resort() -> Svg:
    hut = Block((2, -17), (24, 16, 13))
    return draw(
        plot(c.SAND, pool(-6, 2, 28, 20)),
        circle(17, -36, 8.5, c.YELLOW),
        hut.paint(c.WHITE, walls=[shopfront(8, glass=c.TEAL)]),
        hip(hut, c.CARDBOARD, rise=12),
        place((-14.5, -2), palm(), scale=1.25),
        on_ground(
            ring(8, 12, 4.2, c.RED, 3),
            line("M8,7.8v.1M8,16.2v.1M3.8,12h.1M12.2,12h.1", c.WHITE, 2.6),
        ),
        stand(24, -8, parasol(c.RED), scale=1.2),
        stand(-15, 22, parasol(c.MAGENTA), scale=1.05),
    )


PICTURES = (
    office_supplier,
    convenience_store,
    fancy_restaurant,
    fast_food,
    office_building,
    parking_lot,
    lakeside_realty,
    casino,
    gas_station,
    movie_theater,
    shipping_center,
    skyscraper,
    boutique,
    hotel,
    car_dealer,
    pr_firm,
    resort,
)
