"""Carts, stalls and village shops, which produce economy."""

from tools.art.kit import palette as c
from tools.art.kit.iso import (
    plot,
    spot_shadow,
)
from tools.art.kit.solids import Block
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, place, star
from tools.art.townwright.props import (
    ball,
    eyes,
    shop,
)


def toy_shop() -> Svg:
    fur = "#c9853f"
    teddy = draw(
        spot_shadow(10),
        line("M-6,-17 -13,-11M6,-17 13,-11", c.dim(fur, 0.15), 6.4),
        ball(0, -10, 10, fur),
        ellipse(0, -8, 5.4, 6, c.PEACH),
        (ball(x, -2.6, 5, fur) + circle(x, -2.4, 2.7, c.PEACH) for x in (-9.4, 9.4)),
        (circle(x, -34, 4.4, fur) + circle(x, -34, 2.3, c.PEACH) for x in (-8, 8)),
        ball(0, -27, 10, fur),
        ellipse(0, -23.6, 4.6, 3.6, c.CREAM),
        ellipse(0, -25, 1.9, 1.3, c.INK),
        line("M-1.8,-22.6Q0,-21.2 1.8,-22.6", c.INK, 0.7),
        eyes(0, -28.6, 8, 1.3),
        path("M0,-16.4 -5.6,-19V-13.6L5.6,-19V-13.6Z", c.RED, soften=1),
    )
    return draw(
        plot(c.lit(c.SKY)),
        shop(Block((-9, -2), (28, 26, 18)), c.YELLOW, c.BLUE),
        place((-6, -25), ball(0, -3, 7, c.RED), star(-0.6, -3.4, 4.2, c.WHITE)),
        place((17, 14), teddy, scale=1.12),
    )


PICTURES = (toy_shop,)
