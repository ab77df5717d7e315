"""The deal code that a game shows."""

from dataclasses import replace

from game.rules import registry
from game.table import deals


def on_the_usa(regions):
    return registry.prepare("powerlines", 2, 1, {"map": "usa", "regions": regions})


def test_a_game_shows_its_code_in_whatever_order_its_regions_were_named():
    one, other = on_the_usa("Plains,Midwest,Atlantic"), on_the_usa("Atlantic,Midwest,Plains")
    assert deals.sound_code(other) == deals.sound_code(one) == one.code is not None


def test_a_code_is_not_shown_beside_other_regions_or_another_map():
    setup = on_the_usa("Plains,Midwest,Atlantic")
    for change in {"regions": ["Plains", "Midwest"]}, {"map": setup.options["map"] | {"name": "X"}}:
        assert deals.sound_code(replace(setup, options=setup.options | change)) is None
