"""The players' cards: money, cities, capacity, stored fuel and plants."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.layout import PICTURED_CARD
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, PlantStrip, plant_tooltip
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.actions import Actions
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Style
from game.words.message import Message, Text
from game.words.phrases import sentences

PEEK = "see my money"


def mentioning_the_eye(wordings: Sequence[Text]) -> list[Text]:
    """A prompt's wordings, which say how to see hidden money wherever there is room."""
    eye = Message("Hold {icon} to see your money.", icon=glyph_icon("eye"))
    return [*(sentences(words, eye) for words in wordings), *wordings]


def place_of(card: FRect, track: str) -> Point:
    """Return where one of a company's numbers, or its plants, stand on its card."""
    first, second, plants = _lines(card)
    if track == "cash":
        return first.right - 20, first.centery
    if track == "plants":
        return plants.center
    return second.x + {"cities": 16, "capacity": 56}.get(track, second.w - 20), second.centery


def draw_company(
    canvas: Canvas, table: PowerLinesTable, actions: Actions, seat: int, card: FRect
) -> None:
    """Draw a player's card."""
    key, acting = ("player", seat), seat == table.acting
    canvas.add(
        Control(
            key,
            card,
            Role.BUTTON,
            table.players[seat].name,
            partial(actions.look_at, seat),
            tip=partial(_explain, table, seat),
        )
    )
    if acting:
        canvas.panel(card.inflate(7, 7), theme.ACCENT, radius=15)
    lit = acting or canvas.attention.hovered == key or seat == table.looking_at
    canvas.panel(card, theme.PAPER if lit else theme.PAPER_RESTING, 12, shadow=0 if acting else 3)
    first, second, plants = _lines(card)
    size = 16 if card.h >= PICTURED_CARD else 15 if card.h >= 68 else 14
    _draw_name(canvas, table, seat, first, styles.LABEL.sized(size))
    _draw_numbers(canvas, table, seat, second, size - 1)
    _draw_plants(canvas, table, actions, seat, plants)
    if table.purses.private and seat == table.deciding:
        peek, name = FRect(card.right - 64, card.y, 64, rects.TOUCH), table.players[seat].name
        canvas.add(
            Control(
                (PEEK, seat),
                peek,
                Role.BUTTON,
                Message("Hold to see {name}’s money", name=name),
                tip=Message("Hold to see {name}’s money. Others, look away.", name=name),
                tip_clear_of=card,
                held_down=True,
            )
        )


def _lines(card: FRect) -> tuple[FRect, FRect, FRect]:
    inner = rects.inset(card, 8, 5 if card.h >= 68 else 2)
    line = 22 if card.h >= PICTURED_CARD else min(23, inner.h / 3)
    first, rest = rects.cut_top(inner, line)
    second, plants = rects.cut_top(rest, line - 1, gap=1)
    return first, second, plants


def _draw_name(canvas: Canvas, table: PowerLinesTable, seat: int, row: FRect, style: Style) -> None:
    player = table.players[seat]
    canvas.picture(widgets.emblem(player.colour, row.h), (row.x + row.h / 2, row.centery))
    money: Text = terms.CASH, str(table.number(seat, "cash"))
    if not _shows_money(canvas, table, seat):
        own = seat == table.deciding
        money = (terms.CASH, " ", glyph_icon("eye")) if own else (terms.CASH, "?")
    left = canvas.text(money, row.midright, style, "right").left
    x = row.x + row.h + 5
    machine = (" ", glyph_icon("computer")) if player.kind else ()
    name = canvas.shortened(player.name, style, left - x - 6 - canvas.measure(machine, style))
    canvas.text((*name, *machine), (x, row.centery), style)


def _shows_money(canvas: Canvas, table: PowerLinesTable, seat: int) -> bool:
    peeking = canvas.attention.pressed == (PEEK, seat) and seat == table.deciding
    return peeking or table.purses.shows(seat)


def _draw_numbers(canvas: Canvas, table: PowerLinesTable, seat: int, row: FRect, most: int) -> None:
    cities, capacity = (str(table.number(seat, track)) for track in ("cities", "capacity"))
    stock = table.shown.companies[seat].stock
    for size, gap in ((most, " "), (12, " "), (12, "")):
        style = styles.LABEL.sized(size)
        numbers = terms.CITY, cities, gap, gap, terms.POWER, capacity
        fuel = terms.stock_icons(stock, gap)
        if canvas.measure((*numbers, " ", *fuel), style) <= row.w:
            break
    canvas.text(numbers, row.midleft, style)
    canvas.text(fuel, row.midright, style, "right")


def _draw_plants(
    canvas: Canvas, table: PowerLinesTable, actions: Actions, seat: int, room: FRect
) -> None:
    position = table.shown
    plants = sorted(position.companies[seat].plants)
    count = max(position.figures.plant_limit, len(plants))
    for index, cell in enumerate(rects.columns(room, count, gap=3)):
        face: PlantFace | PlantStrip | None = None
        if room.h >= 48:
            width = faces.widest_in(cell, 84)
            rect = rects.centred(width, width * faces.TALLNESS, cell.center)
            face = PlantFace(plants[index], width) if index < len(plants) else None
        else:
            rect = rects.centred(int(cell.w), int(min(cell.h, 26)), cell.center)
            face = PlantStrip(plants[index], *rect.size) if index < len(plants) else None
        if face is None:
            canvas.panel(rect, palette.NO_PLANT, radius=6)
            continue
        canvas.picture(face, rect.center, shadow=1.5 * isinstance(face, PlantFace))
        tip = partial(plant_tooltip, face.plant, position.track)
        canvas.add(
            Control(
                ("owned", face.plant),
                rect,
                Role.PIECE,
                terms.title(face.plant),
                tip=tip,
                on_tap=partial(actions.look_at, seat),
            )
        )


def _explain(table: PowerLinesTable, seat: int) -> Tooltip:
    player, company = table.players[seat], table.shown.companies[seat]
    rows = [Row(player.kind, heading=True)] if player.kind else []
    for stat in terms.STATS:
        secret = stat.track == "cash" and not table.purses.shows(seat)
        number = "?" if secret else str(table.number(seat, stat.track))
        rows.append(Row(stat.explanation, (stat.icon, number)))
    stored = terms.stock_words(company.stock)
    rows.append(
        Row(
            Message(
                "With {stored} in store, {cities} can be powered.",
                stored=stored,
                cities=terms.cities(company.powerable),
            )
        )
    )
    return Tooltip(player.tag, tuple(rows))
