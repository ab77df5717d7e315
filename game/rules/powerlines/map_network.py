"""Checks that a map's links hold each region together, and that a game on it can end."""

from game.rules.powerlines import atlas
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.components import FIGURES
from game.rules.powerlines.map_faults import Faults, Problem
from game.words.message import Message, plural
from game.words.phrases import sentences


def check_network(sheet: Map, faults: Faults) -> None:
    """Report each region that is split, and a map that serves no number of players."""
    for region in sheet.regions:
        members = sheet.cities_in([region])
        if apart := _stranded(sheet, members):
            reason = Message(
                "The region {region} is split: no links lead from {city} to {other}.",
                region=region,
                city=members[0],
                other=apart[0],
            )
            alone = [city for city in (members[0], apart[0]) if not sheet.neighbours[city]]
            cause = Message("{city} has no link at all.", city=alone[0]) if alone else None
            faults.note(Problem(sentences(reason, cause), tuple(apart)), apart[0])
    if not atlas.is_playable(sheet):
        least = min(FIGURES.values(), key=lambda figures: figures.fewest_cities)
        sizes = atlas.largest_regions(sheet)
        reason = plural(
            "{map} has too few cities to finish a game, which takes at least {fewest_cities} "
            "in {n} region that are linked together ({sizes}).",
            "{map} has too few cities to finish a game, which takes at least {fewest_cities} "
            "in {n} regions that are linked together ({sizes}).",
            map=sheet.name,
            fewest_cities=least.fewest_cities,
            n=least.regions,
            sizes=sizes,
        )
        faults.note(Problem(reason))


def _stranded(sheet: Map, members: list[str]) -> list[str]:
    """The cities of a region that cannot be reached from its first."""
    if not atlas.cut_off(members, sheet.neighbours):
        return []
    # The way may lead through other regions.
    others = (city for city in sheet.cities if city != members[0])
    unreached = set(atlas.cut_off([members[0], *others], sheet.neighbours))
    return [city for city in members if city in unreached]
