"""Fields, ponds and gardens, which produce ecology."""

from tools.art.kit import palette as c
from tools.art.kit.iso import (
    plot,
)
from tools.art.kit.nature import tree
from tools.art.kit.svg import (
    Colour,
    Svg,
    draw,
    line,
    path,
    place,
)
from tools.art.townwright.props import (
    ball,
)


def orchard() -> Svg:
    def fruit_tree(fruit: Colour) -> Svg:
        spots = ((-3.4, -12), (0, -15.4), (3.4, -12.6), (-0.2, -10.8), (2.6, -8.2), (-3, -8.4))
        return draw(tree(), (ball(x, y, 1.2, fruit) for x, y in spots))

    rungs = "".join(f"M{10 + 1.6 * n},{-8 + 4.4 * n}l5.6,-1" for n in range(5))
    apples = ((-5.6, -9), (5.6, -9), (0, -9), (-2.8, -13), (2.8, -13))
    basket = draw(
        (ball(x, y, 3.3, c.RED) for x, y in apples),
        path("M-10,-8H10L7.6,0Q0,2 -7.6,0Z", c.WOOD, soften=1),
        line("M-10,-7.6H10M-8.4,-3.4H8.4", c.CARDBOARD, 1.6),
    )
    return draw(
        plot(c.GRASS),
        place((-27, 2), fruit_tree(c.YELLOW), scale=1.6),
        place((27, 2), fruit_tree(c.ORANGE), scale=1.6),
        place((0, 7), fruit_tree(c.RED), scale=3),
        line("M9,-11 18,14M14.6,-12 23.6,13" + rungs, c.CREAM, 1.4),
        place((-12, 18), basket),
        ball(5, 17, 2.6, c.RED),
    )


PICTURES = (orchard,)
