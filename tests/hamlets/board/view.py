"""The `GameView` of Hamlets, and its words."""

from dataclasses import dataclass
from functools import partial

from game.rules.events import Change
from game.scenes.play import aloud
from game.scenes.play.advice import Hint
from game.scenes.play.design import BoardDesign, Teaching
from game.scenes.play.layout import Places, arrange_frame
from game.scenes.play.parts import amounts
from game.scenes.play.parts.players import draw_usual_players, place_of_number
from game.scenes.play.runner_up import Contrast
from game.scenes.play.state import TableState
from game.scenes.play.view import Flight, GameView, Layer, Timing
from game.scenes.play.words import GAME_OVER, Progress, Prompt, Stat, Words
from game.scenes.results.finale import Finale
from game.scenes.results.score_sheet import Entry, Item, ScoreSheet
from game.scenes.rulebook.gallery import Section
from game.scenes.sheets.how_to_win import Step
from game.ui import widgets
from game.ui.access.controls import Control, Piece, Role
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.painting import Scenery
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, plural
from tests.hamlets.rules import PLOTS, ROUNDS, Take, Took

PEOPLE = Icon("icons/pop", Message("people"))
STATS = [Stat("pop", PEOPLE, Message("People"), Message("The most wins."))]


def face(house, size=32):
    return widgets.Chip((PEOPLE, str(house)), styles.FIGURE.sized(size), theme.PAPER)


def named(house):
    return Message("House for {count}", count=house)


class Narrator(Words):
    def __init__(self, table):
        self._table = table

    def progress(self):
        if self._table.acting is None:
            return GAME_OVER
        now, rounds = self._table.position.round, self._table.position.rounds
        words = Message("Round {round} of {rounds}", round=now, rounds=rounds)
        left = rounds - now + 1
        to_go = [plural("{n} round left", "{n} rounds left", n=left)]
        return Progress(words, (), None, to_go=to_go, share=1 - left / rounds)

    def narrate(self, event):
        if isinstance(event, Change):
            return Row(named(event.amount), amounts.amount(PEOPLE, event.amount))
        if isinstance(event, Took):
            return Row(Message("{player} took a house", player=self._table.players[event.seat].tag))
        return None

    def last_deed(self, seat):
        return [Message("Took a house")] if self._table.latest(seat, (Took,)) else []

    def announcement(self, event):
        return None

    def standing(self, seat):
        return [
            aloud.fact(
                Message("The street"), aloud.all_of(map(named, self._table.position.streets[seat]))
            )
        ]

    def market(self):
        return [aloud.said(named(house)) for house in self._table.position.offers]

    def scores(self):
        return [str(score) for score in self._table.position.scores()]

    def score_sheet(self):
        entries = [Entry(score) for score in self._table.position.scores()]
        item = Item(Message("People"), Message("In all houses"), entries)
        return ScoreSheet([item], Message("The fullest street wins."), [face(9)], PEOPLE)


class HamletsView(GameView):
    contrast = Contrast(lambda better, worse: Message("take another house"))

    def __init__(self, table, actions):
        self._table, self._actions = table, actions
        self.words = Narrator(table)

    def lay_out(self):
        self._frame = frame = arrange_frame(self._table.bounds, len(self._table.players))
        prompt, room = rects.cut_bottom(frame.table, frame.prompt_height, frame.gap)
        self._offers, self._street = rects.rows(room, 2, frame.gap)
        self._plots = [
            rects.centred(110, 70, each.center) for each in rects.columns(self._offers, 3)
        ]
        return Places(frame, prompt)

    def draw(self, canvas, layer):
        if layer is Layer.TABLE:
            self._draw_offers(canvas)
            self._draw_street(canvas)
        elif layer is Layer.PLAYERS:
            draw_usual_players(
                canvas, self._table, self._actions, self._frame.players, self.words, STATS
            )

    def prompt(self, seat):
        title = Message("{name}, take a house", name=self._table.players[seat].name)
        keys = aloud.PICK_UP if self._table.carried is None else aloud.PUT_DOWN
        return Prompt(title, [Message("Drag one into your street.")], aloud=lambda: keys)

    def forced_moves(self):
        return self._table.only_move()

    def timing(self, event, by_hand):
        return Timing(0.4)

    def flight_of(self, change):
        card = self._frame.players[change.seat]
        return Flight(self._street.center, place_of_number(card, STATS, change.track))

    def hint(self, advice, places_of):
        why = [Message("It brings the most people.")]
        return Hint(Message("take this house"), why, [*places_of(advice.moves[0]), self._street])

    def landmarks(self):
        return {"offers": self._offers}

    def _draw_offers(self, canvas):
        table, actions = self._table, self._actions
        canvas.paper(self._offers)
        for move, house, rect in zip(
            map(Take, PLOTS), (table.before or table.position).offers, self._plots, strict=True
        ):
            control = Control(move, rect, Role.PIECE, named(house), tip=named(house))
            if table.deciding is not None and table.objection(move):
                control.on_click, control.stuck = partial(actions.attempt, move), True
            elif table.deciding is not None:
                control.piece = Piece(face(house), rect.center, actions.look_back, self._miss)
                control.preferred = True
            canvas.add(control)
            canvas.picture(
                face(house), rect.center, 0.4 if control.stuck or table.is_away(move) else 1
            )

    def _draw_street(self, canvas):
        table = self._table
        canvas.paper(self._street)
        houses = table.position.streets[table.viewed]
        for house, lot in zip(houses, rects.columns(self._street, ROUNDS), strict=False):
            canvas.picture(face(house, 14), lot.center)
        control = Control(
            "street",
            self._street,
            Role.PLACE,
            Message("The street"),
            tip=Message("Houses go here."),
        )
        if isinstance(table.carried, Take):
            control.on_drop = partial(self._actions.commit, table.carried)
        canvas.add(control)

    def _miss(self, point):
        self._actions.refuse(Message("A house goes in your street."))


@dataclass(frozen=True)
class Town(Scenery):
    size: tuple[float, float]

    def compose(self, painting):
        painting.picture(Sprite("scenery/house", self.size[1]), painting.bounds.center)


def how_to_win(setup):
    lines = (
        Message("Pick a house."),
        Message("Put it in your street."),
        Message("Most people wins."),
    )
    return [Step(face(house), line) for house, line in enumerate(lines, 1)]


def gallery():
    return [
        Section(
            Message("Houses"), [Tooltip(named(house), (), face(house)) for house in range(1, 10)]
        )
    ]


DESIGN = BoardDesign(
    TableState,
    HamletsView,
    STATS,
    Teaching({"take": "a-turn"}, gallery, lambda event, played: None, how_to_win),
    score_meaning=Message("Scores: people."),
    light=theme.DAYLIGHT,
    finale=Finale(lambda position, seat, colour, size: Town(size), lambda history: []),
)
