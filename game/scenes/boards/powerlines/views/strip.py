"""The strip above the map: the player order, the income table, and how far the game has to go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import INCOME
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.words import terms
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.cache import cached
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, Text, plural
from game.words.phrases import dollars, ordinal, sentences

_EMBLEM = 22
_COLUMN = 36
_SWITCH = 84

_NAMES = {
    "order": Message("Player order"),
    "income": Message("Income"),
    "distance": Message("How far the game has to go"),
}


def places_in(strip: FRect, seats: int) -> dict[str, FRect]:
    """Return the strip's parts, by name."""
    switch, rest = rects.cut_right(strip, _SWITCH, gap=6)
    order, rest = rects.cut_left(rest, 104 + seats * (_EMBLEM + 1), gap=6)
    distance, table = rects.cut_right(rest, 182 if strip.w > 800 else 146, gap=6)
    return {"order": order, "income": table, "distance": distance, "switch": switch}


def draw_strip(canvas: Canvas, table: PowerLinesTable, powered: int, on_switch: Action) -> None:
    """Draw the strip, marking the income for so many cities. Its button swaps map and markets."""
    places, position = places_in(table.layout.strip, len(table.players)), table.shown
    tips: dict[str, Callable[[], Tooltip]] = {
        "order": partial(_order_tooltip, table),
        "income": partial(
            Tooltip, Message("Income"), (Row(Message("By cities powered")),), _IncomeTable()
        ),
        "distance": partial(_distance_tooltip, position),
    }
    for name, card in tips.items():
        canvas.panel(places[name], theme.WELL, radius=10)
        canvas.add(Control(name, places[name], Role.NOTE, _NAMES[name], tip=card, tip_below=True))
    _draw_order(canvas, table, rects.inset(places["order"], 8, 2))
    _draw_income(canvas, rects.inset(places["income"], 6, 2), powered)
    lines = rects.rows(rects.inset(places["distance"], 8, 2), 2)
    for wordings, line in zip(_distances(position), lines, strict=True):
        canvas.text(
            canvas.first_fitting(wordings, styles.FINE_ON_TABLE, line.w),
            line.midleft,
            styles.FINE_ON_TABLE,
        )
    label = Message("Map") if table.layout.plants else Message("Markets")
    tip = (
        Message("Give the map the whole table")
        if table.layout.plants
        else Message("Show the plants and the fuel")
    )
    widgets.button(canvas, "switch", places["switch"], label, on_switch, widgets.FLOATING, tip, 14)


@dataclass(frozen=True, slots=True)
class _IncomeTable:
    """All of it, for when the strip shows only a part."""

    def render(self, scale: float) -> Surface:
        return _render_income(scale)


@cached
def _render_income(scale: float) -> Surface:
    canvas = Canvas(7 * 46, 3 * 46, scale)
    cells = (cell for row in rects.rows(canvas.bounds, 3, 4) for cell in rects.columns(row, 7, 4))
    for cities, (earned, cell) in enumerate(zip(INCOME, cells, strict=True)):
        top, bottom = rects.rows(rects.inset(cell, 3), 2)
        canvas.panel(cell, theme.PAPER, radius=8)
        canvas.text((terms.POWER, str(cities)), top.center, styles.NOTE, "centre")
        canvas.text(dollars(earned), bottom.center, styles.SMALL_BOLD, "centre")
    return canvas.flatten()


def _draw_order(canvas: Canvas, table: PowerLinesTable, room: FRect) -> None:
    position, backwards = table.shown, table.phase in (Phase.FUEL, Phase.BUILD)
    words, emblems = rects.cut_left(room, 88)
    top, bottom = rects.rows(words, 2)
    canvas.text(
        Message("Reverse order") if backwards else Message("Player order"),
        top.midleft,
        styles.NOTE_BOLD_ON_TABLE.sized(12),
    )
    canvas.text(_ordered_by(position, backwards), bottom.midleft, styles.FINE_ON_TABLE)
    seats = position.order[::-1] if backwards else position.order
    for seat, cell in zip(seats, rects.columns(emblems, len(seats)), strict=True):
        if seat == table.acting:
            canvas.panel(rects.centred(26, 26, cell.center), theme.PAPER, radius=13)
        canvas.picture(widgets.emblem(table.players[seat].colour, _EMBLEM - 1), cell.center)


def _ordered_by(position: PowerLinesPosition, backwards: bool) -> Message:
    if position.round == 1 and position.phase is Phase.AUCTION:
        return Message("drawn by lot")
    if position.round > 1:
        return Message("most cities last") if backwards else Message("most cities first")
    return Message("best plant last") if backwards else Message("best plant first")


def _order_tooltip(table: PowerLinesTable) -> Tooltip:
    position = table.shown
    rows = [
        Row(Message("Most cities first, and on a tie the highest plant, as each round begins.")),
        Row(Message("The first opens the auctions. The last buys fuel and builds first.")),
    ]
    for place, seat in enumerate(position.order, 1):
        player, (cities, plant) = table.players[seat], position.companies[seat].order_key
        who = player.icon, Span(f" {player.name}")
        now = plural(
            "{player}: now {n} city, plant {plant}",
            "{player}: now {n} cities, plant {plant}",
            n=cities,
            player=who,
            plant=plant,
        )
        rows.append(Row(now if plant else who, ordinal(place)))
    return Tooltip(Message("Player order"), tuple(rows))


def _draw_income(canvas: Canvas, room: FRect, powered: int) -> None:
    """As much of the table as fits, around what the player in view could power."""
    heads, rest = rects.cut_left(room, 56 if room.w > 300 else 16)
    named = heads.w > 16
    for words, line in zip(
        ((terms.POWER, " ", Message("Cities")), (terms.CASH, " ", Message("Earn"))),
        rects.rows(heads, 2),
        strict=True,
    ):
        canvas.text(words if named else words[:1], line.midleft, styles.FINE_ON_TABLE)
    count, powered = min(len(INCOME), int(rest.w // _COLUMN)), min(powered, len(INCOME) - 1)
    first = min(max(0, powered - count // 3), len(INCOME) - count)
    for cities, cell in enumerate(rects.columns(rest, count), first):
        top, bottom = rects.rows(cell, 2)
        if marked := cities == powered:
            canvas.panel(cell, theme.PAPER, radius=6)
        for figure, line, style in (
            (cities, top, styles.FINE_ON_TABLE),
            (INCOME[cities], bottom, styles.NOTE_BOLD_ON_TABLE),
        ):
            canvas.text(
                str(figure),
                line.center,
                style.coloured(theme.INK) if marked else style,
                "centre",
            )


def _distances(position: PowerLinesPosition) -> list[list[Text]]:
    """Wordings of how far off the next Step is, and of the end."""

    def towards(name: Message, count: int) -> list[Text]:
        left, goal = count - position.most_cities, Span(name, theme.PAPER)
        if left <= 0:
            return [
                plural(
                    "{goal} at {n} city: reached",
                    "{goal} at {n} cities: reached",
                    n=count,
                    goal=goal,
                ),
                Message("{goal} is reached", goal=goal),
            ]
        return [
            plural(
                "{goal} at {n} city: {left} to go",
                "{goal} at {n} cities: {left} to go",
                n=count,
                goal=goal,
                left=left,
            ),
            plural("{goal} in {n} city", "{goal} in {n} cities", n=left, goal=goal),
        ]

    end, goal = (
        towards(Message("The end"), position.figures.end),
        Span(Message("Step 3"), theme.PAPER),
    )
    if position.step == 1:
        return [towards(Message("Step 2"), position.figures.step_2), end]
    if position.step == 3:
        return [[Message("{goal} is the last", goal=goal)], end]
    if position.market.step_3_drawn:
        return [[Message("{goal} is about to begin", goal=goal)], end]
    return [
        [
            plural(
                "{goal} in {n} draw",
                "{goal} in {n} draws",
                n=position.market.above_step_3 + 1,
                goal=goal,
            )
        ],
        end,
    ]


def _distance_tooltip(position: PowerLinesPosition) -> Tooltip:
    figures, market = position.figures, position.market
    under = (
        None
        if market.step_3_drawn
        else plural("It lies under {n} more.", "It lies under {n} more.", n=market.above_step_3)
    )
    rows = (
        Row(
            plural(
                "Once someone has {n} city. Two players can share a city.",
                "Once someone has {n} cities. Two players can share a city.",
                n=figures.step_2,
            ),
            Message("Step 2"),
        ),
        Row(
            sentences(
                Message("When its card is drawn from the plants. Three can share a city."), under
            ),
            Message("Step 3"),
        ),
        Row(
            plural(
                "Once someone has {n} city. Whoever powers most wins.",
                "Once someone has {n} cities. Whoever powers most wins.",
                n=figures.end,
            ),
            Message("The end"),
        ),
    )
    return Tooltip(
        Message("The largest network has {cities}", cities=terms.cities(position.most_cities)), rows
    )
