"""How the final scores came about."""

from collections.abc import Sequence

from game.rules.boroughs import BoroughsPosition, scoring
from game.rules.boroughs.components import CASH_PER_RESIDENT, Goal
from game.rules.boroughs.events import (
    GoalJudged,
    Phase,
    Upkeep,
)
from game.rules.events import Change, Event
from game.rules.position import SCORE
from game.scenes.boards.boroughs.views.faces import TileFace
from game.scenes.boards.boroughs.words import terms
from game.scenes.results.score_sheet import Entry, Item, ScoreSheet
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text
from game.words.phrases import numeral, sentences

_TIE_BREAKS = {
    "rep": Message("Level on population, so reputation decides: {first} against {second}."),
    "inc": Message("Level on population, so income decides: {first} against {second}."),
    "cash": Message(
        "Level on population, so the money left over decides: {first} against {second}."
    ),
}


def score_sheet(position: BoroughsPosition, events: Sequence[Event]) -> ScoreSheet:
    """`events` are those of the game's last step."""
    seats = range(len(position.boroughs))
    final = [event for event in events if event.phase == Phase.OVER]
    changes = [event for event in final if isinstance(event, Change)]

    def gained(seat: int, track: str, cause: object = None) -> int:
        own = (each for each in changes if (each.seat, each.track) == (seat, track))
        return sum(each.amount for each in own if cause in (None, each.cause))

    def measure(seat: int, goal: Goal) -> int:
        """Goals are judged before money is turned into people."""
        spent = gained(seat, "cash") if goal.of == "cash" else 0
        return scoring.measure(goal, position.boroughs[seat]) - spent

    grown = [Entry(position.scores()[seat] - gained(seat, "pop")) for seat in seats]
    items = [Item((terms.POP, " ", Message("Population")), Message("At the end of play"), grown)]
    judged = [event for event in final if isinstance(event, GoalJudged)]
    for event in judged:
        if event.holder is None:
            goal = event.goal
            entries = [
                Entry(
                    goal.bonus * (event.seat == seat),
                    Message("had {measure}", measure=numeral(measure(seat, goal))),
                )
                for seat in seats
            ]
            aim = terms.describe_goal(goal)
            note = Message("{aim}: a tie", aim=aim) if event.seat is None else aim
            items.append(Item((terms.goal_icon(goal), " ", goal.name), note, entries))
    if kept := [event for event in judged if event.holder is not None]:
        entries = [
            Entry(each.goal.bonus * (each.seat is not None), terms.describe_goal(each.goal))
            for each in kept
        ]
        label: Text = glyph_icon("lock"), " ", Message("Secret goal")
        if position.variant.goals == "open":
            label = glyph_icon("flag"), " ", Message("Kept goal")
        items.append(Item(label, Message("Pays if its holder is best"), entries))
    savings = [
        Entry(
            gained(seat, "pop", Upkeep.SAVINGS),
            Message("from ${cash}", cash=position.tracks(seat)["cash"] - gained(seat, "cash")),
        )
        for seat in seats
    ]
    items.append(
        Item(
            (terms.CASH, " ", Message("Money")),
            Message("One for each ${amount}", amount=CASH_PER_RESIDENT),
            savings,
        )
    )
    winner = position.boroughs[position.winners()[0]]
    pieces = [TileFace(tile, 58) for tile in winner.tiles.values()]
    return ScoreSheet(
        items,
        _remark(position),
        pieces,
        terms.POP,
        tie_breaks={
            "rep": lambda reputation: (terms.REP, numeral(reputation)),
            "inc": lambda income: (terms.INC, numeral(income)),
            "cash": lambda cash: (terms.CASH, numeral(cash)),
        },
    )


def _remark(position: BoroughsPosition) -> Text:
    score, *others = position.scores()
    if not others:
        short = position.variant.short
        remark = Message(
            "A town of {score} earns you the title of {rating}.",
            score=score,
            rating=scoring.rating(score, short),
        )
        if (aim := scoring.next_rating(score, short)) is None:
            return remark
        higher = scoring.rating(aim, short)
        return sentences(remark, Message("{rating} takes {score}.", rating=higher, score=aim))
    margin = position.margin()
    if margin is None:
        return Message("Level on population, reputation, income and money.")
    measure, first, second = margin
    if measure == SCORE:
        return Message("The most people after the final count, by {margin}.", margin=first - second)
    return _TIE_BREAKS[measure].given(first=first, second=second)
