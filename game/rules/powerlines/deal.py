"""Settling the map and its regions, shuffling a deal, and checking one that was handed in."""

import random
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from game.rules.powerlines import atlas, map_file, map_tables, map_values
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.components import FIGURES, FIRST_MARKET, PLANTS, STEP_3_CARD, TOP_PLANT
from game.rules.powerlines.network import Network
from game.rules.ruleset import PlainData, Setup, SetupError, decode_deal
from game.words.message import Message, plural

SHUFFLED = [n for n, plant in PLANTS.items() if plant not in FIRST_MARKET and n != TOP_PLANT]


_REGION_BITS = 7


class Deal(msgspec.Struct, forbid_unknown_fields=True):
    order: list[int]
    deck: list[int]
    reshuffle: list[int]


def settle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    """The whole map in place of its id or path, and the regions drawn if none were named."""
    sheet = map_file.load(options.get("map", map_file.BUILT_IN[0]))
    named = options.get("regions")
    if named is None:
        regions = atlas.draw_regions(sheet, players, rng)
    else:
        regions = _regions(sheet, players, _split(named))
    return {"map": map_file.encode(sheet), "regions": regions}


def pack(options: PlainData) -> int | None:
    """A built-in map's place in their list, and a bit for each region that was picked."""
    source = options.get("map", map_file.BUILT_IN[0])
    for number, name in enumerate(map_file.BUILT_IN):
        # A rematch gives the whole map again.
        whole = isinstance(source, Mapping) and source == map_file.encode(map_file.built_in(name))
        if whole or source == name:
            picked = set(map(map_values.fold, _split(options.get("regions") or [])))
            regions = enumerate(map(map_values.fold, map_file.built_in(name).regions))
            return number << _REGION_BITS | sum(1 << n for n, each in regions if each in picked)
    return None


def unpack(packed: int) -> PlainData | None:
    """Return the options that `pack` made a number of."""
    number, bits = divmod(packed, 1 << _REGION_BITS)
    if number >= len(map_file.BUILT_IN):
        return None
    name = map_file.BUILT_IN[number]
    regions = [each for n, each in enumerate(map_file.built_in(name).regions) if bits >> n & 1]
    return {"map": name, "regions": regions} if regions else {"map": name}


def board_of(setup: Setup) -> tuple[Map, list[str]]:
    """The map and the regions of a settled set-up. It reads no file, whatever a save may say."""
    sheet = _decoded(_map_in(setup))
    return sheet, _regions(sheet, setup.players, setup.options.get("regions"))


def network_of(setup: Setup, line_factor: int) -> Network:
    """Return the cities and links that a settled set-up plays on."""
    whole = _map_in(setup)
    regions = _regions(_decoded(whole), setup.players, setup.options.get("regions"))
    return _network(whole, frozenset(regions), line_factor)


def shuffle(players: int, options: PlainData, rng: random.Random) -> PlainData:
    """Return a fair deal, as plain data."""
    kept = rng.sample(SHUFFLED, len(SHUFFLED) - FIGURES[players].boxed)
    return {
        "order": rng.sample(range(players), players),
        "deck": [TOP_PLANT, *kept, STEP_3_CARD],
        "reshuffle": rng.sample(list(PLANTS), len(PLANTS)),
    }


def checked(setup: Setup) -> Deal:
    """The set-up's deal, if a fair shuffle could have produced it."""
    deal = decode_deal(setup.deal, Deal)
    if sorted(deal.order) != list(range(setup.players)):
        raise SetupError(
            Message(
                "The deal’s order must name each seat from 0 to {number}.", number=setup.players - 1
            )
        )
    if deal.deck[:1] != [TOP_PLANT] or deal.deck[-1] != STEP_3_CARD:
        raise SetupError(
            Message(
                "The deal’s deck must have {top_plant} first and {step_3_card} last.",
                top_plant=TOP_PLANT,
                step_3_card=STEP_3_CARD,
            )
        )
    for number, count in Counter(deal.deck[1:-1]).items():
        if number not in SHUFFLED:
            raise SetupError(
                Message("The deal has {number} within its deck, where it cannot be.", number=number)
            )
        if count > 1:
            raise SetupError(Message("The deal has plant {number} more than once.", number=number))
    size = len(SHUFFLED) - FIGURES[setup.players].boxed + 2
    if len(deal.deck) != size:
        raise SetupError(
            plural(
                "The deal’s deck must have {n} card, not {count}.",
                "The deal’s deck must have {n} cards, not {count}.",
                n=size,
                count=len(deal.deck),
            )
        )
    if sorted(deal.reshuffle) != list(PLANTS):
        raise SetupError(
            plural(
                "The deal’s reshuffle must name each of the {n} plant once.",
                "The deal’s reshuffle must name each of the {n} plants once.",
                n=len(PLANTS),
            )
        )
    return deal


def _map_in(setup: Setup) -> bytes:
    whole = setup.options.get("map")
    if not isinstance(whole, Mapping):
        raise SetupError(Message("It does not hold its map."))
    return msgspec.json.encode(whole)


@lru_cache(maxsize=16)
def _network(whole: bytes, regions: frozenset[str], line_factor: int) -> Network:
    """Games in the same regions share the paths that have been found."""
    return Network.of(_decoded(whole), regions, line_factor)


@lru_cache(maxsize=8)
def _decoded(whole: bytes) -> Map:
    """The rules and the board both ask for the map, and checking it is slow."""
    return map_tables.decode(msgspec.json.decode(whole))


def _split(named: Any) -> Any:
    """The command line can give only text."""
    return named.split(",") if isinstance(named, str) else named


def _regions(sheet: Map, players: int, named: object) -> list[str]:
    if not isinstance(named, list | tuple) or not all(isinstance(each, str) for each in named):
        raise SetupError(
            Message(
                "The option 'regions' must be a list of names, not {named}.", named=repr(named)[:60]
            )
        )
    spellings = {map_values.fold(region): region for region in sheet.regions}
    regions = [spellings.get(map_values.fold(each), str(each)) for each in named]
    atlas.check_regions(sheet, players, regions)
    return regions
