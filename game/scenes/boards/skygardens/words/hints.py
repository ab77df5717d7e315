"""Words and points out a move in Skygardens."""

from functools import reduce

from game.rules.skygardens import SkygardensPosition, scoring
from game.rules.skygardens.components import Public
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import each
from game.rules.skygardens.moves import Activate, Build, Repay, Upgrade, Use
from game.scenes.boards.skygardens.choices import Action, Harvest
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import repayment
from game.scenes.boards.skygardens.views.supply import PUBLICS_TAB
from game.scenes.boards.skygardens.words import effects, terms
from game.scenes.play.advice import Advice, Hint, Locator, because
from game.ui.draw.rects import Point
from game.words.message import Message, Text

_REASONS = {
    "points": Message("Points are what wins."),
    "spaces": Message("An empty space would cost a point."),
    "cash": Message("It leaves you Ecoins for what comes next."),
    "tokens": Message("The tokens are there to claim later."),
    "income": Message("Your skyscrapers will earn more in later turns."),
    "publics": Message("Your public structures will bring more."),
    "rising_prices": Message("Your next skyscrapers stay cheap."),
}

_ABOVE_A_TAG = 20

_FOR_LATER = ("cash", "tokens", "income", "rising_prices", "gardens")
"""The features that only another turn could make good."""


def hint_for(table: SkygardensTable, draft: Draft, advice: Advice, places_of: Locator) -> Hint:
    """Return advice in words, with what to touch."""
    move, city, plan = advice.moves[0], table.own_city, table.layout.plan
    match move:
        case Build(tile, space):
            first = _yield_of_build(table, move, advice)
            why = because(first, _reason(table, advice, but=("cash", "tokens") if first else ()))
            pins = _pins_of_build(table, draft, move, places_of)
            return Hint(
                name_of(table.position, move), why, [*places_of(tile), plan.plot(space)], pins
            )
        case Upgrade(space):
            gains = _listed(table.choices.outcome(move).harvest)
            first = (
                Message("It brings {gains} now.", gains=gains)
                if gains
                else Message("A skygarden scores 1 at the end.")
            )
            why = because(first, _then(table, advice) or _reason(table, advice, but=("points",)))
            return Hint(
                name_of(table.position, move), why, [plan.site(space)], [plan.tower(space).center]
            )
        case Activate(direction):
            line = table.position.line_towards(direction)
            gains = _listed(Harvest.of(advice.events))
            why = because(
                gains and Message("It yields {gains}.", gains=gains), _why_this_line(table, advice)
            )
            pins = [(marker.left + 12, marker.top - 6) for marker in places_of(line)]
            return Hint(name_of(table.position, move), why, places_of(line), pins)
        case Use(space):
            tower, now = city.towers[space], table.choices.use_now(space)
            gains = _listed(now) if now else ""
            worth = (
                Message("That is worth its price.")
                if tower.skyscraper.pay
                else Message("It is free.")
            )
            why = because(gains and Message("It yields {gains}.", gains=gains), worth)
            return Hint(
                Message(
                    "use the {tile} in {place}", tile=terms.title(tower), place=terms.where(space)
                ),
                why,
                [plan.site(space)],
                [plan.tower(space).center],
            )
        case Repay(loans):
            score = scoring.score(city, loans)
            why = because(
                Message("You score {score}, and no other number scores more.", score=score)
                if score == scoring.score(city, scoring.best_repayment(city))
                else Message("You score {score}.", score=score)
            )
            return Hint(name_of(table.position, move), why, places_of(repayment.KEY))
    if not table.choices.lines[0].offers:
        return Hint(
            Message("end your turn"),
            because(Message("Nothing left would yield more.")),
            places_of("main"),
        )
    why = because(Message("Your Ecoins are worth more to you than what they would buy here."))
    # The button that pays for nothing more is the last, unless the prompt advises it too.
    buttons = places_of("main") if draft.paying_is_futile else places_of("main", "secondary")
    return Hint(Message("end your turn without paying"), why, buttons[-1:])


def name_of(position: SkygardensPosition, move: Action | Activate | Repay) -> Message:
    """Return a move in words, such as "take row 2"."""
    match move:
        case Build(tile, space):
            title, place = terms.title(tile), terms.where(space)
            return Message("build the {tile} in {place}", tile=title, place=place)
        case Upgrade(space):
            tower = position.cities[position.to_move or 0].towers[space]
            title, place = terms.title(tower), terms.where(space)
            return Message("upgrade the {tile} in {place}", tile=title, place=place)
        case Activate(direction):
            return Message("take {line}", line=position.line_towards(direction).name)
        case Repay(loans):
            return Message("repay {loans}", loans=loans) if loans else Message("repay none")


def _pins_of_build(
    table: SkygardensTable, draft: Draft, move: Build, places_of: Locator
) -> list[Point]:
    """Beside the tile or the tab that hides it, and on the plot unless another tile is held."""
    tab = "tab", PUBLICS_TAB if isinstance(move.tile, Public) else None
    pins = [(entry.left - 6, entry.centery) for entry in places_of(move.tile)]
    pins = pins or [(each.left + 12, each.top - 2) for each in places_of(tab)]
    if draft.tile in (None, move.tile):
        plot = table.layout.plan.plot(move.space)
        pins.append((plot.centerx, plot.centery - _ABOVE_A_TAG))
    return pins


def _listed(harvest: Harvest) -> Text:
    """Empty if nothing is gained."""
    gains = []
    for gain in harvest.gains:
        if gain.amount > 0:
            tokens = terms.quantity(gain.amount, gain.track)
            gains.append(Message("{tokens} to claim later", tokens=tokens) if gain.laid else tokens)
    return (
        reduce(
            lambda first, second: Message("{first} plus {second}", first=first, second=second),
            gains,
        )
        if gains
        else ""
    )


def _yield_of_build(table: SkygardensTable, move: Build, advice: Advice) -> Message | None:
    outcome, tile = table.choices.outcome(move), move.tile
    if (
        isinstance(tile, Public)
        and tile.when in terms.MOMENTS
        and (total := outcome.city.total(tile.effect, move.space))
    ):
        worth = terms.quantity(total, tile.effect.track)
        if tile.when == "end":
            return Message("There it is worth {worth} at the end.", worth=worth)
        if tile.effect.verb == "put":
            return Message("There it puts {worth} on spaces each round.", worth=worth)
        return Message("There it is worth {worth} each round.", worth=worth)
    if then := _then(table, advice):
        return then
    gains = _listed(outcome.harvest)
    return Message("You collect {gains}.", gains=gains) if gains else None


def _then(table: SkygardensTable, advice: Advice) -> Message | None:
    """What the line yields that the advice takes after its action."""
    action, *rest = advice.moves
    assert isinstance(action, Build | Upgrade)
    for choice in table.choices.outcome(action).lines:
        if (not rest or rest[0] == choice.free[0]) and (gains := _listed(choice.harvest)):
            return Message("{line} then yields {gains}.", line=choice.line.title, gains=gains)
    return None


def _why_this_line(table: SkygardensTable, advice: Advice) -> Message:
    best, *others = table.choices.lines
    if not others:
        return Message("The other line is blocked.")
    last = table.position.is_last_turn
    if best.free[0] == advice.moves[0] and best.harvest.worth(last) > others[0].harvest.worth(last):
        return Message("{line} yields less.", line=others[0].line.title)
    return Message("Blocking it suits you better than blocking the other.")


def garden_reason(table: SkygardensTable, action: Action) -> Message | None:
    """The skygarden to come that an action does most for, with what that would score."""
    before, after = table.own_city, table.choices.outcome(action).city

    def rise(space: int) -> int:
        effect = after.towers[space].skygarden
        return after.total(effect, space) - (space != action.space) * before.total(effect, space)

    hopeful = [space for space in each(after.skyscrapers) if not after.is_crowded(space)]
    space = max(hopeful, key=rise, default=None)
    if space is not None and rise(space) > 0:
        tower = after.towers[space]
        worth = terms.quantity(after.total(tower.skygarden, space), tower.skygarden.track)
        if space == action.space:
            return Message("As a skygarden there it would bring {worth}.", worth=worth)
        return Message(
            "Your {tower} in {place} would then bring {worth} as a skygarden.",
            tower=tower.name,
            place=terms.where(space),
            worth=worth,
        )
    if isinstance(action, Build) and action.space in hopeful:
        tower = after.towers[action.space]
        effect = effects.describe(tower.skygarden, "skygarden")
        return Message("As a skygarden: {effect}", effect=effect)
    return None


def _reason(table: SkygardensTable, advice: Advice, but: tuple[str, ...]) -> Message:
    """`but` are the features of which the sentence already speaks."""
    after = advice.after
    assert isinstance(after, SkygardensPosition)
    if after.phase in (Phase.REPAY, Phase.OVER) and "victory" in advice.reasons:
        scores = after.scores()
        if after.phase is Phase.REPAY:
            scores = [scoring.score(city, scoring.best_repayment(city)) for city in after.cities]
        if scores.pop(advice.seat) > max(scores):
            return Message("It ends the game while you are best placed.")
    action = advice.moves[0]
    assert isinstance(action, Build | Upgrade)
    if not table.position.has_open_line(action.space):
        return Message("No line is open there, so you take none.")
    reasons = {**_REASONS, "gardens": garden_reason(table, action)}
    if table.position.is_last_turn:
        but = (*but, *_FOR_LATER)
    known = (words for name in advice.reasons if name not in but and (words := reasons.get(name)))
    return next(known, Message("It looks best for the rest of the game."))
