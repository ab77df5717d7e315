"""A first town teaches as it goes: one idea at a time, beside a game that stays the player's."""

from dataclasses import replace

import pygame

from game.rules.position import Position
from game.scenes.guided.card import Card
from game.scenes.guided.spotlight import CardPlacer, draw_spotlight
from game.scenes.play.director import BoardMap, Companion
from game.scenes.play.handles import Handles
from game.table.journey.towns import Pointer, Stop
from game.table.seats import Seat
from game.table.storage import tips
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.words.message import Message
from game.words.phrases import sentences

_BY_KEYS = Message("Where a card says to click or drag, press Enter.")
_NEXT = ("pointer", "next")


class Guide(Companion):
    """What has been shown is kept among each traveller's tips, so undo and resume repeat none."""

    def __init__(self, handles: Handles, stop: Stop) -> None:
        self._services, self._match, self._table = handles.services, handles.match, handles.table
        self._actions, self._stop, self._pointers = handles.actions, stop, stop.town.teaches
        self._placer = CardPlacer()
        self._looked_in: Position | None = None
        self._due: list[int] = []
        """The numbers of the pointers for that position. The first is on show."""

    @property
    def has_more(self) -> bool:
        return bool(self._unseen())

    @property
    def speaking(self) -> bool:
        """A card gives way to a piece in the hand, a hint or a sheet, and comes back after."""
        table, scenes = self._table, self._services.stage.scenes
        # With no scene at all, the board is being drawn for its save's picture.
        if len(scenes) != 1:
            return False
        current = bool(self._due) and self._looked_in is table.position and self._at_rest
        return current and table.carried is None and table.advice is None

    def update(self, dt: float) -> bool:
        if self._looked_in is self._table.position or not self._at_rest:
            return False
        self._looked_in = self._table.position
        self._due = [n for n in self._unseen() if self._has_come(self._pointers[n])]
        self._show()
        return bool(self._due)

    def on_key(self, key: int) -> bool:
        if wanted := key == pygame.K_ESCAPE and self.speaking:
            self._next()
        return wanted

    def draw(self, canvas: Canvas, board: BoardMap) -> None:
        if not self.speaking:
            return
        number, *rest = self._due
        pointer, count, marks = self._pointers[number], len(self._pointers), board.landmarks
        spots = [marks[name] for name in pointer.point if name in marks]
        later = [marks[name] for n in rest for name in self._pointers[n].point if name in marks]
        if spots:
            # The prompt stays lit, since the player is free to move.
            draw_spotlight(canvas, [*(spot.inflate(20, 20) for spot in spots), board.places.prompt])
        canvas.controls = [
            replace(each, preferred=False) if each.preferred else each for each in canvas.controls
        ]
        aloud = sentences(pointer.aloud or pointer.say, _BY_KEYS) if number == 0 else pointer.aloud
        seen = count - len(self._unseen()) - 1
        card = Card(Message("Learn as you go"), pointer.say, seen, count, aloud=aloud)
        place = self._placer.place(canvas, board.places, card.size(canvas), spots, later, True)
        skip, onward = rects.columns(card.draw(canvas, place, spots), 2, gap=8)
        label = Message("I know this game")
        tip = Message("Show no more of these cards")
        widgets.button(canvas, ("pointer", "skip"), skip, label, self._skip, tip=tip, size=15)
        label = Message("Next") if rest else Message("Got it")
        widgets.button(canvas, _NEXT, onward, label, self._next, widgets.MAIN, size=15)

    @property
    def _at_rest(self) -> bool:
        """Whether a traveller is asked for a move, and all before it has been shown."""
        table = self._table
        waiting = table.deciding is not None and table.viewed == table.deciding
        return waiting and not table.playback.played and not table.behind_curtain

    def _has_come(self, pointer: Pointer) -> bool:
        """One about a phase waits until a traveller has been in it, if only for a forced move."""
        people = self._match.people
        turns = [each.before for each in self._match.history if each.seat in people]
        return any(
            turn.round >= pointer.round and pointer.phase in (None, turn.phase)
            for turn in (self._table.position, *turns)
        )

    def _learners(self) -> list[Seat]:
        """The travellers who are new to the game, and have not asked to be left alone."""
        services, learners = self._services, []
        for seat in self._match.seats:
            owner = services.family.owner_of(seat)
            starred = owner and services.journey.earned([owner], self._stop).stars
            knows = starred or services.logbook.has_played(seat, self._stop.game)
            if not knows and self._is_unseen("skipped", [seat]):
                learners.append(seat)
        return learners

    def _unseen(self) -> list[int]:
        learners = self._learners()
        return [n for n in range(len(self._pointers)) if self._is_unseen(n, learners)]

    def _is_unseen(self, what: int | str, seats: list[Seat]) -> bool:
        services = self._services
        return tips.is_unseen(self._tip(what), seats, services.family, services.settings)

    def _note(self, what: int | str) -> None:
        services = self._services
        tips.is_news(self._tip(what), self._learners(), services.family, services.settings)

    def _tip(self, what: int | str) -> str:
        return f"{self._stop.town.id}: pointer {what}"

    def _show(self) -> None:
        if self._due:
            self._note(self._due[0])
            self._actions.lead_focus_to(_NEXT)
            self._actions.ignore_second_click()

    def _next(self) -> None:
        self._due = self._due[1:]
        self._actions.lead_focus_to(None)
        self._actions.ignore_second_click()
        self._show()

    def _skip(self) -> None:
        self._note("skipped")
        self._due = []
        self._next()
