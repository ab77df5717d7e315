"""Words and points out Hard's move in Boroughs."""

from collections import Counter

from game.rules.boroughs import scoring
from game.rules.boroughs.components import LAKE, Goal
from game.rules.boroughs.events import Phase, TileEffect
from game.rules.boroughs.hexes import neighbours
from game.rules.boroughs.market import slot_price
from game.rules.boroughs.moves import Discard, Invest, Keep
from game.rules.events import Change
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.advice import Advice, Hint, Locator, sentence
from game.ui.draw import rects
from game.ui.text import typography

_REASONS = {
    "population": "people count at once",
    "growth": "it leaves you best placed to grow",
    "savings": "it leaves you money for later",
    "earnings": "income now pays for many turns",
    "prospects": "later tiles can make it pay again",
    "rivals": "it gives the leader least",
}


def hint_for(
    table: BoroughsTable, camera: BoroughCamera, advice: Advice, places_of: Locator
) -> Hint:
    move, position = advice.moves[0], table.position
    if isinstance(move, Keep):
        why = sentence("of the two, it is worth more for your chance of winning it")
        return Hint(f"keep {move.goal.name}", why, places_of(move))
    if isinstance(move, Discard):
        name = position.market.slots[move.slot].name
        price = slot_price(move.slot).total
        denial = f"keeping it from the others is worth ${price}"
        why = sentence(denial if price else "it is free to remove, and nobody will get that tile")
        return Hint(f"remove the {name}", why, places_of(Pick("buy", move.slot)))
    assert isinstance(move, Placement)
    pick = Pick.behind(move)
    tile = pick.tile(position)
    if tile is None:
        title = f"invest in your {position.boroughs[table.person].tiles[move.cell].name}"
    elif tile is LAKE:
        title = f"make the {position.market.slots[pick.slot].name} a lake"
    else:
        title = f"build the {tile.name}"
    why = sentence(_gains(table, move, advice), _reason(table, advice))
    cell = camera.rect_of(move.cell)
    return Hint(
        title, why, [*places_of(pick), rects.centred(cell.h - 22, cell.h - 22, cell.center)]
    )


def _gains(table: BoroughsTable, move: Placement, advice: Advice) -> str | None:
    """Such as "beside your Park: +2 reputation"."""
    effects = [
        (event, event.cause)
        for event in advice.events
        if isinstance(event, Change) and isinstance(event.cause, TileEffect)
        if event.seat == table.person and event.phase == Phase.BUILD
    ]
    # The net figures, red lines included, as the lit spaces show them.
    totals = Counter(table.choices.outcome(move).gains())
    gains, losses = (
        [
            f"{typography.signed(totals[stat.track])} {stat.name}"
            for stat in terms.STATS
            if sign * totals[stat.track] > 0
        ]
        for sign in (1, -1)
    )
    if not gains:
        return None
    balance = typography.listed(gains) + (f" for {typography.listed(losses)}" if losses else "")
    helpers = [
        c.tile for change, c in effects if change.amount > 0 and c.cell in neighbours(move.cell)
    ]
    if helpers and not isinstance(move, Invest):
        return f"beside your {terms.names(helpers[0])[-1]}: {balance}"
    return f"it brings {balance}"


def _reason(table: BoroughsTable, advice: Advice) -> str:
    goals = {goal.id: goal for goal in table.position.goals}
    if table.position.is_last_round:
        usual = dict.fromkeys(_REASONS, "nothing else adds more to your final score")
    else:
        usual = _REASONS
    secret = table.position.boroughs[table.person].secret
    if secret and not table.shares_screen:
        goals[secret.id] = secret
    for reason in advice.reasons:
        if goal := goals.get(reason.removeprefix("goal ")):
            return f"it {_help_with(table, goal, advice)} {goal.name}"
        if reason in usual:
            return usual[reason]
    return "it stands best once the others have replied"


def _help_with(table: BoroughsTable, goal: Goal, advice: Advice) -> str:
    after = advice.after
    assert isinstance(after, type(table.position))
    if scoring.leader(goal, after.boroughs) != table.person:
        return "helps your chances for"
    ahead_already = scoring.leader(goal, table.position.boroughs) == table.person
    return "keeps you ahead for" if ahead_already else "puts you ahead for"
