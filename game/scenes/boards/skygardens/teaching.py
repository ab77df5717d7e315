"""Skygardens' part in the rulebook, the lesson and the tips."""

from functools import cache

from pygame import FRect

from game.rules.events import Change, Event
from game.rules.skygardens.components import (
    LOAN,
    POOL_CASH,
    POOL_CASH_LIMIT,
    PUBLICS,
    REPAYMENT,
    TOWERS,
)
from game.rules.skygardens.events import Borrowing, Laid, Phase, RoundOpened
from game.rules.skygardens.grid import LINES, SIDE
from game.scenes.boards.skygardens.layout import Layout
from game.scenes.boards.skygardens.views import faces
from game.scenes.boards.skygardens.views.faces import LARGE, TileFace
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.design import Teaching
from game.scenes.rulebook.gallery import Section
from game.table.match import Played
from game.ui.draw import rects
from game.ui.draw.art import Sprite
from game.ui.text.tooltip import Row, Tooltip


@cache
def _gallery() -> list[Section]:
    towers = [
        card
        for tower in TOWERS.values()
        for card in (
            Tooltip(terms.title(tower), faces.skyscraper_rows(tower), TileFace(tower, LARGE)),
            Tooltip(
                f"{tower.name} garden", faces.skygarden_rows(tower), TileFace(tower, LARGE, True)
            ),
        )
    ]
    tokens = [
        Tooltip(stat.name.capitalize(), (Row(stat.meaning),), Sprite(stat.icon.sprite, 56))
        for stat in terms.STATS
    ]
    return [
        Section("All towers", towers),
        Section("Public structures", [faces.tile_tooltip(public) for public in PUBLICS.values()]),
        Section("Tokens", tokens),
    ]


def landmarks(places: Layout, rounds: FRect | None) -> dict[str, FRect]:
    slots = [rects.centred(28, 24, places.slot(line)) for line in LINES[:SIDE]]
    found = {
        "city": places.mat,
        "rows": slots[0].unionall(slots),
        "pool": places.publics,
        "rounds": rounds,
    }
    return {name: rect for name, rect in found.items() if rect}


def _tip_for(event: Event, played: Played) -> tuple[str, str] | None:
    match event:
        case Change(cause=Borrowing()):
            return (
                "loan",
                f"A loan lends {LOAN} Ecoins. At the end, repay {REPAYMENT} or lose a point.",
            )
        case Laid():
            return "tokens", "Tokens on a space are claimed by building on it, or by upgrading it."
        case RoundOpened():
            return (
                "round",
                f"All lines are open again. Each structure on sale gains {POOL_CASH} Ecoins or, "
                f"once it has {POOL_CASH_LIMIT}, a point.",
            )
    return None


TEACHING = Teaching(
    dict[str, str].fromkeys(Phase, "The end")
    | {Phase.ACTION: "A turn", Phase.LINE: "Lines", Phase.USE: "Lines"},
    _gallery,
    _tip_for,
)
