"""Every tile, and the rules that no worked example reaches."""

import random
from itertools import permutations

import pytest

from game import rules
from game.rules.skygardens import grid, ordering
from game.rules.skygardens.components import FIRST_GAME, PUBLICS, TOWERS
from game.rules.skygardens.moves import Use
from tests.rules.skygardens.table import (
    all_but,
    furnish,
    legal,
    numbers,
    play,
    setup,
    table,
    tokens,
)

#      a  b  c  d
#   1  G  S  .  G      S: skyscraper, G: skygarden, P: public structure
#   2  S  ?  .  P      ?: the tile under test
#   3  .  G  S  .
#   4  G  P  .  S
TOWN = "sun*:a1 sun:b1 sun*:d1 sun:a2 bank:d2 sun*:b3 sun:c3 sun*:a4 bank:b4 sun:d4"


def gained(position, moves):
    """Ecoins and points gained, then Ecoins and points laid on spaces."""
    before = numbers(position)
    play(position, moves)
    laid = [sum(n for (_, t), n in tokens(position).items() if t == k) for k in ("cash", "points")]
    return numbers(position)[0] - before[0], numbers(position)[1] - before[1], *laid


@pytest.mark.parametrize(
    ("tower", "used", "upgraded"),
    [
        ("sun", (0, 0, 0, 0), (0, 6)),
        ("market", (6, 0, 0, 0), (0, 4)),
        ("rain", (4, 0, 0, 0), (0, 3)),
        ("seed", (0, 0, 2, 0), (0, 5)),
        ("bee", (-4, 0, 0, 2), (0, 2)),
        ("shelter", (8, 0, 0, 0), (0, 6)),
        ("wind", (6, 0, 0, 0), (0, 2)),
        ("lab", (-8, 2, 0, 0), (12, 0)),
        ("office", (6, 0, 0, 0), (0, 3)),
        ("tea", (2, 0, 0, 0), (0, 4)),
        ("post", (0, 0, 6, 0), (0, 4)),
        ("mirror", (3, 0, 0, 0), (0, 4)),
    ],
)
def test_both_sides_of_each_tower(tower, used, upgraded):
    position = table(TOWN, towers=[tower], cash=11 if tower == "shelter" else 30)
    play(position, f"build {tower} b2, row")
    assert gained(position, "use b2") == used
    cash, points, *_ = gained(table(f"{TOWN} {tower}:b2", cash=30), "upgrade b2")
    assert (cash + 8, points) == upgraded


@pytest.mark.parametrize(
    ("public", "expected"),
    [
        ("solar-farm", (2, 0, 0, 0)),
        ("bakery", (5, 0, 0, 0)),
        ("fountain", (0, 0, 4, 0)),
        ("depot", (0, 0, 5, 0)),
        ("aviary", (0, 1, 0, 0)),
        ("observatory", (0, 1, 0, 0)),
    ],
)
def test_each_end_of_round_structure(public, expected):
    position = table(f"{TOWN} {public}:b2", blocked="123abcd")
    play(position, "build sun c4, row")
    assert gained(position, "done") == expected


@pytest.mark.parametrize(
    ("public", "points"),
    [("museum", 2), ("park", 1), ("stadium", 2), ("meadow", 2), ("city-gate", 3), ("library", 2)],
)
def test_each_end_of_game_structure(public, points):
    without = table(f"{TOWN} school:b2").scores()[0]
    assert table(f"{TOWN} {public}:b2").scores()[0] == without + points


def test_workshop_pays_for_either_kind_of_building_but_not_for_itself():
    assert gained(table(pool=["workshop"]), "public workshop a1")[0] == -6
    assert gained(table("workshop:a1"), "build sun d4")[0] == 2
    assert gained(table("workshop:a1"), "public bank d4")[0] == -4


@pytest.mark.parametrize(("space", "points"), [("a4", 1), ("d1", 1), ("b2", 0)])
def test_school_and_tram_stop_see_only_their_own_lines(space, points):
    assert gained(table(f"school:a1 bee:{space}"), f"upgrade {space}")[1] == points
    paid = [gained(table("tram-stop:a1"), f"build sun {space}, {d}")[0] for d in grid.DIRECTIONS]
    assert sum(paid) == 4 * points


def test_nursery_and_bank_lower_their_prices():
    city = table("nursery:a1 bank:b1 sun*:a2 sun*:b2", cash=5, loans=4).cities[0]
    assert (city.price("upgrade").total, city.price("repay").total, city.repayable) == (1, 2, 2)


@pytest.mark.parametrize(
    ("players", "rounds", "stack", "head_starts"),
    [(2, 5, 6, [0, 1]), (3, 7, 9, [0, 2, 4]), (4, 9, 12, [0, 0, 0, 1])],
)
def test_the_set_up(players, rounds, stack, head_starts):
    position = rules.start("skygardens", players, seed=1)
    assert (len(TOWERS), len(PUBLICS), len(position.pool)) == (12, 20, 4)
    assert (position.rounds, list(position.stacks.values())) == (rounds, [stack] * 6)
    assert [numbers(position, seat) for seat in range(players)] == [(6, n, 0) for n in head_starts]


def test_the_first_game_set_is_used_only_when_asked_for():
    def sets(**options):
        games = (rules.start("skygardens", 2, seed=seed, options=options) for seed in range(5))
        return {tuple(tower.id for tower in game.stacks) for game in games}

    assert sets(first_game=True) == {FIRST_GAME}
    assert len(sets()) == 5


def test_a_fixed_first_player_opens_every_round_and_nobody_has_a_head_start():
    position = table(players=3, blocked="123abcd", options={"fixed_first_player": True})
    play(position, "build sun d4, row, done")
    assert (position.round, position.to_move) == (2, 0)
    assert [numbers(position, seat)[1] for seat in range(3)] == [0, 0, 0]


def test_a_full_city_comes_before_the_end_of_the_last_round():
    position = table(f"bakery:b2 {all_but('b2', 'd4')}", blocked="123abcd", cash=0)
    position.round = position.rounds
    play(position, "build sun d4, row, done")
    assert (position.to_move, numbers(position)[0]) == (None, 0)


def test_each_seat_with_loans_repays_in_seat_order_even_with_nothing_to_pay():
    position = table(all_but("d4"), players=4, blocked="4d")
    furnish(position, 1, "", loans=1, cash=0)
    furnish(position, 3, "", loans=3, cash=11)
    play(position, "build sun d4")
    assert (position.to_move, legal(position)) == (1, ["repay 0"])
    play(position, "repay 0")
    assert (position.to_move, legal(position)) == (3, ["repay 0", "repay 1", "repay 2"])


def test_a_stack_and_the_pool_can_run_out():
    position = table(blocked="1a")
    position.deck, position.stacks[TOWERS["sun"]] = (), 0
    play(position, "public crane-yard a1")
    assert position.pool[0] is None
    assert len(legal(position)) == (5 + 3) * 16
    with pytest.raises(rules.IllegalMove, match="sold out"):
        position.play("build sun a1")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"towers": ["sun"] * 6}, "more than once"),
        ({"towers": ["sun"]}, "6 towers, not 1"),
        ({"towers": list(TOWERS)[6:]}, "first_game"),
        ({"publics": ["moat"]}, "'moat'"),
        ({"publics": 7}, "wrong shape"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        rules.start("skygardens", 2, options={"first_game": True}, deal=setup().deal | change)


def test_no_order_of_free_skyscrapers_beats_the_best_order():
    rng = random.Random(1)
    for _ in range(60):
        row = [rng.choice(["shelter", "sun", "wind", "lab", "seed"]) for _ in "abc"]
        city = " ".join(f"{name}:{column}1" for name, column in zip(row, "abc", strict=True))
        position = table(city, cash=rng.randint(3, 14))
        play(position, "build shelter d1, row")

        def cash_after(order, position=position):
            after = position.copy()
            for move in map(Use, order):
                if move in after.legal_moves():
                    after.play(move)
            return numbers(after)[0]

        free = [space for space in range(4) if [*row, "shelter"][space] != "lab"]
        best = ordering.best_order(position.cities[0], position.unused)
        assert set(best) <= set(free)
        assert cash_after(best) == max(map(cash_after, permutations(free)))


def test_the_best_order_pays_first_when_that_makes_room_for_shelter():
    position = table("shelter:a1 lab:b1", cash=12)
    play(position, "build sun d1, row")
    assert ordering.best_order(position.cities[0], position.unused, paying_for=0b10) == [1, 0, 3]
