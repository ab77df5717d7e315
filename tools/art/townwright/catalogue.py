"""Every sprite of Townwright."""

from collections.abc import Iterator

from tools.art.kit.palette import PAPER, TABLE
from tools.art.kit.svg import Colour, document
from tools.art.townwright import (
    CARD,
    city_landmarks,
    civic_city,
    civic_services,
    civic_village,
    community,
    community_clubs,
    community_play,
    ecology,
    ecology_animals,
    ecology_gardens,
    economy,
    economy_high_street,
    economy_stalls,
    energy,
    energy_plants,
    energy_village,
    industry,
    industry_crafts,
    industry_works,
    town_landmarks,
    village_landmarks,
    wonders,
)
from tools.art.townwright.icons import icons

BUILDINGS = (
    *community.PICTURES,
    *community_play.PICTURES,
    *community_clubs.PICTURES,
    *ecology.PICTURES,
    *ecology_animals.PICTURES,
    *ecology_gardens.PICTURES,
    *economy.PICTURES,
    *economy_high_street.PICTURES,
    *economy_stalls.PICTURES,
    *energy.PICTURES,
    *energy_plants.PICTURES,
    *energy_village.PICTURES,
    *industry.PICTURES,
    *industry_crafts.PICTURES,
    *industry_works.PICTURES,
    *village_landmarks.PICTURES,
    *town_landmarks.PICTURES,
    *city_landmarks.PICTURES,
    *wonders.PICTURES,
    *civic_village.PICTURES,
    *civic_city.PICTURES,
    *civic_services.PICTURES,
)


def townwright_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for name, icon in icons().items():
        backdrop = TABLE if name == "flip" else PAPER
        yield f"townwright/icons/{name}", document(icon, size=(24, 24)), backdrop
    for picture in BUILDINGS:
        text = document(picture(), size=(100, 76), corner=(-50, -50))
        yield f"townwright/buildings/{picture.__name__.replace('_', '-')}", text, CARD
