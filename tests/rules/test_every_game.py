"""Properties that hold for every registered game, at every player count and with every option."""

import pickle
import random
from collections import Counter
from functools import cache

import pytest

from game import rules
from game.rules import registry
from game.rules.events import Change, foreseeable
from game.table import save as saves
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from tests.rules.probe import probe_for

MOST_MOVES = 20_000


def variants():
    for game, rule_set in registry.RULE_SETS.items():
        for players in rule_set.players:
            yield from ((game, players, (("twist", id),)) for id in rule_set.twists.listed)
            yield game, players, ()
            yield from (
                (game, players, (("edition", n + 1),)) for n in range(1, len(rule_set.editions))
            )
            hands = ("helping_hand", (3, 0, 1, 2, 3, 0)[:players])
            yield game, players, (hands,)
            if players == rule_set.players[-1] and "short" in {o.key for o in rule_set.options}:
                yield game, players, (hands, ("short", True))
            for option in rule_set.options_for(players):
                yield from ((game, players, ((option.key, value),)) for value in option.values[1:])


@cache
def random_game(game, players, options, seed):
    """The set-up, every position in order, and the move made in each but the last."""
    rng = random.Random(seed)
    given = dict(options)
    twist = registry.rule_set(game).twists.listed.get(given.pop("twist", None))
    setup = registry.prepare(game, players, seed, given, twist=twist and twist.data)
    position = registry.start(setup)
    positions, moves = [position.copy()], []
    while position.to_move is not None and len(moves) < MOST_MOVES:
        # The kind of move is drawn first, or the kinds with most variants would be all there is.
        kinds = {}
        for move in position.legal_moves():
            kinds.setdefault(type(move), []).append(move)
        moves.append(rng.choice(rng.choice(list(kinds.values()))))
        position.play(moves[-1])
        positions.append(position.copy())
    return setup, positions, moves


class Played:
    def __init__(self, variant, seed, examined):
        self.setup, self.positions, self.moves = random_game(*variant, seed)
        self.probe, self.rng = probe_for(self.setup.game), random.Random(seed)
        stride = max(1, len(self.positions) // examined)
        self.sample = [*self.positions[:-1:stride], self.positions[-1]]
        self.seats = range(self.setup.players)


def pytest_generate_tests(metafunc):
    """An ordinary run has the plain rules at every count, and each other variant at one."""
    cases = list(variants())
    if not metafunc.config.getoption("--at-length"):
        alike = {}
        for game, players, options in cases:
            kind = tuple((key, key == "helping_hand" or value) for key, value in options)
            alike.setdefault((game, kind or players), []).append((game, players, options))
        cases = [random.Random(repr(kind)).choice(each) for kind, each in alike.items()]
    ids = ["-".join(map(str, [*case[:2], *sum(case[2], ())])) for case in cases]
    metafunc.parametrize("games", cases, ids=ids, indirect=True)


@pytest.fixture
def games(request, at_length):
    seeds, examined = (3, 30) if at_length else (2, 12)
    return [Played(request.param, seed, examined) for seed in range(seeds)]


def test_random_games_end_with_a_result(games):
    for game in games:
        *playing, last = game.positions
        assert last.to_move is None
        assert last.legal_moves() == []
        assert all(type(score) is int for score in last.scores())
        assert last.winners()
        assert {last.scores()[seat] for seat in last.winners()} == {max(last.scores())}
        assert all(position.to_move in game.seats for position in playing)


def test_each_listed_move_plays_and_survives_its_text(games):
    for position in games[0].sample:
        moves = position.legal_moves()
        assert moves == position.copy().legal_moves()
        assert len({str(move) for move in moves}) == len(moves)
        for move in moves:
            assert position.parse(str(move)) == move
            with_events, without = position.copy(), position.copy()
            with_events.play(str(move))
            without.apply(move)
            assert with_events == without != position


def test_any_other_move_is_refused_and_changes_nothing(games):
    for game in games:
        for position in game.sample:
            legal = {str(move) for move in position.legal_moves()}
            tries = [game.probe.wild_move(position, game.rng) for _ in range(40)]
            tries += [str(move) for move in game.rng.choices(game.moves, k=10)]
            tries += ["", "resign", f"{game.moves[0]} x y z", "\0", None, 7]
            trial = position.copy()
            for text in set(tries) - legal:
                with pytest.raises(rules.IllegalMove, match=r"\.$"):
                    trial.play(text)
            assert trial == position


def test_copies_are_independent(games):
    for game in games:
        for position in game.sample:
            frozen = pickle.dumps(position)
            for other in (position.copy(), position.guess(0, game.rng)):
                for _ in range(12):
                    if moves := other.legal_moves():
                        other.play(game.rng.choice(moves))
            assert position == pickle.loads(frozen)


def test_pieces_are_conserved_in_play_and_in_guesses(games):
    for game in games:
        opening = game.probe.pieces(game.positions[0])
        assert all(game.probe.pieces(position) == opening for position in game.positions)
        for position in game.sample:
            assert game.probe.pieces(position.guess(0, game.rng)) == opening


def test_a_guess_keeps_all_that_the_seat_knows_and_nothing_else(games):
    for game in games:
        for position in game.sample:
            for seat in game.seats:
                other_world = position.guess(seat, random.Random(1))
                knowledge = game.probe.knowledge
                assert knowledge(other_world, seat) == knowledge(position, seat)
                # Two worlds that look alike must give one guess, or something hidden shows through.
                assert other_world.guess(seat, random.Random(2)) == position.guess(
                    seat, random.Random(2)
                )
        opening = game.positions[0]
        assert opening.guess(0, random.Random(1)) != opening.guess(0, random.Random(2))


def test_a_guess_allows_the_same_moves_and_foresees_the_same_events(games):
    for game in games:
        for position, move in zip(game.positions, game.moves, strict=False):
            guess = position.guess(position.to_move, game.rng)
            assert guess.legal_moves() == position.legal_moves()
            assert foreseeable(guess.play(move)) == foreseeable(position.copy().play(move))


def test_events_account_for_every_change_of_every_number(games):
    for game in games:
        seats = range(len(game.positions[0].scores()))
        for before, move in zip(game.positions, game.moves, strict=False):
            after = before.copy()
            numbers = Counter({(s, k): n for s in seats for k, n in before.tracks(s).items()})
            for event in after.play(move):
                if isinstance(event, Change):
                    numbers[event.seat, event.track] += event.amount
            assert numbers == Counter(
                {(s, k): n for s in seats for k, n in after.tracks(s).items()}
            )


def test_a_save_replays_to_the_same_position(games):
    for game in games:
        match = Match.begin(game.setup, [Seat("", COLOURS[seat]) for seat in game.seats])
        checkpoints = {len(game.moves) // 2, len(game.moves)}
        for number, move in enumerate(game.moves, 1):
            match.play([move])
            if number in checkpoints:
                reloaded = Match(saves.decode(saves.encode(match.save)))
                assert reloaded.position == game.positions[number]


def test_a_seed_fixes_the_deal(games):
    first, second = games[0].setup, games[1].setup
    options = first.options | {"edition": first.edition}
    twist = options.pop("twist", None)
    again = registry.start(
        registry.prepare(first.game, first.players, None, options, first.deal, twist)
    )
    assert again == games[0].positions[0]
    assert first.deal != second.deal
