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
from game.ui.access.controls import Action, Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.cache import cached
from game.ui.text import typography
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Span, Style, Text

_SMALL = Style(12, theme.CHALK)
_STRONG = Style(13, theme.PAPER, "bold")
_EMBLEM = 22
_COLUMN = 36
_SWITCH = 84


def parts(strip: FRect, seats: int) -> dict[str, FRect]:
    switch, rest = rects.cut_right(strip, _SWITCH, gap=6)
    order, rest = rects.cut_left(rest, 104 + seats * (_EMBLEM + 1), gap=6)
    distance, table = rects.cut_right(rest, 182 if strip.w > 800 else 146, gap=6)
    return {"order": order, "income": table, "distance": distance, "switch": switch}


def draw_strip(canvas: Canvas, table: PowerLinesTable, on_switch: Action) -> None:
    places, position = parts(table.layout.strip, len(table.players)), table.shown
    tips: dict[str, Callable[[], Tooltip]] = {
        "order": partial(_order_tooltip, table),
        "income": partial(Tooltip, "Income", (Row("By cities powered"),), _IncomeTable()),
        "distance": partial(_distance_tooltip, position),
    }
    for name, card in tips.items():
        canvas.panel(places[name], theme.WELL, radius=10)
        canvas.add(Control(name, places[name], tip=card, tip_below=True))
    _draw_order(canvas, table, rects.inset(places["order"], 8, 2))
    company = position.companies[table.viewed]
    fuelled = table.phase in (Phase.BUILD, Phase.OVER)
    powered = company.powerable if fuelled else min(len(company.cities), company.capacity)
    _draw_income(canvas, rects.inset(places["income"], 6, 2), powered)
    lines = rects.rows(rects.inset(places["distance"], 8, 2), 2)
    for wordings, line in zip(_distances(position), lines, strict=True):
        canvas.text(canvas.first_fitting(wordings, _SMALL, line.w), line.midleft, _SMALL)
    label = "Map" if table.layout.plants else "Markets"
    tip = "Give the map the whole table" if table.layout.plants else "Show the plants and the fuel"
    widgets.button(canvas, "switch", places["switch"], label, on_switch, widgets.ON_TABLE, tip, 14)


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
        canvas.text((terms.POWER, str(cities)), top.center, Style(13, theme.MUTED), "centre")
        canvas.text(f"${earned}", bottom.center, Style(14, theme.INK, "bold"), "centre")
    return canvas.flatten()


def _draw_order(canvas: Canvas, table: PowerLinesTable, room: FRect) -> None:
    position, backwards = table.shown, table.phase in (Phase.FUEL, Phase.BUILD)
    words, emblems = rects.cut_left(room, 88)
    top, bottom = rects.rows(words, 2)
    canvas.text(
        "Reverse order" if backwards else "Player order", top.midleft, _STRONG._replace(size=12)
    )
    canvas.text(_ordered_by(position, backwards), bottom.midleft, _SMALL)
    seats = position.order[::-1] if backwards else position.order
    for seat, cell in zip(seats, rects.columns(emblems, len(seats)), strict=True):
        if seat == table.acting:
            canvas.panel(rects.centred(26, 26, cell.center), theme.PAPER, radius=13)
        canvas.picture(widgets.emblem(table.players[seat].colour, _EMBLEM - 1), cell.center)


def _ordered_by(position: PowerLinesPosition, backwards: bool) -> str:
    if position.round == 1 and position.phase is Phase.AUCTION:
        return "drawn by lot"
    measure = "most cities" if position.round > 1 else "best plant"
    return f"{measure} {'last' if backwards else 'first'}"


def _order_tooltip(table: PowerLinesTable) -> Tooltip:
    position = table.shown
    rows = [
        Row("Most cities first, and on a tie the highest plant, as each round begins."),
        Row("The first opens the auctions. The last buys fuel and builds first."),
    ]
    for place, seat in enumerate(position.order, 1):
        player, (cities, plant) = table.players[seat], position.companies[seat].order_key
        now = f": now {terms.cities(cities)}, plant {plant}" if plant else ""
        rows.append(Row((player.icon, Span(f" {player.name}"), now), terms.ordinal(place)))
    return Tooltip("Player order", tuple(rows))


def _draw_income(canvas: Canvas, room: FRect, powered: int) -> None:
    """As much of the table as fits, around what the player in view could power."""
    heads, rest = rects.cut_left(room, 56 if room.w > 300 else 16)
    named = heads.w > 16
    for words, line in zip(
        ((terms.POWER, " Cities" * named), (terms.CASH, " Earn" * named)),
        rects.rows(heads, 2),
        strict=True,
    ):
        canvas.text(words, line.midleft, _SMALL)
    count, powered = min(len(INCOME), int(rest.w // _COLUMN)), min(powered, len(INCOME) - 1)
    first = min(max(0, powered - count // 3), len(INCOME) - count)
    for cities, cell in enumerate(rects.columns(rest, count), first):
        top, bottom = rects.rows(cell, 2)
        if marked := cities == powered:
            canvas.panel(cell, theme.PAPER, radius=6)
        for figure, line, style in ((cities, top, _SMALL), (INCOME[cities], bottom, _STRONG)):
            canvas.text(
                str(figure),
                line.center,
                style._replace(colour=theme.INK) if marked else style,
                "centre",
            )


def _distances(position: PowerLinesPosition) -> list[list[Text]]:
    """Wordings of how far off the next Step is, and of the end."""

    def towards(name: str, count: int) -> list[Text]:
        left, goal = count - position.most_cities, Span(name, theme.PAPER)
        if left <= 0:
            return [(goal, f" at {count} cities: reached"), (goal, " is reached")]
        return [(goal, f" at {count} cities: {left} to go"), (goal, f" in {terms.cities(left)}")]

    end = towards("The end", position.figures.end)
    if position.step == 1:
        return [towards("Step 2", position.figures.step_2), end]
    if position.step == 3:
        when = " is the last"
    elif position.market.step_3_drawn:
        when = " is about to begin"
    else:
        when = f" in {typography.counted(position.market.above_step_3 + 1, 'draw')}"
    return [[(Span("Step 3", theme.PAPER), when)], end]


def _distance_tooltip(position: PowerLinesPosition) -> Tooltip:
    figures, market = position.figures, position.market
    under = "" if market.step_3_drawn else f" It lies under {market.above_step_3} more."
    rows = (
        Row(f"Once someone has {figures.step_2} cities. Two players can share a city.", "Step 2"),
        Row(f"When its card is drawn from the plants. Three can share a city.{under}", "Step 3"),
        Row(f"Once someone has {figures.end} cities. Whoever powers most wins.", "The end"),
    )
    return Tooltip(f"The largest network has {terms.cities(position.most_cities)}", rows)
