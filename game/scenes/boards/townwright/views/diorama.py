"""A village on a slab of its own land, for the finale."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.rules.townwright.cards import Card
from game.rules.townwright.position import TownwrightPosition
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.views import ground, plots
from game.scenes.common.scenery import life
from game.scenes.common.scenery.plinth import paint_plinth
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_EDGE, _CUT = 272, 112
"""From the green to the slab's sides, along the ground, and to where its corners are cut off."""
_DEPTH = 40
_WIDTH, _ABOVE, _BELOW = 906, 262, 234
ASPECT = _WIDTH / (_ABOVE + _BELOW)
_WINDMILL, _HUB, _FLAG = (-112, -174), (-115, -221), (0, -112)
_TREES = ((116, -176), (-104, 172), (104, 174))
_SQUARE = (0, 150)
"""Where the townsfolk gather."""


def town(position: TownwrightPosition, seat: int, colour: str, size: Point) -> Scenery:
    """Return a seat's village, as a `TownPainter` does."""
    return Diorama(size, tuple(position.towns[seat].city), colour)


@dataclass(frozen=True)
class Diorama(Scenery):
    """Some buildings as a village, with roofs and a flag in a seat's colour."""

    size: Point
    city: tuple[Card, ...]
    colour: str

    def compose(self, painting: Painting) -> None:
        width, height = self.size
        zoom = min(width / _WIDTH, height / (_ABOVE + _BELOW))
        settled, dye = set(map(plots.kind_of, self.city)), theme.SEATS[self.colour]
        with painting.at((width / 2, height - _BELOW * zoom), zoom):
            half = [(-_EDGE, -_CUT), (-_CUT, -_EDGE), (_EDGE, -_EDGE)]
            corners = [shapes.iso(x * side, y * side) for side in (1, -1) for x, y in half]
            paint_plinth(painting, shapes.rounded(corners, 48), _DEPTH, palette.MEADOW)
            ground.paint_lanes(painting, ground.LANES)
            for kind in plots.DISTRICTS:
                with painting.at(plots.middle_of(kind)):
                    ground.paint_district(painting, kind, kind in settled)
            painting.stand(Prop("townwright/countryside/windmill", 1, dye), _WINDMILL)
            for index, root in enumerate(_TREES):
                painting.stand(Prop("scenery/tree", 1.5, palette.LEAVES[index]), root)
            for foot, prop, card in plots.plots_of(self.city, dye):
                painting.stand(prop._replace(zoom=prop.zoom * (1.16 if card else 1)), foot)
            for home, foot in plots.homes_of(self.city, dye):
                painting.stand(home, foot)
            self._populate(painting)
            painting.settle()
            painting.picture(Prop("townwright/countryside/sails"), _HUB)
            for figure in life.flag(self.colour, _FLAG, 2.1)(0):
                painting.picture(figure.prop, figure.prop.centre(figure.foot))

    def _populate(self, painting: Painting) -> None:
        """The more buildings, the more people: in the lanes, and in a crowd at the front."""
        lanes = [life.Route(lane) for lane in ground.LANES]
        for figure in life.walkers(lanes, 2 + len(self.city) // 2, 1.5)(0):
            painting.stand(figure.prop, figure.foot)
        for number in range(len(self.city)):
            # As a sunflower sets its seeds, so that a newcomer moves nobody else.
            x, y = Vector2(13 * math.sqrt(number + 0.5), 0).rotate(137.5 * number)
            foot = _SQUARE[0] + x * 1.15, _SQUARE[1] + y / 2
            painting.stand(life.person(number, 1.5, flip=x > 0), foot)
