import io
import json
import subprocess
import sys

import pytest

from game import __version__, cli
from game.table.storage.store import Store
from tools.robot import staged_match


def refusal(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        cli.main(words)
    assert stop.value.code == 2
    return capsys.readouterr().err


def simulate(capsys, *words):
    assert cli.main(["simulate", "boroughs", "--seed", "3", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_version(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"citybox {__version__}\n"


def test_simulate_gives_one_result_whatever_the_number_of_jobs(capsys):
    one, two = (
        simulate(capsys, "--seats", "random,medium", "--games", "2", "--jobs", jobs)
        for jobs in "12"
    )
    assert list(one) == ["games", "wins_by_seat", "players"]
    assert [list(player) for player in one["players"]] == [
        ["name", "win_share", "mean_score", "slowest_move_s"]
    ] * 2
    for player in one["players"] + two["players"]:
        assert player.pop("slowest_move_s") > 0
    assert one == two
    assert [(p["name"], p["win_share"]) for p in one["players"]] == [("random", 0), ("medium", 1)]


def test_simulate_takes_options(capsys):
    result = simulate(capsys, "--seats", "random", "--games", "4", "--option", "solo=rival")
    assert result["players"][0]["win_share"] < 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate boroughs --seats Ana,hard --games 1", "not 'ana'"),
        ("simulate boroughs --seats easy,hard --games 0", "'0' is not a whole number"),
        ("simulate chess --seats easy,hard --games 1", "no game 'chess'"),
        ("play boroughs --seats A,B,C,D,E,F,G", "1 to 4 players, not 7"),
        ("play boroughs --seats A,,B", "empty seat"),
        ("play boroughs --seats A --option solo", "KEY=VALUE"),
        ("play boroughs --seats A --option solo=duo", "'planner' or 'rival'"),
        ("plya boroughs", "neither a file nor a command"),
    ],
)
def test_a_bad_command_names_its_cause(capsys, words, cause):
    assert cause in refusal(capsys, *words.split())


def test_play_seats_people_and_computers(monkeypatch):
    opened = []
    monkeypatch.setattr("game.scenes.launch.run", opened.append)
    cli.main(["play", "boroughs", "--seats", "Ana, Bo,hard", "--seed", "7"])
    (match,) = opened
    assert [(s.name, s.level) for s in match.seats] == [
        ("Ana", None),
        ("Bo", None),
        ("Cog", "hard"),
    ]
    assert match.save.deal == staged_match("boroughs", 3, seed=7).save.deal


def seated(monkeypatch, words):
    opened = []
    monkeypatch.setattr(cli, "_open_window", opened.append)
    cli.main(["play", "boroughs", *words.split()])
    return [(seat.name, seat.level) for seat in opened[0].seats]


def test_level_hands_seats_to_the_computer(monkeypatch, capsys):
    words = "--seats Ana,Bo,hard,expert --level 2=Expert --level 3=easy --level 4=expert"
    assert seated(monkeypatch, words) == [
        ("Ana", None),
        ("Bo", "expert"),
        ("Cog", "easy"),
        ("Dot", "expert"),
    ]
    assert not capsys.readouterr().err


def test_expert_among_the_seats_of_play_is_a_person_and_gets_a_note(monkeypatch, capsys):
    assert seated(monkeypatch, "--seats Ana,Expert") == [("Ana", None), ("Expert", None)]
    out, err = capsys.readouterr()
    assert "--level 2=expert" in err and not out


@pytest.mark.parametrize(
    ("levels", "cause"),
    [
        (["expert"], "not of the form N=LEVEL"),
        (["0=expert"], "'0' is not the number of a seat"),
        (["Bo=expert"], "'Bo' is not the number of a seat"),
        (["3=expert"], "names seat 3, but --seats has only 2"),
        (["2=random"], "no level 'random'. The levels are: easy, medium, hard, expert"),
        (["2="], "no level ''"),
        (["2=easy", "2=hard"], "seat 2 both easy and hard"),
    ],
)
def test_a_bad_level_is_refused_with_the_cause(capsys, levels, cause):
    words = [f"--level={each}" for each in levels]
    assert cause in refusal(capsys, "play", "boroughs", "--seats", "Ana,Bo", *words)


def test_expert_among_the_seats_of_simulate_is_the_level(monkeypatch, capsys):
    asked = set()

    def first_move(position, level, rng):
        asked.add(level)
        return position.legal_moves()[:1]

    monkeypatch.setattr("game.bots.search.plan", first_move)
    result = simulate(capsys, "--seats", "expert,easy", "--games", "1")
    assert [player["name"] for player in result["players"]] == ["expert", "easy"]
    assert asked == {"expert", "easy"}


def test_check(home, capsys):
    match, saves = staged_match("boroughs", 2, moves=2), Store(home)
    saves.attend(match)
    path = saves.path_of(match.save)
    assert cli.main(["check", str(path)]) == 0
    assert "Boroughs (Ana, Grandpa), 2 steps, round 1, Ana to play" in capsys.readouterr().out
    path.write_text("")
    assert cli.main(["check", str(path)]) == 1
    assert "The file is empty." in capsys.readouterr().err
    assert cli.main(["check", str(home / "missing.citybox")]) == 1
    assert "cannot be read" in capsys.readouterr().err


def test_commands_work_without_standard_output(monkeypatch):
    """As in the windowed program on Windows."""
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    assert cli.main(["simulate", "boroughs", "--seats", "random", "--games", "1"]) == 0


def test_a_name_that_the_terminal_cannot_show_is_no_error(home, monkeypatch):
    match, saves = staged_match("boroughs", 2, names=["李", "Zoë"]), Store(home)
    saves.attend(match)
    terminal = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", terminal)
    assert cli.main(["check", str(saves.path_of(match.save))]) == 0
    assert "(?, Zoë)" in terminal.buffer.getvalue().decode("cp1252")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a screen")
def test_without_a_screen_it_says_so_rather_than_run_unseen(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    run = subprocess.run([sys.executable, "-m", "game"], capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert "cannot open a window" in run.stderr


BALTIC = "powerlines", "--seats", "Ana,hard", "--code", "x4wx arvj 4af6 rk2z"


def test_play_takes_a_code_with_helping_hands_and_whatever_agrees_with_it(monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "_open_window", opened.append)
    cli.main(["play", *BALTIC])
    agreeing = "--seed", "2976303055", "--option", "short=true", "--option", "map=baltic"
    cli.main(["play", *BALTIC, *agreeing, "--option", "helping_hand=2,0"])
    plain, helped = (match.save.setup for match in opened)
    assert plain.code == helped.code == "X4WX-ARVJ-4AF6-RK2Z"
    assert (helped.deal, helped.hands) == (plain.deal, [2, 0])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("boroughs", *BALTIC[1:]), "is for Power Lines for 2 players, not Boroughs"),
        ((*BALTIC, "--seats", "A,B,C"), "for 2 players, not Power Lines for 3 players"),
        ((*BALTIC, "--seed", "4"), "holds the seed 2976303055, not 4"),
        ((*BALTIC, "--option", "short=false"), "sets the option 'short' to True, not False"),
        ((*BALTIC, "--option", "map=anatolia"), "'map' to 'baltic', not 'anatolia'"),
        ((*BALTIC, "--option", "colour=red"), "has no option 'colour'"),
        ((*BALTIC, "--option", "helping_hand=1"), "must list 2 whole numbers"),
        ((*BALTIC, "--code", "X4WX-ARVJ-4AF6-RK22"), "mistyped"),
        ((*BALTIC, "--code", ""), "this has 0"),
    ],
)
def test_play_refuses_what_does_not_fit_a_code(capsys, words, cause):
    assert cause in refusal(capsys, "play", *words)
