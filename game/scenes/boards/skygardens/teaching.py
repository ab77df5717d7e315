"""Skygardens' part in the rulebook, the lesson and the tips."""

from functools import cache

from pygame import FRect

from game.rules.events import Change, Event
from game.rules.skygardens.components import (
    BOXES,
    LOAN,
    POOL_CASH,
    POOL_CASH_LIMIT,
    REPAYMENT,
)
from game.rules.skygardens.events import Borrowing, Laid, Phase, RoundOpened
from game.rules.skygardens.grid import LINES, NAMES, SIDE, SPACES
from game.scenes.boards.skygardens.how_to_win import how_to_win
from game.scenes.boards.skygardens.layout import Layout
from game.scenes.boards.skygardens.plan import quarter_of
from game.scenes.boards.skygardens.views import faces
from game.scenes.boards.skygardens.views.faces import TileFace
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.design import Teaching
from game.scenes.rulebook.gallery import Section
from game.table.match import Played
from game.ui.draw.art import Sprite
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, plural

_TOWER = 84


@cache
def _gallery(edition: int = len(BOXES)) -> list[Section]:
    box = BOXES[edition]
    towers = [
        card
        for tower in box.towers.values()
        for card in (
            Tooltip(terms.title(tower), faces.skyscraper_rows(tower), TileFace(tower, _TOWER)),
            Tooltip(
                terms.garden_title(tower),
                faces.skygarden_rows(tower),
                TileFace(tower, _TOWER, True),
            ),
        )
    ]
    tokens = [
        Tooltip(stat.name, (Row(stat.meaning),), Sprite(stat.icon.sprite, 56))
        for stat in terms.STATS
    ]
    return [
        Section(Message("All towers"), towers),
        Section(
            Message("Public structures"),
            [faces.tile_tooltip(public) for public in box.publics.values()],
        ),
        Section(Message("Tokens"), tokens),
    ]


def landmarks(places: Layout) -> dict[str, FRect]:
    """Return the parts of the table that the lesson points at, by name."""
    plan = places.plan
    markers = [plan.marker(line) for line in LINES]
    sites = [plan.site(space) for space in SPACES]
    quarter = [sites[space] for space in SPACES if quarter_of(space) == 0]
    found = {NAMES[s]: sites[s].union(plan.tower(s)) for s in SPACES}
    found |= {f"{line.direction} {line.label}": plan.marker(line) for line in LINES}
    for row in range(SIDE):
        strip = sites[row * SIDE].union(sites[(row + 1) * SIDE - 1])
        if row + 1 < SIDE:  # Each reaches down to the next, so that they share one outline.
            strip.h = sites[(row + 1) * SIDE].top - strip.top
        found[f"spaces {row + 1}"] = strip
    if places.standings:
        found["standings"] = places.standings
    return found | {
        "city": sites[0].unionall(sites),
        "quarter": plan.tower(0).unionall(quarter),
        "columns": markers[-1].unionall(markers[SIDE:]),
        "towers": places.towers.panel,
        "pool": places.tabs or places.publics.panel,
    }


def _tip_for(event: Event, played: Played) -> tuple[str, Message] | None:
    match event:
        case Change(cause=Borrowing()):
            return (
                "loan",
                plural(
                    "A loan lends {n} Ecoin. At the end, repay {repayment} or lose a point.",
                    "A loan lends {n} Ecoins. At the end, repay {repayment} or lose a point.",
                    n=LOAN,
                    repayment=REPAYMENT,
                ),
            )
        case Laid():
            return "tokens", Message(
                "Tokens on a space are claimed by building on it, or by upgrading it."
            )
        case RoundOpened():
            return (
                "round",
                plural(
                    "All lines are open again. Each structure on sale gains {n} Ecoin or, once it "
                    "has {pool_cash_limit}, a point.",
                    "All lines are open again. Each structure on sale gains {n} Ecoins or, once "
                    "it has {pool_cash_limit}, a point.",
                    n=POOL_CASH,
                    pool_cash_limit=POOL_CASH_LIMIT,
                ),
            )
    return None


TEACHING = Teaching(
    dict[str, str].fromkeys(Phase, "the-end")
    | {Phase.ACTION: "a-turn", Phase.LINE: "lines", Phase.USE: "lines"},
    _gallery,
    _tip_for,
    how_to_win,
    twisted_gallery=lambda setup: _gallery(setup.edition),
)
