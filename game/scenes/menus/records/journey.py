"""A person's stars on the journey, town by town."""

from functools import partial

from pygame import FRect

from game.scenes.common.services import Services
from game.scenes.common.stars import KEY, stars_of
from game.scenes.menus.journey.tally import stars_out_of
from game.scenes.menus.records.parts import Block, heading
from game.table.journey.progress import ROAD_NAMES, Earned, road_of
from game.table.journey.towns import Stop
from game.table.profiles import Profile
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.words.message import Message

_ACROSS, _HEIGHT, _GAP = 6, 48, 5

_Towns = list[tuple[Stop, Earned]]


class Roads:
    """It shows the roads on which the person has a star."""

    def __init__(self, services: Services, person: Profile | None) -> None:
        self._go, self._ids = services.go, [person.id] if person else []
        self._roads: dict[int, _Towns] = {}
        journey, people = services.journey, [person] if person else []
        for stop in journey.stops:
            if journey.count(people, road_of(stop)):
                towns = self._roads.setdefault(road_of(stop), [])
                towns.append((stop, journey.earned(people, stop)))

    def blocks(self, canvas: Canvas) -> list[Block]:
        """Return a heading and rows of towns for each road. A town leads to the map."""
        blocks: list[Block] = []
        for road, towns in self._roads.items():
            count = stars_out_of(sum(len(earned.stars) for _, earned in towns), len(towns))
            title = Message("{road} · {stars}", road=ROAD_NAMES[road], stars=count)
            height = -(-len(towns) // _ACROSS) * (_HEIGHT + _GAP) - _GAP
            blocks += heading(canvas, title, KEY), Block(height, partial(self._draw, canvas, towns))
        return blocks

    def _draw(self, canvas: Canvas, towns: _Towns, rect: FRect) -> None:
        for index, (stop, earned) in enumerate(towns):
            row = FRect(rect.x, rect.y + index // _ACROSS * (_HEIGHT + _GAP), rect.w, _HEIGHT)
            cell, town = rects.columns(row, _ACROSS, _GAP)[index % _ACROSS], stop.town
            key, stars = ("town", town.id), stars_of(earned)
            name = Message("{label}: {value}", label=town.name, value=stars)
            show = partial(self._go.journey, town.id, self._ids)
            canvas.add(Control(key, cell, Role.BUTTON, name, show))
            pointed_at = canvas.attention.hovered == key
            canvas.panel(cell, theme.PAPER_DEEP if pointed_at else theme.PAPER_WELL, 10)
            canvas.text(town.name, (cell.centerx, cell.y + 13), styles.NOTE_BOLD, "centre")
            for place, star in enumerate(stars, -1):
                canvas.picture(Sprite(star.sprite, 19), (cell.centerx + 22 * place, cell.y + 33))
