"""The players' cards: money, cities, capacity, stored fuel and plants."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.layout import PICTURED_CARD, TALL_CARD
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, PlantStrip, plant_tooltip
from game.scenes.boards.powerlines.words import spoken, terms
from game.scenes.common import helping_hand
from game.scenes.common.portraits import Portrait
from game.scenes.play.actions import Actions
from game.scenes.play.parts.players import describe_player
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Secret
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, Part, Span, Text
from game.words.phrases import dollars, sentences

PEEK = "see my money"
_SMALL_PORTRAIT = 30
"""A narrower one has no emblem of its own, and a badge would hide it."""


class _Parts(NamedTuple):
    portrait: FRect
    name: FRect
    numbers: FRect
    plants: FRect
    footer: FRect | None
    """For the fuel, on a tall card."""


def mentioning_the_eye(wordings: Sequence[Text]) -> list[Text]:
    """A prompt's wordings, which say how to see hidden money wherever there is room."""
    eye = Message("Hold {icon} to see your money.", icon=glyph_icon("eye"))
    return [*(sentences(words, eye) for words in wordings), *wordings]


def place_of(card: FRect, track: str) -> Point:
    """Return where one of a company's numbers, or its plants, stand on its card."""
    parts = _arrange(card)
    if track == "cash":
        return parts.name.right - 20, parts.name.centery
    if track == "plants":
        return parts.plants.center
    row = parts.numbers
    if parts.footer is None:
        return row.x + {"cities": 16, "capacity": 56}.get(track, row.w - 20), row.centery
    if from_the_right := {"cities": 60, "capacity": 18}.get(track):
        return row.right - from_the_right, row.centery
    return parts.footer.move(20, 0).midleft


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
            in_full=partial(describe_player, table, partial(spoken.standing, table), seat),
            says_all=True,
        )
    )
    own = theme.SEATS[table.players[seat].colour] if seat == table.looking_at else None
    fill = theme.WHITE if canvas.attention.hovered == key else theme.PAPER
    canvas.paper(card, 16 if card.h >= PICTURED_CARD else 12, fill, theme.ACCENT if acting else own)
    parts = _arrange(card)
    _draw_name(canvas, table, seat, parts)
    if parts.footer:
        _draw_details(canvas, table, seat, parts.numbers, parts.footer)
    else:
        _draw_numbers(canvas, table, seat, parts.numbers, 15 if parts.numbers.h >= 20 else 13)
    _draw_plants(canvas, table, actions, seat, parts.plants)
    if table.purses.private and seat == table.deciding:
        peek, name = FRect(card.right - 64, card.y, 64, rects.TOUCH), table.players[seat].name
        canvas.secrets.append(secret_purse(table, seat, peek))
        canvas.add(
            Control(
                (PEEK, seat),
                peek,
                Role.BUTTON,
                Message("Hold to see {name}’s money", name=name),
                tip=Message("Hold to see {name}’s money. Others, look away.", name=name),
                tip_clear_of=card,
                held_down=True,
                in_full=partial(dollars, table.number(seat, "cash"))
                if _shows_money(canvas, table, seat)
                else None,
            )
        )


def secret_purse(table: PowerLinesTable, seat: int, place: FRect) -> Secret:
    """Return a seat's hidden money, as its owner can ask to hear it."""
    about = Message("{name}’s money", name=table.players[seat].name)
    return Secret((PEEK, seat), place, about, lambda: [dollars(table.number(seat, "cash"))])


def _arrange(card: FRect) -> _Parts:
    inner, footer = (
        rects.inset(card, 8, 6 if card.h >= PICTURED_CARD else 4 if card.h >= 76 else 3),
        None,
    )
    if card.h >= TALL_CARD:
        footer, inner = rects.cut_bottom(inner, 19, gap=1)
    header, plants = rects.cut_top(inner, 44 if footer else min(40, inner.h * 0.64), gap=2)
    if card.w > 200:
        portrait, header = rects.cut_left(header, round(header.h - 2), gap=6)
        name, numbers = rects.rows(header, 2)
    else:
        name, numbers = rects.rows(header, 2)
        portrait, name = rects.cut_left(name, round(name.h + 2), gap=3)
    return _Parts(portrait, name, numbers, plants, footer)


def _draw_name(canvas: Canvas, table: PowerLinesTable, seat: int, parts: _Parts) -> None:
    player, row = table.players[seat], parts.name
    canvas.picture(Portrait(player, parts.portrait.w, mood=table.mood(seat)), parts.portrait.center)
    style = styles.LABEL.sized(
        14 if row.h < 20 or parts.portrait.w < _SMALL_PORTRAIT else 17 if parts.footer else 16
    )
    money: Text = terms.CASH, str(table.number(seat, "cash"))
    if not _shows_money(canvas, table, seat):
        own = seat == table.deciding
        money = (terms.CASH, " ", glyph_icon("eye")) if own else (terms.CASH, "?")
    left = canvas.text(
        money, row.midright, style.sized(20) if style.size > 16 else style, "right"
    ).left
    hand: tuple[Part, ...] = (helping_hand.HAND, str(player.hand)) if player.hand else ()
    small = parts.portrait.w < _SMALL_PORTRAIT
    emblem: tuple[Part, ...] = (" ", player.icon, *hand) if small else (" ", *hand) if hand else ()
    name = canvas.shortened(player.name, style, left - row.x - 6 - canvas.measure(emblem, style))
    canvas.text((*name, *emblem), row.midleft, style)


def _draw_details(
    canvas: Canvas, table: PowerLinesTable, seat: int, row: FRect, footer: FRect
) -> None:
    cities, capacity = (str(table.number(seat, track)) for track in ("cities", "capacity"))
    numbers = terms.CITY, cities, " ", terms.POWER, capacity
    left = canvas.text(numbers, row.midright, styles.PANEL_TITLE, "right").left
    style = styles.NOTE_BOLD.coloured(theme.GAIN) if seat == table.person_to_move else styles.NOTE
    canvas.text(
        canvas.first_fitting([_status(table, seat), ""], style, left - row.x - 3),
        row.midleft,
        style,
    )
    company = table.shown.companies[seat]
    right = canvas.text(terms.stock_icons(company.stock), footer.midleft, styles.SMALL_BOLD).right
    enough = terms.POWER, str(company.output)
    wordings: list[Text] = [Message("fuel for {cities}", cities=enough), enough]
    words = canvas.first_fitting(wordings, styles.NOTE, footer.right - right - 6)
    canvas.text(words, footer.midright, styles.NOTE, "right")


def _status(table: PowerLinesTable, seat: int) -> Text:
    """Where a player is in the phase on show."""
    position = table.turn_shown
    if seat == table.acting:
        own = seat == table.person_to_move and not table.is_review
        return Message("Your turn") if own else Message("To play")
    if position.phase is Phase.OVER:
        return ""
    if seat not in position.waiting:
        return Message("Finished")
    follows = position.auction is None and position.waiting[1:2] == (seat,)
    return Message("Goes next") if follows else Message("Waiting")


def _shows_money(canvas: Canvas, table: PowerLinesTable, seat: int) -> bool:
    peeking = canvas.attention.pressed == (PEEK, seat) and seat == table.deciding
    return peeking or table.purses.shows(seat)


def _draw_numbers(canvas: Canvas, table: PowerLinesTable, seat: int, row: FRect, most: int) -> None:
    """The cities, how much of the capacity has fuel, and the fuel."""
    cities, capacity = (str(table.number(seat, track)) for track in ("cities", "capacity"))
    company = table.shown.companies[seat]
    power = terms.POWER, str(company.output), Span(f"/{capacity}", theme.MUTED, "regular")
    for size, gap in ((most, " "), (13, " "), (12, " "), (12, "")):
        style = styles.LABEL.sized(size)
        numbers = terms.CITY, cities, gap, gap, *power
        fuel = terms.stock_icons(company.stock, gap)
        if canvas.measure((*numbers, " ", *fuel), style) <= row.w:
            break
    else:
        fuel = tuple(part for part in fuel if isinstance(part, Icon))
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
        if room.h >= 38:
            width = int(cell.w)
            tallness = min(faces.TALLNESS, int(cell.h) / width)
            rect = rects.centred(width, width * tallness, cell.center)
            face = (
                PlantFace(plants[index], width, tallness=tallness) if index < len(plants) else None
            )
        else:
            rect = rects.centred(int(cell.w), int(min(cell.h, 26)), cell.center)
            face = PlantStrip(plants[index], *rect.size) if index < len(plants) else None
        if face is None:
            canvas.panel(rect, palette.NO_PLANT, radius=6)
            canvas.picture(Sprite(terms.PLANT.sprite, min(rect.size) // 2), rect.center, 0.2)
            continue
        canvas.picture(face, rect.center)
        tip = partial(plant_tooltip, face.plant, position.track)
        canvas.add(
            Control(
                ("owned", face.plant),
                rect,
                Role.PIECE,
                terms.title(face.plant),
                tip=tip,
                on_tap=partial(actions.look_at, seat),
                group=Message("{player}’s plants", player=table.players[seat].name),
            )
        )


def _explain(table: PowerLinesTable, seat: int) -> Tooltip:
    player, company = table.players[seat], table.shown.companies[seat]
    rows = [Row(player.kind, heading=True)] if player.kind else []
    if player.hand:
        rows.append(Row(helping_hand.describe(player), (helping_hand.HAND,)))
    for stat in terms.STATS:
        secret = stat.track == "cash" and not table.purses.shows(seat)
        number = "?" if secret else str(table.number(seat, stat.track))
        rows.append(Row(stat.explanation, (stat.icon, number)))
    now = Row(terms.in_store(company), (terms.POWER, str(company.output)))
    return Tooltip(player.tag, (*rows, now))
