"""The screen: the people down one side, and the pages of whoever is chosen."""

from collections.abc import Callable
from functools import cache, partial

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.boards.registry import BOXES
from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.scenes.menus.page import Page
from game.scenes.menus.people_list import PeopleList, Person
from game.scenes.menus.records import overview, parts, rivals
from game.scenes.menus.records.game_page import GamePage
from game.scenes.menus.records.journey import Roads
from game.scenes.menus.records.parts import GAP, Block, Subject
from game.scenes.menus.records.shelves import Shelves
from game.ui import widgets
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, plural
from game.words.phrases import sentences

_OVERVIEW, _BADGES = "overview", "badges"
_SCROLL_BAR = 16
_TALLEST = 640


class Records(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.store.listing()  # The logbook learns from it of finished games with no record.
        self._tab, self._scroll = _OVERVIEW, Scroll("records")
        self._people = PeopleList(self._choose, paged=False)
        self._pages: _Pages | None = None
        self._read()
        self._people.show_chosen()

    def update(self, dt: float) -> bool:
        """Badges from older saves appear once those have been replayed."""
        logbook = self.services.logbook
        if self._provisional and not logbook.catching_up:
            self._read()
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        header, room = self.draw_page(canvas, Message("Records"), _TALLEST if self._pages else 0)
        if self._pages is None:
            words = Message("Records appear here once a person has played a whole game.")
            self.draw_nothing_yet(canvas, room, words)
            return
        self._draw_tabs(canvas, header)
        people, room = rects.cut_left(room, 190 if room.w > 900 else 160, gap=10)
        self._people.draw(canvas, people)
        rule, room = rects.cut_left(room, 1.5, gap=12)
        canvas.panel(rule, theme.PAPER_DEEP, radius=0)
        width = room.w - _SCROLL_BAR
        blocks = self._pages.blocks(canvas, self._tab, width)
        height = sum(block.height + GAP for block in blocks) - GAP
        with self._scroll.view(canvas, room, height) as content:
            y = content.y
            for block in blocks:
                # What lies just out of sight is drawn too, so that the keyboard can reach it.
                if (rect := FRect(content.x, y, width, block.height)).colliderect(
                    room.inflate(0, 240)
                ):
                    block.draw(rect)
                y += block.height + GAP

    def _draw_tabs(self, canvas: Canvas, header: FRect) -> None:
        tabs: list[tuple[str, Text]] = [
            (_OVERVIEW, Message("Overview")),
            *((game, RULE_SETS[game].title) for game in BOXES),
            (_BADGES, Message("Badges")),
        ]
        rect = rects.cut_right(header, min(header.w, 680))[0].move_to(height=39)
        canvas.paper(rect, radius=12)
        widgets.choice(
            canvas, "tab", rects.inset(rect, 3), tabs, self._tab, self._turn_to, role=Role.TAB
        )

    def _read(self) -> None:
        logbook = self.services.logbook
        logbook.refresh()
        self._careers = logbook.careers
        unreplayed = any(not record.ranks for record in self._careers.records)
        self._provisional = unreplayed and logbook.catching_up
        members = (logbook.who(each.seat) for each in self.services.family.members)
        everyone = {who.key: who for who in members} | self._careers.people
        self._people.people = [
            Person(key, Player.of(who.seat), plural("{n} win", "{n} wins", n=tally.wins))
            for key, who in everyone.items()
            for tally in [self._careers.of(key)]
        ]
        if self._careers.people:
            # At first, it is someone who has just played.
            latest = max((key for key in everyone if key in self._careers.people), key=self._ended)
            self._open(self._people.chosen if self._people.chosen in everyone else latest)

    def _ended(self, key: str) -> float:
        return self._careers.of(key).outings[-1].record.ended.timestamp()

    def _choose(self, key: str) -> None:
        self._open(key)
        self._turn_to(self._tab)

    def _open(self, key: str) -> None:
        self._people.chosen, logbook = key, self.services.logbook
        player = next(each.player for each in self._people.people if each.key == key)
        rating = cache(lambda game: logbook.ratings(game).get(key))
        subject = Subject(player, self._careers.of(key), self._careers, rating)
        roads = Roads(self.services, self.services.family.find(key))
        self._pages = _Pages(subject, self.services, self._turn_to, roads)

    def _turn_to(self, tab: str) -> None:
        self._tab, self._scroll = tab, Scroll("records")


class _Pages:
    """All that is worked out about one person, once."""

    def __init__(
        self, subject: Subject, services: Services, turn_to: Callable[[str], object], roads: Roads
    ) -> None:
        self._roads = roads
        self._subject, self._go, self._turn_to = subject, services.go, turn_to
        self._tallies = {game: subject.tally.in_game(game) for game in BOXES}
        self._shelves = Shelves(subject.tally)
        self._game_page = cache(lambda game: GamePage(subject, game, self._tallies[game]))
        self._rivalries = cache(
            lambda tab: subject.careers.rivalries(self._tallies.get(tab, subject.tally))
        )

    def blocks(self, canvas: Canvas, tab: str, width: float) -> list[Block]:
        if tab == _BADGES:
            return list(self._shelves.blocks(canvas, width))
        head_to_head = rivals.blocks(canvas, width, self._subject.player, self._rivalries(tab))
        if tab == _OVERVIEW:
            rules = sentences(
                Message("A game counts once, as it first ended."),
                Message("A seat that changed hands is not counted."),
                parts.WHAT_HELP_IS,
            )
            return [
                *overview.blocks(canvas, self._subject, self._tallies, self._turn_to),
                *self._roads.blocks(canvas),
                *self._shelves.strip(canvas),
                *head_to_head,
                parts.small_print(canvas, rules, width),
            ]
        return [
            *self._game_page(tab).blocks(canvas, width, partial(self._go.set_up, tab)),
            *head_to_head,
            *self._shelves.shelf(canvas, width, Message("Badges"), BOXES[tab].board.finale.badges),
        ]
