"""The page on which a daily deal is chosen and begun."""

from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.common.moments import describe_date
from game.scenes.common.par import PAR_HEIGHT, draw_par
from game.scenes.common.services import Services
from game.scenes.common.small_parts import draw_tick
from game.scenes.common.vistas import draw_cover
from game.scenes.menus.daily.contender import Contender
from game.scenes.menus.daily.month import Month
from game.scenes.menus.daily.standings import draw_table
from game.scenes.menus.page import Page
from game.table.daily import Pacer, day_of
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message
from game.words.phrases import sentences

_HEIGHT, _BELOW_THE_GAMES = 540, 300
_LEAST_FOR_COVERS = 100


class DailyPage(Page):
    def __init__(self, services: Services, game: str | None, day: date | None) -> None:
        """Without a game, it opens on that of the deal that was last played."""
        super().__init__(services)
        self._dailies, listing = services.dailies, services.store.listing()
        self._unfinished = [
            (each.path, each.summary)
            for each in listing
            if each.summary and not each.summary.result and day_of(each.summary.challenge)
        ]
        records = self._dailies.records()
        self._played = {(each.game, day_of(each.challenge)) for each in records}
        played = [(each.ended, each.game, each.seats[0]) for each in records[-1:]]
        played += ((each.updated, each.game, each.seats[0]) for _, each in self._unfinished)
        _, last_game, last_seat = max(played, key=lambda each: each[0], default=(None, "", None))
        self._today, self._contender = self._dailies.today(), Contender(services, last_seat)
        self._game = game or (last_game if last_game in BOXES else next(iter(BOXES)))
        self._day = min(day or self._today, self._today)
        self._look_up()

    def update(self, dt: float) -> bool:
        if (today := self._dailies.today()) == self._today:
            return self._pacer.work()
        # Midnight has passed. Whoever was looking at today's deal is shown the new one.
        follows, self._today = self._day == self._today, today
        if follows or self._day > today:
            self._turn_to(self._game, today)
        return True

    def on_leave(self) -> None:
        self._pacer.pause()

    def draw(self, canvas: Canvas) -> None:
        is_today = self._day == self._today
        title = Message("Today’s deal") if is_today else Message("An earlier deal")
        header, room = self.draw_page(canvas, title, _HEIGHT)
        if not is_today:
            back, label = partial(self._turn_to, self._game, self._today), Message("Back to today")
            place = rects.cut_right(header, 160)[0]
            widgets.button(canvas, "today", place, label, back, widgets.FLOATING, size=15)
        spare = room.h - max(_BELOW_THE_GAMES, room.h * 2 / 3) - 14
        roomy = spare >= _LEAST_FOR_COVERS
        games, room = rects.cut_top(room, spare if roomy else 38, gap=14 if roomy else 8)
        for game, card in zip(BOXES, rects.columns(games, len(BOXES), 10), strict=True):
            self._draw_game(canvas, game, card, roomy)
        gap = 20 if room.w > 900 else 10
        challenge, room = rects.cut_left(room, max(250, room.w * 0.29), gap)
        calendar, table = rects.cut_right(room, max(238, room.w * 0.42), gap)
        self._draw_challenge(canvas, challenge)
        draw_table(canvas, table, self._scroll, self._pacer.deal, self._table, self._pacer.result)
        played = {day for game, day in self._played if day and game == self._game}
        choose = partial(self._turn_to, self._game)
        month = Month(self._month, self._day, self._today, played, choose, self._turn_month)
        month.draw(canvas, calendar)

    def _draw_game(self, canvas: Canvas, game: str, card: FRect, covered: bool) -> None:
        key, title, chosen = ("game", game), rule_set(game).title, game == self._game
        played = (game, self._day) in self._played
        name = Message("{game}, played", game=title) if played else title
        turn = partial(self._turn_to, game, self._day)
        canvas.add(Control(key, card, Role.TAB, name, turn, chosen=chosen))
        fill = theme.HIGHLIGHT if canvas.attention.hovered == key else theme.PAPER_DEEP
        fill = theme.INK if chosen else fill
        canvas.panel(card, fill, 18 if covered else 12)
        label, cover = rects.cut_bottom(card, 38)
        if covered:
            frame = FRect(cover.x + 7, cover.y + 7, cover.w - 14, cover.h - 7)
            draw_cover(canvas, BOXES[game].cover, frame, fill)
        style = styles.CARD_TITLE.coloured(theme.PAPER if chosen else theme.INK)
        words = canvas.text(title, label.move(-12 * played, 0).center, style, "centre")
        if played:
            draw_tick(canvas, (words.right + 16, label.centery), 20)

    def _draw_challenge(self, canvas: Canvas, room: FRect) -> None:
        head, room = rects.cut_top(room, 26, gap=4)
        canvas.text(describe_date(self._day), head.move(4, 0).midleft, styles.CARD_TITLE)
        par, room = rects.cut_top(room, PAR_HEIGHT, gap=8)
        canvas.panel(par, theme.PAPER_WELL, 14)
        draw_par(canvas, par, self._pacer)
        start, room = rects.cut_bottom(room, 52 if room.h > 200 else 42, gap=8)
        who, room = rects.cut_bottom(room, 40, gap=4)
        order, words = self._pacer.deal.terms.order_words, rects.inset(room, 4, 0)
        style = styles.TEXT if words.h > 100 else styles.SMALL
        brief = Message("Play a short game against Robot. Can you beat the target?")
        shared = Message("Everyone, in every house, gets the same deal on the same day.")
        wordings = sentences(brief, order, shared), sentences(brief, order), order or brief
        if self._contender.has_a_hand_in(self._game):
            plain = Message("Nobody has a helping hand here, so it is the same for all.")
            wordings = sentences(brief, order, plain), sentences(brief, plain), plain
        heights = ((each, canvas.paragraph_height(each, style, words.w)) for each in wordings)
        fitting = next((each for each, height in heights if height <= words.h), wordings[-1])
        canvas.paragraph(fitting, words, style)
        self._contender.draw(canvas, who)
        key = self.services.logbook.who(self._contender.seat).key
        again = any(each.who.key == key for each in self._table)
        label = Message("Try again") if again else Message("Let’s play")
        action: Action = self._begin
        if path := self._left_unfinished(key):
            label, action = Message("Continue"), partial(self._resume, path)
        widgets.button(canvas, "start", start, label, action, widgets.MAIN, size=20)

    def _left_unfinished(self, person: str) -> Path | None:
        wanted, who = (self._game, self._pacer.deal.challenge, person), self.services.logbook.who
        for path, summary in self._unfinished:
            if (summary.game, summary.challenge, who(summary.seats[0]).key) == wanted:
                return path
        return None

    def _begin(self) -> None:
        self.services.go.begin(self._pacer.deal.begin(self._contender.seat))

    def _resume(self, path: Path) -> None:
        if opened := self.open_save(path):
            self.services.go.resume(opened)
        else:
            self._unfinished = [each for each in self._unfinished if each[0] != path]

    def _turn_to(self, game: str, day: date) -> None:
        if (game, day) != (self._game, self._day):
            self._pacer.pause()
            self._game, self._day = game, day
            self._look_up()
        self._month = day.replace(day=1)

    def _turn_month(self, first: date) -> None:
        self._month = first

    def _look_up(self) -> None:
        deal = self._dailies.deal(self._game, self._day)
        self._pacer = Pacer(self._dailies, deal, self.services.worker)
        self._table, self._scroll = self._dailies.table(deal), Scroll("table", paged=False)
        self._month = self._day.replace(day=1)
