"""How the final scores came about."""

from collections.abc import Sequence

from game.rules.events import Change, Event
from game.rules.position import SCORE
from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.components import CASH_PER_POINT
from game.rules.skygardens.events import (
    Phase,
    Tally,
    TileEffect,
)
from game.scenes.boards.skygardens.views.faces import TileFace
from game.scenes.boards.skygardens.words import terms
from game.scenes.common.players import Player
from game.scenes.results.score_sheet import Entry, Item, ScoreSheet
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import sentences


def score_sheet(
    position: SkygardensPosition, events: Sequence[Event], players: Sequence[Player]
) -> ScoreSheet:
    """`events` are those of the game's last step."""
    final = [e for e in events if isinstance(e, Change) and e.phase == Phase.OVER]
    cities = list(enumerate(position.cities))

    def points(seat: int, cause: Tally | None = None) -> int:
        return sum(e.amount for e in final if e.seat == seat and cause in (None, e.cause))

    def tally(cause: Tally) -> list[Entry]:
        return [Entry(points(seat, cause)) for seat, _ in cities]

    def structures(seat: int) -> Entry:
        own = [(e.cause, e.amount) for e in final if e.seat == seat]
        scored = {cause.tile.name: n for cause, n in own if isinstance(cause, TileEffect)}
        note = (
            next(iter(scored))
            if len(scored) == 1
            else plural("{n} that scores", "{n} that score", n=len(scored))
        )
        return Entry(sum(scored.values()), note if scored else "")

    def in_play(seat: int) -> Entry:
        total, start = position.tracks(seat)["points"] - points(seat), position.head_start(seat)
        return Entry(
            total,
            Message("{points} + {start} head start", points=total - start, start=start)
            if start
            else "",
        )

    collected = [in_play(seat) for seat, _ in cities]
    savings = [
        Entry(points(seat, Tally.SAVINGS), Message("from {cash}", cash=city.tracks["cash"]))
        for seat, city in cities
    ]
    icon = terms.icon
    loans = Item(
        (terms.LOANS, " ", Message("Unpaid loans")), Message("−1 each"), tally(Tally.UNPAID_LOANS)
    )
    items = [
        Item((terms.POINTS, " ", Message("Points")), Message("Collected in play"), collected),
        Item(
            (icon("public"), " ", Message("Structures")),
            Message("End of game effects"),
            [structures(s) for s, _ in cities],
        ),
        Item(
            (icon("skygarden"), " ", in_context("the buildings", "Skygardens")),
            Message("1 each"),
            tally(Tally.SKYGARDENS),
        ),
        Item(
            (icon("empty"), " ", Message("Empty spaces")),
            Message("−1 each"),
            tally(Tally.EMPTY_SPACES),
        ),
        *([] if position.twist.no_loans else [loans]),
        Item(
            (terms.CASH, " ", Message("Ecoins")),
            Message("1 for each {count}", count=CASH_PER_POINT),
            savings,
        ),
    ]
    winner = position.cities[position.winners()[0]]
    pieces = [
        TileFace(tile, 64, bool(winner.skygardens >> space & 1))
        for space in grid.SPACES
        if (tile := winner.tile_on(space))
    ]
    return ScoreSheet(
        items,
        sentences(_ending(position, players), _remark(position)),
        pieces,
        terms.POINTS,
        tie_breaks={
            "cash": lambda cash: (terms.CASH, str(cash)),
            "spaces": lambda figure: terms.KINDS["empty"].given(n=-figure),
        },
    )


def _ending(position: SkygardensPosition, players: Sequence[Player]) -> Text:
    for player, city in zip(players, position.cities, strict=True):
        if not city.empty:
            return Message("{player}’s full city ended the game.", player=player.name)
        if not city.room:
            return plural(
                "{player} ended the game with {n} building.",
                "{player} ended the game with {n} buildings.",
                n=city.limit,
                player=player.name,
            )
    return plural("All {n} round were played.", "All {n} rounds were played.", n=position.rounds)


def _remark(position: SkygardensPosition) -> Text:
    margin = position.margin()
    if margin is None:
        return Message("Level on points, Ecoins and empty spaces.")
    measure, first, second = margin
    if measure == SCORE:
        return plural("The margin is {n} point.", "The margin is {n} points.", n=first - second)
    if measure == "cash":
        return Message(
            "Level on points, so Ecoins decide: {first} against {second}.",
            first=first,
            second=second,
        )
    return Message(
        "Level on points and Ecoins, so fewer empty spaces win: {first} against {second}.",
        first=-first,
        second=-second,
    )
