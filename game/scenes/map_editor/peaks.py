"""Which mountains show. The board leaves out one that would hide a city or a link."""

from pygame import FRect

from game.scenes.boards.powerlines.views.map.geography import Geography
from game.ui.draw.rects import Point

_BY_LINKS, _BY_TOWNS = FRect(-19, -25, 38, 36), FRect(-40, -46, 80, 70)
"""What the smallest peak needs to be free round its foot, in world units. The board's `Survey`
finds that out by painting, which is too slow for a page of thumbnails."""


def has_room(geography: Geography, foot: Point) -> bool:
    """Return whether a mountain at a point of the world is clear of cities and links."""
    spots, by_links, by_towns = geography.spots, _BY_LINKS.move(foot), _BY_TOWNS.move(foot)
    return not any(map(by_towns.collidepoint, spots.values())) and not any(
        by_links.clipline(spots[one], spots[other]) for one, other, _ in geography.sheet.links
    )
