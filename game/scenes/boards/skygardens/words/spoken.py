"""The cities, the lines and the supply, for someone who cannot see them."""

from game.rules.skygardens import scoring
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public, Tile, Tower
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import LINES, Line, Space, each
from game.rules.skygardens.moves import Upgrade
from game.scenes.boards.skygardens.choices import (
    Action,
    Activation,
    Harvest,
    likeliest_build,
    price_of,
)
from game.scenes.boards.skygardens.shown import tokens_on
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import effects, previews, terms
from game.scenes.play.aloud import all_of, fact, rows_said, said
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import listed, numeral, separated

_EMPTY = in_context("a space or a row of a city", "empty")


def space(table: SkygardensTable, space: Space) -> Text:
    """Return what stands and lies on a space of the city on show, and what can be done there."""
    city, use = table.shown.cities[table.viewed], None
    if table.is_asked(Phase.ACTION) and space in table.choices.upgrades:
        use = Message("You can upgrade it.")
    elif table.is_asked(Phase.USE) and (harvest := table.choices.use_now(space)):
        use = Message("Using it brings {gains}.", gains=gains(harvest))
    lying = _lying(city, space)
    tokens = fact(Message("Tokens on this space"), listed(lying)) if lying else None
    return said(_located(city, space), tokens, use)


def action(table: SkygardensTable, move: Action) -> Text:
    """Return what building or upgrading would bring, cause by cause, and the lines after it."""
    card = previews.action_tooltip(move, table.choices.outcome(move), roomy=False)
    if isinstance(move, Upgrade):
        return rows_said(card.rows)
    total = gains(table.choices.outcome(move).with_best_line)
    # Translators: {place} is like "row 1, column a", and {gains} like "2 Ecoins" or "nothing".
    summary = Message("In {place}, you gain {gains}.", place=terms.where(move.space), gains=total)
    return said(summary, rows_said(card.rows))


def line(table: SkygardensTable, line: Line, state: Text) -> Text:
    """Return a line's state, and what stands in it."""
    city = table.shown.cities[table.viewed]
    tiles = [_title(city, space) for space in each(line.spaces & city.built)]
    return said(state, fact(Message("Buildings"), all_of(tiles)))


def choice(choice: Activation) -> Text:
    """Return what a line would yield."""
    priced = Message("You will be asked about effects that have a price.")
    return said(fact(choice.line.title, gains(choice.harvest)), priced if choice.offers else None)


def for_sale(table: SkygardensTable, tile: Tile) -> Text:
    """Return a tile's price for whoever has the mouse, and whether it can be had."""
    position, city = table.position, table.own_city
    price = price_of(city, tile)
    notes: list[Text | None] = []
    if isinstance(tile, Tower):
        if not (left := position.stacks[tile]):
            return fact(terms.title(tile), Message("sold out"))
        notes.append(plural("{n} left", "{n} left", n=left))
    elif lot := next((lot for lot in position.pool if lot and lot.public == tile), None):
        tokens = [
            terms.quantity(n, t) for t, n in (("cash", lot.cash), ("points", lot.points)) if n
        ]
        notes.append(fact(Message("Comes with it"), listed(tokens)) if tokens else None)
    if table.is_asked(Phase.ACTION) and tile not in table.choices.builds:
        notes.append(table.objection(likeliest_build(city, tile)))
    cost = terms.quantity(price, "cash") if price else Message("free")
    return said(fact(terms.title(tile), cost), *notes)


def repayment(city: City, loans: int) -> Text:
    """Return what repaying so many loans would cost and score."""
    return said(
        fact(
            Message("Repay loans"),
            Message("{loans} of {owed}", loans=loans, owed=city.tracks["loans"]),
        ),
        fact(Message("You pay"), terms.quantity(city.repayment(loans), "cash")),
        fact(Message("Your final score"), numeral(scoring.score(city, loans))),
        Message("This is the best number.") if loans == scoring.best_repayment(city) else None,
    )


def gains(harvest: Harvest) -> Text:
    """Return what some moves bring."""
    told = [
        Message("{gain} put on spaces", gain=terms.quantity(gain.amount, gain.track))
        if gain.laid
        else terms.quantity(gain.amount, gain.track)
        for gain in harvest.gains
    ]
    return listed(told) if told else Message("nothing")


def standing(table: SkygardensTable, seat: int) -> list[Text]:
    """Return a player's numbers, and their city row by row."""
    city = table.position.cities[seat]
    stats = terms.SCORE, *terms.beside_the_score(city.twist)
    lines = [said(*(fact(stat.name, numeral(city.tracks[stat.track])) for stat in stats))]
    for row in (line for line in LINES if line.direction == "row"):
        contents = [_contents(city, space) for space in each(row.spaces)]
        lines.append(fact(row.title, _EMPTY if set(contents) == {_EMPTY} else separated(contents)))
    return lines


def market(table: SkygardensTable) -> list[Text]:
    """Return the lines that are open, and all that is for sale with what it does."""
    position = table.position
    open_lines = all_of(line.name for line in LINES if line not in position.blocked)
    towers = (
        said(
            for_sale(table, tower),
            effects.illustrate(tower.skyscraper, "skyscraper"),
            fact(Message("As a skygarden"), effects.illustrate(tower.skygarden, "skygarden")),
        )
        for tower in position.stacks
    )
    publics = (
        said(for_sale(table, lot.public), _deed_of(lot.public)) for lot in position.pool if lot
    )
    return [fact(Message("Open lines"), open_lines), *towers, *publics]


def _deed_of(public: Public) -> Text:
    moment, deed = terms.MOMENTS.get(public.when), effects.illustrate_public(public)
    return fact(moment, deed) if moment else deed


def _title(city: City, space: Space) -> Text:
    if city.skygardens >> space & 1:
        return terms.garden_title(city.towers[space])
    return terms.title(tile) if (tile := city.tile_on(space)) else _EMPTY


def _lying(city: City, space: Space) -> list[Text]:
    return [terms.quantity(number, track) for track, number in tokens_on(city, space).items()]


def _contents(city: City, space: Space) -> Text:
    if not (lying := _lying(city, space)):
        return _title(city, space)
    if city.tile_on(space):
        return Message("{tile} holding {tokens}", tile=_title(city, space), tokens=listed(lying))
    return Message("an empty space holding {tokens}", tokens=listed(lying))


def _located(city: City, space: Space) -> Message:
    if not city.tile_on(space):
        return terms.name_space(space, None)
    return Message("{tile} in {place}", tile=_title(city, space), place=terms.where(space))
