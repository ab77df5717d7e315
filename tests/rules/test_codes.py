"""Deal codes. The known answers hold for good: if one fails, mend the program, never the answer."""

import hashlib
import json
import random
from itertools import combinations, product
from pathlib import Path

import pytest

from game import rules
from game.rules import codes, registry
from game.rules.ruleset import SetupError

FIXTURES = Path(__file__).parents[1] / "fixtures"
KNOWN = json.loads((FIXTURES / "deal-codes.json").read_bytes())
CODE = next(iter(KNOWN))


def answer_for(code):
    """What a code stands for, and a digest of its deal."""
    recipe = registry.read_code(code)
    setup = registry.follow(recipe)
    dealt = json.dumps([setup.deal, setup.options.get("regions")], sort_keys=True)
    return [*recipe, hashlib.sha256(dealt.encode()).hexdigest()[:16]]


def test_known_codes_give_their_known_deals():
    for code, (*fixed, options, seed, digest) in KNOWN.items():
        *now, options_now, seed_now, digest_now = answer_for(code)
        assert (now, seed_now, digest_now) == (fixed, seed, digest), code
        assert options_now.items() >= options.items()


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_set_up_comes_back_from_its_code_whatever_the_helping_hands(game):
    rule_set, rng = registry.rule_set(game), random.Random(1)
    for players in rule_set.players:
        listed = rule_set.options_for(players)
        for values in product(*(option.values for option in listed)):
            options = {option.key: value for option, value in zip(listed, values, strict=True)}
            hands = [rng.randint(1, 3) for _ in range(players)]
            setup = registry.prepare(game, players, None, options | {"helping_hand": hands})
            recipe = registry.read_code(setup.code)
            assert registry.follow(recipe, hands) == setup
            plain = registry.follow(recipe)
            assert (plain.deal, plain.code) == (setup.deal, setup.code)


def test_picked_regions_and_a_whole_built_in_map_are_in_the_code():
    first = registry.prepare("powerlines", 3, 5, {"map": "baltic"})
    picked = first.options | {"regions": ",".join(first.options["regions"][::-1]).upper()}
    setup = registry.prepare("powerlines", 3, 6, picked)
    again = registry.follow(registry.read_code(setup.code))
    assert (again.deal, again.options["map"]) == (setup.deal, first.options["map"])
    assert sorted(again.options["regions"]) == sorted(setup.options["regions"])


def test_a_game_has_no_code_if_no_code_can_give_it():
    own_map = {"map": str(FIXTURES / "format-1" / "two-rivers.toml")}
    dealt = registry.prepare("boroughs", 2, 2**32 - 1)
    assert dealt.code and registry.prepare("boroughs", 2, 1 - 2**32) == dealt
    assert registry.prepare("powerlines", 2, 1, own_map).code is None
    assert registry.prepare("boroughs", 2, 2**32).code is None
    assert registry.prepare("boroughs", 2, deal=dealt.deal).code is None


def test_how_a_code_is_typed_does_not_matter():
    code = next(each for each in KNOWN if "0" in each and "1" in each)
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (
        code.lower(),
        code.replace("-", ""),
        f" “{code.replace('-', ' – ')}”.\r\n",
        "\ufeff" + code.replace("-", "\u00a0"),
        code.replace("0", "O").replace("1", "I"),
        code.replace("0", "o").replace("1", "l"),
        wide,
    ):
        assert codes.tidy(typed) == code


def test_any_one_wrong_letter_and_any_two_that_changed_places_are_refused():
    letters = CODE.replace("-", "")
    slips = {letters[:n] + c + letters[n + 1 :] for n in range(16) for c in codes._ALPHABET}
    for one, other in combinations(range(16), 2):
        swapped = list(letters)
        swapped[one], swapped[other] = swapped[other], swapped[one]
        slips.add("".join(swapped))
    for slip in slips - {letters}:
        with pytest.raises(SetupError, match="mistyped"):
            registry.read_code(slip)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "has 0"),
        (CODE[:-1], "has 15"),
        (CODE + "7", "has 17"),
        ("U" * 16, "“U”"),
        ("7" * 999, "too long"),
    ],
)
def test_what_is_no_code_is_refused_with_the_cause(typed, cause):
    with pytest.raises(SetupError, match=cause):
        registry.read_code(typed)


@pytest.mark.parametrize(
    "later",
    [
        {"game": 0},
        {"game": 9},
        {"edition": 7},
        {"players": 7},
        {"listed": 3},
        {"listed": 1 << 14},
        {"free": 31 << 7},
        {"game": 1, "free": 1},
    ],
)
def test_a_code_from_a_newer_version_says_so(later):
    def spelt(**changes):
        fields = {
            "game": 4,
            "edition": 1,
            "players": 2,
            "listed": 0,
            "free": 0,
            "seed": 9,
        } | changes
        bits = "".join(f"{fields[name]:0{width}b}" for name, width in codes._WIDTHS.items())
        return codes._spelt(int(bits, 2) * codes._STIR % codes._SPAN)

    assert registry.read_code(spelt()).game == "powerlines"
    with pytest.raises(SetupError, match="newer version"):
        registry.read_code(spelt(**later))


def test_programs_cannot_ask_for_a_twist():
    with pytest.raises(ValueError, match="no option 'twist'"):
        rules.start("boroughs", 2, options={"twist": {}})
