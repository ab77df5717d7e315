"""The application's icon, 256 units square: three buildings on a golden tile."""

from tools.art.kit import palette as c
from tools.art.kit.facades import ribbons, windows
from tools.art.kit.iso import stand
from tools.art.kit.nature import tree
from tools.art.kit.roofs import house
from tools.art.kit.solids import Block, hex_slab
from tools.art.kit.svg import Svg, circle, draw, place, rect


def app_icon() -> Svg:
    town = draw(
        hex_slab(36, 5, c.GOLD, side=c.DEEP_GOLD),
        Block((-9, -7), (17, 17, 34)).paint(c.BLUE, roof=c.GLASS, walls=[ribbons(4)]),
        Block((8, -4), (14, 14, 21)).paint(
            c.ORANGE, roof=c.CREAM, walls=[windows(3, pitch=6, glass=c.CREAM)]
        ),
        house(Block((-3, 14), (19, 14, 12)), roof=c.RED),
        stand(18, 12, tree(), scale=0.85),
    )
    return draw(
        rect(8, 8, 240, 240, c.SKY, radius=54),
        circle(128, 124, 100, c.lit(c.SKY, 0.6)),
        place((128, 167), town, scale=2.8),
    )
