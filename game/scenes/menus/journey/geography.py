"""Where things lie on the island, on a chart of its own, and how that is fitted to a window."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect

from game.ui.draw import rects, shapes
from game.ui.draw.rects import Point

WIDTH, HEIGHT = 1100, 810
_MOST_STRETCH = 1.3
_STEPS = 8


def _through(pairs: str, closed: bool = False) -> list[Point]:
    points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in pairs.split())]
    return shapes.curve(points, closed, _STEPS)


COAST = _through(
    "720,766 660,780 570,788 480,770 380,780 270,770 170,788 80,776 34,720 44,640 80,590 "
    "66,545 36,500 58,420 40,330 66,240 120,200 170,150 300,140 420,150 560,150 690,140 "
    "830,150 960,170 1040,230 1030,320 990,372 1012,420 1066,470 1076,560 1056,630 1014,668 "
    "990,726 900,768 790,782",
    closed=True,
)
FARMLAND = [*COAST[3 : 12 * _STEPS], (600, 500), (640, 540), (690, 600)]
HIGHLAND = _through(
    "40,496 58,420 40,330 66,240 120,200 170,150 300,140 560,150 830,150 960,170 1036,230 "
    "1010,300 900,322 780,318 680,338 600,356 584,420 596,490 560,548 470,566 380,552 290,560"
    " 190,534 106,530",
    closed=True,
)
RIVER = _through("400,380 490,392 578,398 622,430 634,480 642,540 686,600 692,680 694,750 694,792")
WATERFALL = _through("582,398 598,404 606,422")
FOAM: list[Point] = [(599, 425), (607, 427), (614, 424), (687, 797), (695, 800), (702, 796)]
LAKE = _through("770,404 800,376 862,368 924,384 938,428 896,450 836,440 796,428", closed=True)
BRIDGES = (633, 476), (692, 716)
PEAKS = (
    (200, 180, 1.5),
    (338, 184, 1.9),
    (274, 214, 2.4),
    (326, 232, 1.1),
    (92, 246, 1.0),
    (272, 364, 1.1),
    (462, 372, 0.9),
    (404, 384, 1.3),
    (344, 392, 1.7),
    (200, 400, 1.2),
)
"""Each one's foot and size."""
CLOUD_BANK = FRect(396, 122, 670, 180)

TOWNS = (
    (140, 678),
    (362, 658),
    (584, 678),
    (800, 672),
    (976, 536),
    (744, 446),
    (500, 470),
    (262, 452),
    (164, 258),
    (430, 240),
    (680, 226),
    (930, 212),
)
ROAD = _through(
    "140,700 252,716 362,682 476,688 584,706 696,716 800,694 940,660 986,564 880,500 744,474 "
    "622,478 500,498 380,512 262,480 112,400 164,288 298,296 430,266 552,286 680,252 804,266 "
    "930,236"
)
"""It passes a town at every second bend."""
LEGS = [ROAD[start : start + 2 * _STEPS + 1] for start in range(0, len(ROAD) - 1, 2 * _STEPS)]
"""From each town to the next."""


@dataclass(frozen=True, slots=True)
class Chart:
    """The island in a window. Distances stretch to fill the room, and things keep their shape."""

    frame: tuple[float, float, float, float]
    homeward: bool
    """The road home crosses the island's other side, which mirrors it."""

    @classmethod
    def within(cls, room: FRect, homeward: bool) -> "Chart":
        """Return the largest that suits some room."""
        most = min(room.w / WIDTH, room.h / HEIGHT) * _MOST_STRETCH
        frame = rects.centred(min(room.w, WIDTH * most), min(room.h, HEIGHT * most), room.center)
        return cls((frame.x, frame.y, frame.w, frame.h), homeward)

    @property
    def zoom(self) -> float:
        """How large things are drawn."""
        return round(min(self.frame[2] / WIDTH, self.frame[3] / HEIGHT), 2)

    def at(self, point: Point) -> Point:
        """Return where a point of the chart is in the window."""
        left, top, width, height = self.frame
        across = 1 - point[0] / WIDTH if self.homeward else point[0] / WIDTH
        return left + across * width, top + point[1] / HEIGHT * height

    def along(self, points: Iterable[Point], down: float = 0) -> list[Point]:
        """Return a line of the chart in the window, and so much lower."""
        return [self.at((x, y + down)) for x, y in points]

    def town(self, place: int) -> Point:
        """Return where the road's first town is, or its second, counting from 0."""
        return self.at(TOWNS[-1 - place if self.homeward else place])

    def leg(self, place: int) -> list[Point]:
        """Return the road that leads to a town from the one before."""
        return self.along(LEGS[-place if self.homeward else place - 1])
