"""Who earns a star, what it opens, and what it survives."""

import random
from dataclasses import replace as changed
from functools import cache

import pytest
from msgspec.structs import replace

from game.bots import search
from game.scenes.boards.registry import BOXES
from game.table.journey.progress import Earned, Journey
from game.table.journey.towns import Need
from game.table.looks import Look
from game.table.seats import Seat
from game.table.storage.family import Family
from game.table.storage.store import Store

STOPS = sorted((s for box in BOXES.values() for s in box.stops), key=lambda stop: stop.town.number)
NOTHING = Earned(frozenset(), frozenset())
ALWAYS, NEVER = Need(measure="seat", least=0), Need(measure="seat", least=9)


def first_town(*needs):
    """With stars that do not depend on how well anyone plays."""
    town = STOPS[0].town
    stars = tuple(replace(s, needs=(need,)) for s, need in zip(town.stars, needs, strict=True))
    return changed(STOPS[0], town=replace(town, stars=stars), measures={"seat": lambda _, n: n})


FIRST = first_town(ALWAYS, NEVER, ALWAYS)


@cache
def turns(travellers):
    position = FIRST.begin([Seat("", "sky")] * travellers).position.copy()
    rng, line = random.Random(1), []
    while position.to_move is not None:
        line.append(search.plan(position, "easy", rng))
        for move in line[-1]:
            position.play(move)
    return line


def play(journey, *seats, before_the_end=lambda match: None):
    match = journey.stops[0].begin(seats)
    journey.attend(match)
    *most, last = turns(len(seats))
    for turn in most:
        match.play(turn, match.seats[match.position.to_move].level or "person")
    before_the_end(match)
    if match.position.to_move is not None:
        match.play(last)
    return match


@pytest.fixture
def family(home):
    family = Family(home / "profiles")
    for name in ("Ana", "Ben"):
        family.add(name, Look(), "sky")
    return family


@pytest.fixture
def journey(family):
    return Journey([FIRST, *STOPS[1:]], family)


def open_to(journey, *people):
    return [stop.town.number for stop in journey.stops if journey.is_open(people, stop)]


def test_each_games_first_town_is_open_and_one_star_opens_the_next(journey, family):
    ana, ben = family.members
    assert open_to(journey) == open_to(journey, ana) == [1, 4, 7, 10]
    play(journey, ana.seat)
    assert open_to(journey, ana) == open_to(journey, ben, ana) == [1, 2, 4, 7, 10]
    assert open_to(journey, ben) == [1, 4, 7, 10]


def test_a_star_in_every_town_in_turn_opens_both_roads(journey, family):
    ana = family.members[0]
    for stop in journey.stops:
        assert journey.is_open([ana], stop)
        family.note_stars(ana.id, stop.town.id, frozenset({2}), unaided=False)
    assert (journey.count([ana]), journey.count([ana], road=1)) == (24, 12)


def test_either_travellers_star_counts_for_both(family):
    first, second = Need(measure="seat", most=0), Need(measure="seat", least=1, most=1)
    only_the_character = Need(measure="seat", least=2)
    journey = Journey([first_town(first, second, only_the_character)], family)
    match = play(journey, *(each.seat for each in family.members))
    assert len({seat.colour for seat in match.seats}) == 3
    for each in family.members:
        assert journey.earned([each], FIRST).stars == {1, 2}
    assert journey.count(family.members) == 2


def undo_and_redo(match):
    match.undo()
    match.redo()


@pytest.mark.parametrize("help", ["hint", "undo", "marks"])
def test_a_star_with_help_is_plain_until_it_is_earned_without(journey, family, help):
    ana = family.members[0]
    aid = {"hint": lambda match: match.note_hint(), "undo": undo_and_redo}.get(help, id)
    helped = replace(ana.seat, marked_moves=help == "marks")
    play(journey, helped, before_the_end=aid)
    assert journey.earned([ana], FIRST) == ({1, 3}, set())
    play(journey, ana.seat)
    play(journey, helped, before_the_end=aid)
    assert journey.earned([ana], FIRST) == ({1, 3}, {1, 3})


@pytest.mark.parametrize(
    "shortcut",
    [lambda match: match.finish(turns(1)[-1:]), lambda match: match.change_seat(1, "medium")],
    ids=["finish it for us", "a changed seat"],
)
def test_the_computer_earns_nothing_for_anyone(journey, family, shortcut):
    match = play(journey, family.members[0].seat, before_the_end=shortcut)
    assert match.save.result and journey.verdict(match) == NOTHING
    assert journey.count(family.members) == 0


def test_stars_survive_a_deleted_save_and_harder_thresholds(journey, family, home):
    ana, store = family.members[0], Store(home / "saves")
    match = play(journey, ana.seat)
    store.write(match.save)
    store.delete(store.path_of(match.save))
    later = Journey([first_town(NEVER, NEVER, NEVER), *STOPS[1:]], Family(home / "profiles"))
    later.attend(match)
    assert later.verdict(match) == NOTHING and not store.listing()
    assert later.earned([ana], FIRST) == ({1, 3}, {1, 3}) and 2 in open_to(later, ana)


def test_merged_profiles_keep_the_stars_of_both(journey, family):
    ana, ben = family.members
    play(journey, ana.seat)
    family.note_stars(ben.id, FIRST.town.id, frozenset({1, 2}), unaided=False)
    family.merge(ana.id, into=ben.id)
    assert journey.earned(family.members, FIRST) == ({1, 2, 3}, {1, 3})
    assert journey.count([ben]) == 3
