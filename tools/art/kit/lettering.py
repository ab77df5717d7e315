"""Capitals and figures drawn as strokes, because pygame's SVG loader ignores text."""

from tools.art.kit.svg import Colour, Point, Svg, line, place

_WIDTH = 6
_HEIGHT = 10
_STROKES = {
    "0": "M3,0Q0,0 0,5T3,10 6,5 3,0Z",
    "2": "M.2,2.4C.6,-.8 5.8,-.8 5.8,2.8C5.8,5 2.5,7 .2,10H6",
    "4": "M4.6,10V0L0,7H6",
    "5": "M5.5,0H1L.6,4.4C7.5,2 7.8,10 2.8,10Q1,10 .1,8.8",
    "A": "M0,10 3,0 6,10M1,7H5",
    "B": "M.5,4.7H3C6.4,4.7 6.4,0 3,0H.5V10H3.2C7,10 7,4.7 3,4.7",
    "C": "M6,1.2C3.5,-1.2 0,0 0,5S3.5,11.2 6,8.8",
    "E": "M5.5,0H.5V10H5.5M.5,5H4.5",
    "H": "M.3,0V10M5.7,0V10M.3,5H5.7",
    "L": "M.8,0V10H5.6",
    "O": "M3,0C-1.4,0 -1.4,10 3,10S7.4,0 3,0Z",
    "P": "M.6,10V0H3C7,0 7,5.8 3,5.8H.6",
    "S": "M5.5,1C2.5,-1.2 .2,.6 .4,2.5C.6,5.4 5.6,4.4 5.7,7.4C5.7,10 2.5,10.8 .2,8.9",
    "T": "M0,0H6M3,0V10",
    "Z": "M.3,0H5.7L.3,10H5.7",
    "$": "M5.3,2C2.5,.2 .4,1.5 .6,3C.8,5.4 5.4,4.4 5.5,7C5.5,9 2.5,9.6 .4,8M3,-.6V.8M3,9.2V10.6",
    "×": "M.8,3.4 5.8,8.4M5.8,3.4 .8,8.4",
}


def lettering(
    text: str, centre: Point, *, height: float, colour: Colour, weight: float = 2.2
) -> Svg:
    """Write a word around `centre`. `weight` is the stroke's width in tenths of the height."""
    advance = _WIDTH + weight + 0.9
    left = -(advance * (len(text) - 1) + _WIDTH) / 2
    letters = (
        place((left + advance * index, -_HEIGHT / 2), line(_STROKES[letter], colour, weight))
        for index, letter in enumerate(text)
    )
    return place(centre, letters, scale=height / _HEIGHT)
