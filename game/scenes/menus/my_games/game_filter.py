"""Narrows My games down to one game, to one person, or to both."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.services import Services
from game.scenes.menus.people_list import PeopleSheet, Person
from game.table.records.careers import Who
from game.table.storage.library import Listed
from game.ui import widgets
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, plural

FILTER_HEIGHT = 38


class GameFilter:
    def __init__(self, services: Services, on_change: Callable[[], object]) -> None:
        self._stage, self._on_change = services.stage, on_change
        self._who = cache(services.logbook.who)
        self._game = ""
        self._person: Person | None = None

    def apply(self, games: Sequence[Listed]) -> list[Listed]:
        """Return those that are wanted. A file that cannot be read is of no game, and nobody's."""
        return [
            each
            for each in games
            if not self._game or (each.summary and each.summary.game == self._game)
            if not self._person or self._person.key in self._people_in(each)
        ]

    def clear(self) -> None:
        """Show every game again."""
        self._game = ""
        self._choose_person(None)

    def draw(self, canvas: Canvas, row: FRect, games: Sequence[Listed]) -> None:
        """Draw the choices. The people on offer are those of `games`."""
        person, row = rects.cut_right(row, 250, gap=12)
        titles: list[tuple[str, Text]] = [("", Message("All games"))]
        titles += ((game, rules.title) for game, rules in RULE_SETS.items())
        widgets.choice(
            canvas,
            "game",
            row.move_to(width=min(row.w, 620)),
            titles,
            self._game,
            self._choose_game,
            role=Role.TAB,
        )
        name: Message | str = Message("Everyone")
        if self._person:
            name = self._person.player.name
            clear, person = rects.cut_right(person, FILTER_HEIGHT, gap=6)
            tip, everyone = Message("Show everyone’s games"), lambda: self._choose_person(None)
            widgets.button(
                canvas, "everyone", clear, (glyph_icon("close"),), everyone, tip=tip, name=tip
            )
            face, person = rects.cut_left(person, FILTER_HEIGHT, gap=6)
            canvas.picture(Portrait(self._person.player, FILTER_HEIGHT), face.center)
        spoken = Message("Whose games: {name}", name=name)
        label = name if self._person else (glyph_icon("person"), " ", name, " ", glyph_icon("down"))
        ask = partial(self._ask, games) if any(map(self._people_in, games)) else None
        widgets.button(canvas, "whose", person, label, ask, size=14, name=spoken)

    def _people_in(self, game: Listed) -> dict[str, Who]:
        seats = game.summary.seats if game.summary else []
        return {who.key: who for who in map(self._who, seats) if who.seat.is_person}

    def _ask(self, games: Sequence[Listed]) -> None:
        everyone: dict[str, Who] = {}
        counts = Counter[str]()
        for people in map(self._people_in, reversed(games)):
            everyone |= people
            counts.update(people.keys())
        offered = [
            Person(key, Player.of(everyone[key].seat), plural("{n} game", "{n} games", n=count))
            for key, count in counts.most_common()
        ]
        title, chosen = Message("Whose games?"), self._person.key if self._person else ""
        self._stage.push(PeopleSheet(self._stage, title, offered, chosen, self._choose_person))

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._on_change()

    def _choose_person(self, person: Person | None) -> None:
        self._person = person
        self._on_change()
