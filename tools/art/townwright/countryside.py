"""What stands in and around the village besides its buildings. Each has its foot at the origin."""

from collections.abc import Iterator
from itertools import pairwise, product

from game.ui.draw.theme import DYE
from tools.art.kit import palette as c
from tools.art.kit.iso import face, on_ground, project, spot_shadow, stand, wires
from tools.art.kit.nature import duck
from tools.art.kit.solids import Block
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect
from tools.art.scenery import LIT, PLAIN, SHADED, Frame, bush, framed, sheep, tree, walker

_PLOT: Frame = (-56, -48, 112, 80)


def _dyed(drawing: Svg, colour: Colour) -> Svg:
    tones = c.lit(colour, 0.25), colour, c.dim(colour, 0.1), c.dim(colour, 0.24)
    for plain, dyed in zip(DYE, tones, strict=True):
        drawing = drawing.replace(plain, dyed)
    return drawing


def _villager(shirt: Colour, skin: Colour = c.SKIN) -> Svg:
    return _dyed(walker(skin, c.BARK, 1.1), shirt)


def _hay() -> Svg:
    return draw(
        spot_shadow(9),
        rect(-6, -11, 15, 11, "#d9a23a", radius=5),
        ellipse(-3, -5.5, 5, 5.6, "#f7d774"),
        line("M-3,-5.5q2,0 1.6,-2t-3.4,0t0,4.6t4.4,0", "#d9a23a", 0.9),
    )


def _pumpkins() -> Svg:
    pumpkin = draw(
        ellipse(0, -3, 5, 3.8, "#e8731f"),
        ellipse(-0.4, -3, 2.3, 3.7, "#f7953a"),
        line("M0,-6.5 1,-8.5", c.PINE, 1.3),
    )
    rows = (-17, 0, 17)
    return draw(
        on_ground(
            rect(-26, -26, 52, 52, "#a9713f", radius=6),
            (line(f"M{x},-20V20", "#6f9e40", 6) for x in rows),
        ),
        (
            stand(x, y + x % 5 - 2, pumpkin, scale=0.9 + (x + y) % 4 / 10)
            for x, y in product(rows, rows)
        ),
    )


def _orchard() -> Svg:
    return draw(stand(x, y, tree(fruit=True), scale=0.92) for x, y in product((-15, 15), repeat=2))


def _fence(*corners: tuple[float, float]) -> Svg:
    rails = [[(x, y, z) for x, y in corners] for z in (2.4, 5.4)]
    posts = [
        [(x0 + (x1 - x0) * n / 4, y0 + (y1 - y0) * n / 4, z) for z in (0, 7)]
        for (x0, y0), (x1, y1) in pairwise(corners)
        for n in range(5)
    ]
    return wires(*rails, *posts, colour=c.CREAM, width=1.4)


def _pen() -> Svg:
    return draw(
        on_ground(rect(-26, -26, 52, 52, "#b4d877", radius=2)),
        _fence((-26, 26), (-26, -26), (26, -26)),
        (stand(x, y, sheep(), flip=x > 0) for x, y in ((-11, -5), (11, -9), (2, 12))),
        _fence((-26, 26), (26, 26), (26, -26)),
    )


def _washing() -> Svg:
    clothes = (
        path(f"M{-19 + n * 10},{-24 + n * 4.6}l8,3.6v10.4l-8,-3.6Z", colour)
        for n, colour in enumerate((c.WHITE, c.SKY, c.PINK, c.YELLOW))
    )
    return draw(
        line("M-24,-8V-28M24,12V-8M-24,-27Q0,-13 24,-7", c.BARK, 1.4),
        clothes,
        stand(0, 24, _villager(c.PURPLE)),
        stand(24, 22, bush(c.PINK), scale=1.2),
    )


def _picnic() -> Svg:
    checks = (rect(x, y, 8, 8, c.CREAM) for x, y in ((4, -4), (-4, 4), (12, 4), (4, 12)))
    return draw(
        on_ground(rect(-4, -4, 24, 24, c.RED), checks),
        stand(-15, -15, _dyed(tree(), c.ORANGE), scale=1.2),
        stand(-10, 16, _villager(c.BLUE, c.DARK_SKIN)),
        stand(20, -10, _villager(c.YELLOW), scale=0.8, flip=True),
    )


def _stall(stripe: Colour) -> Svg:
    stripes = (
        face(
            [
                (x, -7, 23),
                (x + 4, -7, 23),
                (x + 4, 8, 18),
                (x + 4, 8, 15.5),
                (x, 8, 15.5),
                (x, 8, 18),
            ],
            c.CREAM if x % 8 else stripe,
        )
        for x in range(-12, 12, 4)
    )
    goods = (c.RED, c.YELLOW, c.LIME)
    return draw(
        Block((0, 0), (20, 11, 7)).paint(c.WOOD),
        (circle(*project(-8 + 4 * n, 2, 8.5), 2.1, goods[n % 3]) for n in range(5)),
        wires(
            *([(x, y, 0), (x, y, 19)] for x, y in ((-10, 6), (10, 6), (10, -6))),
            colour=c.BARK,
            width=1.2,
        ),
        stripes,
    )


def _stalls() -> Svg:
    return draw(
        stand(10, -14, _stall(c.RED)),
        stand(-12, 14, _stall(c.BLUE)),
        stand(15, 12, _villager(c.TEAL), flip=True),
        stand(23, 21, _villager(c.PINK, c.DARK_SKIN), scale=0.85),
    )


def _crates() -> Svg:
    spots = ((-14, -8, 0), (-3, -8, 0), (-14, 3, 0), (-14, -8, 9), (16, 10, 0), (14, -14, 0))
    return draw(
        (
            Block((x, y), (10, 10, 9), z=z).paint(c.CARDBOARD if x % 4 else c.WOOD)
            for x, y, z in spots
        ),
        stand(-2, 19, _villager(c.ORANGE)),
    )


def _hayfield() -> Svg:
    return draw(stand(x, y, _hay(), scale=1.1) for x, y in ((8, -13), (-14, 8), (11, 13)))


def _garden() -> Svg:
    return draw(
        ellipse(0, 0, 34, 19, "#9ccb5e"),
        place((0, 2), _dyed(tree(), "#d9642f"), scale=1.2),
        (place((x, 6), bush(c.YELLOW)) for x in (-23, 23)),
    )


def _fountain() -> Svg:
    return draw(
        ellipse(0, 0, 38, 22, "#efdfb8"),
        ellipse(0, 2, 20, 11.5, c.dim(c.STONE, 0.2)),
        ellipse(0, -1, 20, 11.5, c.STONE),
        ellipse(0, -1, 16, 8.6, c.WATER),
        rect(-2, -14, 4, 13, c.dim(c.STONE, 0.1), radius=1),
        ellipse(0, -14, 7, 3.5, c.STONE),
        line("M0,-15Q-6,-30 -11,-5M0,-15Q6,-30 11,-5", c.GLASS, 1.6),
        place((-28, 9), _villager(c.RED)),
        place((29, 6), _villager(c.WHITE, c.DARK_SKIN), scale=0.85, flip=True),
    )


def _maypole() -> Svg:
    """Its ribbons take the dye."""
    ribbons = (
        line(f"M0,-38Q{x * 0.4},-14 {x},{y}", colour, 1.8)
        for x, y, colour in ((-22, -3, PLAIN), (22, -3, SHADED), (-11, 5, c.WHITE), (12, 5, LIT))
    )
    return draw(
        ellipse(0, 0, 28, 15, "#b9dc7c"),
        line("M0,0V-40", c.CREAM, 2.4),
        ribbons,
        circle(0, -41, 3.4, c.GOLD),
        (
            place((x, 6), _villager(shirt), scale=0.8, flip=x > 0)
            for x, shirt in ((-24, c.PINK), (24, c.SKY))
        ),
    )


def _windmill() -> Svg:
    """Its cap takes the dye. The sails' hub is at (-3, -47)."""
    return draw(
        spot_shadow(22),
        path("M-16,0 -9,-46H9L16,0Q0,9 -16,0Z", c.CREAM),
        path("M3,4V-46H9L16,0Q10,3.4 3,4Z", c.dim(c.CREAM, 0.14)),
        path("M-12,-45Q0,-72 12,-45Z", PLAIN, soften=1),
        path("M2,-58Q8,-55 12,-45H3Z", SHADED),
        rect(-7, -10, 7, 13, c.BARK, radius=3),
        rect(-5, -28, 4, 6, c.DARK_GLASS, radius=2),
    )


def _sails() -> Svg:
    sail = draw(
        path("M9,0H38V9L9,7Z", c.WOOD, soften=1.6),
        path("M10,.6H37.4V8.3L10,6.4Z", c.WHITE),
        line("M0,0H39", c.BARK, 1.8),
    )
    return draw(
        (place((0, 0), sail, turn=turn) for turn in range(0, 360, 90)), circle(0, 0, 2.6, c.BARK)
    )


def countryside_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    plots = (_pumpkins, _orchard, _pen, _picnic, _stalls, _garden)
    sprites: dict[str, tuple[Svg, Frame]] = {
        **{plot.__name__[1:]: (plot(), _PLOT) for plot in (*plots, _fountain, _maypole)},
        **{p.__name__[1:]: (p(), (-34, -34, 68, 62)) for p in (_washing, _crates, _hayfield)},
        "hay": (_hay(), (-9, -12, 21, 17)),
        "duck": (duck(), (-8, -11, 18, 13)),
        "windmill": (_windmill(), (-18, -61, 47, 72)),
        "sails": (_sails(), (-41, -41, 82, 82)),
    }
    for name, (drawing, frame) in sprites.items():
        yield f"townwright/countryside/{name}", framed(drawing, frame), c.GRASS
