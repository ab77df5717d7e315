"""A game is played, saved and played again in the edition that it was begun in."""

import random
from dataclasses import replace

import pytest

from game import rules
from game.rules import registry
from game.rules.ruleset import Edition
from game.table import lineup
from game.table import save as saves
from game.table.match import Match
from game.table.seats import COLOURS, Seat

SEATS = [Seat("", colour) for colour in COLOURS[:2]]


@pytest.fixture
def richer_edition(monkeypatch):
    """Boroughs gains an edition 2, in which the first seat starts with $99."""
    boroughs = registry.RULE_SETS["boroughs"]
    (first,) = boroughs.editions

    def start(setup):
        position = first.start(setup)
        position.boroughs[0].tracks["cash"] = 99
        return position

    editions = first, Edition(first.shuffle, start)
    monkeypatch.setitem(registry.RULE_SETS, "boroughs", replace(boroughs, editions=editions))


@pytest.mark.parametrize(
    ("options", "cash"), [({}, 15), ({"edition": 1}, 15), ({"edition": 2}, 99)]
)
def test_an_edition_stays_with_its_game(richer_edition, options, cash):
    match = Match.begin(registry.prepare("boroughs", 2, 1, options), SEATS)
    reloaded = Match(saves.decode(saves.encode(match.save)))
    for each in (match, reloaded, lineup.replay(match), lineup.rematch(match, random.Random(1))):
        assert each.position.tracks(0)["cash"] == cash
        assert "edition" not in each.save.options


@pytest.mark.parametrize("edition", [0, 3, True, "1", None])
@pytest.mark.parametrize("game", rules.GAMES)
def test_an_edition_that_does_not_exist_is_refused(game, edition):
    with pytest.raises(ValueError, match="no edition"):
        rules.start(game, 2, options={"edition": edition})
