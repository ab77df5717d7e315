"""The players' networks on the map: whose is ringed, what is new, and what is lit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import FEES, step_for
from game.rules.powerlines.events import Built, Phase, Powered
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views.map.view import Highlights
from game.scenes.common.players import Player
from game.ui.access.controls import Control, Role
from game.ui.draw import theme
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message
from game.words.phrases import separated


def add_networks(table: PowerLinesTable, highlights: Highlights) -> Highlights:
    """Return a phase's own highlights, with those that every phase has."""
    landed, companies = table.events_of_round(), table.shown.companies
    ringed: dict[int, str] = {}
    if table.phase is not Phase.POWER or table.looking_at is not None:
        colour = theme.SEATS[table.players[table.viewed].colour]
        ringed = dict.fromkeys(companies[table.viewed].cities, colour)
    begun = [*landed, *(event for event, _ in table.playback.in_flight)]
    powered = (event for event in begun if isinstance(event, Powered))
    lit = {city for event in powered for city in companies[event.seat].cities[: event.cities]}
    fresh = {event.city for event in landed if isinstance(event, Built)}
    return replace(highlights, ringed=ringed, fresh=fresh, lit=lit)


def city_control(
    table: PowerLinesTable,
    highlights: Highlights,
    offer: Callable[[Control, int], None],
    city: int,
    rect: FRect,
) -> Control:
    """Return a city's control, once the phase has had the chance to make it live."""
    tip = partial(city_tooltip, table.shown, table.players, city, city in highlights.fresh)
    name = table.position.network.names[city]
    control = Control(Build(name), rect, Role.PLACE, name, tip=tip)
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
    for place in range(len(houses), len(FEES)):
        fee, step = FEES[place], step_for(place)
        later = Message("Opens in Step {step}: ${fee}, and the lines to it", step=step, fee=fee)
        rows.append(
            Row(
                Message("Open: ${fee}, and the lines to it", fee=fee)
                if step <= position.step
                else later
            )
        )
    names = position.network.names
    lines = (
        Message("{city} ${cost}", city=names[other], cost=cost)
        for other, cost in position.network.links[city].items()
    )
    rows.append(Row(Message("Lines: {lines}", lines=separated(lines)), heading=True))
    return Tooltip(names[city], tuple(rows))
