"""Townwright's part in the rulebook, the lesson and the tips."""

from functools import cache, partial
from typing import cast

from pygame import FRect

from game.rules.events import Event
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import Front
from game.rules.townwright.events import Dealt, Passed, Phase, TokenTaken, Took
from game.rules.townwright.twists import TWISTS, TownwrightTwist
from game.scenes.boards.townwright.how_to_win import how_to_win
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.views import plots
from game.scenes.boards.townwright.views.faces import face_tooltip
from game.scenes.boards.townwright.views.token_faces import token_tooltip
from game.scenes.play.design import Teaching
from game.scenes.rulebook.gallery import Section
from game.table.match import Played
from game.ui.draw import rects
from game.words.message import Message

_DISTRICT = 260, 170
"""Room for one, with its roofs and its sign, in the village's own units."""

_TIERS = {
    1: Message("Early buildings"),
    2: Message("Middle buildings"),
    3: Message("Late buildings"),
}


@cache
def _gallery(twist: TownwrightTwist) -> list[Section]:
    cards = sorted(
        twist.cards.values(), key=lambda card: (card.produces or f"~{card.kind}", str(card.name))
    )
    buildings = (
        Section(title, [face_tooltip(card) for card in cards if card.tier == tier])
        for tier, title in _TIERS.items()
    )
    return [
        Section(Message("Resource cards"), [face_tooltip(front) for front in Front]),
        *buildings,
        Section(Message("All tokens"), [token_tooltip(token) for token in twist.tokens.values()]),
    ]


def landmarks(places: Layout, hand: FRect) -> dict[str, FRect]:
    """Return the parts of the table that the lesson and the first town point at, by name."""
    wide, high = (side * places.zoom for side in _DISTRICT)
    return {
        "ecology": rects.centred(wide, high, places.in_village(plots.middle_of("ecology"))),
        "market": places.market,
        "city": places.city,
        "hand": hand,
        "pile": places.pile,
        "supply": places.supply,
    }


def _tip_for(event: Event, played: Played) -> tuple[str, Message] | None:
    position = cast(TownwrightPosition, played.after)
    match event:
        case Took(seat=seat) if position.is_rival(seat):
            return "rival", Message(
                "After each of your turns, the Rival takes the two marked cards."
            )
        case Took(seat=seat) if Front.INGENUITY in position.towns[seat].hand:
            return "ingenuity", Message("The purple Ingenuity card pays for one of any resource.")
        case Dealt(face=Front() as front) if front.worth == 2:
            return "double", Message("A double card pays two of its resource, but gives no change.")
        case TokenTaken() if not position.supply:
            return "no tokens", Message(
                "The tokens are gone, so a civic building now earns nothing."
            )
        case Passed():
            return "pass", Message(
                "With no pile, and no pair that can be paid for, a player passes."
            )
    return None


TEACHING = Teaching(
    dict[str, str].fromkeys(Phase, "a-turn")
    | {Phase.PAY: "paying", Phase.TOKEN: "civic-tokens", Phase.OVER: "the-end"},
    partial(_gallery, TownwrightTwist()),
    _tip_for,
    how_to_win,
    twisted_gallery=lambda setup: _gallery(TWISTS.among(setup.options)),
)
