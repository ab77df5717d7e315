"""The boroughs, the market and the goals, for someone who cannot see them."""

from collections.abc import Sequence
from functools import cache

from game.rules.boroughs import red_lines, scoring
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import BASICS, Goal, Tile
from game.rules.boroughs.events import Invested, Phase, Placed, RedLine, TileEffect, Upkeep
from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.market import slot_price
from game.rules.events import Change, Event
from game.scenes.boards.boroughs.choices import Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import comparison, terms
from game.scenes.play.aloud import all_of, fact, one_of, rows_said, said
from game.words.message import Message, Text, chained, plural
from game.words.phrases import dollars, numeral, signed


@cache
def where(cell: Cell) -> Message:
    """Return a cell's column, counted from the middle one, and its row, counted from the top."""
    q, r = cell
    return Message("Column {column}, row {row}", column=numeral(q), row=(q + 2 * r) // 2 + 1)


def built(table: BoroughsTable, cell: Cell, tile: Tile) -> Text:
    """Return a tile of the borough on show, with its place and its neighbours."""
    borough = table.position.boroughs[table.viewed]
    doubled = Message("Invested: its effects count double.") if cell in borough.marked else None
    return said(tile.name, where(cell), _neighbours(borough, cell), doubled)


def target(table: BoroughsTable, move: Placement, number: int, count: int) -> Text:
    """Return what sets a place apart: its totals, where it is, and then cause by cause."""
    borough = table.position.boroughs[table.person]
    own = comparison.particular_to(table, move)
    standing_there = borough.tiles.get(move.cell)
    return said(
        comparison.cost_of(table, move) if standing_there else None,
        own.outcome(),
        standing_there.name if standing_there else None,
        where(move.cell),
        one_of(number, count),
        _neighbours(borough, move.cell),
        own.reasons(),
    )


def offer(table: BoroughsTable, slot: int, tile: Tile) -> Text:
    """Return a market tile with its price, which is that of its removal when one is asked for."""
    if table.is_asked(Phase.DISCARD, Phase.MARKET):
        return priced(table, Message("Remove the {tile}", tile=tile.name), slot_price(slot).total)
    return priced(table, tile.name, slot_price(slot, tile).total, _effects(tile))


def priced(table: BoroughsTable, name: Text, price: int, *notes: Text) -> Text:
    """Return something with its price, and what whoever has the mouse lacks of it."""
    missing = price - table.position.boroughs[table.person].tracks["cash"]
    lack = Message("${missing} short", missing=missing) if missing > 0 else None
    return said(fact(name, dollars(price) if price else Message("free")), lack, *notes)


def goal(goal: Goal) -> Text:
    """Return what a goal asks for, and pays."""
    gain = plural("{figure} person", "{figure} people", n=goal.bonus, figure=signed(goal.bonus))
    return said(fact(goal.name, terms.describe_goal(goal)), Message("{gain} at the end", gain=gain))


def race(table: BoroughsTable, contested: Goal) -> Text:
    """Return a goal, and who leads it."""
    if table.position.to_move is None:
        return goal(contested)
    leader = scoring.leader(contested, table.position.boroughs)
    leads = Message("tie") if leader is None else table.players[leader].name
    return said(goal(contested), fact(Message("Leader"), leads))


def standing(table: BoroughsTable, seat: int) -> list[Text]:
    """Return a player's numbers, their tiles column by column, and their goal if it is open."""
    position = table.position
    borough = position.boroughs[seat]
    people = borough.tracks["pop"]
    # Translators: {place} is like "Column 0, row 2".
    placed = Message("{tile} ({place})")
    tiles = sorted(borough.tiles.items())
    lines = [
        said(*(fact(stat.name, numeral(borough.tracks[stat.track])) for stat in terms.STATS)),
        said(
            Message(
                "The next red line is at {population}.", population=red_lines.next_above(people)
            ),
            fact(
                Message("Investment marker"), plural("{n} left", "{n} left", n=borough.markers_left)
            ),
        ),
        fact(
            Message("Buildings"),
            all_of(placed.given(tile=tile.name, place=where(cell)) for cell, tile in tiles),
        ),
    ]
    return lines + [race(table, kept) for holder, kept in position.open_goals if holder == seat]


def market(table: BoroughsTable) -> list[Text]:
    """Return the market from its dear end, the basic tiles, and the public goals."""
    position = table.position
    lines = [
        priced(
            table,
            Message("{tile} ({kind})", tile=tile.name, kind=terms.kind_icon(tile.category).word),
            slot_price(slot, tile).total,
            _effects(tile),
        )
        for slot, tile in sorted(position.market.slots.items())
    ]
    basics = (position.variant.tiles.get(plain.id) for plain in BASICS if position.supply[plain])
    always = [priced(table, tile.name, tile.cost, _effects(tile)) for tile in basics if tile]
    lines += [said(Message("Always for sale"), *always)] if always else []
    return [*lines, *(fact(Message("Goal"), race(table, each)) for each in position.goals)]


def _effects(tile: Tile) -> Text:
    rows = map(terms.explain_effect, tile.effects)
    return said(*(chained(row.lead, " ", row.words) for row in rows))


def _neighbours(borough: Borough, cell: Cell) -> Text:
    return fact(Message("Next to"), all_of(tile.name for tile in borough.around(cell)))


def repercussions(events: Sequence[Event], seat: int, is_person: bool) -> list[Text]:
    """Return the causes that no deed names: a rival's tile, red lines and a person's upkeep."""
    by_rival = any(isinstance(each, Placed | Invested) and each.seat != seat for each in events)
    told: list[Text] = []
    for change in (each for each in events if isinstance(each, Change) and each.seat == seat):
        row = terms.explain_changes([change])
        if isinstance(change.cause, Upkeep) and is_person:
            told.append(rows_said([row]))
        elif isinstance(change.cause, (RedLine, TileEffect) if by_rival else RedLine):
            told.append(row.words)
    return list(dict.fromkeys(told))
