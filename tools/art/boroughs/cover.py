"""The cover of Boroughs, 300 by 260: a town on seven tiles."""

from tools.art.boroughs import CIVIC, COMMERCIAL, INDUSTRIAL, LAKE, RESIDENTIAL
from tools.art.boroughs.civic import community_park
from tools.art.boroughs.commercial import convenience_store, skyscraper
from tools.art.boroughs.industrial import heavy_factory
from tools.art.boroughs.lake import lake
from tools.art.boroughs.residential import apartments, suburbs
from tools.art.kit.iso import ACROSS, SQUASH
from tools.art.kit.nature import cloud
from tools.art.kit.palette import WOOD
from tools.art.kit.solids import hex_slab
from tools.art.kit.svg import Point, Svg, draw, place
from tools.art.kit.vehicles import hot_air_balloon

TILE_RADIUS = 58
MIDDLE = (150, 152)


def _centre(column: int, row: int) -> Point:
    """Where a tile lies. Rows count half tiles, since neighbouring columns are staggered."""
    return MIDDLE[0] + column * 1.5 * TILE_RADIUS, MIDDLE[1] + row * TILE_RADIUS * ACROSS * SQUASH


def cover() -> Svg:
    back_to_front = (
        (_centre(0, -2), COMMERCIAL, place((0, -3), skyscraper(), scale=1.08)),
        (_centre(-1, -1), RESIDENTIAL, apartments()),
        (_centre(1, -1), INDUSTRIAL, heavy_factory()),
        (_centre(0, 0), CIVIC, community_park()),
        (_centre(-1, 1), RESIDENTIAL, suburbs()),
        (_centre(1, 1), COMMERCIAL, convenience_store()),
        (_centre(0, 2), LAKE, place((0, 4), lake(), scale=0.85)),
    )
    return draw(
        place((246, 46), cloud(), scale=2),
        place((92, 30), cloud(), scale=1.4),
        place((48, 58), hot_air_balloon(), scale=1.1),
        (
            place(at, hex_slab(TILE_RADIUS, 15, colour, side=WOOD))
            for at, colour, _ in back_to_front
        ),
        (place(at, picture, scale=1.06) for at, _, picture in back_to_front),
    )
