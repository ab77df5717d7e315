"""Words and points out Hard's move in Townwright."""

from game.rules.events import Change
from game.rules.townwright import scoring
from game.rules.townwright.cards import Card, Face
from game.rules.townwright.moves import Choose, Draw, Flip, Pay, Take
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import log, prompts
from game.scenes.play.advice import Advice, Hint, Locator, sentence
from game.ui.text import typography

_REASONS = {
    "token_growth": "your tokens can still grow",
    "production": "producers make later buildings cheaper",
    "reach": "it brings more buildings within your reach",
    "in_sight": "it readies you for a building that is on show",
    "in_reserve": "it readies you for more of the buildings on show",
    "token_prospects": "it makes the tokens on offer worth more to you",
    "resources": "it leaves you cards for later",
    "ingenuity": "Ingenuity in hand pays for anything",
    "rival": "it leaves the Rival least",
}
"""By the evaluation's features."""


def hint_for(table: TownwrightTable, draft: Draft, advice: Advice, places_of: Locator) -> Hint:
    move, position = advice.moves[0], table.position
    confirm = places_of("main") if draft.choice == move else []
    match move:
        case Flip():
            why = sentence("it is free, and you may well afford the building under it")
            return Hint("flip this card", why, [*places_of(move), *confirm])
        case Draw():
            why = sentence("no pair is as good as two cards from the pile", _reason(advice))
            return Hint("draw two cards", why, [*places_of(move), *confirm])
        case Take(cells):
            faces = [position.market.offers[cell].face for cell in cells]
            why = sentence(_gains(table, faces, advice), _reason(advice))
            if confirm and (purchase := draft.purchase):
                why = prompts.payment(purchase)  # Nobody should confirm it without seeing that.
            return Hint(f"take {log.named(faces)}", why, [table.layout.around(cells), *confirm])
        case Pay(cards):
            why = sentence("that leaves you the most useful hand")
            return Hint(
                f"pay with {log.named(cards)}", why, places_of("main") or [table.layout.hand]
            )
        case Choose(token):
            worth = typography.counted(scoring.worth(token, position.mover), "point")
            grows = token.per != "game" and table.turns_left() > 1
            why = sentence(f"it is worth {worth} now", "it can still grow" if grows else None)
            return Hint("take this token", why, places_of(move) or places_of(("supply", token)))
    return Hint("pass", sentence("you can neither draw nor pay for a pair"), [table.layout.pile])


def _gains(table: TownwrightTable, faces: list[Face], advice: Advice) -> str:
    """Such as "it brings energy in every turn (+2 points now)"."""
    changes = (event for event in advice.events if isinstance(event, Change))
    points = sum(c.amount for c in changes if (c.seat, c.track) == (table.person, "points"))
    scored = f"+{typography.counted(points, 'point')} now"
    buildings = [face for face in faces if isinstance(face, Card)]
    gains = []
    if produced := list(dict.fromkeys(card.produces for card in buildings if card.produces)):
        gains.append(f"{typography.listed(produced)} in every turn")
    if table.position.supply and any(card.kind == "civic" for card in buildings):
        gains.append("a civic token")
    if gains:
        return f"it brings {typography.listed(gains)}" + (f" ({scored})" if points > 0 else "")
    return f"it brings {scored}" if points > 0 else "the pair scores nothing yet"


def _reason(advice: Advice) -> str | None:
    for reason in advice.reasons:
        if words := _REASONS.get(reason.removesuffix("_early")):
            return words
    return None if "points" in advice.reasons else "it stands best once the others have replied"
