"""What tiles and goals look like away from the land: in the hand, in a tooltip, in the rules."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.boroughs.components import Goal, Tile
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.views import buildings, ground
from game.scenes.boards.boroughs.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import shapes, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.text.tooltip import Row, Tooltip

_GOAL_PICTURES = {
    "residential": "suburbs",
    "commercial": "boutique",
    "industrial": "heavy-factory",
    "civic": "museum",
    "lake": "lake",
    "airport": "international-airport",
    "cash": "mint",
    "inc": "skyscraper",
    "rep": "community-park",
    "marker": "shipping-center",
}


@dataclass(frozen=True)
class TileFace(Scenery):
    """A building on its own plot."""

    tile: Tile
    width: float

    @property
    def size(self) -> Point:  # type: ignore[override]
        """The building stands taller than the plot is deep."""
        return self.width, self.width * 0.86

    def compose(self, painting: Painting) -> None:
        tile, zoom = self.tile, self.width / (grid.WIDTH + 10)
        with painting.at((self.width / 2, self.size[1] - 77 * zoom), zoom):
            ground.Plot(tile.category).paint(painting)
            for level in range(len(palette.WATERS) if tile.is_lake else 0):
                ground.Pool(level).paint(painting)
            painting.stand(buildings.building(tile, 1.7), (0, 0 if tile.is_lake else -4))
            painting.settle()
            for index, kind in enumerate(filter(None, (tile.category, tile.icon))):
                painting.picture(Sprite(f"icons/{kind}", 38), ((-64, 64)[index], 42))


@dataclass(frozen=True, slots=True)
class GoalFace:
    """What a goal counts, with an arrow for whether it wants the most or the fewest."""

    goal: Goal
    width: float

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_goal(self, scale)


@dataclass(frozen=True)
class GoalScene(Scenery):
    """A goal's sign, beside a building that is like what it counts."""

    goal: Goal
    size: Point

    def compose(self, painting: Painting) -> None:
        width, height = self.size
        paint_meadow(painting, 12)
        zoom = min(height / 84, width / 132)
        with painting.at((width / 2, height * 0.64), zoom):
            if self.goal.of == "lake":
                painting.ellipse((12, 2), (46, 22), palette.WATERS[2], palette.WATERS[0], 4)
            painting.stand(Prop(f"boroughs/{_GOAL_PICTURES[self.goal.of]}"), (12, 0))
            painting.stand(Prop("scenery/tree", 0.8, palette.BLOSSOM[0]), (-48, 14))
            painting.settle()
            painting.picture(GoalFace(self.goal, 34), (-42, -31))


def paint_meadow(painting: Painting, radius: float) -> None:
    """Fill a picture with sky and low hills."""
    width, height = painting.bounds.size
    painting.box(painting.bounds, radius, Gradient.between(0, height, *palette.GOAL_SKY))
    painting.box(FRect(0, height * 0.56, width, height * 0.44), radius, palette.MEADOW[1])
    hills = [(0, height * 0.62), (width * 0.3, height * 0.46), (width * 0.7, height * 0.54)]
    ridge = shapes.curve([*hills, (width, height * 0.48)])
    painting.polygon([*ridge, (width, height * 0.8), (0, height * 0.8)], palette.MEADOW[1])


def tile_tooltip(tile: Tile, *notes: Row) -> Tooltip:
    """A large copy of a tile, with its effects in plain words."""
    kind = [] if tile.is_lake else [terms.explain_kind(tile)]
    rows = *kind, *map(terms.explain_effect, tile.effects), *notes
    return Tooltip(tile.name, rows, TileFace(tile, 160))


@cached
def _render_goal(face: GoalFace, scale: float) -> Surface:
    canvas, most = Canvas(face.width, face.width, scale), face.goal.wants == "most"
    size = face.width * 0.82
    canvas.picture(Sprite(terms.goal_icon(face.goal).sprite, size), (size / 2, size / 2))
    size = max(12, face.width * 0.42)
    badge = FRect(0, 0, size, size).move_to(bottomright=canvas.bounds.bottomright)
    canvas.panel(badge, theme.GAIN if most else theme.LOSS, size, theme.PAPER, size / 12)
    arrow = Sprite("glyphs/up" if most else "glyphs/down", size * 0.8, theme.WHITE)
    canvas.picture(arrow, badge.center)
    return canvas.flatten()
