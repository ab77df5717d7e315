"""The cover of Townwright, 300 by 260: a small town on a slab of land."""

from tools.art.kit import palette as c
from tools.art.kit.iso import on_ground, stand
from tools.art.kit.nature import cloud
from tools.art.kit.solids import Block
from tools.art.kit.svg import Svg, draw, line, place
from tools.art.kit.vehicles import hot_air_balloon
from tools.art.townwright.city_landmarks import boating_lake
from tools.art.townwright.community import cottage, terrace_row, treehouse
from tools.art.townwright.economy import bakery
from tools.art.townwright.energy import water_wheel, wind_turbine
from tools.art.townwright.town_landmarks import carousel, clock_tower

SIDE = 168
PITCH = 56
"""The distance between the middles of neighbouring plots."""


def cover() -> Svg:
    plots = (
        (-1, -1, place((0, 3), clock_tower(), scale=1.12)),
        (-1, 0, terrace_row()),
        (0, -1, wind_turbine()),
        (-1, 1, cottage()),
        (1, -1, treehouse()),
        (0, 0, carousel()),
        (0, 1, bakery()),
        (1, 0, water_wheel()),
        (1, 1, boating_lake()),
    )
    lanes = "".join(f"M{at},-81V81M-81,{at}H81" for at in (-PITCH // 2, PITCH // 2))
    return draw(
        place((228, 60), cloud(), scale=1.8),
        place((104, 34), cloud(), scale=1.6),
        place((48, 76), hot_air_balloon(), scale=1.3),
        place(
            (150, 154),
            Block((0, 0), (SIDE, SIDE, 12), z=-16).paint(c.WOOD),
            Block((0, 0), (SIDE, SIDE, 4), z=-4).paint(c.GRASS),
            on_ground(line(lanes, c.CREAM, 6)),
            (
                stand(column * PITCH, row * PITCH, picture, scale=0.86)
                for column, row, picture in plots
            ),
        ),
    )
