"""The home screen: a card for each game, and the games that can be continued."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial

from pygame import FRect

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import Answer, Dialog
from game.scenes.common.moments import describe_moment
from game.scenes.common.rounds import round_words
from game.scenes.common.services import Services
from game.scenes.common.skyline import skyline
from game.scenes.menus.preload import preload
from game.scenes.sheets.settings import SettingsSheet
from game.table.storage.store import Opened, Unopenable
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.memo import Latest
from game.ui.stage import Scene
from game.ui.text import styles
from game.words.message import Message, Text, plural
from game.words.phrases import listed, sentences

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
        canvas.text(
            Message("Citybox"), (rect.x, y), styles.TITLE_ON_TABLE.sized(66 if roomy else 40)
        )
        if roomy:
            tagline = Message("City-building board games for one table")
            canvas.text(
                tagline,
                (rect.x + 3, rect.bottom - 12),
                styles.BODY.sized(21).coloured(theme.TAGLINE),
            )
        go = self._services.go
        buttons = (
            ("my games", Message("My games"), go.my_games),
            ("records", Message("Records"), go.records),
            ("settings", Message("Settings"), self._open_settings),
            ("quit", Message("Quit"), go.quit),
        )
        row = rects.centred(470, 40, (rect.right - 235, y))
        for (key, label, action), cell in zip(buttons, rects.columns(row, 4, 10), strict=True):
            widgets.button(canvas, key, cell, label, action, widgets.FLOATING)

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
        canvas.add(
            Control(
                ("cover", game),
                card,
                Role.BUTTON,
                rules.title,
                set_up,
                tip=box.blurb,
                tip_below=True,
            )
        )
        raised = canvas.attention.hovered in (("cover", game), ("play", game), ("learn", game))
        canvas.panel(card, theme.PAPER, radius=20, shadow=14 if raised else 5)
        roomy = card.w > 270
        words, picture = rects.cut_bottom(rects.inset(card, 10), 152 if roomy else 132, gap=6)
        draw_cover(canvas, game, picture)
        if suggested:
            ribbon = widgets.Chip(
                Message("New here? Start with this"), styles.SMALL_BOLD, theme.ACCENT
            )
            canvas.picture(ribbon, (card.centerx, card.top + 2), shadow=3)

        buttons, words = rects.cut_bottom(rects.inset(words, 12 if roomy else 2, 6), 44, gap=6)
        facts = plural(
            "{least}–{n} player · {duration}",
            "{least}–{n} players · {duration}",
            n=rules.players[-1],
            least=rules.players[0],
            duration=box.duration,
        )
        title, tagline, small = (30, 16, 14) if roomy else (24, 13, 13)
        canvas.text(
            rules.title, (words.x, words.y + words.h * 0.2), styles.SMALL_TITLE.sized(title)
        )
        lines = canvas.wrap(box.tagline, styles.BODY.sized(tagline), words.w)
        style = styles.BODY.sized(tagline if len(lines) == 1 else 14 if roomy else 12)
        lines = canvas.wrap(box.tagline, style, words.w)
        for index, line in enumerate(lines):
            y = words.y + words.h * 0.57 + style.size * (index - (len(lines) - 1) / 2)
            canvas.text(line, (words.x, y), style)
        canvas.text(
            facts, (words.x, words.y + words.h * 0.84), styles.TEXT_MUTED.sized(small), room=words.w
        )
        learn, play = rects.cut_right(buttons, buttons.w * 0.42, gap=8)
        looks = (widgets.ON_PAPER, widgets.MAIN) if suggested else (widgets.MAIN, widgets.ON_PAPER)
        widgets.button(canvas, ("play", game), play, Message("Play"), set_up, looks[0])
        widgets.button(
            canvas, ("learn", game), learn, Message("Learn"), partial(go.learn, game), looks[1]
        )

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
            titles: list[Text] = [
                Message("A saved game cannot be opened"),
                Message("A save will not open"),
            ]
            details: list[Text] = [Message("The file has been left as it is.")]
            widgets.button(
                canvas, ("why", index), button, Message("Why?"), partial(self._explain, offer)
            )
        else:
            seats = offer.match.seats
            sprites = [widgets.emblem(seat.colour, 32) for seat in seats]
            titles, details = _summary(offer)
            resume = partial(self._services.go.resume, offer)
            widgets.button(
                canvas, ("continue", index), button, Message("Continue"), resume, widgets.MAIN
            )
        step = 22 if rect.w > 400 else 9
        for place, sprite in enumerate(sprites):
            canvas.picture(sprite, (rect.x + 16 + place * step, rect.centery))
        _, rect = rects.cut_left(rect, 32 + step * (len(sprites) - 1), gap=12)
        for choices, y, style in (
            (titles, rect.y + 11, styles.ITEM),
            (details, rect.bottom - 10, styles.SMALL_MUTED),
        ):
            canvas.text(
                canvas.first_fitting(choices, style, rect.w), (rect.x, y), style, room=rect.w
            )

    def _open_settings(self) -> None:
        self.stage.push(SettingsSheet(self._services))

    def _explain(self, save: Unopenable) -> None:
        words = sentences(save.cause, Message("It is kept as {path}", path=str(save.path)))
        self.stage.push(
            Dialog(
                self.stage, Message("This save cannot be opened"), words, [Answer(Message("OK"))]
            )
        )


def draw_cover(canvas: Canvas, game: str, rect: FRect) -> None:
    """A game's picture, under its own sky."""
    canvas.panel(rect, BOXES[game].sky, radius=12)
    sun = min(rect.size) * 0.2
    at = rect.right - sun, rect.top + sun * 0.95
    canvas.panel(rects.centred(sun, sun, at), theme.SUN, radius=sun)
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


def _summary(opened: Opened) -> tuple[list[Text], list[Text]]:
    """A saved game's title and details, each from the fullest wording to the shortest."""
    match = opened.match
    title = round_words(match.save.game).saved_game.given(
        title=match.save.title, number=match.position.round
    )
    mover = match.seats[match.position.to_move or 0].name
    names = listed([seat.name for seat in match.seats])
    when = describe_moment(match.save.updated.astimezone(), datetime.now().astimezone())
    if opened.recovered:
        when = Message("from its previous copy")
    return (
        [Message("{title}: {mover} to play", title=title, mover=mover), title, match.save.title],
        [Message("{names} · {when}", names=names, when=when), when],
    )
