"""Words and points out a move in Boroughs."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.rules.boroughs import BoroughsPosition, scoring
from game.rules.boroughs.components import Goal
from game.rules.boroughs.events import Phase, TileEffect
from game.rules.boroughs.hexes import neighbours
from game.rules.boroughs.market import slot_price
from game.rules.boroughs.moves import Basic, Buy, Discard, Invest, Keep, Lake
from game.rules.events import Change
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.advice import Advice, Hint, Locator, because
from game.ui.draw import rects
from game.ui.draw.rects import Point
from game.words.message import Message
from game.words.phrases import listed, signed

_REASONS = {
    "population": Message("People count at once."),
    "growth": Message("It helps your borough to grow."),
    "savings": Message("It leaves you money for later."),
    "earnings": Message("Income now pays for many turns."),
    "prospects": Message("Later tiles can make it pay again."),
    "rivals": Message("It holds the leader back."),
}


def hint_for(
    table: BoroughsTable, camera: BoroughCamera, advice: Advice, places_of: Locator
) -> Hint:
    """Return advice in words, with what to touch."""
    move, title = advice.moves[0], name_of(advice)
    if isinstance(move, Keep):
        why = because(Message("Of the two, it looks the better one to aim for."))
        return Hint(title, why, places_of(move))
    if isinstance(move, Discard):
        price = slot_price(move.slot).total
        denial = Message("Keeping it from the others is worth ${price}.", price=price)
        why = because(
            denial if price else Message("It is free to remove, and nobody will get that tile.")
        )
        return Hint(title, why, places_of(Pick("buy", move.slot)))
    assert isinstance(move, Placement)
    why = because(_gains(table, move, advice), _reason(table, advice))
    cell = camera.rect_of(move.cell)
    target = rects.centred(cell.h - 22, cell.h - 22, cell.center)
    return Hint(title, why, [*places_of(Pick.behind(move)), target])


def name_of(turn: Advice) -> Message:
    """Return a turn's first move in words, such as "build the Museum"."""
    position = turn.given_in
    assert isinstance(position, BoroughsPosition)
    slots = position.market.slots
    match move := turn.moves[0]:
        case Keep(goal):
            return Message("keep {goal}", goal=goal.name)
        case Discard(slot):
            return Message("remove the {name}", name=slots[slot].name)
        case Invest(cell):
            tile = position.boroughs[turn.seat].tiles[cell]
            return Message("invest in your {tile}", tile=tile.name)
        case Lake(slot):
            return Message("make the {tile} a lake", tile=slots[slot].name)
    assert isinstance(move, Buy | Basic)
    tile = slots[move.slot] if isinstance(move, Buy) else move.tile
    return Message("build the {tile}", tile=tile.name)


def mark_for(
    table: BoroughsTable, camera: BoroughCamera, advice: Advice, places_of: Locator
) -> Hint | None:
    """Return a good move, with its tags on its piece and in its cell."""
    hint, move = hint_for(table, camera, advice, places_of), advice.moves[0]
    if isinstance(move, Keep):
        return hint
    if isinstance(move, Discard):
        return replace(hint, pins=[each.midtop for each in hint.places])
    assert isinstance(move, Placement)
    pick = Pick.behind(move)
    pieces = places_of(pick) or places_of(("tab", "supply"))
    pins = [_pin_on(pick, each) for each in pieces]
    cell = camera.rect_of(move.cell)
    # It keeps above what a lit cell would bring, and must not seem to be for another piece.
    spot = cell.centerx, cell.centery - (0.36 * cell.h if table.carried else 0)
    if table.carried in (None, pick) and table.layout.town.collidepoint(spot):
        pins.append(spot)
    return replace(hint, pins=pins) if pins else None


def _pin_on(pick: Pick, piece: FRect) -> Point:
    """Several investments can be good at once, and their tags stand in a row after the word."""
    if pick.kind == "invest":
        return piece.centerx, piece.y + 8
    return (piece.x + 7, piece.y + 10) if pick.basic else piece.midtop


def _gains(table: BoroughsTable, move: Placement, advice: Advice) -> Message | None:
    """Such as "Beside your Park: +2 reputation"."""
    effects = [
        (event, event.cause)
        for event in advice.events
        if isinstance(event, Change) and isinstance(event.cause, TileEffect)
        if event.seat == table.person and event.phase == Phase.BUILD
    ]
    # The net figures, red lines included, as the lit spaces show them.
    totals = Counter(table.choices.outcome(move).gains)
    gains, losses = (
        [
            Message("{amount} {track}", amount=signed(totals[stat.track]), track=stat.icon.word)
            for stat in terms.STATS
            if sign * totals[stat.track] > 0
        ]
        for sign in (1, -1)
    )
    if not gains:
        return None
    balance = (
        Message("{gains} for {losses}", gains=listed(gains), losses=listed(losses))
        if losses
        else listed(gains)
    )
    helpers = [
        c.tile for change, c in effects if change.amount > 0 and c.cell in neighbours(move.cell)
    ]
    if helpers and not isinstance(move, Invest):
        return Message(
            "Beside your {tile}: {balance}.", tile=terms.names(helpers[0])[-1], balance=balance
        )
    return Message("It brings {balance}.", balance=balance)


def _reason(table: BoroughsTable, advice: Advice) -> Message:
    goals = {goal.id: goal for goal in table.position.goals}
    if table.position.is_last_round:
        usual = dict.fromkeys(_REASONS, Message("It looks best for the final count."))
    else:
        usual = _REASONS
    secret = table.position.boroughs[table.person].secret
    if secret and (table.position.open_goals or not table.shares_screen):
        goals[secret.id] = secret
    for reason in advice.reasons:
        if goal := goals.get(reason.removeprefix("goal ")):
            return _help_with(table, goal, advice)
        if reason in usual:
            return usual[reason]
    return Message("It looks best for the rest of the game.")


def _help_with(table: BoroughsTable, goal: Goal, advice: Advice) -> Message:
    after = advice.after
    assert isinstance(after, BoroughsPosition)
    if scoring.leader(goal, after.boroughs) != table.person:
        return Message("It helps your chances for {goal}.", goal=goal.name)
    ahead_already = scoring.leader(goal, table.position.boroughs) == table.person
    return (
        Message("It keeps you ahead for {goal}.", goal=goal.name)
        if ahead_already
        else Message("It puts you ahead for {goal}.", goal=goal.name)
    )
