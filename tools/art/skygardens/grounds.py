"""The public structures that are open to the sky. Each is low and fills its plot."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import fascia, ribs
from tools.art.kit.iso import face, plot, spot_shadow, stand, wires
from tools.art.kit.lettering import lettering
from tools.art.kit.nature import bush, duck, sheep, songbird, tree
from tools.art.kit.objects import trophy
from tools.art.kit.props import bench, flag, person, signpost
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, place, rect
from tools.art.kit.vehicles import wheels
from tools.art.skygardens import emblems, props
from tools.art.skygardens.greenery import dots


def crane_yard() -> Svg:
    frame = "M-3.6,0V-36H3.6V0M-22,-30H46L41,-36H-22Z"
    lattice = "M-3.6,0l7.2,-6 -7.2,-6 7.2,-6 -7.2,-6 7.2,-6M4,-30" + "l4.6,-6 4.6,6" * 4
    crane = draw(
        Block((0, 0), (13, 13, 3)).paint(c.CONCRETE),
        line("M-20,-36 0,-45 34,-36M0,-45V-36M33,-30V-21M24,-14 33,-21 42,-14", c.CHARCOAL, 1.1),
        line(frame + lattice, c.AMBER, 3),
        line(frame + lattice, c.GOLD, 1.7),
        rect(-23, -33, 10, 9, c.SLATE, radius=1),
        rect(-5, -31, 13, 10, c.ORANGE, radius=2),
        rect(0.6, -29, 6, 5, c.GLASS, radius=1),
        rect(19, -14.6, 28, 5.6, c.RED),
        rect(19, -13, 28, 2.4, c.dim(c.RED)),
    )
    cone = draw(
        path("M-4.6,0 -1,-11H1L4.6,0Z", c.ORANGE, soften=1),
        path("M-3.8,-3.6 -2.7,-6.8H2.7L3.8,-3.6Z", c.WHITE),
        line("M-5.4,.4H5.4", c.dim(c.ORANGE), 1.8),
    )
    return draw(
        plot(c.SLATE),
        place((-14, 0), crane),
        place((19, 11), props.hard_hat()),
        (Block((4, y), (19, 4, 3.6)).paint(c.CONCRETE) for y in (16, 22)),
        stand(-15, 20, cone),
    )


def tram_stop() -> Svg:
    body = Block((0, 0), (46, 13, 7), z=2)
    cabin = Block((0, 0), (46, 13, 9), z=9)
    sleepers = "".join(f"M{x},0V18" for x in range(-25, 28, 5))
    tram = draw(
        Block((0, 0), (44, 12, 2)).paint(c.CHARCOAL),
        wheels((-16, -10, 10, 16), side=6.6, radius=2.4),
        body.paint(c.RED, walls=[fascia(c.GOLD, 1.2)], right=[circle(0, 0.6, 2, c.LAMPLIGHT)]),
        cabin.paint(c.CREAM, walls=[ribs(c.DARK_GLASS, pitch=6.4, share=0.76)]),
        cabin.above(1.6, grow=0.6).paint(c.RED),
        Block((0, 0), (30, 7, 2), z=19.6).paint(c.CREAM),
        stand(0, 0, line("M0,0 -6,-6 0,-12 6,-6ZM-5,-14.8 5,-9.2", c.INK, 1.4), z=21.6),
    )
    stop = signpost(
        c.BLUE, lettering("T", (0, 0), height=8, colour=c.WHITE), size=(15, 15), height=27
    )
    return draw(
        plot(
            c.STEEL,
            line(sleepers, c.BARK, 2),
            line("M-29,3H29M-27,15H27", c.SNOW, 1.4),
            rect(-22, -22, 46, 18, c.SAND, radius=4),
        ),
        stand(14, -19, stop),
        stand(23, -12, person(c.GREEN), scale=1.15),
        stand(-3, 7, tram),
    )


def bandstand() -> Svg:
    drum = draw(
        cylinder(7, 7, c.RED, top=c.CREAM),
        line("M-7,-6 -4,3 0,-3 4,3 7,-6", c.GOLD, 0.9),
        line("M-6,-15 -1,-8M7,-15 2,-8", c.BARK, 1.3),
    )
    roof = "M-28,-21Q-10,-27 0,-41Q10,-27 28,-21Q0,-6 -28,-21Z"
    gores = "M0,-41Q-8,-26 -20,-17.4L-7,-14Q-2,-28 0,-41ZM0,-41Q8,-26 20,-17.4L7,-14Q2,-28 0,-41Z"
    return draw(
        plot(c.GRASS),
        place((0, 7), spot_shadow(26), cylinder(25, 4, c.WHITE, top=c.WOOD)),
        line("M-13,-8V-20M13,-8V-20", c.CONCRETE, 2.2),
        place((0, 9), drum),
        line("M-22,5V-20M22,5V-20M-12,13V-16M12,13V-16", c.WHITE, 2.6),
        path(roof, c.TEAL, soften=1),
        path(gores, c.CREAM),
        line("M-28,-21Q0,-6 28,-21", c.dim(c.TEAL), 2.4),
        circle(0, -42, 2.2, c.GOLD),
        place((27, -27), props.notes(c.INK), turn=10, scale=0.85),
        place((-27, -29), props.notes(c.MAGENTA), turn=-14, scale=0.7),
    )


def solar_farm() -> Svg:
    def panel(x: float, y: float) -> Svg:
        def point(along: float, up: float) -> tuple[float, float, float]:
            return x + 21 * (along - 0.5), y + 7 - 14 * up, 3 + 8 * up

        corners = [point(0, 0), point(1, 0), point(1, 1), point(0, 1)]
        grid = [[point(n / 3, 0), point(n / 3, 1)] for n in (1, 2)]
        legs = ([(px, py, 0), (px, py, z)] for px, py, z in corners)
        return draw(
            Block((x, y), (20, 13, 6)).shadow(),
            wires(*legs, colour=c.SLATE, width=1.4),
            face(corners, "#24509c"),
            wires(*grid, [point(0, 0.5), point(1, 0.5)], colour=c.SKY, width=0.7),
            wires([*corners, corners[0]], colour=c.WHITE, width=1.1),
        )

    return draw(
        place((16, -33), emblems.sun_rays(9.6, 14, count=10), circle(0, 0, 8.4, c.YELLOW)),
        plot(c.GRASS),
        (panel(x, y) for y in (-12, 11) for x in (-13, 11)),
    )


def fountain() -> Svg:
    jets = (
        "M0,-24C-1,-48 -22,-44 -24,-2M0,-24C1,-48 22,-44 24,-2"
        "M0,-24C-1,-39 -10,-37 -11,-20M0,-24C1,-39 10,-37 11,-20M0,-24V-43"
    )
    return draw(
        plot(c.GRASS),
        place((0, 3), cylinder(32, 5, c.STONE, top=c.WHITE)),
        ellipse(0, -2, 28, 15.4, c.dim(c.WATER, 0.25)),
        ellipse(0, -0.6, 27, 14, c.WATER),
        cylinder(6, 12, c.STONE, top_radius=3.6),
        cylinder(6, 6, c.STONE, z=10, top_radius=15, top=c.WHITE),
        ellipse(0, -16, 12.6, 6.8, c.WATER),
        cylinder(2.6, 9, c.STONE, z=16),
        line(jets, c.BLUE, 3.6),
        line(jets, c.GLASS, 1.8),
        line("M-26,0q3,2.6 7,0M19,0q4,2.6 7,0M-10,7q10,4 20,0", c.WHITE, 1.3),
        dots(((-28, -26), (28, -26), (-18, -41), (18, -41), (-31, -17), (31, -17)), 1.6, c.WATER),
    )


def aviary() -> Svg:
    outline = "M-27,0V-10C-27,-43 27,-43 27,-10V0"
    bars = "".join(
        f"M{x},{y}V-8Q{x},-31 0,-35" for x, y in ((-20, 10), (-10, 14), (0, 15), (10, 14), (20, 10))
    )
    cage = draw(
        spot_shadow(27),
        path(outline + "Z", c.dim(c.TEAL, 0.3)),
        cylinder(28, 3, c.DEEP_GOLD, z=-3, top=c.PINE),
        line(outline + bars + "M-27,-10Q0,6 27,-10", c.GOLD, 1.3),
        circle(0, -37, 2.8, c.DEEP_GOLD),
        line("M-20,-11H-2", c.PEACH, 1.6),
        place((-12, -11), songbird(c.SKY), scale=1.3),
        place((-4, 11), songbird(c.YELLOW), scale=1.2),
    )
    return draw(
        plot(c.GRASS),
        place((-6, -1), cage),
        line("M23,13V-5M14,-5H32", c.BARK, 2.2),
        place((23, -6), props.parrot(), scale=1.22),
    )


def park() -> Svg:
    kite = draw(
        line("M0,10Q-3,22 -6,42", c.SLATE, 0.6),
        path("M0,-8 7,-1 0,11 -7,-1Z", c.RED, soften=0.8),
        path("M0,-8 7,-1H0ZM0,11 -7,-1H0Z", c.YELLOW),
    )
    return draw(
        plot(
            c.GRASS,
            line("M20,21Q0,10 2,-4T-8,-27", c.SAND, 6),
            ellipse(-10, 16, 13.4, 10.4, c.SAND),
            ellipse(-10, 16, 12, 9, c.WATER),
        ),
        stand(-14, -16, tree(), scale=1.75),
        stand(-22, 1, tree(c.PINK), scale=1.5),
        stand(4, -19, tree(c.LIME), scale=1.3),
        stand(-9, 17, duck(), scale=1.1),
        stand(5, 1, bench(), scale=1.5),
        place((31, -33), kite, turn=6),
        stand(22, -2, person(c.BLUE), scale=1.15),
        stand(12, 23, bush(c.RED), scale=1.2),
    )


def stadium() -> Svg:
    gates = "".join(
        f"M{x},{y}v4"
        for x, y in ((-34, 7), (-25, 13), (-13, 17), (0, 18), (13, 17), (25, 13), (34, 7))
    )
    crowd = [(x, -7 - 16.6 * (1 - (x / 35) ** 2) ** 0.5) for x in range(-33, 34, 3)]
    return draw(
        (place(at, flag(colour)) for at, colour in (((-33, -18), c.RED), ((31, -19), c.GOLD))),
        ellipse(1.5, 6, 41, 20, c.SHADOW, opacity=0.2),
        path("M-41,-7 -38,5A38,19.5 0 0 0 38,5L41,-7Z", c.BLUE),
        path("M18,0V22.2A38,19.5 0 0 0 38,5L41,-7Z", c.dim(c.BLUE)),
        line(gates, c.GLASS, 3.4),
        ellipse(0, -7, 41, 21, c.WHITE),
        ellipse(0, -7, 38.4, 19, c.NAVY),
        (dots(crowd[n::3], 1.2, shirt) for n, shirt in enumerate((c.GOLD, c.WHITE, c.CORAL))),
        ellipse(0, -4, 33, 15.6, c.BRICK),
        line("M-29.6,-4a29.6,13.2 0 0 0 59.2,0a29.6,13.2 0 0 0 -59.2,0", c.WHITE, 0.6),
        ellipse(0, -4, 26, 11, c.GRASS),
        line("M-18,-10H18L20,2H-20ZM0,-10V2M-19,-7H-13V-1H-19M19,-7H13V-1H19", c.WHITE, 0.9),
        place((0, -22), trophy(), scale=1.05),
        place((4, 4), giants.football(), scale=0.8),
    )


def meadow() -> Svg:
    tufts = "".join(
        f"M{x - 2},{y - 3}l2,3v-4m0,4l2,-3" for x, y in ((-14, 17), (0, -15), (33, 5), (-3, 21))
    )
    return draw(
        plot(c.LIME, circle(-8, -8, 17, c.lit(c.LIME, 0.2))),
        line(tufts, c.PINE, 1),
        dots(((-36, 2), (-20, 13), (8, 20), (26, 12), (8, -16), (-8, -17)), 1.3, c.WHITE),
        place((-14, -9), props.flower(c.PURPLE), scale=1.3),
        place((-28, 5), props.flower(c.RED, c.INK), scale=1.55),
        place((29, 2), props.flower(c.WHITE), scale=1.5),
        place((1, 8), sheep(), scale=1.25),
        place((19, 17), props.flower(c.MAGENTA), scale=0.95),
        place((-14, 18), props.flower(c.YELLOW, c.BARK), scale=0.85),
        place((11, -32), props.butterfly(), turn=16, scale=1.05),
    )


PICTURES = (crane_yard, tram_stop, bandstand, solar_farm, fountain, aviary, park, stadium, meadow)
