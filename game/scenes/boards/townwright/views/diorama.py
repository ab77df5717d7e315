"""A village on a slab of its own land, for the finale."""

from dataclasses import dataclass

from game.rules.townwright.cards import Card
from game.rules.townwright.position import TownwrightPosition
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.views import ground, plots
from game.scenes.common.scenery import life
from game.scenes.common.scenery.plinth import paint_plinth
from game.ui.draw import shapes, theme
from game.ui.draw.art import Picture
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_SIDE = 3 * plots.BLOCK + 30
_DEPTH = 40
_WIDTH, _ABOVE, _BELOW = 884, 290, 294
_TREES = ((-70, -172), (72, -170), (-34, -206), (36, -204), (-84, 176), (86, 178), (0, 228))


def town(position: TownwrightPosition, seat: int, colour: str, size: Point) -> Picture:
    """Return a seat's village, as a `TownPainter` does."""
    return _Village(size, tuple(position.towns[seat].city), colour)


@dataclass(frozen=True)
class _Village(Scenery):
    size: Point
    city: tuple[Card, ...]
    colour: str

    def compose(self, painting: Painting) -> None:
        width, height = self.size
        zoom = min(width / _WIDTH, height / (_ABOVE + _BELOW))
        settled = set(map(plots.kind_of, self.city))
        with painting.at((width / 2, height - _BELOW * zoom), zoom):
            outline = shapes.rounded(shapes.iso_square(0, 0, _SIDE), 56)
            paint_plinth(painting, outline, _DEPTH, palette.MEADOW)
            ground.paint_lanes(painting, ground.LANES)
            for kind in plots.DISTRICTS:
                with painting.at(plots.middle_of(kind)):
                    ground.paint_district(painting, kind, kind in settled)
            for plot in plots.plots_of(self.city, theme.SEATS[self.colour]):
                painting.stand(plot.prop._replace(zoom=plot.prop.zoom * 1.1), plot.foot)
            for index, foot in enumerate(_TREES):
                painting.stand(Prop("scenery/tree", 1.7, palette.LEAVES[index % 5]), foot)
            lanes = [life.Route(lane) for lane in ground.LANES]
            people = life.walkers(lanes, 3 + len(self.city), 1.5)
            for figure in people(0):
                painting.stand(figure.prop, figure.foot)
            painting.settle()
            for figure in life.flag(self.colour, (0, -160), 2.1)(0):
                painting.picture(figure.prop, figure.prop.centre(figure.foot))
