"""The cover of Skygardens, 300 by 260: garden towers round a pond."""

from tools.art.kit import palette as c
from tools.art.kit.iso import stand
from tools.art.kit.nature import bush, cloud, duck, tree
from tools.art.kit.props import bench, person
from tools.art.kit.solids import Block
from tools.art.kit.svg import Svg, circle, draw, line, place, rect
from tools.art.skygardens import props, towers
from tools.art.skygardens.greenery import BLOSSOM, hedge, overgrown
from tools.art.skygardens.grounds import fountain

SIDE = 164
MIDDLE = (150, 160)


def cover() -> Svg:
    lawn = draw(
        rect(-SIDE / 2, -SIDE / 2, SIDE, SIDE, c.lit(c.GRASS, 0.2)),
        line("M-80,22H22V-80M22,22V78M22,22H78", c.SAND, 8),
        circle(52, 52, 22, c.SAND),
        circle(52, 52, 19.5, c.WATER),
    )
    town = draw(
        Block((0, 0), (SIDE, SIDE, 13), z=-13).paint(c.WOOD, top=[lawn]),
        hedge([(-132, 7), (-98, 27)], bulk=4, trail=14),
        hedge([(-52, 53), (-30, 66)], bulk=4, trail=14),
        hedge([(66, 45), (112, 18)], bulk=4, trail=14),
        stand(-68, -8, tree(), scale=2),
        stand(-8, -68, tree(c.LIME), scale=2),
        stand(-36, -36, overgrown(towers.sun()), scale=1.46),
        stand(-52, 8, overgrown(towers.rain()), scale=1.3),
        stand(6, -54, overgrown(towers.market()), scale=1.28),
        stand(-52, 60, overgrown(towers.tea()), scale=1.08),
        stand(60, -54, overgrown(towers.bee()), scale=1.08),
        stand(-8, 42, tree(BLOSSOM), scale=1.6),
        stand(42, -8, tree(), scale=1.6),
        stand(14, 14, fountain(), scale=0.66),
        stand(-10, 66, props.flower(c.RED)),
        stand(2, 70, props.flower(c.WHITE), scale=0.9),
        stand(58, 6, bench(), scale=1.2),
        stand(22, 54, person(c.RED), scale=1.1),
        stand(70, 20, person(c.PURPLE, hair=c.INK, skin=c.DARK_SKIN), scale=1.1),
        stand(52, 52, duck(), scale=1.3),
        stand(75, 74, bush(c.PINK), scale=1.3),
    )
    return draw(
        place((262, 44), cloud(), scale=2),
        place((40, 40), cloud(), scale=1.6),
        place(MIDDLE, town),
        place((212, 20), props.butterfly(), turn=-18, scale=0.7),
    )
