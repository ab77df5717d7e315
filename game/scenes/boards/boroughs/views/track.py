"""The stretch of the population track that matters now, with its red lines."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.boroughs import BoroughsPosition, red_lines, scoring
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.players import Player
from game.scenes.play.parts import amounts
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, plural

_SHORTEST, _LONGEST = 24, 56
_TOKEN = 18


def draw_track(
    canvas: Canvas,
    rect: FRect,
    players: Sequence[Player],
    populations: Sequence[int],
    seat: int,
    position: BoroughsPosition,
) -> None:
    """It is drawn around `seat`. Players who are far off wait at its ends."""
    canvas.panel(rect, theme.PAPER, shadow=3)
    canvas.add(
        Control(
            "track",
            rect,
            Role.NOTE,
            Message("Population"),
            tip=partial(_explain, position, players),
        )
    )
    canvas.text(Message("Population"), (rect.x + 12, rect.y + 16), styles.PANEL_TITLE)
    score = position.scores()[seat]
    aim = Message("Score now: {score}", score=score)
    if position.solo == "planner" and (higher := [s for s in scoring.RATINGS if s > score]):
        aim = Message("{rating}: {score}", rating=scoring.RATINGS[higher[0]], score=higher[0])
    aims: list[Text] = [(players[seat].icon, " ", aim), aim, ""]
    tiny = styles.FINE_MUTED
    at = rect.right - 12, rect.y + 17
    canvas.text(canvas.first_fitting(aims, tiny, rect.w - 104), at, tiny, "right")
    rail = FRect(rect.x + 12, rect.y + 54, rect.w - 24, 7)
    canvas.panel(rail, theme.PAPER_DEEP, radius=4)
    own, ahead = populations[seat], red_lines.next_above(populations[seat])
    low = max(0, min(populations) - 2, own - _LONGEST // 2)
    high = min(max(*populations, ahead, low + _SHORTEST) + 2, low + _LONGEST)

    def x_of(population: float) -> float:
        share = min(max((population - low) / (high - low), 0), 1)
        return rail.x + 6 + share * (rail.w - 12)

    lines = [red_lines.line(i) for i in range(red_lines.crossed(low), red_lines.crossed(high))]
    labelled: list[float] = []
    # The next line is labelled first; the others only where there is room.
    for line in sorted(lines, key=lambda line: line != ahead):
        x = x_of(line - 0.5)
        canvas.panel(rects.centred(2, 17, (x, rail.centery + 1)), theme.LOSS, radius=1)
        if all(abs(x - other) > 26 for other in labelled):
            labelled.append(x)
            canvas.text(
                str(line), (x, rail.bottom + 15), styles.FINE_BOLD.coloured(theme.LOSS), "centre"
            )

    order = sorted(range(len(players)), key=lambda each: populations[each])
    places = rects.spread([x_of(populations[each]) for each in order], _TOKEN - 3, rail.right - 4)
    for each, x in zip(order, places, strict=True):
        colour = players[each].colour
        dot = rects.centred(7, 7, (x_of(populations[each]), rail.centery))
        canvas.panel(dot, theme.SEATS[colour], radius=4)
        canvas.picture(widgets.emblem(colour, _TOKEN), (x, rail.y - 14))
    small = styles.NOTE
    notes = [
        plural(
            "{n} more to cross the next red line",
            "{n} more to cross the next red line",
            n=ahead - own,
        ),
        plural("{n} more to the red line", "{n} more to the red line", n=ahead - own),
    ]
    if position.to_move is not None:
        canvas.text(canvas.first_fitting(notes, small, rail.w), (rail.x, rect.bottom - 14), small)


def _explain(position: BoroughsPosition, players: Sequence[Player]) -> Tooltip:
    line_cost = position.line_cost
    rows = (
        Row(Message("A bigger town is harder to run. Each red line that you grow past costs:")),
        Row(terms.INC.word, amounts.amount(terms.INC, -line_cost)),
        Row(terms.REP.word, amounts.amount(terms.REP, -line_cost)),
        Row(Message("Shrinking back under a line returns them.")),
        Row(Message("If it ended now, with money and public goals"), heading=True),
        *(
            Row(player.tag, str(score))
            for player, score in zip(players, position.scores(), strict=True)
        ),
    )
    return Tooltip(Message("Red lines"), rows)
