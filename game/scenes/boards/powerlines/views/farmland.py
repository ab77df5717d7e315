"""What lies round the towns of the finale: fields, woods, a pond, sheep and a crowd."""

import random

from game.scenes.boards.powerlines import palette
from game.scenes.common.scenery.palette import SHIRTS
from game.ui.draw import shapes, theme
from game.ui.draw.painting import Painting
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_FIELD = 58
_GROVE = ((-24, 0), (2, -11), (24, 2), (-2, 12))
_FLOCK = ((-26, 2), (-6, -10), (0, 12), (20, 4))


def paint_plot(painting: Painting, middle: Point, look: int) -> None:
    """Paint land that no town has taken: a field, a wood or an orchard."""
    with painting.at(middle):
        if look % 3:
            crop = palette.CROPS[look % len(palette.CROPS)]
            painting.polygon(shapes.rounded(shapes.iso_square(0, 0, _FIELD), 8), crop)
            furrows = [(shapes.iso(x, -23), shapes.iso(x, 23)) for x in range(-20, 21, 10)]
            painting.lines(furrows, theme.shaded(crop, 0.16), 3)
            return
        for index, foot in enumerate(_GROVE):
            kind = "fruit-tree" if look % 2 else "pine" if index % 2 else "tree"
            painting.stand(Prop(f"scenery/{kind}", 1.15, palette.SUNLIT_TREES[index]), foot)


def paint_pond(painting: Painting, middle: Point) -> None:
    """Paint a pond with a boat on it."""
    with painting.at(middle):
        painting.polygon(
            shapes.blob((0, 0), 50, 25, random.Random(3)), palette.POND, palette.LANE, 5
        )
        painting.stand(Prop("scenery/boat", 1.1), (-4, 4))


def paint_pasture(painting: Painting, middle: Point) -> None:
    """Put some sheep out to graze."""
    with painting.at(middle):
        for index, foot in enumerate(_FLOCK):
            painting.stand(Prop("scenery/sheep", 1.3, flip=index % 2 == 1), foot)


def plant_verge(painting: Painting, side: float) -> None:
    """Line a slab's edges: trees at the back, and at the front only what hides nothing."""
    rng, edge = random.Random(1), side / 2 - 12
    for along in range(round(40 - edge), round(edge - 20), 30):
        for x, y in ((along, -edge), (-edge, along)):
            kind = rng.choice(("pine", "tree", "poplar"))
            tree = Prop(f"scenery/{kind}", rng.choice((1, 1.3)), rng.choice(palette.SUNLIT_TREES))
            painting.stand(tree, shapes.iso(x, y))
        for x, y in ((along, edge), (edge, along)):
            kind = rng.choice(("bush", "flowers"))
            bush = Prop(f"scenery/{kind}", 1.2, rng.choice(palette.SUNLIT_TREES))
            painting.stand(bush, shapes.iso(x, y))


def gather_crowd(painting: Painting, middle: Point, people: int) -> None:
    """Paint a square between two lamps, with so many people on it."""
    rng = random.Random(2)
    places = [shapes.iso(x, y) for x in range(-24, 25, 12) for y in range(-24, 25, 12)]
    rng.shuffle(places)
    with painting.at(middle):
        painting.polygon(shapes.rounded(shapes.iso_square(0, 0, 64), 14), palette.LANE)
        for across in (-48, 48):
            painting.stand(Prop("scenery/lamp", 1.2), (across, 0))
        for index, foot in enumerate(places[:people]):
            shirt = SHIRTS[index % len(SHIRTS)]
            painting.stand(Prop(f"scenery/walker-{index % 3}-{index % 2}", 1.3, shirt), foot)
