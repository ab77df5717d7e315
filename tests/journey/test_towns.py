"""Every town is sound, and every star is proved by a stored line."""

import json
import random
import re

import pytest

from game.bots import search
from game.bots.characters import CHARACTERS
from game.bots.levels import LEVELS
from game.rules import registry
from game.scenes.boards.registry import BOXES
from game.table.journey.progress import ROAD_LENGTH
from game.table.questions import Question
from game.table.seats import Seat
from tools.journey import proofs_of

STOPS = sorted((s for box in BOXES.values() for s in box.stops), key=lambda stop: stop.town.number)
every_town = pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.town.id)


def test_each_game_has_three_towns_on_each_road_and_ends_against_the_best():
    assert [stop.town.number for stop in STOPS] == list(range(1, 2 * ROAD_LENGTH + 1))
    assert len({stop.town.id for stop in STOPS}) == len(STOPS)
    for box in BOXES.values():
        towns = sorted((stop.town for stop in box.stops), key=lambda town: town.number)
        assert [town.number > ROAD_LENGTH for town in towns] == [False] * 3 + [True] * 3
        assert (towns[-1].character, towns[-1].level) == (CHARACTERS[-1], LEVELS[-1])
        assert towns[0].teaches and len({town.twist for town in towns}) == len(towns)


@every_town
def test_a_town_is_short_and_twisted_and_its_stars_say_their_figures(stop):
    for travellers in (1, 2):
        setup = stop.setup(travellers)
        assert setup == stop.setup(travellers) and setup.code is None
        assert setup.short or stop.town.number % ROAD_LENGTH == 0
        assert registry.rule_set(stop.game).twists.among(setup.options).describe()
        assert len(stop.standings(registry.start(setup))) == 3
    for star in stop.town.stars:
        bounds = {bound for need in star.needs for bound in (need.least, need.most)} - {None, 0, 1}
        assert bounds <= set(map(int, re.findall(r"\d+", str(star.say))))


@every_town
@pytest.mark.parametrize("travellers", [1, 2])
def test_stored_lines_earn_every_star_against_the_characters_seeded_choices(
    stop, travellers, at_length
):
    if stop.town.level == "expert" and not (
        at_length or (stop.game, travellers) == ("townwright", 1)
    ):
        pytest.skip("Expert thinks for long: run it with --at-length")
    earned = set()
    for line in json.loads(proofs_of(stop, travellers).read_bytes()):
        match, moves = stop.begin([Seat("Ana", "sky"), Seat("Bo", "red")][:travellers]), iter(line)
        while (number := match.position.to_move) is not None:
            seat = match.seats[number]
            if seat.is_person:
                match.play([next(moves)])
            else:
                seed = match.seed_for_computer(random.Random())
                asked = Question.about(match.position, seat.level, seed, character=seat.character)
                match.play(asked.answer().moves, seat.level)
        earned |= stop.stars_in(match.position)
    assert earned == {1, 2, 3}, "Run python -m tools.journey prove"


@every_town
def test_every_level_finishes_a_twist_as_a_house_rule(stop, at_length):
    counts = registry.rule_set(stop.game).players
    tables = [(level, count) for level in LEVELS for count in counts]
    quick = random.Random(stop.town.id).choice([each for each in tables if each[0] in LEVELS[:2]])
    for level, count in (
        [("hard", 2), ("expert", 2), *tables[: 2 * len(counts)]] if at_length else [quick]
    ):
        options = {"short": level in LEVELS[2:] or not at_length or count % 2 == 0}
        setup = registry.prepare(stop.game, count, 1, options, twist=stop.twist.data)
        position, rng = registry.start(setup), random.Random(1)
        for _ in range(3000):
            for move in search.plan(position, level, rng) if position.to_move is not None else ():
                position.play(move)
        assert position.winners(), (level, count)
