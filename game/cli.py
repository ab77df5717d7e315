"""The command line. pygame is imported only by the commands that open a window."""

import argparse
import dataclasses
import gc
import io
import json
import os
import random
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__, rules
from game.alert import alert
from game.bots import tournament
from game.bots.levels import LEVELS, Level
from game.rules import registry
from game.rules.ruleset import HELPING_HAND, SetupError
from game.table import deals
from game.table.match import Match
from game.table.save import SaveError
from game.table.seats import COLOURS, Seat
from game.table.storage import files, own_files, store

_COMMANDS = ("play", "simulate", "self-test", "check")
_LARGEST_COUNT = 1_000_000_000
_SEAT_WORDS: dict[str, Level] = {"easy": "easy", "medium": "medium", "hard": "hard"}
"""In `play`, any other word was released as a person's name, so no level can join these."""


class _Unwritable(Exception):
    """Standard output takes no more. Its cause is the system's error."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Carry out a command line, and return its exit code."""
    _prepare_output()
    try:
        try:
            return _carry_out(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            _say("", end="")  # What argparse printed may still be waiting.
    except _Unwritable as error:
        # Python flushes once more as it ends, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error.__cause__, BrokenPipeError):
            print(f"citybox: the output cannot be written: {error}.", file=sys.stderr)
        return 1


def _say(line: str, end: str = "\n") -> None:
    try:
        print(line, end=end, flush=True)
    except OSError as error:
        raise _Unwritable(str(files.explain(error))) from error


def _carry_out(words: list[str]) -> int:
    parser = _parser()
    if words and words[0] not in _COMMANDS and not words[0].startswith("-"):
        if len(words) > 1 or not os.path.lexists(words[0]):
            refusal = f"{words[0]!r} is neither a file nor a command ({', '.join(_COMMANDS)})"
            if sys.__stderr__ is None:
                alert(refusal)  # It was double-clicked.
            parser.error(refusal)
        return _open_window(Path(words[0]))
    asked = parser.parse_args(words)
    try:
        match asked.command:
            case "play":
                return _open_window(_new_match(asked))
            case "simulate":
                return _simulate(asked)
            case "self-test":
                return _self_test()
            case "check":
                return _check(asked.file)
        return _open_window(None)
    except SetupError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130


def _prepare_output() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # A windowed program on Windows has none, and libraries write to them regardless.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # Names and paths may be in a script that the terminal's encoding lacks.
            stream.reconfigure(errors="replace")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="citybox",
        usage="citybox [FILE | COMMAND ...] [--version]",
        description="City-building board games. Opens the home screen, or a save or map FILE.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"citybox {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="citybox")

    play = commands.add_parser("play", help="open a new game at once", allow_abbrev=False)
    _add_game_arguments(play, seats="names in turn order; easy, medium and hard are computers")
    play.add_argument("--code", metavar="CODE", help="a deal code, for the very same deal")
    play.add_argument(
        "--level",
        type=_seat_and_level,
        action="append",
        default=[],
        metavar="N=LEVEL",
        help=f"hands seat N, from 1, to a computer: {', '.join(LEVELS)}; may be repeated",
    )

    simulate = commands.add_parser(
        "simulate", help="play computer games without a window", allow_abbrev=False
    )
    _add_game_arguments(simulate, seats=f"any of {', '.join(tournament.ENTRANTS)}")
    simulate.add_argument("--games", type=_positive, required=True, metavar="N")
    simulate.add_argument("--jobs", type=_positive, default=1, metavar="N", help="processes to use")
    simulate.add_argument("--json", action="store_true", help="print the result as JSON")

    commands.add_parser("self-test", help="prove that this copy works, by playing every game")

    check = commands.add_parser("check", help="validate a saved game or a map")
    check.add_argument("file", type=Path, metavar="FILE")
    return parser


def _add_game_arguments(parser: argparse.ArgumentParser, seats: str) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(rules.GAMES))
    parser.add_argument("--seats", type=_names, required=True, metavar="A,B", help=seats)
    parser.add_argument("--seed", type=int, metavar="N", help="makes the deal repeatable")
    parser.add_argument(
        "--option",
        type=parse_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="such as short=true, or map=usa in powerlines; may be repeated",
    )


def _names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise argparse.ArgumentTypeError(f"{text!r} has an empty seat")
    return names


def _positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _LARGEST_COUNT:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a whole number from 1 up to {_LARGEST_COUNT:,}"
        )
    return int(text)


def _seat_and_level(text: str) -> tuple[int, Level]:
    seat, equals, word = (part.strip() for part in text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form N=LEVEL, such as 2=expert")
    if seat not in [str(number + 1) for number in range(len(COLOURS))]:
        raise argparse.ArgumentTypeError(
            f"{seat!r} is not the number of a seat, from 1 up to {len(COLOURS)}"
        )
    level = next((level for level in LEVELS if level == word.lower()), None)
    if level is None:
        raise argparse.ArgumentTypeError(
            f"there is no level {word!r}. The levels are: {', '.join(LEVELS)}"
        )
    return int(seat), level


def parse_option(text: str) -> tuple[str, object]:
    """Return the key and the typed value of KEY=VALUE."""
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    if key == HELPING_HAND:
        return key, [_typed(each.strip()) for each in value.split(",")]
    return key, _typed(value)


def _typed(value: str) -> object:
    if value.lower() in ("true", "false"):
        return value.lower() == "true"
    return int(value) if value.isdecimal() else value


def _new_match(asked: argparse.Namespace) -> Match:
    wanted = asked.game, len(asked.seats), asked.seed, dict(asked.option)
    setup = registry.prepare(*wanted) if asked.code is None else deals.agreed(asked.code, *wanted)
    return Match.begin(setup, _seats(asked.seats, asked.level))


def _seats(names: list[str], handed_over: list[tuple[int, Level]]) -> list[Seat]:
    levels: dict[int, Level] = {}
    for number, given in handed_over:
        if number > len(names):
            raise SetupError(f"--level names seat {number}, but --seats has only {len(names)}.")
        if levels.setdefault(number, given) != given:
            raise SetupError(f"--level gives seat {number} both {levels[number]} and {given}.")
    seats = []
    for number, (name, colour) in enumerate(zip(names, COLOURS, strict=False), start=1):
        word = name.lower()
        level = levels.get(number) or _SEAT_WORDS.get(word)
        if word in LEVELS and not level:
            print(
                f"citybox: note: {name!r} is taken as a person's name. "
                f"For the computer, add --level {number}={word}.",
                file=sys.stderr,
            )
        seats.append(Seat("" if level and word in LEVELS else name, colour, level))
    return seats


def _open_window(opening: Match | Path | None) -> int:
    gc.disable()  # Loading makes no garbage, and searching for some takes 50 ms.
    try:
        from game.scenes import launch
    finally:
        gc.freeze()
        gc.enable()
    return launch.run(opening)


def _self_test() -> int:
    try:
        from game.scenes import self_test
    except Exception as error:
        print(f"The self-test failed while loading the screens: {error}", file=sys.stderr)
        return 1
    try:
        self_test.run(report=_say)
    except self_test.Fault as fault:
        print(f"The self-test failed {fault}", file=sys.stderr)
        return 1
    _say(f"Citybox {__version__} works.")
    return 0


def _simulate(asked: argparse.Namespace) -> int:
    from tqdm import tqdm  # Slow to import, and no window needs it.

    entrants = tuple(name.lower() for name in asked.seats)
    for name in entrants:
        if name not in tournament.ENTRANTS:
            raise SetupError(
                f"A seat must be one of {', '.join(tournament.ENTRANTS)}, not {name!r}."
            )
    options = dict(asked.option)
    # Refuse a bad set-up here, rather than once in every job.
    rules.start(asked.game, len(entrants), options=options)
    seed = random.getrandbits(32) if asked.seed is None else asked.seed
    plan = tournament.Tournament(asked.game, entrants, asked.games, seed, options)
    games = tournament.play(plan, asked.jobs)
    # With disable=None the bar shows only on a terminal.
    summary = tournament.summarise(plan, list(tqdm(games, total=plan.games, disable=None)))
    if asked.json:
        _say(json.dumps(dataclasses.asdict(summary)))
        return 0
    _say(f"{summary.games} games of {asked.game}, seats rotated, seed {seed}")
    _say(f"{'player':<8}{'wins':>8}{'95% interval':>15}{'mean score':>12}{'slowest move':>14}")
    for each in summary.players:
        low, high = tournament.interval(each.win_share, summary.games)
        _say(
            f"{each.name:<8}{each.win_share:>8.1%}{low:>7.0%} to{high:>5.0%}"
            f"{each.mean_score:>12.1f}{each.slowest_move_s:>12.2f} s"
        )
    _say("wins by seat: " + ", ".join(f"{share:.1%}" for share in summary.wins_by_seat))
    return 0


def _check(path: Path) -> int:
    try:
        if owner := own_files.owner_of(path):
            _, kind = owner
            summary = f"{kind.option}: {kind.describe(path)}"
            for warning in kind.warnings(path):
                print(f"{path}: warning: {warning}", file=sys.stderr)
        else:
            summary = _describe_save(store.load(path))
    except (SaveError, SetupError) as error:
        print(f"{path}: {error}", file=sys.stderr)
        return 1
    _say(f"{path}: a sound {summary}")
    return 0


def _describe_save(match: Match) -> str:
    position = match.position
    if position.to_move is None:
        state = "finished " + " to ".join(map(str, position.scores()))
    else:
        state = f"round {position.round}, {match.seats[position.to_move].name} to play"
    names = ", ".join(seat.name for seat in match.seats)
    title = registry.rule_set(match.save.game).title
    return f"save of {title} ({names}), {len(match.history)} steps, {state}"
