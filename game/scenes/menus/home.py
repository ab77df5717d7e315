"""The home screen: a card for each game, the journey, the daily deal and the games to continue."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.common.mute import mute_button
from game.scenes.common.services import Services
from game.scenes.common.vistas import draw_backdrop, draw_cover
from game.scenes.menus.facts import facts_of
from game.scenes.menus.family.sheet import FamilySheet
from game.scenes.menus.offers import draw_offers, worth_offering
from game.scenes.menus.preload import preload
from game.scenes.menus.valley import VALLEY
from game.scenes.menus.ways import draw_ways
from game.scenes.sheets.settings import SettingsSheet
from game.scenes.sheets.shortcuts import FINDING_THE_KEYS, offer_shortcuts
from game.table.storage import tips
from game.table.storage.store import Opened
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.memo import Latest
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.text.glyphs import GLOBE, glyph_icon
from game.words.message import Message

_WIDEST_CARD = 315
_UNDER_A_COVER = 132
_GAP = 20
_OFFER = 64
_VALLEY = 0.19
"""The share of a roomy window's height that is left to the river, and to games to continue."""


class Home(Scene):
    guidance = FINDING_THE_KEYS

    def __init__(self, services: Services) -> None:
        super().__init__(services.stage)
        self._services = services
        self._offers = worth_offering(services.store.latest(finished=False))
        for offer in self._offers:
            if isinstance(offer, Opened):
                offer.match.reseat(services.family.as_now)
        self._first_launch = not (
            services.settings.values.lineups
            or tips.has_had_a_lesson(services.settings)
            or services.store.folder.exists()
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

    def on_key(self, key: int, modifiers: int) -> None:
        offer_shortcuts(self.stage, key)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, VALLEY)
        bounds = canvas.bounds
        roomy = bounds.h >= 600
        gap = 16 if roomy else 10
        width = min(bounds.w - (100 if roomy else 32), 1320)
        foot = bounds.h * _VALLEY - _OFFER * bool(self._offers) if roomy else gap
        top = bounds.h * 0.03
        page = FRect(bounds.centerx - width / 2, top, width, bounds.h - top - foot)
        header, games = rects.cut_top(page, 92 if roomy else 44, gap)
        way = 84 if bounds.h >= 700 else 76 if roomy else 52
        below = gap + way + (gap + _OFFER) * bool(self._offers)
        games.h -= below
        cards = self._draw_games(canvas, games)
        ways = FRect(cards[0].x, cards[0].bottom + gap, cards[-1].right - cards[0].x, way)
        daily, journey = rects.cut_right(ways, max(cards[-1].w, 270), cards[1].x - cards[0].right)
        draw_ways(canvas, self._services, journey, daily)
        if self._offers:
            offers = FRect(page.x, ways.bottom + gap, page.w, _OFFER)
            draw_offers(canvas, self._services, self._offers, offers)
        self._draw_header(canvas, header, roomy)

    def _draw_header(self, canvas: Canvas, rect: FRect, roomy: bool) -> None:
        y = rect.y + (28 if roomy else 22)
        style = styles.PAGE_TITLE.sized(66 if roomy else 40)
        with canvas.titled(Message("Home screen"), rect.move_to(width=rect.w / 4)):
            title = canvas.text(Message("Citybox"), (rect.x, y), style)
        if roomy:
            tagline = Message("City-building board games for one table")
            canvas.text(tagline, (rect.x + 3, rect.bottom - 12), styles.BODY.sized(20))
        go, mute = self._services.go, mute_button(self._services)
        buttons = (
            ("family", Message("Our family"), self._open_family),
            ("my games", Message("My games"), go.my_games),
            ("records", Message("Records"), go.records),
            ("settings", Message("Settings"), self._open_settings),
            ("quit", Message("Quit"), go.quit),
        )
        row = FRect(0, y - 21, min(720, rect.right - title.right - 16), 42).move_to(
            right=rect.right
        )
        speaker, row = rects.cut_right(row, 44, gap=8)
        row = widgets.voice_button(canvas, row)
        globe, row = rects.cut_right(row, 44, gap=8)
        widths = [canvas.measure(label, styles.LABEL) + 16 for _, label, _ in buttons]
        for (key, label, action), cell in zip(buttons, rects.shares(row, widths, 8), strict=True):
            widgets.button(canvas, key, cell, label, action, widgets.FLOATING, size=15)
        name, choose = Message("Language"), partial(self._open_settings, "language")
        widgets.button(
            canvas, "language", globe, (GLOBE,), choose, widgets.FLOATING, name, 17, name
        )
        glyph, name = (glyph_icon(mute.glyph),), mute.label
        widgets.button(
            canvas, "mute", speaker, glyph, mute.action, widgets.FLOATING, name, 17, name
        )

    def _draw_games(self, canvas: Canvas, games: FRect) -> list[FRect]:
        count, gap = len(BOXES), _GAP if games.w > 1000 else _GAP / 2
        width = min(games.w, count * (_WIDEST_CARD + gap) - gap)
        size = width, min(games.h, width / count * 0.8 + _UNDER_A_COVER)
        # Most of any spare height goes to the valley.
        middle = games.centerx, games.y + size[1] / 2 + (games.h - size[1]) * 0.2
        cards = rects.columns(rects.centred(*size, middle), count, gap)
        for index, (game, card) in enumerate(zip(BOXES, cards, strict=True)):
            # The games stand in order of difficulty.
            self._draw_game(canvas, game, card, suggested=self._first_launch and index == 0)
        return cards

    def _draw_game(self, canvas: Canvas, game: str, card: FRect, suggested: bool) -> None:
        box, title, go = BOXES[game], rule_set(game).title, self._services.go
        set_up = partial(go.set_up, game)
        key = "cover", game
        canvas.add(Control(key, card, Role.BUTTON, title, set_up, tip=box.blurb, tip_below=True))
        pointed_at = canvas.attention.hovered in (key, ("play", game), ("learn", game))
        canvas.paper(card, radius=20, edge=theme.ACCENT if pointed_at else None)
        words, picture = rects.cut_bottom(
            rects.inset(card, 10), _UNDER_A_COVER - 8 * (card.w <= 270), 6
        )
        draw_cover(canvas, box.cover, picture)
        if rule_set(game).own_files:
            label = glyph_icon("pencil"), " ", Message("Maps")
            corner = FRect(0, picture.y + 6, canvas.measure(label, styles.PANEL_TITLE) + 24, 36)
            corner.right = picture.right - 6
            widgets.button(
                canvas, "maps", corner, label, go.maps, widgets.FLOATING, size=15, name=label[-1]
            )
        if suggested:
            ribbon = widgets.Chip(
                Message("New here? Start with this"), styles.SMALL_BOLD, theme.ACCENT
            )
            canvas.picture(ribbon, (card.centerx, card.top + 2), shadow=3)
            canvas.tell(ribbon.words, card)

        words = rects.inset(words, 8 if card.w > 270 else 2, 2)
        buttons, words = rects.cut_bottom(words, 42, gap=4)
        _describe(canvas, game, words)
        learn, play = rects.cut_right(buttons, buttons.w * 0.42, gap=8)
        looks = (widgets.ON_PAPER, widgets.MAIN) if suggested else (widgets.MAIN, widgets.ON_PAPER)
        with canvas.grouped(title):
            widgets.button(canvas, ("play", game), play, Message("Play"), set_up, looks[0])
            widgets.button(
                canvas, ("learn", game), learn, Message("Learn"), partial(go.learn, game), looks[1]
            )

    def _open_family(self) -> None:
        self.stage.push(FamilySheet(self._services))

    def _open_settings(self, tab: str = "sound") -> None:
        self.stage.push(SettingsSheet(self._services, tab))


def _describe(canvas: Canvas, game: str, room: FRect) -> None:
    tagline = BOXES[game].tagline
    large, usual, least, small = (28, 16, 14, 14) if room.w > 235 else (24, 13, 12, 13)
    title = styles.SMALL_TITLE.sized(large)
    canvas.text(rule_set(game).title, (room.x, room.y + room.h * 0.19), title)
    style = styles.BODY.sized(usual)
    if canvas.measure(tagline, style) > room.w:
        style = style.sized(least)
    lines = canvas.wrap(tagline, style, room.w)
    for index, line in enumerate(lines):
        y = room.y + room.h * 0.56 + style.size * (index - (len(lines) - 1) / 2)
        canvas.text(line, (room.x, y), style)
    at = room.x, room.y + room.h * 0.83
    style = styles.TEXT_MUTED.sized(small)
    canvas.text(canvas.first_fitting(facts_of(game), style, room.w), at, style, room=room.w)
