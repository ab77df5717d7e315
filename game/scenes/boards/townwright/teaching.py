"""Townwright's part in the rulebook, the lesson and the tips."""

from functools import cache
from typing import cast

from pygame import FRect

from game.rules.events import Event
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import CARDS, Front
from game.rules.townwright.events import Dealt, Passed, Phase, TokenTaken, Took
from game.rules.townwright.tokens import TOKENS
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.views.faces import face_tooltip, token_tooltip
from game.scenes.play.design import Teaching
from game.scenes.rulebook.gallery import Section
from game.table.match import Played

_TIERS = {1: "Early buildings", 2: "Middle buildings", 3: "Late buildings"}


@cache
def _gallery() -> list[Section]:
    cards = sorted(CARDS.values(), key=lambda card: (card.produces or f"~{card.kind}", card.name))
    buildings = (
        Section(title, [face_tooltip(card) for card in cards if card.tier == tier])
        for tier, title in _TIERS.items()
    )
    return [
        Section("Resource cards", [face_tooltip(front) for front in Front]),
        *buildings,
        Section("All tokens", [token_tooltip(token) for token in TOKENS.values()]),
    ]


def landmarks(places: Layout) -> dict[str, FRect]:
    return {
        "market": places.market,
        "city": places.city,
        "hand": places.hand.inflate(0, -6).move(0, -3),
        "turns": places.turns,
    }


def _tip_for(event: Event, played: Played) -> tuple[str, str] | None:
    position = cast(TownwrightPosition, played.after)
    match event:
        case Took(seat=seat) if position.is_rival(seat):
            return "rival", "After each of your turns, the Rival takes the two marked cards."
        case Dealt(face=Front.INGENUITY):
            return "ingenuity", "Ingenuity pays for one of any resource."
        case Dealt(face=Front() as front) if front.worth == 2:
            return "double", "A double card pays two of its resource, but gives no change."
        case TokenTaken() if not position.supply:
            return "no tokens", "The tokens are gone, so a civic building now earns nothing."
        case Passed():
            return "pass", "With no pile, and no pair that can be paid for, a player passes."
    return None


TEACHING = Teaching(
    dict[str, str].fromkeys(Phase, "A turn")
    | {Phase.PAY: "Paying", Phase.TOKEN: "Civic tokens", Phase.OVER: "The end"},
    _gallery,
    _tip_for,
)
