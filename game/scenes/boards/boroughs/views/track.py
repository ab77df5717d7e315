"""The stretch of the population track that matters now, with its red lines."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.boroughs import BoroughsPosition, red_lines, scoring
from game.scenes.boards.boroughs.layout import TALL_TRACK
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.headings import draw_noted_heading
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.play.parts import amounts
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, chained, plural

_SHORTEST, _LONGEST = 24, 56
_TOKEN = 22


def draw_track(canvas: Canvas, table: BoroughsTable, rect: FRect, growth: int) -> None:
    """Draw it around the borough on show, which a move being considered brings `growth` people."""
    position, players, seat = table.position, table.players, table.viewed
    canvas.paper(rect)
    tip = partial(_explain, position, players)
    canvas.add(Control("track", rect, Role.NOTE, Message("Red lines"), tip=tip))
    heading, room = rects.cut_top(rects.inset(rect, 11, 5), 22)
    title, look = Message("Red lines"), (styles.PANEL_TITLE, styles.NOTE)
    cost = tuple(
        p for icon in (terms.INC, terms.REP) for p in amounts.amount(icon, -position.line_cost)
    )
    costs: list[Text] = [Message("each {cost}", cost=cost), cost]
    words = canvas.first_fitting(costs, look[1], heading.w - canvas.measure(title, look[0]) - 6)
    draw_noted_heading(canvas, heading, title, words, look)
    populations = [table.number(each, "pop") for each in range(len(players))]
    _draw_rail(canvas, FRect(room.x, room.y + 27, room.w, 7), players, populations, seat, growth)

    whose = () if seat == table.person else (players[seat].icon, " ")
    if rect.h >= TALL_TRACK and position.to_move is not None:
        to_go = red_lines.next_above(populations[seat]) - populations[seat]
        notes: list[Text] = [
            plural("Next line in {n} person", "Next line in {n} people", n=to_go),
            plural("Next line in {n}", "Next line in {n}", n=to_go),
        ]
        note = canvas.first_fitting([chained(whose, each) for each in notes], styles.FINE, room.w)
        canvas.text(note, (room.x, room.y + 61), styles.FINE, room=room.w)
    # The score is no place on the track, so it stands apart and says what more it counts.
    canvas.panel(FRect(room.x, rect.bottom - 22, room.w, 1), theme.RULE, radius=0)
    aims: list[Text] = [chained(whose, each) for each in _aims(position, seat)]
    aim = canvas.first_fitting(aims, styles.FINE_MUTED, room.w)
    canvas.text(aim, (room.x, rect.bottom - 12), styles.FINE_MUTED)


def _aims(position: BoroughsPosition, seat: int) -> list[Text]:
    """The score if the game ended now or, for a lone planner, the next title."""
    if aim := _next_title(position):
        return [Message("Next title at {score}", score=aim), ""]
    borough = position.boroughs[seat]
    wordings = (
        (Message("Score with money and goals: {score}"), Message("With money and goals: {score}"))
        if position.goals
        else (Message("Score with money: {score}"),)
    )
    secret = position.variant.goals == "secret" and (borough.secret or borough.offer)
    if secret and position.to_move is not None:
        wordings = (
            Message("Score without secret goal: {score}"),
            Message("Without secret goal: {score}"),
        )
    score = position.scores()[seat]
    return [each.given(score=score) for each in (*wordings, Message("Score: {score}"))]


def _next_title(position: BoroughsPosition) -> int | None:
    """The score at which a lone planner earns a higher title."""
    if position.solo != "planner":
        return None
    return scoring.next_rating(position.scores()[0], position.variant.short)


def _draw_rail(
    canvas: Canvas,
    rail: FRect,
    players: Sequence[Player],
    populations: Sequence[int],
    seat: int,
    growth: int,
) -> None:
    """Players who are far off wait at its ends."""
    canvas.panel(rail, theme.PAPER_DEEP, radius=4)
    own, ahead = populations[seat], red_lines.next_above(populations[seat])
    low = max(0, min(populations) - 2, own - _LONGEST // 2)
    high = min(max(*populations, ahead, low + _SHORTEST) + 2, low + _LONGEST)

    def x_of(population: float) -> float:
        share = min(max((population - low) / (high - low), 0), 1)
        return rail.x + 6 + share * (rail.w - 12)

    if growth > 0:
        canvas.panel(
            FRect(x_of(own), rail.y, x_of(own + growth) - x_of(own), rail.h), theme.ACCENT, 3
        )
    lines = [red_lines.line(i) for i in range(red_lines.crossed(low), red_lines.crossed(high))]
    labelled: list[float] = []
    # The next line is labelled first; the others only where there is room.
    for line in sorted(lines, key=lambda line: line != ahead):
        x = x_of(line - 0.5)
        canvas.panel(rects.centred(2.5, 15, (x, rail.centery)), theme.LOSS, radius=1)
        if all(abs(x - other) > 26 for other in labelled):
            labelled.append(x)
            style = styles.FINE_BOLD.coloured(theme.LOSS if line == ahead else theme.MUTED)
            canvas.text(str(line), (x, rail.bottom + 12), style, "centre")
    order = sorted(range(len(players)), key=lambda each: populations[each])
    places = rects.spread([x_of(populations[each]) for each in order], _TOKEN - 3, rail.right - 4)
    for each, x in zip(order, places, strict=True):
        dot = rects.centred(8, 8, (x_of(populations[each]), rail.centery))
        canvas.panel(dot, theme.SEATS[players[each].colour], radius=4)
        canvas.picture(Portrait(players[each], _TOKEN), (x, rail.y - 15))


def _explain(position: BoroughsPosition, players: Sequence[Player]) -> Tooltip:
    line_cost = position.line_cost
    rows = [
        Row(Message("A bigger town is harder to run. Each red line that you grow past costs:")),
        Row(terms.INC.word, amounts.amount(terms.INC, -line_cost)),
        Row(terms.REP.word, amounts.amount(terms.REP, -line_cost)),
        Row(Message("Shrinking back under a line returns them.")),
        Row(_what_counts(position), heading=True),
        *(
            Row(player.tag, str(score))
            for player, score in zip(players, position.scores(), strict=True)
        ),
    ]
    if aim := _next_title(position):
        title = scoring.rating(aim, position.variant.short)
        rows.append(Row(Message("earns the title {title}", title=title), str(aim)))
    return Tooltip(Message("Red lines"), tuple(rows))


def _what_counts(position: BoroughsPosition) -> Message:
    if not position.goals:
        return Message("If it ended now, with money")
    if position.variant.goals == "open":
        return Message("If it ended now, with money and goals")
    return Message("If it ended now, with money and public goals")
