"""The home screen: a card for each game, and the games that can be continued."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial

from pygame import FRect

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import Answer, Dialog
from game.scenes.common.services import Services
from game.scenes.common.skyline import skyline
from game.scenes.menus.preload import preload
from game.scenes.sheets.settings import SettingsSheet
from game.table.storage.store import Opened, Unopenable
from game.ui import widgets
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.memo import Latest
from game.ui.stage import Scene
from game.ui.text import typography
from game.ui.text.typography import Style

_MOST_OFFERED = 3
_NARROWEST_OFFER = 380
_WIDEST_CARD = 315
_GAP = 20
_COVER_PROPORTIONS = 300 / 260


class Home(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stage)
        self._services = services
        self._offers = _worth_offering(services.store.latest(finished=False))
        self._first_launch = not (
            services.settings.values.lineups or services.store.folder.exists()
        )
        self._preloading = Latest[Iterator[None]]()

    def update(self, dt: float) -> bool:
        """Get ready the game that is pointed at, or else the latest."""
        hovered = self.stage.input.attention.hovered
        index = next((n for n in range(len(self._offers)) if hovered == ("continue", n)), 0)
        if self._offers and isinstance(offer := self._offers[index], Opened):
            begin = partial(preload, self._services, offer.match)
            next(
                self._preloading.get((index, self.stage.bounds.size, self.stage.scale), begin), None
            )
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(skyline)
        bounds = canvas.bounds
        roomy = bounds.h >= 600
        width = min(bounds.w - (120 if roomy else 32), 1320)
        page = rects.centred(
            width, min(bounds.h * 0.88, 740) if roomy else bounds.h - 28, bounds.center
        )
        header, rest = rects.cut_top(page, 96 if roomy else 44, gap=26 if roomy else 12)
        offers, shelf = rects.cut_bottom(rest, 68, gap=26 if roomy else 12)
        self._draw_shelf(canvas, shelf)
        self._draw_offers(canvas, offers)
        self._draw_header(canvas, header, roomy)

    def _draw_header(self, canvas: Canvas, rect: FRect, roomy: bool) -> None:
        y = rect.y + (28 if roomy else 22)
        canvas.text("Citybox", (rect.x, y), Style(66 if roomy else 40, theme.PAPER, "title"))
        if roomy:
            tagline = "City-building board games for one table"
            canvas.text(tagline, (rect.x + 3, rect.bottom - 12), Style(21, "#d5e6e4"))
        go = self._services.go
        buttons = {"My games": go.my_games, "Records": go.records, "Settings": self._open_settings}
        buttons["Quit"] = go.quit
        row = rects.centred(470, 40, (rect.right - 235, y))
        for (label, action), cell in zip(buttons.items(), rects.columns(row, 4, 10), strict=True):
            widgets.button(canvas, label.lower(), cell, label, action, widgets.ON_TABLE)

    def _draw_shelf(self, canvas: Canvas, shelf: FRect) -> None:
        count, gap = len(BOXES), _GAP if shelf.w > 1000 else _GAP / 2
        size = min(shelf.w, count * (_WIDEST_CARD + gap) - gap), min(shelf.h, 440)
        cards = rects.columns(rects.centred(*size, shelf.center), count, gap)
        for index, (game, card) in enumerate(zip(BOXES, cards, strict=True)):
            # The games stand in order of difficulty.
            self._draw_game(canvas, game, card, suggested=self._first_launch and index == 0)

    def _draw_game(self, canvas: Canvas, game: str, card: FRect, suggested: bool) -> None:
        box, rules, go = BOXES[game], rule_set(game), self._services.go
        set_up = partial(go.set_up, game)
        canvas.add(Control(("cover", game), card, set_up, tip=box.blurb, tip_below=True))
        raised = canvas.attention.hovered in (("cover", game), ("play", game), ("learn", game))
        canvas.panel(card, theme.PAPER, radius=20, shadow=14 if raised else 5)
        roomy = card.w > 270
        words, picture = rects.cut_bottom(rects.inset(card, 10), 152 if roomy else 132, gap=6)
        draw_cover(canvas, game, picture)
        if suggested:
            ribbon = widgets.Chip(
                "New here? Start with this", Style(14, theme.INK, "bold"), theme.ACCENT
            )
            canvas.picture(ribbon, (card.centerx, card.top + 2), shadow=3)

        buttons, words = rects.cut_bottom(rects.inset(words, 12 if roomy else 2, 6), 44, gap=6)
        facts = f"{rules.players[0]}–{rules.players[-1]} players · {box.duration}"
        title, tagline, small = (30, 16, 14) if roomy else (24, 13, 13)
        canvas.text(
            rules.title, (words.x, words.y + words.h * 0.2), Style(title, theme.INK, "title")
        )
        lines = canvas.wrap(box.tagline, Style(tagline), words.w)
        style = Style(tagline if len(lines) == 1 else 14 if roomy else 12)
        lines = canvas.wrap(box.tagline, style, words.w)
        for index, line in enumerate(lines):
            y = words.y + words.h * 0.57 + style.size * (index - (len(lines) - 1) / 2)
            canvas.text(line, (words.x, y), style)
        canvas.text(
            facts, (words.x, words.y + words.h * 0.84), Style(small, theme.MUTED), room=words.w
        )
        learn, play = rects.cut_right(buttons, buttons.w * 0.42, gap=8)
        looks = (widgets.ON_PAPER, widgets.MAIN) if suggested else (widgets.MAIN, widgets.ON_PAPER)
        widgets.button(canvas, ("play", game), play, "Play", set_up, looks[0])
        widgets.button(canvas, ("learn", game), learn, "Learn", partial(go.learn, game), looks[1])

    def _draw_offers(self, canvas: Canvas, row: FRect) -> None:
        offers = self._offers[: int(row.w // _NARROWEST_OFFER)]
        if not offers:
            return
        row = rects.centred(min(row.w, 660 * len(offers)), row.h, row.center)
        for index, rect in enumerate(rects.columns(row, len(offers), gap=14)):
            canvas.panel(rect, theme.PAPER, radius=16, shadow=5)
            self._draw_offer(canvas, index, rects.inset(rect, 14, 12))

    def _draw_offer(self, canvas: Canvas, index: int, rect: FRect) -> None:
        offer = self._offers[index]
        button, rect = rects.cut_right(rect, 144 if rect.w > 500 else 96, gap=10)
        if isinstance(offer, Unopenable):
            sprites = [Sprite("icons/warning", 32)]
            titles: list[typography.Text] = [
                "A saved game cannot be opened",
                "A save will not open",
            ]
            details: list[typography.Text] = ["The file has been left as it is."]
            widgets.button(canvas, ("why", index), button, "Why?", partial(self._explain, offer))
        else:
            seats = offer.match.seats
            sprites = [widgets.emblem(seat.colour, 32) for seat in seats]
            titles, details = _summary(offer)
            resume = partial(self._services.go.resume, offer)
            widgets.button(canvas, ("continue", index), button, "Continue", resume, widgets.MAIN)
        step = 22 if rect.w > 400 else 9
        for place, sprite in enumerate(sprites):
            canvas.picture(sprite, (rect.x + 16 + place * step, rect.centery))
        _, rect = rects.cut_left(rect, 32 + step * (len(sprites) - 1), gap=12)
        for choices, y, style in (
            (titles, rect.y + 11, Style(17, theme.INK, "bold")),
            (details, rect.bottom - 10, Style(14, theme.MUTED)),
        ):
            canvas.text(
                canvas.first_fitting(choices, style, rect.w), (rect.x, y), style, room=rect.w
            )

    def _open_settings(self) -> None:
        self.stage.push(SettingsSheet(self._services))

    def _explain(self, save: Unopenable) -> None:
        words = f"{save.cause} It is kept as {save.path}"
        self.stage.push(Dialog(self.stage, "This save cannot be opened", words, [Answer("OK")]))


def draw_cover(canvas: Canvas, game: str, rect: FRect) -> None:
    """A game's picture, under its own sky."""
    canvas.panel(rect, BOXES[game].sky, radius=12)
    sun = min(rect.size) * 0.2
    at = rect.right - sun, rect.top + sun * 0.95
    canvas.panel(rects.centred(sun, sun, at), "#ffffff96", radius=sun)
    width = min(rect.w, rect.h * _COVER_PROPORTIONS) * 0.96
    canvas.picture(Sprite(f"covers/{game}", width), rect.center)


def _worth_offering(saves: Iterable[Opened | Unopenable]) -> list[Opened | Unopenable]:
    """A save that will not open is mentioned only while no later game is in progress."""
    offers: list[Opened | Unopenable] = []
    for index, save in enumerate(saves):
        if index == 0 or isinstance(save, Opened):
            offers.append(save)
        if len(offers) == _MOST_OFFERED:
            break
    return offers


def _summary(opened: Opened) -> tuple[list[typography.Text], list[typography.Text]]:
    """A saved game's title and details, each from the fullest wording to the shortest."""
    match = opened.match
    title = f"{match.save.title}, {rule_set(match.save.game).round_name} {match.position.round}"
    mover = match.seats[match.position.to_move or 0].name
    names = typography.listed([seat.name for seat in match.seats])
    when = describe_moment(match.save.updated.astimezone(), datetime.now().astimezone())
    if opened.recovered:
        when = "from its previous copy"
    return (
        [f"{title}: {mover} to play", title, match.save.title],
        [f"{names} · {when}", when],
    )


def describe_moment(moment: datetime, now: datetime) -> str:
    days = (now.date() - moment.date()).days
    if days in (0, 1):
        return f"{'yesterday' if days else 'today'} at {moment:%H:%M}"
    return f"on {moment:%A}" if 1 < days < 7 else f"{moment.day} {moment:%B %Y}"
