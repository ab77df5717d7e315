"""The players' networks as the map shows them: what is wired, what is new, and what is lit."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import step_for
from game.rules.powerlines.events import Built, Phase, Powered
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views.map import wires
from game.scenes.boards.powerlines.views.map.sights import Networks
from game.scenes.boards.powerlines.views.map.towns import Share, brightness_for
from game.scenes.boards.powerlines.words import spoken, terms
from game.scenes.common.players import Player
from game.ui.access.controls import Control, Role
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message

HOUSE_FLIES = 0.5
"""The share of a computer's `Built` in which its house flies. In the rest, the town rises."""


def networks_on(table: PowerLinesTable) -> Networks:
    """Return what is on show. At rest it depends on nothing but the position and its history."""
    shown, colours = table.shown, [player.colour for player in table.players]
    houses, cities = list(shown.houses), [company.cities for company in shown.companies]
    rising = None
    for event, t in table.playback.in_flight:
        flight = 0 if table.by_hand else HOUSE_FLIES
        if isinstance(event, Built) and t >= flight:
            houses[event.city] += (event.seat,)
            cities[event.seat] += (event.city,)
            rising = None if table.motion.reduced else (event.city, (t - flight) / (1 - flight))
    lights: dict[tuple[int, int], int] = {}
    lines: defaultdict[wires.Link, tuple[str, ...]] = defaultdict(tuple)
    for seat, own in enumerate(cities):
        on, powered = _lit_of(table, seat)
        lights |= {(seat, city): brightness_for(powered) for city in own[:on]}
        for link in wires.links_of(shown.network, own):
            lines[link] += (palette.WIRES[colours[seat]],)
    return Networks(
        tuple(tuple(colours[seat] for seat in seats) for seats in houses),
        tuple(
            tuple(
                Share(palette.WIRES[colours[seat]], lights.get((seat, city), 0)) for seat in seats
            )
            for city, seats in enumerate(houses)
        ),
        tuple(sorted(lines.items())),
        shown.step,
        colours[table.viewed],
        frozenset(event.city for event in table.events_of_round() if isinstance(event, Built)),
        rising,
    )


def _lit_of(table: PowerLinesTable, seat: int) -> tuple[int, int]:
    """How many of a seat's cities shine, and how many it powers.

    They go dark as the powering begins, light one after another, and shine until the next.
    """
    for event, t in (*table.playback.in_flight, *((each, 0) for each in table.playback.upcoming)):
        if isinstance(event, Powered) and event.seat == seat:
            return math.ceil(t * event.cities), event.cities
    if table.phase is table.position.phase is Phase.POWER and seat in table.position.waiting:
        return 0, 0
    latest = table.latest(seat, (Powered,))
    return (latest.cities, latest.cities) if latest else (0, 0)


def city_control(
    table: PowerLinesTable,
    networks: Networks,
    offer: Callable[[Control, int], None],
    city: int,
    rect: FRect,
) -> Control:
    """Return a city's control, once the phase has had the chance to make it live."""
    tip = partial(city_tooltip, table.shown, table.players, city, city in networks.fresh)
    name = table.position.network.names[city]
    control = Control(Build(name), rect, Role.PLACE, name, tip=tip)
    control.in_full = partial(spoken.city, table, city)
    offer(control, city)
    return control


def city_tooltip(
    position: PowerLinesPosition, players: Sequence[Player], city: int, fresh: bool
) -> Tooltip:
    """Return who is in a city, what its places cost, and its links."""
    houses = position.houses[city]
    rows = [Row(players[seat].tag) for seat in houses]
    if fresh:
        rows.append(Row(Message("The ringed house was built this round"), heading=True))
    fees = position.figures.fees
    for place in range(len(houses), len(fees)):
        fee, step = fees[place], step_for(place)
        later = Message("Opens in Step {step}: ${fee}, and the lines to it", step=step, fee=fee)
        rows.append(
            Row(
                Message("Open: ${fee}, and the lines to it", fee=fee)
                if step <= position.step
                else later
            )
        )
    rows.append(Row(terms.lines_from(position.network, city), heading=True))
    return Tooltip(position.network.names[city], tuple(rows))
