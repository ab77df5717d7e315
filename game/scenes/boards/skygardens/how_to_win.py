"""The three pictures and sentences that tell a newcomer how Skygardens is won."""

from game.rules.ruleset import Setup
from game.rules.skygardens.components import SHORT_BUILDINGS, SIZES, TOWERS
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.views import skyline
from game.scenes.boards.skygardens.words import terms
from game.scenes.sheets.how_to_win import Sketch, Step
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, plural
from game.words.phrases import sentences


def how_to_win(setup: Setup) -> list[Step]:
    """Return the card's steps for a set-up."""
    sizes = SIZES[setup.players]
    ending = plural(
        "Have the most points after {n} round, or when a city is full.",
        "Have the most points after {n} rounds, or when a city is full.",
        n=sizes.rounds,
    )
    if setup.short:
        ending = plural(
            "Have the most points after {n} round, or when a city has {limit} buildings.",
            "Have the most points after {n} rounds, or when a city has {limit} buildings.",
            n=sizes.short_rounds,
            limit=SHORT_BUILDINGS,
        )
    empty = Message("Each empty space then costs a point.")
    return [
        Step(
            Sketch(_earning, palette.THUMBNAIL),
            Message("Build skyscrapers, and take their line for Ecoins."),
        ),
        Step(
            Sketch(_greening, palette.THUMBNAIL),
            Message("Turn them into skygardens to score points."),
        ),
        Step(Sketch(_winning, palette.THUMBNAIL), sentences(ending, empty)),
    ]


def _earning(canvas: Canvas) -> None:
    canvas.panel(rects.centred(150, 12, (128, 118)), theme.ACCENT, 6, theme.WHITE, 2)
    for name, x in (("sun", 52), ("market", 132)):
        _stand(canvas, name, (x, 118), 0.48, garden=False)
    for at in ((203, 116), (193, 86), (210, 60)):
        canvas.picture(Sprite(terms.CASH.sprite, 32), at, shadow=2)


def _greening(canvas: Canvas) -> None:
    _stand(canvas, "sun", (50, 120), 0.52, garden=False)
    arrow = rects.centred(30, 30, (104, 80))
    canvas.panel(arrow, theme.GAIN, 15, theme.WHITE, 2)
    canvas.picture(Sprite(glyph_icon("right").sprite, 18, theme.WHITE), arrow.center)
    _stand(canvas, "sun", (160, 120), 0.52, garden=True)
    for at, size in (((208, 80), 30), ((212, 44), 24)):
        canvas.picture(Sprite(terms.POINTS.sprite, size), at, shadow=2)


def _winning(canvas: Canvas) -> None:
    for name, foot in (("rain", (42, 110)), ("shelter", (194, 110)), ("tea", (118, 132))):
        _stand(canvas, name, foot, 0.44, garden=True)
    canvas.picture(Sprite("icons/crown", 42), (118, 26), shadow=2)


def _stand(canvas: Canvas, name: str, foot: Point, zoom: float, garden: bool) -> None:
    canvas.stand(skyline.ground(TOWERS[name], garden, 2, zoom), foot)
    canvas.stand(skyline.building(TOWERS[name], garden, zoom), foot)
