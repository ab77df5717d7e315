"""A sheet of paper over the skyline, with a title and a way home."""

import pygame
from pygame import FRect

from game.scenes.common.services import Services
from game.scenes.common.skyline import skyline
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.stage import Scene
from game.ui.text import styles
from game.words.message import Message


class Page(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stage)
        self.services = services

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self.services.go.home()

    def draw_page(self, canvas: Canvas, title: Message) -> tuple[FRect, FRect]:
        """Returns the free part of the header, and the room below it."""
        canvas.backdrop(skyline)
        bounds = canvas.bounds
        margin = 56 if bounds.h >= 600 else 16
        paper = rects.centred(min(1060, bounds.w - 16), bounds.h - margin, bounds.center)
        canvas.panel(paper, theme.PAPER, radius=20, shadow=10)
        header, room = rects.cut_top(rects.inset(paper, 24, 16), 42, gap=10)
        heading = canvas.text(title, header.midleft, styles.PAGE_TITLE)
        back, header = rects.cut_right(header, 140, gap=12)
        widgets.button(canvas, "home", back, Message("Home screen"), self.services.go.home)
        return rects.cut_left(header, heading.w + 24)[1], room

    def draw_nothing_yet(self, canvas: Canvas, room: FRect, words: Message) -> None:
        """Draw what stands on an empty page, with a way to a game."""
        x, y = room.center
        canvas.picture(Sprite("app", 112), (x, y - 84))
        canvas.text(words, (x, y + 4), styles.TEXT_MUTED.sized(18), "centre")
        button = rects.centred(200, 44, (x, y + 60))
        widgets.button(
            canvas, "play", button, Message("Choose a game"), self.services.go.home, widgets.MAIN
        )
