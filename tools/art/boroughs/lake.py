"""What floats on a Lake. The tile itself is the water."""

from tools.art.kit.nature import duck, reeds, ripple
from tools.art.kit.svg import Svg, draw, place
from tools.art.kit.vehicles import sailing_boat


def lake() -> Svg:
    ripples = ((-32, -12), (30, -14), (-9, 17), (31, 4))
    return draw(
        (place(spot, ripple(), scale=1.2) for spot in ripples),
        place((-1, 3), sailing_boat(), scale=1.18),
        place((-33, 13), reeds(), scale=1.1),
        place((21, 18), duck(), flip=True),
    )


PICTURES = (lake,)
