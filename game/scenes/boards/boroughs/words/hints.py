"""Words and points out a move in Boroughs."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.events import Phase, TileEffect
from game.rules.boroughs.hexes import neighbours
from game.rules.boroughs.market import slot_price
from game.rules.boroughs.moves import Basic, Buy, Discard, Invest, Keep, Lake
from game.rules.events import Change
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import terms
from game.scenes.boards.boroughs.words.reasons import reason_for
from game.scenes.play.advice import Advice, Hint, Locator, because, looks_best
from game.ui.draw import rects
from game.ui.draw.rects import Point
from game.words.message import Message
from game.words.phrases import listed, sentences, signed


def hint_for(
    table: BoroughsTable, camera: BoroughCamera, advice: Advice, places_of: Locator
) -> Hint:
    """Return advice in words, with what to touch."""
    move, title = advice.moves[0], name_of(advice)
    if isinstance(move, Keep):
        why = because(Message("Of the two, it looks the better one to aim for."))
        return Hint(title, why, places_of(move))
    if isinstance(move, Discard):
        why = because(_why_remove(table.position, move))
        return Hint(title, why, places_of(Pick("buy", move.slot)))
    assert isinstance(move, Placement)
    cell = camera.rect_of(move.cell)
    target = rects.centred(cell.h - 22, cell.h - 22, cell.center)
    # With another piece in the hand, a ring on the place would seem to approve of that.
    places = [*places_of(pick := Pick.behind(move)), *[target] * (table.carried in (None, pick))]
    other = advice.runner_up
    if other and other.turn.moves[0] == move and (removal := _removal(advice)):
        # The two turns differ only in the tile that goes, so that is what the advice is about.
        why = because(_why_remove(table.position, removal))
        return Hint(name_in_full(advice), why, [*places, *places_of(Pick("buy", removal.slot))])
    gains, reason = _gains(table, move, advice), reason_for(table, advice)
    why, outcome = because(gains, reason), table.choices.outcome(move)
    earned = outcome.gains.get("cash", 0)
    if earned > 0 and (price := earned - outcome.total("cash")):
        why.insert(0, sentences(gains, Message("It costs ${price}.", price=price), reason))
    if pick.kind == "lake" and not table.is_review:
        why = [*(sentences(each, terms.PICK_THE_POND) for each in why), *why]
    return Hint(title, why, places)


def name_in_full(turn: Advice) -> Message:
    """Return a turn's first move in words, with the tile that it then removes."""
    if removal := _removal(turn):
        then = name_of(replace(turn, moves=[removal]))
        return Message("{deed}, then {next}", deed=name_of(turn), next=then)
    return name_of(turn)


def _removal(turn: Advice) -> Discard | None:
    match turn.moves:
        case [Basic() | Invest(), Discard() as removal, *_]:
            return removal
    return None


def _why_remove(position: BoroughsPosition, move: Discard) -> Message:
    if not (price := slot_price(move.slot).total):
        return Message("It is free to remove, and nobody will get that tile.")
    others = (seat for seat in range(position.seats) if seat != position.to_move)
    if all(position.turns_left(seat) == 0 for seat in others):
        return looks_best(position.is_last_round)
    return Message("Keeping it from the others is worth ${price}.", price=price)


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
    # A neighbour is named only if being next to it brings one of the gains that are listed.
    helpers = [
        cause.tile
        for change, cause in effects
        if cause.effect.scope == "adj" and cause.cell in neighbours(move.cell)
        if change.amount > 0 and totals[change.track] > 0
    ]
    if helpers and not isinstance(move, Invest):
        return Message(
            "Beside your {tile}: {balance}.", tile=terms.names(helpers[0])[-1], balance=balance
        )
    return Message("It brings {balance}.", balance=balance)
