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
from game.ui.access.controls import Control
from game.ui.draw import theme
from game.ui.text.tooltip import Row, Tooltip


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
    control = Control(Build(table.position.network.names[city]), rect, tip=tip)
    offer(control, city)
    return control


def city_tooltip(
    position: PowerLinesPosition, players: Sequence[Player], city: int, fresh: bool
) -> Tooltip:
    houses = position.houses[city]
    rows = [Row((players[seat].icon, f" {players[seat].name}")) for seat in houses]
    if fresh:
        rows.append(Row("The ringed house was built this round", heading=True))
    for place in range(len(houses), len(FEES)):
        when = "Open" if step_for(place) <= position.step else f"Opens in Step {step_for(place)}"
        rows.append(Row(f"{when}: ${FEES[place]}, and the lines to it"))
    names = position.network.names
    lines = (f"{names[other]} ${cost}" for other, cost in position.network.links[city].items())
    rows.append(Row(f"Lines: {', '.join(lines)}", heading=True))
    return Tooltip(names[city], tuple(rows))
