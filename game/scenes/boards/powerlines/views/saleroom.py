"""How an auction looks: the plant under a spotlight, and the bidders round it with their bids."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.layout import WIDE_DESK
from game.scenes.boards.powerlines.views import faces
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.widgets import Chip
from game.words.message import Text
from game.words.phrases import dollars

_BUTTONS = 34
_CAPTION = 22


class Saleroom(NamedTuple):
    """The parts of the desk. The bidders keep their places whether or not there are controls."""

    stage: FRect
    block: FRect
    """Where the plant lies."""
    sides: tuple[FRect, FRect]
    amount: FRect
    shortcuts: FRect


class Bidder(NamedTuple):
    player: Player
    status: Sequence[Text]
    """Wordings, from the fullest to the shortest."""
    is_in: bool
    leads: bool
    speaking: bool
    outbid_at: int | None


def saleroom(desk: FRect) -> Saleroom:
    """Return where the parts of an auction go on a desk."""
    body = rects.cut_top(rects.inset(desk, 10, 8), 28)[1]
    if desk.w >= WIDE_DESK:
        stage = rects.centred(170, desk.h - 16, desk.center)
        row, body = rects.cut_bottom(body, _BUTTONS, gap=5)
        amount, shortcuts = rects.columns(row, 2, gap=stage.w + 24)
    else:
        shortcuts, body = rects.cut_bottom(body, _BUTTONS, gap=5)
        amount, body = rects.cut_bottom(body, _BUTTONS, gap=6)
        stage = rects.centred(min(170, body.w * 0.33), body.h, body.center)
    card = rects.cut_bottom(rects.inset(stage, 10, 6).move(0, 4), _CAPTION)[1]
    width = faces.widest_in(card, 112)
    left, right = rects.columns(body, 2, gap=stage.w + 10)
    return Saleroom(
        stage,
        rects.centred(width, width * faces.TALLNESS, card.center),
        (left, right),
        amount,
        shortcuts,
    )


def draw_stage(canvas: Canvas, stage: FRect, captions: Sequence[Text], lit: bool) -> None:
    """Draw the stage, with the first caption that fits on its front."""
    canvas.picture(_Stage(stage.size), stage.center)
    if lit:
        canvas.panel(stage.inflate(4, 4), None, 15, theme.ACCENT, 4)
    words = canvas.first_fitting(captions, styles.BADGE, stage.w - 8)
    canvas.text(words, (stage.centerx, stage.bottom - _CAPTION / 2), styles.BADGE, "centre")


def draw_bidders(canvas: Canvas, sides: tuple[FRect, FRect], bidders: Sequence[Bidder]) -> None:
    """Draw the first half on the left of the plant, and the rest on its right."""
    half = math.ceil(len(bidders) / 2)
    for side, some in zip(sides, (bidders[:half], bidders[half:]), strict=True):
        if side.w > 1.6 * side.h:
            cells = rects.columns(
                rects.centred(min(side.w, 136 * len(some)), side.h, side.center), len(some), 2
            )
        else:
            cells = rects.rows(
                rects.centred(side.w, min(side.h, 58 * len(some)), side.center), len(some), 2
            )
        for bidder, cell in zip(some, cells, strict=True):
            _draw_bidder(canvas, bidder, cell)


def _draw_bidder(canvas: Canvas, bidder: Bidder, cell: FRect) -> None:
    """The words go under the portrait or, in a low place, beside it."""
    if bidder.speaking:
        canvas.panel(cell, palette.LIT, 12, theme.ACCENT)
    if cell.h >= 80:
        words, face = rects.cut_bottom(rects.inset(cell, 3), 38)
        side = min(56, face.h)
    else:
        side = 32 if cell.w < 140 else 42
        face, words = rects.cut_left(rects.centred(cell.w - 4, 38, cell.center), side, gap=2)
    portrait = Portrait(bidder.player, round(side), joyful=bidder.leads)
    canvas.picture(portrait, face.center, 1 if bidder.is_in else 0.4)
    canvas.being_read.append(rects.centred(side, side, face.center))  # No bubble lies on a face.
    if bidder.outbid_at and cell.h >= 80:
        bid = Chip(dollars(bidder.outbid_at), styles.FINE_BOLD, theme.WHITE, theme.PAPER_LIP)
        canvas.picture(bid, (face.centerx + side / 2 + 4, face.top + 11))
    name, status = rects.cut_top(words, 17)
    style = styles.NOTE_BOLD if bidder.is_in else styles.NOTE
    canvas.text(bidder.player.name, name.center, style, "centre", room=name.w - 2)
    style = (
        styles.SMALL_BOLD if bidder.leads else styles.NOTE if bidder.is_in else styles.FINE_MUTED
    )
    wording = canvas.first_fitting(bidder.status, style, status.w - 12 * bidder.leads)
    if bidder.leads:
        canvas.panel(
            rects.centred(canvas.measure(wording, style) + 14, 21, status.center), theme.ACCENT, 11
        )
    canvas.text(wording, status.center, style, "centre")


@dataclass(frozen=True)
class _Stage(Scenery):
    size: Point

    def compose(self, painting: Painting) -> None:
        room = painting.bounds
        floor, x = room.bottom - _CAPTION, room.centerx
        painting.box(room, 13, Gradient.between(0, floor, *palette.STAGE))
        fading = Gradient.between(
            0, floor, palette.SPOTLIGHT, theme.with_opacity(palette.SPOTLIGHT, 0.2)
        )
        painting.polygon([(x - 26, 0), (x + 26, 0), (room.right - 4, floor), (4, floor)], fading)
        painting.box(FRect(0, floor, room.w, _CAPTION), 13, palette.OUT_OF_REACH)
        painting.fill(FRect(0, floor - 2, room.w, _CAPTION / 2 + 2), palette.OUT_OF_REACH)
