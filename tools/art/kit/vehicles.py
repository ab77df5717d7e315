"""Things that move. Each is centred on the origin and heads along x; flip it to head along y."""

from collections.abc import Iterable

from tools.art.kit import palette as c
from tools.art.kit.iso import SHADOW_OPACITY, face, on_ground, on_left, on_right
from tools.art.kit.solids import Block, prism
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect


def _underside(length: float, width: float) -> Svg:
    x, y = length / 2, width / 2 + 0.6
    corners = [(-x, -y, 0), (x + 1.5, -y, 0), (x + 1.5, y, 0), (-x, y, 0)]
    return face(corners, c.SHADOW, opacity=SHADOW_OPACITY)


def wheels(positions: Iterable[float], *, side: float, radius: float = 2) -> Svg:
    """Wheels at the given x along the left `side` of a vehicle."""
    return on_left(
        (circle(x, 0, radius, c.INK) + circle(x, 0, radius * 0.45, c.CONCRETE) for x in positions),
        origin=(0, side + 0.2, radius * 0.9),
    )


def _headlamps(x: float, z: float) -> Svg:
    return on_right(line("M-2.6,0h.8M1.8,0h.8", c.LAMPLIGHT, 1.2), origin=(x, 0, z))


def car(colour: Colour) -> Svg:
    """A car, 16 units long."""
    body = [(-8, 1.2), (-8, 4.6), (4, 4.6), (8, 4), (8, 1.2)]
    cabin = [(-6.6, 4.6), (-4.8, 8), (1, 8), (3.8, 4.6)]
    windscreen = [(1.4, -2.7, 7.6), (1.4, 2.7, 7.6), (3.6, 2.7, 4.9), (3.6, -2.7, 4.9)]
    return draw(
        _underside(16, 7),
        prism(body, colour, along="y", span=(-3.6, 3.6)),
        prism(cabin, colour, along="y", span=(-3.3, 3.3)),
        face(windscreen, c.GLASS),
        on_left(
            path("M-5.4,-5 -4.2,-7.3H-2V-5ZM-1.2,-5V-7.3H.6L2.5,-5Z", c.GLASS), origin=(0, 3.3, 0)
        ),
        _headlamps(8, 2.9),
        wheels((-4.6, 4.6), side=3.6),
    )


def truck(cab: Colour, load: Colour, *, badge: Svg = "") -> Svg:
    """A box van, 22 units long, with a badge on its side."""
    nose = [(4, 1.5), (4, 9.5), (8.4, 9.5), (11, 5.6), (11, 1.5)]
    windscreen = [(8.8, -3.2, 9), (8.8, 3.2, 9), (10.8, 3.2, 6), (10.8, -3.2, 6)]
    return draw(
        _underside(22, 8),
        Block((-3.5, 0), (15, 8.4, 10), z=1.8).paint(load, left=[badge]),
        prism(nose, cab, along="y", span=(-4, 4)),
        face(windscreen, c.GLASS),
        on_left(path("M5.2,-5.8V-8.6H7.8L9.6,-5.8Z", c.GLASS), origin=(0, 4, 0)),
        _headlamps(11, 3.4),
        wheels((-6.5, 7), side=4.2, radius=2.2),
    )


def school_bus() -> Svg:
    """A yellow bus, 30 units long."""
    panes = draw(rect(x, -3.2, 3.6, 3.4, c.NAVY) for x in (-11.2, -6.5, -1.8, 2.9, 7.6))
    return draw(
        _underside(30, 9),
        Block((-2.5, 0), (25, 9, 9.5), z=1.6).paint(
            c.GOLD,
            left=[panes, line("M-12,1.8H12", c.INK, 0.7)],
            right=[rect(-3.6, -3.4, 7.2, 3.6, c.GLASS)],
        ),
        Block((12.5, 0), (5, 8, 4.4), z=1.6).paint(c.GOLD),
        _headlamps(15, 3.8),
        wheels((-9, 10), side=4.5, radius=2.4),
    )


def caravan(stripe: Colour) -> Svg:
    """A home on wheels, 30 units long."""
    shell = [
        (-15, 4),
        (-15, 12),
        (-13.6, 15.4),
        (-10, 17),
        (9, 17),
        (13, 15),
        (15, 11),
        (15, 4),
        (13, 2.4),
        (-13, 2.4),
    ]
    return draw(
        _underside(30, 13),
        on_ground(line("M14,-3 21,0 14,3", c.CHARCOAL, 1.2), origin=(0, 0, 2.5)),
        prism(shell, c.SNOW, along="y", span=(-6.5, 6.5)),
        on_left(
            rect(-15, -7.6, 30, 3.6, stripe),
            rect(-12, -14, 8, 5, c.DARK_GLASS, radius=1.4),
            rect(6.4, -14, 5.6, 5, c.DARK_GLASS, radius=1.4),
            rect(-1.4, -14.4, 5.4, 11.6, c.dim(stripe, 0.15), radius=1.4),
            circle(1.3, -11.4, 1.4, c.GLASS),
            origin=(0, 6.5, 0),
        ),
        on_right(
            rect(-6.5, -7.6, 13, 3.6, c.dim(stripe)),
            rect(-4.5, -12, 9, 3.4, c.dim(c.DARK_GLASS), radius=1),
            origin=(15, 0, 0),
        ),
        Block((-2, 0), (7, 5, 1.2), z=17).paint(stripe),
        wheels((-7,), side=6.5, radius=3.2),
    )


def airliner(livery: Colour) -> Svg:
    """A jet on the ground, 50 units long."""
    wing, tailplane = "M8,2 -7,24H-11.5L-4,2Z", "M-18,1 -24,10H-27L-24,1Z"
    far_wings = "M8,-2 -7,-24H-11.5L-4,-2ZM-18,-1 -24,-10H-27L-24,-1Z"
    hull = "M-27,-3H17Q24,-3.4 27,1Q26,4.2 17,4.2H-12Q-22,3 -27,-1.4Z"
    return draw(
        on_ground(path("M-24,-3H22V3H8L-3,17H-8L-3,3H-24Z", c.SHADOW, opacity=0.25)),
        on_ground(path(far_wings, c.dim(c.WHITE, 0.12), soften=0.8), origin=(0, 0, 6)),
        place(
            (0, -7),
            path(hull, c.WHITE, soften=1),
            path("M-22,1.8H26.8Q25,4.7 17,4.7H-12Q-18,4 -22,1.8Z", livery),
            line("".join(f"M{x},-.2h.4" for x in range(-12, 16, 4)), c.NAVY, 1.5),
            path("M19,-2.4Q22.5,-2 24.6,-.2H19.6Z", c.NAVY),
            turn=30,
        ),
        on_left(path("M-15,0 -24,-11H-28L-25,0Z", livery, soften=0.8), origin=(0, 0, 9.5)),
        on_left(
            rect(-4, -2, 9, 4, livery, radius=1.8),
            ellipse(4.4, 0, 1, 1.7, c.INK),
            origin=(2, 11, 3),
        ),
        on_ground(path(wing + tailplane, c.WHITE, soften=0.8), origin=(0, 0, 6)),
    )


def light_aircraft(livery: Colour) -> Svg:
    """A propeller plane, 36 units long."""

    def wing(reach: float) -> Svg:
        """The wing and tailplane on one side: the near one if `reach` is 1, the far one if -1."""
        root, band, tip = 2.5 * reach, 14 * reach, 19 * reach
        return on_ground(
            path(
                f"M-1,{root}V{tip}H5L7.5,{root}ZM-18,{reach}V{8 * reach}h3L-13,{reach}Z",
                c.WHITE,
                soften=1.6,
            ),
            path(f"M-1,{band}V{tip}H5L5.8,{band}Z", livery, soften=1.7),
            origin=(0, 0, 6),
        )

    return draw(
        on_ground(path("M-16,-2H1V-15H8V-2H15V2H8V15H1V2H-16Z", c.SHADOW, opacity=0.2)),
        wing(-1),
        wheels((11,), side=3),
        place(
            (0, -7),
            ellipse(3, -4.4, 6.4, 4, c.NAVY),
            ellipse(3, -4.4, 5.6, 3.2, c.GLASS),
            path("M-18,-1.6 -2,-4.2H12Q17,-3.8 17,0T12,4.2H0L-18,1Z", livery, soften=0.8),
            path("M-17,1 0,2H16.6Q15.6,4.6 12,4.6H0Z", c.dim(livery)),
            turn=30,
        ),
        on_left(path("M-11,0 -16,-8H-19.5L-18.5,0Z", livery, soften=1), origin=(0, 0, 8)),
        wing(1),
        on_right(
            circle(0, 0, 7.5, c.WHITE, opacity=0.45),
            line("M-2,-6.5 2,6.5", c.CHARCOAL, 2),
            circle(0, 0, 1.8, c.GOLD),
            origin=(17.5, 0, 7),
        ),
    )


def sailing_boat() -> Svg:
    """A dinghy seen from the side, 34 units long and 42 tall."""
    return draw(
        ellipse(1, 1, 19, 3, c.NAVY, opacity=0.22),
        line("M0,-6V-41", c.BARK, 1.3),
        path("M-1.4,-37Q-13,-24 -16,-9.5H-1.4Z", c.WHITE),
        path("M-11.6,-21.5H-1.4V-16.5H-13.8Z", c.RED),
        path("M1.4,-34Q13,-24 15,-9.5Q8,-11.5 1.4,-9.5Z", c.YELLOW),
        path("M.5,-42 7,-39.8 .5,-37.6Z", c.RED),
        path("M-17,-7H18Q15,0 9,1.5H-12Q-16,-1 -17,-7Z", c.RED),
        path("M-15.2,-2H14.6Q12.4,.8 9,1.5H-12Q-14,.2 -15.2,-2Z", c.dim(c.RED)),
        line("M-17,-6.8H18", c.WHITE, 1.4),
    )
