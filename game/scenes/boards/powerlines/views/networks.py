"""The players' networks on the map: whose is ringed, what is new, and what is lit."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.powerlines.events import Built, Phase, Powered
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines.phases.building import city_tooltip
from game.scenes.boards.powerlines.views.map.view import Highlights
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import theme

if TYPE_CHECKING:
    from game.scenes.boards.powerlines.view import PowerLinesBoard


def draw_map(canvas: Canvas, board: "PowerLinesBoard") -> None:
    highlights, colours = highlights_of(canvas, board), [player.colour for player in board.players]

    def control_for(city: int, rect: FRect) -> Control:
        tip = partial(city_tooltip, board.shown, board.players, city, city in highlights.fresh)
        control = Control(Build(board.position.network.names[city]), rect, tip=tip)
        board.desk.offer_city(control, city)
        return control

    carrying = board.stage.drag.held is not None
    board.map.draw(canvas, board.shown, colours, highlights, control_for, carrying)


def highlights_of(canvas: Canvas, board: "PowerLinesBoard") -> Highlights:
    """The desk's highlights, and those that every phase has."""
    highlights, landed, companies = (
        board.desk.highlights(canvas),
        board.events_of_round(),
        board.shown.companies,
    )
    if board.phase is not Phase.POWER or board.chosen_view is not None:
        colour = theme.SEATS[board.players[board.viewed].colour]
        highlights.ringed = dict.fromkeys(companies[board.viewed].cities, colour)
    highlights.fresh = {event.city for event in landed if isinstance(event, Built)}
    begun = [*landed, *(event for event, _ in board.flow.playback.in_flight)]
    highlights.lit = {
        city
        for event in begun
        if isinstance(event, Powered)
        for city in companies[event.seat].cities[: event.cities]
    }
    return highlights
