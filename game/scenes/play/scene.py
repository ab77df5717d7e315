"""The scene that every game's board extends. It has all that the games have in common.

hooks.py lists what a game must supply.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from pygame import FRect

from game.rules import IllegalMove
from game.rules.events import Event
from game.rules.position import Move, Position
from game.rules.registry import rule_set
from game.scenes.common import thumbnails
from game.scenes.common.dialogs import Answer, Dialog
from game.scenes.common.services import Services
from game.scenes.play import layout
from game.scenes.play.director import Director
from game.scenes.play.flow.hints import Advice, Hint, draw_pointers
from game.scenes.play.flow.turns import Flow
from game.scenes.play.parts.banner import Banner, Banners, Spots
from game.scenes.play.parts.players import draw_player, players_of, stat_position
from game.scenes.play.parts.prompt import Confirmation, Prompt, draw_glow, draw_prompt
from game.scenes.play.parts.prompter import Prompter
from game.scenes.play.parts.toolbar import Toolbar
from game.scenes.play.parts.top_bar import draw_top_bar
from game.scenes.play.parts.tray import Side
from game.scenes.play.view import Hooks
from game.scenes.results.scene import Results
from game.table.match import Match
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.ui.draw.tween import Tween
from game.ui.stage import Scene
from game.ui.text.tooltip import Tooltip
from game.ui.text.typography import Text
from game.ui.widgets.tooltip import draw_tooltip

P = TypeVar("P", bound=Position)
E = TypeVar("E", bound=Event)

_HAND_OVER_S = 0.4
"""For this long after the mouse passes to another person, the main button ignores clicks."""

_BECKONING_S = 1.2
"""For this long after a person's turn has come, the prompt glows."""

_ALWAYS_LIVE = ("menu", "undo", "redo", "log", "rules")


class Board(Hooks, Scene, Generic[P]):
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

        self.director: Director | None = None
        self._toolbar = Toolbar(self)
        self._prompter = Prompter(self, self._toolbar)
        self._side = Side(self)
        self._hand_over, self._beckoning = Tween(), Tween()
        self._questioned: set[str] = set()
        self._seen: Position | None = None
        self._ahead: Iterator[Picture] = iter(())

    # What a game may extend or replace.

    @property
    def banner_centre(self) -> Point:
        return self.prompt_rect.centerx, self.prompt_rect.top - 70

    def arrange(self) -> layout.Frame:
        return layout.arrange(self.stage.bounds, len(self.players), self.side_panel_height)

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
        if seat == self.flow.person_to_move:
            return ["To play" if self.is_review else "Your turn"]
        return self.last_deed(seat) or [self.players[seat].kind or "Waiting", "Waiting"]

    def place_of_number(self, seat: int, track: str) -> Point:
        """Where changes to one of a player's numbers fly."""
        index = [stat.track for stat in self.stats].index(track)
        card = self.frame.players[seat]
        row = card.move_to(width=card.w - self.reserved_on(card))
        x, y = stat_position(row, index, len(self.stats))
        return x + 20, y

    def landmarks(self) -> dict[str, FRect]:
        """The parts of the table that a lesson can point at, by name."""
        cards = self.frame.players
        return {"you": cards[0], "players": cards[0].unionall(cards), "top": self.frame.top_bar}

    def forced_moves(self) -> Sequence[Move]:
        moves = self.position.legal_moves()
        return moves if len(moves) == 1 else ()

    # What each game can use.

    @property
    def position(self) -> P:
        return cast(P, self.match.position)

    @property
    def before(self) -> P | None:
        """Where the step on show began, while there is one."""
        played = self.flow.playback.played
        return cast(P, played.before) if played else None

    @property
    def acting(self) -> int | None:
        """Whose turn is on show."""
        started = reversed(self.flow.playback.started)
        return next((e.seat for e in started if isinstance(e, self.opens_a_turn)), self.flow.acting)

    @property
    def viewed(self) -> int:
        """Whose city is on show."""
        return next(s for s in (self.chosen_view, self.acting, self.person) if s is not None)

    @property
    def advice(self) -> Advice | None:
        """The move that a hint, a lesson or a review is pointing out."""
        advice = self.director.advice if self.director else self._toolbar.adviser.advice
        # A second event in the frame of a move finds the advice not yet renewed.
        return advice if advice and advice.given_in is self.position else None

    @property
    def is_review(self) -> bool:
        return self.director is not None and not self.director.playable

    @property
    def shares_screen(self) -> bool:
        """Whether secrets must be kept from others. Whoever gave up a seat may still be there."""
        first = (seat for seat, each in enumerate(self.match.save.seats) if each.is_person)
        return len({*first, *self.match.people}) > 1

    def number(self, seat: int, track: str) -> int:
        """A number as it is on show: the true one, less what is still in flight."""
        return self.position.tracks(seat)[track] - self.flow.playback.still_to_come(seat, track)

    def latest(self, seat: int, kinds: tuple[type[E], ...]) -> E | None:
        """A seat's most recent event of these kinds that the table has begun to show."""
        upcoming = self.flow.playback.upcoming
        for played in reversed(self.match.history):
            for event in reversed(played.events):
                if event.seat == seat and isinstance(event, kinds) and event not in upcoming:
                    return event
        return None

    def objection(self, move: Move) -> str | None:
        """The rules' reason against a move, if they have one."""
        try:
            self.position.validate(move)
        except IllegalMove as error:
            return str(error)
        return None

    def show_own(self) -> None:
        """Stop looking at another player's side of the table."""
        self.chosen_view = None

    def looking_away(self, title: str, place: str) -> Prompt:
        """The prompt for someone who has a move to make, and is looking at another's `place`."""
        details = [f"You are looking at {self.players[self.viewed].name}’s {place}.", ""]
        return Prompt(title, details, main=(f"My {place}", self.show_own))

    def draw_preview(self, canvas: Canvas, card: Tooltip, beside: FRect) -> None:
        """What a move would bring. It never covers the prompt."""
        room = rects.inset(canvas.bounds, 6).move_to(height=self.prompt_rect.top - 10)
        draw_tooltip(canvas, card, beside, room)

    def refuse(self, reason: str) -> None:
        self._prompter.refusal = reason
        self.stage.sounds.play("refuse")

    def commit(self, *moves: Move) -> None:
        if self.director and (objection := self.director.objection(moves)):
            self.refuse(objection)
            return
        self._prompter.refusal = self.chosen_view = None
        self.flow.commit(moves)

    def confirm(self, confirmation: Confirmation, *moves: Move) -> None:
        """Each question is asked once in a game."""
        if confirmation.question in self._questioned or self.director:
            self.commit(*moves)
            return
        self._questioned.add(confirmation.question)
        answers = [
            Answer(confirmation.insisting, partial(self.commit, *moves)),
            Answer("Think again"),
        ]
        self.stage.push(Dialog(self.stage, confirmation.question, confirmation.why, answers))

    # The scene.

    def update(self, dt: float) -> bool:
        if self.flow.playback.played and (picture := next(self._ahead, None)):
            picture.render(self.stage.scale)
        movers = self.flow, self._toolbar.adviser, self.banners, self._side.tray, self.director
        moved = [mover.update(dt) for mover in (*movers, self._hand_over, self._beckoning) if mover]
        return any(moved) | self.catch_up()

    def settle(self) -> None:
        if (players := players_of(self.match)) != self.players:
            self.players = players
            self._toolbar.adviser.dismiss()
            self.flow.reconsider()
            if self.person not in self.match.people:
                self.person = next(iter(self.match.people), self.person)
        if self._seen is not self.match.position:
            self._seen, self._prompter.refusal = self.match.position, None
            self.on_new_position()
            self._ahead = self.next_pictures()
        if (seat := self.flow.person_to_move) not in (None, self.person):
            self._hand_over.start(_HAND_OVER_S)
        if seat is not None:
            self.person = seat
        self._side.settle()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        self.draw_table(canvas)
        hint = self.hint(canvas)
        speaker = None if self.acting is None else self.players[self.acting]
        if self._beckoning.running:
            draw_glow(canvas, self.prompt_rect, 1 - self._beckoning.progress**2)
        draw_prompt(canvas, self.prompt_rect, self._prompter.prompt(hint), speaker)
        hint = hint and self.hint(canvas)  # It may point at the prompt's buttons too.
        self._side.draw(canvas)
        title, trouble = rule_set(self.match.save.game).title, self.services.store.trouble
        tools, menu = self._toolbar.tools(), self._toolbar.open_menu
        reserved = self.director.bar_width if self.director else 0
        bar = draw_top_bar(
            canvas, self.frame.top_bar, title, self.progress(), tools, menu, trouble, reserved
        )
        if self.director:
            self.director.draw(canvas, bar.reserved, hint)
        if hint:
            self._point_out(canvas, hint)
        self.draw_above(canvas)
        self._side.draw_changes(canvas)
        column = self.frame.players[0].move_to(bottom=self.frame.table.bottom)
        spots = Spots(self.banner_centre, bar.middle, column)
        self.banners.draw(canvas, spots, self.stage.motion.reduced)

    def allows_press(self, control: Control | None) -> bool:
        key = control.key if control else None
        if key == "main" and self._hand_over.running:
            return False
        self._prompter.refusal = None
        self.banners.dismiss()
        watching = self.flow.playback.played is not None and self.flow.deciding is None
        watching &= self.director is None
        self.flow.hurry()
        return not watching or key in _ALWAYS_LIVE

    def on_key(self, key: int, modifiers: int) -> None:
        self._prompter.refusal = None
        self._toolbar.on_key(key, modifiers)
        if self.director:
            self.director.on_key(key)

    def on_resize(self) -> None:
        self.flow.hurry()
        self.frame = self.arrange()

    def on_leave(self) -> None:
        self.flow.stop()
        if self.director is None:
            self.flow.playback.finish()
            self.banners.clear()
            thumbnails.store(self, self.services.store.path_of(self.match.save))

    def land(self, event: Event) -> None:
        self.on_landed(event)
        settings = self.services.settings
        wanted = settings.values.tips and self.match.people and not self.director
        if wanted and (tip := self.teaching.tip_for(event, self.match.history[-1])):
            name = f"{self.match.save.game}: {tip[0]}"
            if name not in settings.values.tips_seen:
                settings.values.tips_seen.add(name)
                settings.write()
                self.banners.announce(Banner("", tip[1], important=True))

    def on_turn(self, seat: int, by_play: bool) -> None:
        if seat not in self.match.people:
            return
        self.chosen_view = None
        # While others played, the focus could only rest on something beside the point.
        self.stage.input.lead_focus_to(None)
        if not by_play or len(self.match.seats) == 1 or self.director:
            return
        self.stage.sounds.play("turn")
        self._beckoning.start(_BECKONING_S)
        # Someone who has the mouse to themselves need not be named in every turn.
        if len(self.match.people) > 1:
            player = self.players[seat]
            fill = theme.mix(theme.SEATS[player.colour], theme.PAPER, 0.6)
            self.banners.announce(Banner((player.icon, f" {player.name}’s turn"), fill=fill))

    def on_game_over(self) -> None:
        self.banners.clear()
        if self.director is None:
            self.show_results(counting=True)

    def hint(self, canvas: Canvas) -> Hint | None:
        """Call it once the table is drawn, since a hint points at the table's controls."""
        advice = self.advice
        if advice is None or self.flow.deciding is None or self.viewed != self.person:
            return None
        return self.hint_for(advice, canvas.places_of)

    def view(self, seat: int) -> None:
        self.stage.drag.cancel()
        self.chosen_view = None if seat == self.acting else seat

    def _point_out(self, canvas: Canvas, hint: Hint) -> None:
        # A trail to a button would cross the table, and end on the button beside it.
        buttons = [place for place in hint.places if self.prompt_rect.contains(place)]
        pieces = [place for place in hint.places if place not in buttons]
        draw_pointers(canvas, pieces, trail=self.stage.drag.held is None)
        # In a review, the prompt's buttons are the review's own.
        for button in () if self.is_review else buttons:
            draw_pointers(canvas, [button])

    def show_results(self, counting: bool = False) -> None:
        sheet = self.score_sheet()
        self.stage.push(Results(self.services, self.match, self.players, sheet, counting))
