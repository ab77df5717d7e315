"""Words and points out a move in Skygardens."""

from dataclasses import replace
from functools import reduce

from game.rules.skygardens import SkygardensPosition, scoring
from game.rules.skygardens.components import Public
from game.rules.skygardens.grid import lines_through
from game.rules.skygardens.moves import Activate, Build, Repay, Upgrade, Use
from game.scenes.boards.skygardens.choices import Action, Activation, Harvest, price_of
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import repayment
from game.scenes.boards.skygardens.views.supply import PUBLICS_TAB
from game.scenes.boards.skygardens.words import terms
from game.scenes.boards.skygardens.words.reasons import (
    ENDS,
    ends_play,
    reason_for,
    why_this_line,
)
from game.scenes.play.advice import Advice, Hint, Locator, because, looks_best
from game.ui.draw.rects import Point
from game.words.message import Message, Text, plural
from game.words.phrases import sentences

_ABOVE_A_TAG = 20


def hint_for(table: SkygardensTable, draft: Draft, advice: Advice, places_of: Locator) -> Hint:
    """Return advice in words, with what to touch."""
    hint, other = _first_move(table, draft, advice, places_of), advice.runner_up
    if other and other.turn.moves[0] == advice.moves[0]:
        return replace(hint, title=name_in_full(advice) or hint.title)
    return hint


def name_in_full(turn: Advice) -> Message | None:
    """Return an action in words with the line that follows it, if a turn has both."""
    position = turn.given_in
    assert isinstance(position, SkygardensPosition)
    match turn.moves:
        case [Build() | Upgrade() as action, Activate(direction), *_]:
            line = next(each for each in lines_through(action.space) if each.direction == direction)
            then = Message("take {line}", line=line.name)
            return Message("{deed}, then {next}", deed=name_of(position, action), next=then)
    return None


def _first_move(table: SkygardensTable, draft: Draft, advice: Advice, places_of: Locator) -> Hint:
    move, city, plan = advice.moves[0], table.own_city, table.layout.plan
    ends, later = ends_play(table, advice), _has_a_later(table, advice)
    match move:
        case Build(tile, space):
            first = _yield_of_build(table, move, advice)
            reason = reason_for(table, advice, but=("cash", "tokens") if first else ())
            why = _with_price(first, price_of(city, tile), reason)
            pins = _pins_of_build(table, draft, move, places_of)
            return Hint(
                name_of(table.position, move), why, [*places_of(tile), plan.plot(space)], pins
            )
        case Upgrade(space):
            gains = _listed(table.choices.outcome(move).harvest, later)
            first = (
                Message("It brings {gains} now.", gains=gains)
                if gains
                else Message("A skygarden scores 1 at the end.")
            )
            then = None if ends else _then(table, advice)
            reason = then or reason_for(table, advice, but=("points",))
            why = _with_price(first, city.price("upgrade").total, reason)
            return Hint(
                name_of(table.position, move), why, [plan.site(space)], [plan.tower(space).center]
            )
        case Activate(direction):
            line = table.position.line_towards(direction)
            gains = _listed(Harvest.of(advice.events), later)
            why = because(
                gains and Message("It yields {gains}.", gains=gains),
                ENDS if ends else why_this_line(table, advice),
            )
            pins = [(marker.left + 12, marker.top - 6) for marker in places_of(line)]
            return Hint(name_of(table.position, move), why, places_of(line), pins)
        case Use(space):
            tower, now = city.towers[space], table.choices.use_now(space)
            gains = _listed(now, later) if now else ""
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
        spent = Message("Nothing left would yield more.")
        why = because(
            looks_best(table.position.is_last_turn) if table.choices.lines[0].has_uses else spent
        )
        return Hint(Message("end your turn"), why, places_of("main"))
    why = because(Message("Your Ecoins are worth more to you than what they would buy here."))
    # The button that pays for nothing more is the last, unless the prompt advises it too.
    buttons = places_of("main") if draft.suggests_declining else places_of("main", "secondary")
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


def _with_price(gains: Message | None, price: int, reason: Message) -> list[Text]:
    """Wordings of why. The fullest sets the price beside what is gained."""
    cost = plural("It costs {n} Ecoin.", "It costs {n} Ecoins.", n=price)
    fullest = [sentences(gains, cost, reason)] if gains and price else []
    return [*fullest, *because(gains, reason)]


def _has_a_later(table: SkygardensTable, advice: Advice) -> bool:
    """Whether the mover can expect another turn, in which to claim tokens."""
    return not (ends_play(table, advice) or table.position.is_last_turn)


def _listed(harvest: Harvest, later: bool) -> Text:
    """Empty if nothing is gained. Tokens on spaces count only if there is a `later`."""
    gains = []
    for gain in harvest.gains:
        if gain.amount > 0 and (later or not gain.laid):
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
    later = _has_a_later(table, advice)
    if (
        isinstance(tile, Public)
        and tile.when in terms.MOMENTS
        and (total := outcome.city.total(tile.effect, move.space))
    ):
        worth = terms.quantity(total, tile.effect.track)
        if tile.when == "end":
            return Message("There it is worth {worth} at the end.", worth=worth)
        if tile.effect.verb == "put" and later:
            return Message("There it puts {worth} on spaces each round.", worth=worth)
        if tile.effect.verb != "put" and not ends_play(table, advice):
            return Message("There it is worth {worth} each round.", worth=worth)
    if then := _then(table, advice):
        return then
    gains = _listed(outcome.harvest, later)
    return Message("You collect {gains}.", gains=gains) if gains else None


def _then(table: SkygardensTable, advice: Advice) -> Message | None:
    """What the line yields that the advice takes after its action."""
    action, *rest = advice.moves
    assert isinstance(action, Build | Upgrade)
    later = _has_a_later(table, advice)
    lines = (c for c in table.choices.outcome(action).lines if not rest or rest[0] == c.free[0])
    return next(filter(None, (_yield_of_line(choice, later) for choice in lines)), None)


def _yield_of_line(choice: Activation, later: bool) -> Message | None:
    match choice.harvest.gains:
        case [gain] if gain.laid and later:
            return Message(
                "{line} then puts {tokens} on spaces.",
                line=choice.line.title,
                tokens=terms.quantity(gain.amount, gain.track),
            )
    if gains := _listed(choice.harvest, later):
        return Message("{line} then yields {gains}.", line=choice.line.title, gains=gains)
    return None
