"""The scene that every game's board extends. It has all that the games have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, Generic, TypeVar, cast

import pygame
from pygame import FRect

from game.rules import IllegalMove
from game.rules.events import Change, Event
from game.rules.position import Move, Position
from game.rules.registry import rule_set
from game.scenes.boards import amounts, frame
from game.scenes.boards.banner import Banner, Banners
from game.scenes.boards.flow import Flow
from game.scenes.boards.hint import Advice, Adviser, Hint, Locator, draw_pointers
from game.scenes.boards.log import Log
from game.scenes.boards.playback import Timing
from game.scenes.boards.players import Stat, draw_player, players_of, stat_position
from game.scenes.boards.prompt import Prompt, draw_prompt
from game.scenes.boards.take_back import TakeBack
from game.scenes.boards.top_bar import Progress, Tool, draw_top_bar
from game.scenes.dialogs import Answer, Dialog
from game.scenes.pause import Pause
from game.scenes.results import Results, ScoreSheet
from game.scenes.services import Services
from game.table.match import Match
from game.ui import layout, theme
from game.ui.canvas import Canvas
from game.ui.cards import Row
from game.ui.controls import Control
from game.ui.editor import SHORTCUT
from game.ui.layout import Point
from game.ui.physics.tray import Tray
from game.ui.stage import Scene
from game.ui.text import Style, Text
from game.ui.tween import Tween

P = TypeVar("P", bound=Position)

_HAND_OVER_S = 0.4
"""For this long after the mouse passes to another person, the main button ignores clicks."""

_ALWAYS_LIVE = ("menu", "undo", "redo", "log")


class Board(Scene, Generic[P]):
    stats: ClassVar[Sequence[Stat]]
    money: ClassVar[str | None] = None
    """The track that piles up in the tray."""

    side_panel_height: ClassVar[float] = 0
    reveals_end_turns: ClassVar[bool] = True
    """False if a turn goes on after a reveal, so that strict undo must not say End turn."""

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services.stage)
        self.services, self.match = services, match
        self.players = players_of(match)
        self.flow = Flow(services, match, self)
        self.banners = Banners()
        self.frame = self.arrange()
        self.chosen_view: int | None = None
        """The player whose card was clicked. The view otherwise follows the turn."""

        self.person = next(iter(match.people), 0)
        """Who has the mouse, or last had it."""

        self._take_back = TakeBack(self.stage, match, self.flow, self.banners)
        self._adviser = Adviser(services, match, self.bring_into_view)
        self._tray = Tray(self.stage.motion)
        self._hand_over = Tween()
        self._refusal: str | None = None
        self._questioned: set[str] = set()
        self._seen: Position | None = None

    # What each game supplies.

    @property
    @abstractmethod
    def prompt_rect(self) -> FRect: ...

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None:
        """Draw `frame.table` and `frame.side_panel`."""

    @abstractmethod
    def draw_above(self, canvas: Canvas) -> None:
        """Draw what may pass over the rest of the table: flying pieces and previews."""

    @abstractmethod
    def progress(self) -> Progress: ...

    @abstractmethod
    def ask(self, seat: int) -> Prompt:
        """What the person who is deciding should do."""

    @abstractmethod
    def timing(self, event: Event, by_hand: bool) -> Timing: ...

    @abstractmethod
    def source_of(self, change: Change) -> Point | None:
        """Where a change's cause lies, if it is in view."""

    @abstractmethod
    def narrate(self, event: Event) -> Row | None:
        """An event in words that anyone may read: an action, or an amount with its cause."""

    @abstractmethod
    def last_deed(self, seat: int) -> list[str]:
        """Wordings of what a player did most recently, for their card. There may be none."""

    @abstractmethod
    def hint_for(self, advice: Advice, places_of: Locator) -> Hint:
        """Put advice into words, and say what to touch."""

    @abstractmethod
    def score_sheet(self) -> ScoreSheet: ...

    # What a game may extend or replace.

    def arrange(self) -> frame.Frame:
        return frame.arrange(self.stage.bounds, len(self.players), self.side_panel_height)

    def draw_card_of(self, canvas: Canvas, seat: int, card: FRect) -> None:
        player = self.players[seat]
        draw_player(
            canvas,
            seat,
            card,
            player,
            captions=self.captions_of(seat),
            numbers=[(stat, self.number(seat, stat.track)) for stat in self.stats],
            acting=seat == self.acting,
            viewed=seat == self.viewed and len(self.players) > 1,
            on_click=partial(self.view, seat),
            reserved=self.reserved_on(card),
        )

    def captions_of(self, seat: int) -> Sequence[Text]:
        """Wordings of the line under a player's name, from the fullest to the shortest."""
        if seat == self.flow.deciding:
            return ["Your turn"]
        return self.last_deed(seat) or [self.players[seat].kind or "Waiting", "Waiting"]

    def reserved_on(self, card: FRect) -> float:
        """How much of a player's card, on the right, the game draws on itself."""
        return 0

    def place_of_number(self, seat: int, track: str) -> Point:
        """Where changes to one of a player's numbers fly."""
        index = [stat.track for stat in self.stats].index(track)
        card = self.frame.players[seat]
        row = card.move_to(width=card.w - self.reserved_on(card))
        x, y = stat_position(row, index, len(self.stats))
        return x + 20, y

    def bring_into_view(self, advice: Advice) -> None:
        """A move is about to be pointed out: open the tab or pan the view that it needs."""

    def can_hint(self) -> bool:
        """False while a hint would give a secret away."""
        return True

    def on_landed(self, event: Event) -> None:
        """An event's animation has ended."""

    def on_new_position(self) -> None:
        """A step was played, undone or redone."""

    # What each game can use.

    @property
    def position(self) -> P:
        return cast(P, self.match.position)

    @property
    def acting(self) -> int | None:
        """Whose turn is on show."""
        return self.flow.acting

    @property
    def viewed(self) -> int:
        """Whose city is on show."""
        return next(s for s in (self.chosen_view, self.acting, self.person) if s is not None)

    @property
    def shares_screen(self) -> bool:
        """Whether secrets must be kept from other people at the screen."""
        return len(self.match.people) > 1

    def number(self, seat: int, track: str) -> int:
        """A number as it is on show: the true one, less what is still in flight."""
        return self.position.tracks(seat)[track] - self.flow.playback.still_to_come(seat, track)

    def objection(self, move: Move) -> str | None:
        """The rules' reason against a move, if they have one."""
        try:
            self.position.validate(move)
        except IllegalMove as error:
            return str(error)
        return None

    def refuse(self, reason: str) -> None:
        self._refusal = reason
        self.stage.sounds.play("refuse")

    def commit(self, *moves: Move) -> None:
        self._refusal = self.chosen_view = None
        self.flow.commit(moves)

    def commit_if_meant(self, question: str, why: str, *moves: Move) -> None:
        """Commit a likely slip. Each question is asked once in a game."""
        if question in self._questioned:
            self.commit(*moves)
            return
        self._questioned.add(question)
        answers = [Answer("Yes, do it", partial(self.commit, *moves)), Answer("Think again")]
        self.stage.push(Dialog(self.stage, question, why, answers))

    # The scene.

    def update(self, dt: float) -> bool:
        movers = self.flow, self._adviser, self.banners, self._hand_over, self._tray
        moved = [mover.update(dt) for mover in movers]
        return any(moved)

    def settle(self) -> None:
        if (players := players_of(self.match)) != self.players:
            self.players = players
            self._adviser.dismiss()
            self.flow.reconsider()
            if self.person not in self.match.people:
                self.person = next(iter(self.match.people), self.person)
        if self._seen is not self.match.position:
            self._seen, self._refusal = self.match.position, None
            self.on_new_position()
        if (seat := self.flow.deciding) not in (None, self.person):
            self._hand_over.start(_HAND_OVER_S)
        if seat is not None:
            self.person = seat
        if self.money and self.frame.tray:
            amount = self.number(self.person, self.money)
            self._tray.hold(self.person, amount, _tray_well(self.frame.tray).size)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        self.draw_table(canvas)
        hint = self.hint(canvas)
        speaker = None if self.acting is None else self.players[self.acting]
        draw_prompt(canvas, self.prompt_rect, self._prompt(hint), speaker)
        self._draw_side(canvas)
        tools = [
            *self._take_back.tools(),
            self._hint_tool(),
            Tool("Log", self._open_log, "All that has happened"),
        ]
        title, trouble = rule_set(self.match.save.game).title, self.services.store.trouble
        draw_top_bar(
            canvas, self.frame.top_bar, title, self.progress(), tools, self._pause, trouble
        )
        if hint:
            draw_pointers(canvas, hint.places)
        self.draw_above(canvas)
        self._draw_changes(canvas)
        above_prompt = self.prompt_rect.centerx, self.prompt_rect.top - 70
        self.banners.draw(canvas, above_prompt, self.stage.motion.reduced)

    def allows_press(self, control: Control | None) -> bool:
        key = control.key if control else None
        if key == "main" and self._hand_over.running:
            return False
        self._refusal = None
        self.banners.dismiss()
        watching = self.flow.playback.played is not None and self.flow.deciding is None
        self.flow.hurry()
        return not watching or key in _ALWAYS_LIVE

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            (self._take_back.undo if self.flow.held_back else self._pause)()
        elif modifiers & SHORTCUT and key in (pygame.K_y, pygame.K_z):
            backward = key == pygame.K_z and not modifiers & pygame.KMOD_SHIFT
            (self._take_back.undo if backward else self._take_back.redo)()

    def on_resize(self) -> None:
        self.flow.hurry()
        self.frame = self.arrange()

    def on_leave(self) -> None:
        self.flow.stop()

    def on_turn(self, seat: int, by_play: bool) -> None:
        if seat not in self.match.people:
            return
        self.chosen_view = None
        if by_play and len(self.match.seats) > 1:
            player = self.players[seat]
            self.banners.announce(Banner((player.icon, f" {player.name}’s turn")))
            self.stage.sounds.play("turn")

    def on_game_over(self) -> None:
        self.stage.sounds.play("fanfare")
        self._show_results()

    def _hint_tool(self) -> Tool:
        if self.flow.deciding is None or not self.can_hint():
            return Tool("Hint", None, "A hint is there when you have a choice to make.")
        return Tool("Hint", self._ask_for_hint, "See what the Hard computer would do, and why")

    def _ask_for_hint(self) -> None:
        self.chosen_view = None
        self._adviser.toggle()

    def hint(self, canvas: Canvas) -> Hint | None:
        """Call it once the table is drawn, since a hint points at the table's controls."""
        advice = self._adviser.advice
        if advice is None or self.flow.deciding is None or self.viewed != self.person:
            return None
        return self.hint_for(advice, canvas.places_of)

    def _prompt(self, hint: Hint | None) -> Prompt:
        flow = self.flow
        if flow.held_back:
            ends = self.reveals_end_turns
            cause = "Ending your turn" if ends else "That move"
            return Prompt(
                f"{self.players[self.person].name}, is that your move?",
                [f"{cause} turns up something new, so it is final.", "It will be final."],
                main=("End turn" if ends else "Confirm", flow.end_turn),
                secondary=("Take it back", self._take_back.undo),
            )
        if flow.deciding is not None:
            prompt = self.ask(flow.deciding)
            if hint:
                prompt = replace(prompt, title=f"Hint: {hint.title}", details=hint.why)
            elif self._adviser.wanted and not self._adviser.advice:
                prompt = replace(prompt, details=["Thinking of a hint…"])
            return (
                replace(prompt, details=[self._refusal], refusal=True) if self._refusal else prompt
            )
        if self.acting is None:
            details: list[Text] = ["Click a player to see what they built."]
            return Prompt("The game is over", details, main=("Score sheet", self._show_results))
        name = self.players[self.acting].name
        if flow.playback.played is None:
            return Prompt(f"{name} is thinking…", [self.players[self.acting].kind])
        deeds = self.last_deed(self.acting)
        hurry = "Click anywhere to hurry."
        told: list[Text] = [f"{deed}. {hurry}" for deed in deeds]
        return Prompt(f"{name}’s turn", [*told, hurry])

    def _draw_side(self, canvas: Canvas) -> None:
        for seat, card in enumerate(self.frame.players):
            self.draw_card_of(canvas, seat, card)
        if self.money and (tray := self.frame.tray):
            alone = self.match.people == [self.person]
            money = next(stat.name for stat in self.stats if stat.track == self.money)
            label = f"Your {money}" if alone else f"{self.players[self.person].name}’s {money}"
            style = Style(14, theme.CHALK)
            words = canvas.first_fitting([label, money.capitalize()], style, tray.w - 8)
            canvas.text(words, (tray.x + 4, tray.y + 10), style)
            self._tray.draw(canvas, _tray_well(tray))

    def _draw_changes(self, canvas: Canvas) -> None:
        stats = {stat.track: stat for stat in self.stats}
        for event, t in self.flow.playback.in_flight:
            if isinstance(event, Change) and event.amount and event.track in stats:
                number = self.place_of_number(event.seat, event.track)
                beside_card = self.frame.players[event.seat].right + 44, number[1] + 12
                cause = self.source_of(event) or beside_card
                stat = stats[event.track]
                words = amounts.amount(stat.icon, event.amount, stat.burden)
                amounts.draw_flight(canvas, words, cause, number, t, self.stage.motion.reduced)

    def view(self, seat: int) -> None:
        self.stage.drag.cancel()
        self.chosen_view = None if seat == self.acting else seat

    def _pause(self) -> None:
        self.stage.push(Pause(self.services, self.match))

    def _open_log(self) -> None:
        self.stage.push(Log(self.stage, self.match.history, self.narrate))

    def _show_results(self) -> None:
        self.stage.push(Results(self.services, self.match, self.players, self.score_sheet()))


def _tray_well(tray: FRect) -> FRect:
    return layout.cut_top(tray, 24)[1]
