"""The player order, the income table, and how far the game has to go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import INCOME
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.words import distances, terms
from game.scenes.common import helping_hand
from game.scenes.common.headings import draw_noted_heading
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.cache import cached
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, plural
from game.words.phrases import dollars, ordinal

_EMBLEM = 22
_COLUMN = 36

_NAMES = {
    "order": Message("Player order"),
    "income": Message("Income"),
    "distance": Message("How far the game has to go"),
}


def draw_ledger(canvas: Canvas, table: PowerLinesTable, powered: int, on_switch: Action) -> None:
    """Draw it all, marking the income for so many cities. Its button swaps map and markets."""
    places, position, sheet = table.layout.notes, table.shown, table.frame.side_panel
    company = position.companies[table.viewed]
    tips: dict[str, Callable[[], Tooltip]] = {
        "order": partial(_order_tooltip, table),
        "income": partial(_income_tooltip, table),
        "distance": partial(distances.tooltip, position),
    }
    if sheet:
        canvas.paper(sheet)
    # A plan's sums may have taken the place of some.
    rooms = {name: rects.inset(places[name], 8, 3).move(0, -1.5) for name in tips if name in places}
    for name in rooms:
        if not sheet or name == "order":
            canvas.paper(places[name].move_to(height=places[name].h - 3), 12)
        canvas.add(
            Control(name, places[name], Role.NOTE, _NAMES[name], tip=tips[name], tip_below=True)
        )
    _draw_order(canvas, table, rooms["order"])
    if income := rooms.get("income"):
        figures = _draw_income_heads(canvas, income, company.grant, tall=bool(sheet))
        _draw_income(canvas, figures, company, powered)
    if distance := rooms.get("distance"):
        for goal, line in zip(distances.goals(position), rects.rows(distance, 2), strict=True):
            _draw_goal(canvas, goal, line)
    label = Message("Map") if table.layout.plants else Message("Markets")
    tip = (
        Message("Give the map the whole table")
        if table.layout.plants
        else Message("Show the plants and the fuel")
    )
    widgets.button(canvas, "switch", places["switch"], label, on_switch, widgets.FLOATING, tip, 14)


def _income_tooltip(table: PowerLinesTable) -> Tooltip:
    player, grant = table.players[table.viewed], table.shown.companies[table.viewed].grant
    rows = [Row(Message("By cities powered"))]
    if grant:
        words = Message("With ${amount} from {name}’s helping hand", amount=grant, name=player.name)
        rows.append(Row(words, (helping_hand.HAND,)))
    return Tooltip(Message("Income"), tuple(rows), _IncomeTable(grant))


@dataclass(frozen=True, slots=True)
class _IncomeTable:
    """All of it, for when the ledger shows only a part."""

    grant: int

    def render(self, scale: float) -> Surface:
        return _render_income(self.grant, scale)


@cached
def _render_income(grant: int, scale: float) -> Surface:
    canvas = Canvas(7 * 46, 3 * 46, scale)
    cells = (cell for row in rects.rows(canvas.bounds, 3, 4) for cell in rects.columns(row, 7, 4))
    for cities, cell in enumerate(cells):
        earned = Company(grant=grant).income(cities)
        top, bottom = rects.rows(rects.inset(cell, 3), 2)
        canvas.panel(cell, theme.PAPER, radius=8)
        canvas.text((terms.POWER, str(cities)), top.center, styles.NOTE, "centre")
        canvas.text(dollars(earned), bottom.center, styles.SMALL_BOLD, "centre")
    return canvas.flatten()


def _draw_order(canvas: Canvas, table: PowerLinesTable, room: FRect) -> None:
    position, backwards = table.shown, table.phase in (Phase.FUEL, Phase.BUILD)
    words, places = rects.cut_left(room, 90)
    top, bottom = rects.rows(rects.inset(words, 1, 1), 2)
    title = Message("Reverse order") if backwards else Message("Player order")
    canvas.text(title, top.midleft, styles.FINE_BOLD, room=words.w)
    canvas.text(_ordered_by(position, backwards), bottom.midleft, styles.FINE_MUTED, room=words.w)
    seats = position.order[::-1] if backwards else position.order
    for seat, cell in zip(seats, rects.columns(places, len(seats)), strict=True):
        size = min(_EMBLEM, cell.w - 2)
        if seat == table.acting:
            canvas.panel(rects.centred(size + 6, size + 6, cell.center), theme.INK, size)
        canvas.picture(widgets.emblem(table.players[seat].colour, size), cell.center)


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


def _draw_income_heads(canvas: Canvas, room: FRect, grant: int, tall: bool) -> FRect:
    """Returns the room that is left for the figures."""
    if tall:
        heading, room = rects.cut_top(rects.inset(room, 2, 3), 28)
        note = Message("by cities powered")
        if grant:
            note = Message("with {hand} ${amount}", hand=helping_hand.HAND, amount=grant)
        draw_noted_heading(canvas, rects.cut_left(heading, 3)[1], Message("Income"), note)
        return room
    heads, room = rects.cut_left(room, 56 if room.w > 300 else 16)
    earns = helping_hand.HAND if grant else terms.CASH
    rows = (terms.POWER, " ", Message("Cities")), (earns, " ", Message("Earn"))
    for words, line in zip(rows, rects.rows(heads, 2), strict=True):
        canvas.text(words if heads.w > 16 else words[:1], line.midleft, styles.FINE_MUTED)
    return room


def _draw_income(canvas: Canvas, room: FRect, company: Company, powered: int) -> None:
    """As much of the table as fits, around what the player in view could power."""
    tall = room.h > 40
    count = min(len(INCOME), int(room.w // (_COLUMN + 3 * tall)))
    powered = min(powered, len(INCOME) - 1)
    first = min(max(0, powered - count // 3), len(INCOME) - count)
    for cities, cell in enumerate(rects.columns(room, count, gap=2), first):
        top, bottom = rects.rows(rects.inset(cell, 0, 3 if tall else 1), 2)
        if cities == powered or tall:
            canvas.panel(
                rects.inset(cell, 0, 0 if tall else 1),
                theme.ACCENT if cities == powered else theme.PAPER_DEEP,
                8,
            )
        canvas.text(str(cities), top.center, styles.SMALL if tall else styles.FINE, "centre")
        canvas.text(
            dollars(company.income(cities)),
            bottom.center,
            styles.SMALL_BOLD if tall else styles.FINE_BOLD,
            "centre",
        )


def _draw_goal(canvas: Canvas, goal: distances.Goal, line: FRect) -> None:
    """With a meter under it, where there is room."""
    style = styles.FINE_MUTED
    if line.h > 22:
        line, style = rects.inset(line, 5, 0).move(0, -2), styles.NOTE
        rail, line = rects.cut_bottom(line, 5, gap=-2)
        canvas.panel(rail, theme.PAPER_DEEP, 3)
        canvas.panel(rail.move_to(width=rail.w * min(1, goal.share)), palette.METER, 3)
    canvas.text(canvas.first_fitting(goal.wordings, style, line.w), line.midleft, style)
