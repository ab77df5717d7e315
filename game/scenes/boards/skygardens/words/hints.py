"""Words and points out Hard's move in Skygardens."""

from pygame import FRect

from game.rules.skygardens import SkygardensPosition, scoring
from game.rules.skygardens.components import Public, Tower
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import NAMES, each
from game.rules.skygardens.moves import Activate, Build, Repay, Upgrade, Use
from game.scenes.boards.skygardens.choices import Action, Harvest
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import repayment
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.advice import Advice, Hint, Locator, sentence

_REASONS = {
    "points": "points are what wins",
    "spaces": "an empty space would cost a point",
    "cash": "it leaves you Ecoins for what comes next",
    "tokens": "the tokens are there to claim later",
    "income": "your skyscrapers will earn more in later turns",
    "publics": "your public structures will bring more",
    "rising_prices": "your next skyscrapers stay cheap",
}


def hint_for(table: SkygardensTable, draft: Draft, advice: Advice, places_of: Locator) -> Hint:
    move, city, spaces = advice.moves[0], table.own_city, table.layout.spaces
    match move:
        case Build(tile, space):
            title = f"build the {terms.title(tile)} on {NAMES[space]}"
            first = _yield_of_build(table, move, advice)
            why = sentence(first, _reason(table, advice, but=("cash", "tokens") if first else ()))
            return Hint(title, why, _tiles(*places_of(tile), spaces[space]))
        case Upgrade(space):
            title = f"upgrade the {terms.title(city.towers[space])} on {NAMES[space]}"
            gains = _listed(table.choices.outcome(move).harvest)
            first = f"it brings {gains} now" if gains else "a skygarden scores 1 at the end"
            why = sentence(first, _then(table, advice) or _reason(table, advice, but=("points",)))
            return Hint(title, why, _tiles(spaces[space]))
        case Activate(direction):
            line = table.position.line_towards(direction)
            gains = _listed(Harvest.of(advice.events))
            why = sentence(gains and f"it yields {gains}", _why_this_line(table, advice))
            return Hint(f"take {line}", why, places_of(line))
        case Use(space):
            tower, now = city.towers[space], table.choices.use_now(space)
            gains = _listed(now) if now else ""
            worth = "that is worth its price" if tower.skyscraper.pay else "it is free"
            why = sentence(gains and f"it yields {gains}", worth)
            return Hint(
                f"use the {terms.title(tower)} on {NAMES[space]}", why, _tiles(spaces[space])
            )
        case Repay(loans):
            why = sentence(
                f"you score {scoring.score(city, loans)}, and no other number scores more"
            )
            return Hint(f"repay {loans or 'none'}", why, places_of(repayment.KEY))
    if not table.choices.lines[0].offers:
        return Hint("end your turn", sentence("nothing left would yield more"), places_of("main"))
    why = sentence("your Ecoins are worth more to you than what they would buy here")
    # The button that pays for nothing more is the last, unless the prompt advises it too.
    buttons = places_of("main") if draft.paying_is_futile else places_of("main", "secondary")
    return Hint("end your turn without paying", why, buttons[-1:])


def _tiles(*tiles: FRect) -> list[FRect]:
    """A pointer takes a square for a round spot, and a tile is none."""
    return [tile.inflate(-6, -5) for tile in tiles]


def _listed(harvest: Harvest) -> str:
    gains = [
        terms.quantity(gain.amount, gain.track) + " to claim later" * gain.laid
        for gain in harvest.gains
        if gain.amount > 0
    ]
    return " plus ".join(gains)


def _yield_of_build(table: SkygardensTable, move: Build, advice: Advice) -> str | None:
    outcome, tile = table.choices.outcome(move), move.tile
    if (
        isinstance(tile, Public)
        and tile.when in terms.MOMENTS
        and (total := outcome.city.total(tile.effect, move.space))
    ):
        when = "each round" if tile.when == "round" else "at the end"
        worth = terms.quantity(total, tile.effect.track)
        if tile.effect.verb == "put":
            return f"there it puts {worth} on spaces {when}"
        return f"there it is worth {worth} {when}"
    if then := _then(table, advice):
        return then
    gains = _listed(outcome.harvest)
    return f"you collect {gains}" if gains else None


def _then(table: SkygardensTable, advice: Advice) -> str | None:
    """What the line yields that Hard would take after its action."""
    action, *rest = advice.moves
    assert isinstance(action, Build | Upgrade)
    for choice in table.choices.outcome(action).lines:
        if (not rest or rest[0] == choice.free[0]) and (gains := _listed(choice.harvest)):
            return f"{choice.line} then yields {gains}"
    return None


def _why_this_line(table: SkygardensTable, advice: Advice) -> str:
    best, *others = table.choices.lines
    if not others:
        return "the other line is blocked"
    last = table.position.is_last_turn
    if best.free[0] == advice.moves[0] and best.harvest.worth(last) > others[0].harvest.worth(last):
        return f"{others[0].line} yields less"
    return "blocking it suits you better than blocking the other"


def garden_reason(table: SkygardensTable, action: Action) -> str | None:
    """The skygarden to come that an action does most for, with what that would score."""
    before, after = table.own_city, table.choices.outcome(action).city

    def rise(space: int) -> int:
        effect = after.towers[space].skygarden
        return after.total(effect, space) - (space != action.space) * before.total(effect, space)

    space = max(each(after.skyscrapers), key=rise, default=None)
    if space is not None and rise(space) > 0:
        tower = after.towers[space]
        worth = terms.quantity(after.total(tower.skygarden, space), tower.skygarden.track)
        if space == action.space:
            return f"as a skygarden there it would bring {worth}"
        return f"your {tower.name} on {NAMES[space]} would then bring {worth} as a skygarden"
    if isinstance(action, Build) and isinstance(action.tile, Tower):
        effect = terms.describe(action.tile.skygarden, "skygarden")
        return f"its skygarden will {effect[0].lower()}{effect[1:-1]}"
    return None


def _reason(table: SkygardensTable, advice: Advice, but: tuple[str, ...]) -> str:
    """`but` are the features of which the sentence already speaks."""
    after = advice.after
    assert isinstance(after, SkygardensPosition)
    if after.phase in (Phase.REPAY, Phase.OVER) and "victory" in advice.reasons:
        return "it ends the game while you are best placed"
    action = advice.moves[0]
    assert isinstance(action, Build | Upgrade)
    reasons = {**_REASONS, "gardens": garden_reason(table, action)}
    known = (words for name in advice.reasons if name not in but and (words := reasons.get(name)))
    return next(known, "it stands best once the others have replied")
