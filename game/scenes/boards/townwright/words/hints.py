"""Words and points out a move in Townwright."""

import random
from statistics import fmean

from game.rules.events import Change
from game.rules.townwright import scoring
from game.rules.townwright.cards import RESOURCE_NAMES, Card, Face
from game.rules.townwright.events import Built
from game.rules.townwright.moves import Choose, Draw, Flip, Pay, Take
from game.rules.townwright.position import TownwrightPosition
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import log, prompts, terms
from game.scenes.play.advice import Advice, Hint, Locator, because
from game.words.message import Message, plural
from game.words.phrases import listed

_REASONS = {
    "token_growth": Message("Your tokens can still grow."),
    "production": Message("Producers make later buildings cheaper."),
    "reach": Message("It brings more buildings within your reach."),
    "in_sight": Message("It readies you for a building that is on show."),
    "in_reserve": Message("It readies you for more of the buildings on show."),
    "token_prospects": Message("It makes the tokens on offer worth more to you."),
    "resources": Message("It leaves you cards for later."),
    "ingenuity": Message("Ingenuity in hand pays for anything."),
    "rival": Message("It holds the Rival back."),
}
"""By the evaluation's features."""


TURNS_TO_PAY_OFF = {"production": 4, "reach": 3, "token_prospects": 2, "rival": 1}
"""The turns that must be left, this one included, for a reason to hold. Most take two."""

_GUESSES = 20


def hint_for(table: TownwrightTable, draft: Draft, advice: Advice, places_of: Locator) -> Hint:
    """Return advice in words, with what to touch."""
    move, position = advice.moves[0], table.position
    confirm = places_of("main") if draft.choice == move else []
    match move:
        case Flip():
            why = because(_prospect(table.derive(_chances)[move.cell]), Message("A flip is free."))
            handles = places_of(move)
            # Its mark takes the place of the arrows, and bears them.
            pins = [(each.right - 20, each.top + 13.5) for each in handles]
            places = [*handles, *confirm]
            return Hint(Message("flip this card"), why, places, pins, terms.icon("flip"))
        case Draw():
            why = because(
                Message("No pair is as good as two cards from the pile."), _reason(table, advice)
            )
            return Hint(Message("draw two cards"), why, [*places_of(move), *confirm])
        case Take(cells):
            faces = [position.market.offers[cell].face for cell in cells]
            why = because(_gains(table, faces, advice), _reason(table, advice))
            if confirm and (purchase := draft.purchase):
                why = prompts.payment(purchase)  # Nobody should confirm it without seeing that.
            pair = table.layout.around(cells)
            # On the bridge, a mark says which two cards it means.
            pins = [pair.center]
            return Hint(
                Message("take {cards}", cards=log.named(faces)), why, [pair, *confirm], pins
            )
        case Pay(cards):
            why = because(Message("That leaves you the most useful hand."))
            ready = draft.purchase is not None and draft.purchase.spent == cards
            return Hint(
                Message("pay with {cards}", cards=log.named(cards)),
                why,
                (places_of("main") if ready else []) or [table.layout.hand],
            )
        case Choose(token):
            worth = plural(
                "It is worth {n} point now.",
                "It is worth {n} points now.",
                n=scoring.worth(token, position.mover),
            )
            grows = token.per != "game" and table.turns_left() > 1
            why = because(worth, Message("It can still grow.") if grows else None)
            tiles = places_of(move)
            pins = [(tile.left + 11, tile.top + 9) for tile in tiles]
            places = tiles or places_of(("supply", token))
            return Hint(Message("take this token"), why, places, pins)
    return Hint(
        Message("pass"),
        because(Message("You can neither draw nor pay for a pair.")),
        [table.layout.pile],
    )


def _gains(table: TownwrightTable, faces: list[Face], advice: Advice) -> Message:
    """Such as "It brings energy in every turn (+2 points now)."."""
    changes = (event for event in advice.events if isinstance(event, Change))
    points = sum(c.amount for c in changes if (c.seat, c.track) == (table.person, "points"))
    buildings = [face for face in faces if isinstance(face, Card)]
    gains = []
    produced = list(dict.fromkeys(card.produces for card in buildings if card.produces))
    if produced and table.turns_left() > 1:
        gains.append(
            Message(
                "{resources} in every turn",
                resources=listed(RESOURCE_NAMES[each] for each in produced),
            )
        )
    if table.position.supply and any(card.kind == "civic" for card in buildings):
        gains.append(Message("a civic token"))
    if gains and points > 0:
        return plural(
            "It brings {gains} (+{n} point now).",
            "It brings {gains} (+{n} points now).",
            n=points,
            gains=listed(gains),
        )
    if gains:
        return Message("It brings {gains}.", gains=listed(gains))
    return (
        plural("It brings +{n} point now.", "It brings +{n} points now.", n=points)
        if points > 0
        else Message("The pair scores nothing yet.")
    )


def _chances(table: TownwrightTable) -> dict[int, float]:
    """For each card that flips, how often the mover could then take it, on what they know."""
    position, rng = table.position, random.Random(0)
    guesses = [position.guess(position.to_move or 0, rng) for _ in range(_GUESSES)]

    def affordable(guess: TownwrightPosition, cell: int) -> bool:
        after = guess.copy()
        after.apply(Flip(cell))
        return any(isinstance(move, Take) and cell in move.cells for move in after.legal_moves())

    return {
        cell: fmean(affordable(guess, cell) for guess in guesses) for cell in table.choices.flips
    }


def _prospect(chance: float) -> Message:
    if tenths := min(9, round(10 * chance)):
        return Message(
            "You can afford the building under it about {times} in 10 times.", times=tenths
        )
    return Message("The building under it is likely to be beyond your means this turn.")


def _reason(table: TownwrightTable, advice: Advice) -> Message | None:
    builds_producer = any(
        isinstance(event, Built) and event.seat == table.person and event.card.produces
        for event in advice.events
    )
    for name in (reason.removesuffix("_early") for reason in advice.reasons):
        in_time = table.turns_left() >= TURNS_TO_PAY_OFF.get(name, 2)
        if name in _REASONS and in_time and (name != "production" or builds_producer):
            return _REASONS[name]
    if "points" in advice.reasons or table.turns_left() == 1:
        return None
    return Message("It looks best for the rest of the game.")
