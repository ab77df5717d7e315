"""The market stall: its shelves, its awning and its counter."""

import random
from dataclasses import dataclass

from pygame import FRect

from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.layout import Layout
from game.ui.canvas import Canvas
from game.ui.draw import rects, shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Message

_OVERHANG = 12
_STRIPES = 12
_Box = tuple[float, ...]


def draw_stall(canvas: Canvas, places: Layout) -> None:
    """Draw the empty stall."""
    corner = places.stall.x - _OVERHANG, places.stall.y - 4
    size = places.stall.right - corner[0], places.stall.bottom - corner[1]
    awning, market, counter = (
        tuple(rect.move(-corner[0], -corner[1]))
        for rect in (places.awning, places.market, places.counter)
    )
    shelves = tuple(cell.bottom - corner[1] for cell in places.cells[::4])
    if not canvas.scenery(_Stall(size, awning, market, counter, shelves), corner):
        canvas.panel(places.stall, theme.WOOD_DEEP, radius=0)
    if not places.compact:
        sign = rects.centred(132, min(36, places.awning.h - 12), places.awning.center).move(0, -5)
        canvas.panel(sign, theme.PAPER, 9, palette.SIGN, thickness=3, shadow=3)
        canvas.text(Message("Market"), sign.center, styles.CARD_TITLE, "centre")


@dataclass(frozen=True)
class _Stall(Scenery):
    decorative = True
    size: Point
    awning: _Box
    market: _Box
    counter: _Box
    shelves: tuple[float, ...]

    def compose(self, painting: Painting) -> None:
        rng = random.Random(2)
        awning, market, counter = FRect(self.awning), FRect(self.market), FRect(self.counter)
        back = market.union(counter).move_to(top=awning.centery, height=self.size[1])
        for plank in rects.columns(back, 12):
            painting.fill(plank, palette.PLANKS[1])
            painting.fill(rects.inset(plank, 1, 0), theme.mix(*palette.PLANKS, rng.random() * 0.8))
        _paint_shade(painting, back.move_to(height=awning.h / 2 + 44))
        for y in self.shelves:
            _paint_shade(painting, FRect(market.x, y + 6, market.w, 8))
            _paint_timber(painting, FRect(market.x + 4, y - 2, market.w - 8, 8))
        post = 12 if market.w > 400 else 4
        for x in (back.left, back.right - post):
            painting.fill(FRect(x, back.y, post, back.h), palette.TIMBER[1])
            painting.fill(FRect(x, back.y, post * 0.45, back.h), theme.mix(*palette.TIMBER, 0.45))
        wide = counter.w > counter.h
        boards = counter.inflate(12, 0) if wide else counter
        painting.fill(boards, palette.TIMBER[1])
        for board in rects.rows(boards, 4 if wide else 9, gap=1.5):
            painting.fill(board, theme.mix(theme.WOOD, palette.TIMBER[1], rng.random() * 0.7))
        if wide:
            _paint_timber(painting, FRect(0, counter.y, self.size[0] + 4, 12))
        _paint_awning(painting, awning)


def _paint_timber(painting: Painting, rect: FRect) -> None:
    painting.box(rect, 3, Gradient.between(rect.top, rect.bottom, *palette.TIMBER))


def _paint_shade(painting: Painting, rect: FRect) -> None:
    clear = theme.with_opacity(palette.STALL_SHADE, 0)
    painting.fill(rect, Gradient.between(rect.top, rect.bottom, palette.STALL_SHADE, clear))


def _paint_awning(painting: Painting, rect: FRect) -> None:
    eaves = rect.y + rect.h * 0.6
    ridges = rects.columns(rects.inset(rect, 12, 0), _STRIPES)
    hems = rects.columns(rects.inset(rect, -_OVERHANG + 1, 0), _STRIPES)
    for index, (ridge, hem) in enumerate(zip(ridges, hems, strict=True)):
        colour = palette.AWNING[index % 2]
        scallop = FRect(hem.x, eaves - rect.h / 2, hem.w + 0.4, rect.h * 0.9)
        corners = [scallop.topleft, scallop.topright, scallop.bottomright, scallop.bottomleft]
        hanging = [(x, max(y, eaves)) for x, y in shapes.rounded(corners, hem.w / 2)]
        painting.polygon(hanging, theme.shaded(colour, 0.1))
        slope = Gradient.between(rect.y, eaves, theme.shaded(colour, 0.12), theme.lit(colour, 0.08))
        right = (ridge.right + 0.4, rect.y), (hem.right + 0.4, eaves)
        painting.polygon([ridge.topleft, *right, (hem.x, eaves)], slope)
    painting.box(FRect(rect.x + 8, rect.y - 3, rect.w - 16, 6), 3, palette.SIGN)
