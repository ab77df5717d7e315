"""The characters' styles: they show, they are bounded, and they never peek."""

import random
from dataclasses import replace
from itertools import islice
from statistics import fmean

import pytest

from game import rules
from game.bots import search
from game.bots.characters import CHARACTERS
from game.bots.registry import STRATEGIES
from game.bots.style import Deed
from tools import characters


def decisions(game, seed=2):
    """The positions of a game between plain Mediums."""
    position, rng = rules.start(game, players=3, seed=seed), random.Random(seed)
    while position.to_move is not None:
        yield position.copy()
        for move in search.plan(position, "medium", rng):
            position.apply(move)


def deed_of(position, character):
    turn = search.plan(position, "medium", random.Random(1), character)
    view = position.guess(position.to_move, random.Random(1))
    after = view.copy()
    for move in turn:
        after.play(move)
    return Deed(position.to_move, view, turn, after)


@pytest.mark.parametrize("game", rules.GAMES)
def test_each_character_gives_up_a_little_for_more_of_its_trait(game):
    showing = set()
    for position in islice(decisions(game), 15, None):
        strategy, plain = STRATEGIES[type(position)], deed_of(position, None)
        styles = strategy.styles
        for character in set(CHARACTERS) - showing:
            own, trait = deed_of(position, character), styles.traits[character]
            if own.turn != plain.turn:
                best, taken = (strategy.value(each.after, own.seat) for each in (plain, own))
                assert best - taken <= styles.leeway * trait.keenness + 1e-9
                assert not styles.dawdles(own)
                assert styles.dawdles(plain) or trait.measure(own) > trait.measure(plain)
                showing.add(character)
        if len(showing) == len(CHARACTERS):
            break
    assert showing == set(CHARACTERS)


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_style_is_seeded_and_does_not_peek(game):
    position = next(islice(decisions(game), 7, None))
    other_world = position.guess(position.to_move, random.Random(9))
    for level, character in [*(("easy", each) for each in CHARACTERS), ("hard", "ada")]:
        ours, theirs = (
            search.plan(each, level, random.Random(3), character)
            for each in (position, other_world)
        )
        assert ours == theirs


def test_in_a_game_without_styles_a_character_plays_plainly(monkeypatch):
    position = rules.start("townwright", players=2, seed=1)
    kind = type(position)
    monkeypatch.setitem(STRATEGIES, kind, replace(STRATEGIES[kind], styles=None))
    for seed, character in enumerate(CHARACTERS):
        plain = search.plan(position, "easy", random.Random(seed))
        assert search.plan(position, "easy", random.Random(seed), character) == plain


def test_the_gentlest_gives_up_the_most_at_easy():
    losses = dict.fromkeys(CHARACTERS, 0.0)
    for seed, position in enumerate(decisions("townwright")):
        view = position.guess(position.to_move, random.Random(seed))
        ranked = search.rank(STRATEGIES[type(view)], view)
        values = {each.turn: each.value for each in ranked}
        for character in CHARACTERS:
            turn = search.plan(position, "easy", random.Random(seed), character)
            losses[character] += ranked[0].value - values[turn]
    assert max(losses, key=losses.get) == "dot"


def test_over_whole_games_the_characters_show_more_of_their_traits_than_plain_players_do():
    showings = list(characters.measure("townwright", 3, seed=1, level="medium", rival="medium"))
    ratios = [
        characters.statistic(showings, each, each).mean
        / characters.statistic(showings, each, None).mean
        for each in CHARACTERS
    ]
    assert fmean(ratios) > 1.1
    rows = list(characters.table("townwright", showings))[2:]
    assert [row.split()[1].lower() for row in rows] == list(CHARACTERS)
