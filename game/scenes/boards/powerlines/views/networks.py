"""The players' networks on the map: whose is ringed, what is new, and what is lit."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.powerlines.events import Built, Phase, Powered
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines.phases.building import city_card
from game.scenes.boards.powerlines.views.map.view import Marks
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import theme

if TYPE_CHECKING:
    from game.scenes.boards.powerlines.view import PowerLinesBoard


def draw_map(canvas: Canvas, board: "PowerLinesBoard") -> None:
    marks, colours = marks_of(canvas, board), [player.colour for player in board.players]

    def control_for(city: int, rect: FRect) -> Control:
        tip = partial(city_card, board.shown, board.players, city, city in marks.fresh)
        control = Control(Build(board.position.network.names[city]), rect, tip=tip)
        board.desk.offer_city(control, city)
        return control

    carrying = board.stage.drag.held is not None
    board.map.draw(canvas, board.shown, colours, marks, control_for, carrying)


def marks_of(canvas: Canvas, board: "PowerLinesBoard") -> Marks:
    """The desk's marks, and those that every phase has."""
    marks, landed, companies = (
        board.desk.marks(canvas),
        board.events_of_round(),
        board.shown.companies,
    )
    if board.phase is not Phase.POWER or board.chosen_view is not None:
        colour = theme.SEATS[board.players[board.viewed].colour]
        marks.ringed = dict.fromkeys(companies[board.viewed].cities, colour)
    marks.fresh = {event.city for event in landed if isinstance(event, Built)}
    begun = [*landed, *(event for event, _ in board.flow.playback.in_flight)]
    marks.lit = {
        city
        for event in begun
        if isinstance(event, Powered)
        for city in companies[event.seat].cities[: event.cities]
    }
    return marks
