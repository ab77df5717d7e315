"""A sheet of paper over the valley, with a title and a way home."""

from pathlib import Path

import pygame
from pygame import FRect

from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import tell
from game.scenes.common.headings import draw_way_home
from game.scenes.common.services import Services
from game.scenes.common.vistas import draw_backdrop, draw_cover
from game.scenes.menus import palette
from game.scenes.menus.valley import VALLEY
from game.scenes.sheets.shortcuts import offer_shortcuts
from game.table.save import SaveError
from game.table.storage.store import Opened
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Scene
from game.ui.text import styles
from game.words.message import Message

_EMPTY_HEIGHT = 300


class Page(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stage)
        self.services = services

    def on_key(self, key: int, modifiers: int) -> None:
        offer_shortcuts(self.stage, key)
        if key == pygame.K_ESCAPE:
            self.services.go.home()

    def open_save(self, path: Path) -> Opened | None:
        """Return a saved game, or else tell why it cannot be opened."""
        try:
            return self.services.store.open(path)
        except SaveError as error:
            tell(self.stage, Message("This save cannot be opened"), error.reason)
            return None

    def draw_page(self, canvas: Canvas, title: Message, height: float) -> tuple[FRect, FRect]:
        """Return the free part of the header, and room on paper that is at most so tall."""
        draw_backdrop(canvas, VALLEY)
        bounds = canvas.bounds
        margin = 20 if bounds.h >= 600 else 8
        page = rects.centred(min(1060, bounds.w - 16), bounds.h - 2 * margin, bounds.center)
        header, paper = rects.cut_top(page, 42, gap=margin * 0.7)
        header = draw_way_home(canvas, "home", header, title, palette.LIGHT, self.services.go.home)
        # A long list leaves the railway in view, where the window can spare that.
        paper.h = min(paper.h - 70 * (bounds.h >= 700), (height or _EMPTY_HEIGHT) + 28)
        canvas.paper(paper, radius=20)
        return header, rects.inset(paper, 16, 14)

    def draw_nothing_yet(self, canvas: Canvas, room: FRect, words: Message) -> None:
        """Draw what stands on an empty page, with a way to a game."""
        below, shelf = rects.cut_bottom(room, 110)
        for box, frame in zip(BOXES.values(), rects.columns(shelf, len(BOXES), 14), strict=True):
            draw_cover(canvas, box.cover, frame)
        canvas.text(words, (below.centerx, below.y + 32), styles.TEXT_MUTED.sized(18), "centre")
        button = rects.centred(200, 44, (below.centerx, below.bottom - 28))
        widgets.button(
            canvas, "play", button, Message("Choose a game"), self.services.go.home, widgets.MAIN
        )
