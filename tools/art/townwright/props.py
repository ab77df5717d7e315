"""Props for the buildings. Each has its foot at the origin unless it says otherwise."""

from tools.art.kit import palette as c
from tools.art.kit.facades import shopfront, windows
from tools.art.kit.iso import face
from tools.art.kit.roofs import awning
from tools.art.kit.solids import Block, prism
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    polar,
    polygon,
    rect,
    ring,
    through,
)


def shop(block: Block, wall: Colour, trim: Colour) -> Svg:
    """A flat-roofed shop with plate glass and a striped awning."""
    return draw(
        block.paint(wall, roof=c.lit(trim, 0.15), walls=[shopfront(8)]),
        awning(block, trim, z=block.top - 1.5),
    )


def spokes(radius: float, count: int, colour: Colour, width: float) -> Svg:
    """Lines out from the origin."""
    ends = (polar(radius, 360 * n / count) for n in range(count))
    return line("".join(through([(0, 0), end]) for end in ends), colour, width)


def sun() -> Svg:
    """Centred on the origin, 24 units across."""
    rays = "".join(through([polar(9.2, angle), polar(11.4, angle)]) for angle in range(0, 360, 36))
    return draw(
        line(rays, c.ORANGE, 1.8), circle(0, 0, 7.2, c.GOLD), circle(-0.7, -0.7, 5.8, c.YELLOW)
    )


def bloom(colour: Colour) -> Svg:
    """A flower's head, centred on the origin."""
    return draw(
        (circle(*polar(2.3, angle), 1.8, colour) for angle in range(-90, 270, 72)),
        circle(0, 0, 1.4, c.GOLD),
    )


def flower(colour: Colour) -> Svg:
    return draw(
        line("M0,0V-8M0,-1 3,-3.6M0,-1 -3,-3.6", c.PINE, 1.2), place((0, -9), bloom(colour))
    )


def flame() -> Svg:
    return draw(
        path("M0,0C-7,0 -6,-6 -4,-9Q-3,-6 -2,-7Q-3,-11 1,-14Q1,-10 4,-7C7,-3 4,0 0,0Z", c.ORANGE),
        path("M0,0C-4,0 -3,-4 0,-7C3,-4 4,0 0,0Z", c.YELLOW),
    )


def notes(colour: Colour) -> Svg:
    """Two quavers, 16 units tall."""
    return draw(
        line("M-3,-2V-13M6,-4V-15", colour, 1.5),
        path("M-3,-13 6,-15.4V-12.6L-3,-10.2Z", colour, soften=1.4),
        ellipse(-5.2, -2, 3, 2.4, colour),
        ellipse(3.8, -4, 3, 2.4, colour),
    )


def bunting(start: Point, stop: Point, *, count: int) -> Svg:
    """Pennants between two points of the picture."""
    colours = (c.RED, c.GOLD, c.BLUE, c.GREEN)
    (x, y), dx, dy = start, (stop[0] - start[0]) / count, (stop[1] - start[1]) / count
    pennant = ((0, 0), (1, 0), (0.5, 5.5))
    return draw(
        (
            polygon(
                ((x + dx * (n + along), y + dy * (n + along) + drop) for along, drop in pennant),
                colours[n % 4],
            )
            for n in range(count)
        ),
        line(through([start, stop]), c.BARK, 0.6),
    )


def lantern(colour: Colour) -> Svg:
    """A paper lantern that hangs from the origin."""
    return draw(
        circle(0, 6.4, 7.6, c.YELLOW, opacity=0.35),
        line("M0,0V14", c.DEEP_GOLD, 1),
        rect(-2.4, 1, 4.8, 10.8, c.CHARCOAL, radius=0.8),
        ellipse(0, 6.4, 5.6, 4.5, colour),
        ellipse(0, 6.4, 3.3, 4.4, c.lit(colour, 0.3)),
        ellipse(0, 6.4, 1.2, 4.2, c.LAMPLIGHT),
    )


def butterfly(colour: Colour) -> Svg:
    """Centred on the origin, 32 units across."""
    wings = "M1,0C3,-13 17,-15 15,-5Q14,0 8,1C16,5 9,16 4,9Q2,6 1,0Z"
    half = draw(
        path(wings, c.INK, soften=1.8),
        path(wings, colour),
        circle(10, -6, 2.7, c.CREAM),
        circle(7, 6, 1.8, c.YELLOW),
        line("M0,-5Q1,-10 3.4,-12", c.INK, 0.8),
    )
    return draw(half, place((0, 0), half, flip=True), line("M0,-5V7", c.INK, 2.8))


def log_end(x: float, y: float, radius: float) -> Svg:
    return draw(
        circle(x, y, radius, c.BARK),
        circle(x, y, radius * 0.8, c.SAND),
        ring(x, y, radius * 0.42, c.WOOD, radius * 0.14),
    )


def solar_cells(width: float, height: float) -> Svg:
    """A flat panel from its upper left corner."""
    columns, rows = round(width / 6), round(height / 6)
    across, down = (width - 1) / columns, (height - 1) / rows
    return draw(
        rect(0, 0, width, height, c.WHITE, radius=0.6),
        (
            rect(
                0.85 + across * column,
                0.85 + down * row,
                across - 0.7,
                down - 0.7,
                c.BLUE if (column + row) % 4 == 1 else c.NAVY,
            )
            for column in range(columns)
            for row in range(rows)
        ),
    )


def locomotive(colour: Colour) -> Svg:
    """A steam engine seen from the side, heading right, 34 units long."""
    return draw(
        path("M8,-14 6.4,-23H13.6L12,-14Z", c.CHARCOAL),
        line("M6.4,-23H13.6", c.GOLD, 1.6),
        circle(1, -15.6, 2.8, c.GOLD),
        rect(-8, -15.6, 24, 10, colour, radius=4),
        line("M-3,-13.2H12", c.lit(colour, 0.4), 1.3),
        line("M5,-15.2V-6", c.GOLD, 1.1),
        rect(-16, -21, 11.4, 16, c.dim(colour, 0.15)),
        rect(-13.6, -18.6, 6.6, 5.4, c.LAMPLIGHT, radius=1),
        line("M-16.6,-21.6H-4", c.CHARCOAL, 2.6),
        path("M-17,-7H15L20,-1H13V-4H-17Z", c.CHARCOAL),
        (
            circle(x, -r, r, c.INK) + circle(x, -r, r * 0.62, c.GOLD)
            for x, r in ((-10, 5), (1, 3.4), (9, 3.4))
        ),
        line("M-10,-3.6H9", c.SNOW, 1),
    )


def ball(x: float, y: float, radius: float, colour: Colour) -> Svg:
    """A sphere in three tones."""
    return draw(
        circle(x, y, radius, c.dim(colour, 0.22)),
        circle(x - radius * 0.1, y - radius * 0.12, radius * 0.84, colour),
        circle(x - radius * 0.36, y - radius * 0.4, radius * 0.24, c.lit(colour, 0.5)),
    )


def eyes(x: float, y: float, apart: float, radius: float = 1.2) -> Svg:
    """A pair of shining eyes round a point."""
    return draw(
        circle(eye, y, radius, c.INK)
        + circle(eye - radius / 3, y - radius / 3, radius / 3, c.WHITE)
        for eye in (x - apart / 2, x + apart / 2)
    )


def tyre(x: float, radius: float, hub: Colour = c.CONCRETE) -> Svg:
    """A wheel seen from the side, standing at `x`."""
    return draw(
        circle(x, -radius, radius, c.INK),
        circle(x, -radius, radius * 0.56, hub),
        circle(x, -radius, radius * 0.2, c.dim(hub, 0.4)),
    )


def light_bulb() -> Svg:
    """A lit bulb, 28 units tall, in its glow."""
    return draw(
        circle(0, -18, 13, c.YELLOW, opacity=0.35),
        rect(-3.8, -7, 7.6, 7, c.SLATE, radius=2),
        line("M-3.6,-4.6H3.6M-3.2,-2.2H3.2", c.CONCRETE, 0.9),
        path(
            "M-4,-7C-4,-11 -9,-13 -9,-19A9,9 0 0 1 9,-19C9,-13 4,-11 4,-7Z", c.DEEP_GOLD, soften=1
        ),
        path("M-4,-7C-4,-11 -9,-13 -9,-19A8.4,8.8 0 0 1 7.8,-19C7.8,-13 3,-11 3,-7Z", c.YELLOW),
        line("M-1.4,-7.6 -3,-17 0,-15 3,-17 1.4,-7.6", c.ORANGE, 1),
        line("M-6.2,-19.6Q-6,-24 -2,-25", c.WHITE, 1.6),
    )


def factory(block: Block, wall: Colour, roof: Colour) -> Svg:
    """A hall under a saw-toothed roof."""
    x0, y0, x1, y1 = block.bounds
    count, top = round((x1 - x0) / 11), block.top
    step = (x1 - x0) / count

    def tooth(x: float) -> Svg:
        peak = x + step
        profile = [(x, top), (peak, top + 6), (peak, top)]
        low, high, back, front = top + 1, top + 5, y0 + 1.5, y1 - 1.5
        skylight = [(peak, back, low), (peak, back, high), (peak, front, high), (peak, front, low)]
        return draw(
            prism(profile, roof, along="y", span=(y0, y1), end=wall), face(skylight, c.GLASS)
        )

    return draw(
        block.paint(wall, walls=[windows(frame=c.WHITE)]),
        (tooth(x0 + step * n) for n in range(count)),
    )
