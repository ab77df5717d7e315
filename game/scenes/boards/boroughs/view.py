"""Puts the parts of the Boroughs board together, on the shared table."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.rules.boroughs.events import Phase
from game.rules.events import Change, Event
from game.rules.position import Move
from game.scenes.boards.boroughs import animation, palette, teaching
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Placement
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views import diorama, goals, track
from game.scenes.boards.boroughs.views.goal_choice import draw_goal_choice
from game.scenes.boards.boroughs.views.market import MarketView
from game.scenes.boards.boroughs.views.preview import draw_preview
from game.scenes.boards.boroughs.views.signs import draw_signs
from game.scenes.boards.boroughs.views.stack import draw_stack
from game.scenes.boards.boroughs.views.supply import draw_supply
from game.scenes.boards.boroughs.views.town import Built, TownView
from game.scenes.boards.boroughs.words import awards, badges, prompts, terms
from game.scenes.boards.boroughs.words.contrast import CONTRAST
from game.scenes.boards.boroughs.words.hints import hint_for, mark_for
from game.scenes.boards.boroughs.words.narrator import Narrator
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Hint, Locator
from game.scenes.play.design import BoardDesign
from game.scenes.play.layout import Places
from game.scenes.play.notices import Advised, Notice, PositionChanged
from game.scenes.play.parts.players import draw_usual_players
from game.scenes.play.parts.prompt import looking_away
from game.scenes.play.parts.viewport import move_camera
from game.scenes.play.preload import Preloader
from game.scenes.play.view import Flight, GameView, Layer, Timing
from game.scenes.play.words import Prompt, TrayWords
from game.scenes.results.finale import Finale
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture
from game.ui.memo import Latest, Memo, Same
from game.words.message import Message, Text

_SUPPLY, _GOALS = "supply", "goals"
_FIRST_PARK = (0, 1)


class BoroughsView(GameView):
    """Boroughs' side of a board."""

    contrast = CONTRAST

    def __init__(self, table: BoroughsTable, actions: Actions) -> None:
        self._table, self._actions = table, actions
        self.camera = camera = BoroughCamera(table)
        self.draft = draft = Draft(table, actions, camera)
        self.words = Narrator(table)
        self._town = TownView(table, draft, actions, camera)
        self._market = MarketView(table, draft, actions, camera)
        self._preloader = Preloader(table)
        self._memo, self._aloud = Memo(), Latest[Text]()

    def lay_out(self) -> Places:
        self._table.refresh()
        self.camera.follow()
        places = self._table.layout
        return Places(places.frame, places.prompt, places.centre_of_news, places.tips, places.side)

    def update(self, dt: float) -> bool:
        return move_camera(self._table, self.camera, self.camera.room, dt)

    def preload(self) -> bool:
        if not self.camera.glide.running:  # Those frames repaint the whole window.
            self._preloader.prepare_turn(self._next_pictures)
        return False

    def draw(self, canvas: Canvas, layer: Layer) -> None:
        table, still = self._table, self._watched(canvas) or self._still(canvas)
        match layer:
            case Layer.TABLE:
                self._town.draw(canvas)
                self._draw_panels(canvas, still)
            case Layer.PLAYERS:
                numbers = [
                    (table.mood(seat), *(table.number(seat, stat.track) for stat in terms.STATS))
                    for seat in range(len(table.players))
                ]
                draw = partial(self._draw_players, canvas)
                self._memo.draw(canvas, "players", (still, *numbers), draw)
            case Layer.FLYING:
                animation.draw_flights(canvas, table, self.camera)
                if move := self.draft.considered(canvas.attention.hovered):
                    draw = partial(draw_preview, canvas, table, move)
                    self._memo.draw(canvas, "preview", (still, move), draw)

    def prompt(self, seat: int) -> Prompt:
        table, name = self._table, self._table.players[seat].name
        if table.behind_curtain:
            lift = Message("Show my goals"), self._actions.lift_curtain
            return Prompt(
                Message("{name}, take the mouse", name=name),
                [Message("Two secret goals wait for you.")],
                main=lift,
            )
        title, details = prompts.words_for(table.position, name, self.draft.pick)
        if table.viewed != seat and table.position.phase is not Phase.GOALS:
            return looking_away(
                table,
                self._actions,
                title,
                Message("You are looking at {name}’s borough."),
                Message("My borough"),
            )
        by_keys = partial(prompts.by_keys, table, self.draft.pick, details)
        aloud = partial(self._aloud.get, (Same(table.position), self.draft.pick), by_keys)
        return Prompt(title, details, aloud=aloud)

    def forced_moves(self) -> Sequence[Move]:
        return self._table.only_move()

    def timing(self, event: Event, by_hand: bool) -> Timing:
        return animation.timing(self._table, event, by_hand)

    def flight_of(self, change: Change) -> Flight:
        return animation.flight_of(self._table, self.camera, change)

    def hint(self, advice: Advice, places_of: Locator) -> Hint | None:
        return hint_for(self._table, self.camera, advice, places_of)

    def marks(self, moves: Sequence[Advice], places_of: Locator) -> Sequence[Hint | None]:
        return [mark_for(self._table, self.camera, each, places_of) for each in moves]

    def landmarks(self) -> Mapping[str, FRect]:
        return teaching.landmarks(self._table.layout) | {"park": self.camera.rect_of(_FIRST_PARK)}

    def react(self, notice: Notice) -> bool:
        match notice:
            case PositionChanged():
                judging = self._table.position.phase in (Phase.GOALS, Phase.OVER)
                self._actions.open_tab(_GOALS if judging else _SUPPLY)
            case Advised(advice) if isinstance(move := advice.moves[0], Placement):
                self._actions.open_tab(_SUPPLY)
                self.camera.follow()
                self.camera.reveal(self.camera.rect_of(move.cell))
        return False

    def _next_pictures(self) -> Iterator[Picture]:
        """Those of whoever is next come first, and then the others', who may be looked at."""
        table, first = self._table, self._table.position.to_move or 0
        boroughs = table.position.boroughs
        yield from self._market.cards_for(boroughs[first])
        for seat in sorted(range(len(boroughs)), key=lambda seat: (seat - first) % len(boroughs)):
            yield from self._town.pictures_of(boroughs[seat], table.players[seat].colour)

    def _still(self, canvas: Canvas) -> Hashable:
        """Stays equal while a piece is carried over the borough, and no panel can change."""
        table, hovered = self._table, canvas.attention.hovered
        if table.carried is None or table.playback.played or table.deciding is None:
            return object()
        on_land = hovered == "viewport" or isinstance(hovered, Placement | Built)
        hand = table.carried, table.is_away(table.carried), canvas.attention.pressed
        shown = Same(table.position), Same(table.layout), tuple(table.players), self.camera.goal
        return shown, table.viewed, table.tab, hand, None if on_land else hovered

    def _watched(self, canvas: Canvas) -> Hashable:
        """While there is only watching, a key that stays equal until an event starts or lands."""
        table, camera = self._table, self.camera
        asked = table.deciding is not None and (not table.playback.played or table.held_back)
        if asked or table.carried is not None or table.directed:
            return None
        step = table.moment, len(table.playback.upcoming), table.playback.played is None, table.tab
        seats = tuple(table.players), table.acting, table.viewed, table.person, table.looking_at
        return step, seats, Same(table.layout), camera.goal, table.deciding, canvas.attention

    def _draw_panels(self, canvas: Canvas, still: Hashable) -> None:
        seen = still, self.camera.view
        self._memo.draw(canvas, "signs", seen, partial(self._draw_signs, canvas))
        for_sale = object() if self._market.is_moving else still
        self._memo.draw(canvas, "market", for_sale, partial(self._market.draw, canvas))
        self._memo.draw(canvas, "side", still, partial(self._draw_side, canvas))
        self._draw_track(canvas, still)

    def _draw_signs(self, canvas: Canvas) -> None:
        table = self._table
        if table.is_asked(Phase.GOALS):
            draw_goal_choice(canvas, table, self._actions)
        else:
            draw_signs(canvas, table, self._actions, self.camera, self.draft.targets)
            if not self.draft.pick:
                room = table.layout.town.move(0, -10)
                self._town.captions.draw_button(canvas, room, self.camera.goal.zoom)
        draw_stack(canvas, table)

    def _draw_side(self, canvas: Canvas) -> None:
        table, tab = self._table, self._table.tab or _SUPPLY
        if tabs := table.layout.tabs:
            names = [(_SUPPLY, Message("Supply")), (_GOALS, Message("Goals"))]
            widgets.choice(canvas, "tab", tabs, names, tab, self._actions.open_tab)
        if table.layout.goals and (not tabs or tab == _GOALS):
            goals.draw_goals(canvas, table, table.layout.goals)
        if not tabs or tab == _SUPPLY:
            draw_supply(canvas, table, self.draft, self.camera)

    def _draw_track(self, canvas: Canvas, still: Hashable) -> None:
        table, move = self._table, self.draft.considered(canvas.attention.hovered)
        if panel := table.frame.side_panel:
            growth = table.choices.outcome(move).total("pop") if move else 0
            draw = partial(track.draw_track, canvas, table, panel, growth)
            self._memo.draw(canvas, "track", (still, growth), draw)

    def _draw_players(self, canvas: Canvas) -> None:
        table, cards = self._table, self._table.frame.players
        draw_usual_players(
            canvas, table, self._actions, cards, self.words, terms.MEANS, terms.SCORE
        )


DESIGN = BoardDesign(
    BoroughsTable,
    BoroughsView,
    terms.STATS,
    teaching.TEACHING,
    score_meaning=Message("Scores: people, with money and any goals that all can see."),
    light=palette.LIGHT,
    finale=Finale(diorama.town, awards.feats, badges=badges.BADGES),
    tray=TrayWords("cash", Message("Your money"), Message("{name}’s money"), Message("Money")),
)
