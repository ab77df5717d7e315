"""What a child who cannot read hears, as a recording speaker writes it down."""

import random
import re

import pygame
import pytest

from game.bots import search
from game.rules.boroughs.moves import Keep
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines.views.companies import PEEK
from game.scenes.boards.registry import BOXES
from game.scenes.common.reading_aloud import advice_on
from game.table.looks import Look
from game.table.storage.family import Family
from game.ui.access.controls import Role
from game.ui.access.voice import Lack
from game.ui.access.voice_words import speakable
from game.words import catalogue, languages
from game.words.message import Message, spoken
from tests.scenes.boards.powerlines.seating import click, seated, show
from tests.scenes.looks import assert_tidy
from tools.robot import Named, Spot, play_medium, staged_match

pytestmark = pytest.mark.usefixtures("no_thumbnails")


def hear(robot, seconds=30):
    """All that has been said since the last call, once the voice has had time."""
    robot.wait(seconds, dt=0.5 if seconds < 10 else 1)
    said, robot.voice.said = robot.voice.said, []
    return said


def point(robot, target):
    robot.move_to(target)
    return " ".join(hear(robot))


def glyph(robot):
    return robot.stage.voice_button.glyph


@pytest.fixture
def aloud(robot):
    robot.stop_painting()
    robot.services.settings.values.read_aloud = True
    robot.services.settings.values.chatter = False
    hear(robot)
    return robot


def test_with_nobody_to_read_to_the_voice_is_left_alone(robot):
    show(robot, staged_match("boroughs", 2, moves=4))
    robot.stage.announce("Hello")
    robot.key(pygame.K_F4)
    assert not point(robot, "rules") and not robot.voice.languages and not robot.find("voice")


def test_the_setting_turns_it_on_and_off_at_once(robot):
    robot.services.settings.values.muted = True
    robot.click("settings")
    robot.wait(0.5)
    robot.click(("read_aloud", True))
    assert hear(robot)[0].startswith("Point at anything to hear it.")
    assert robot.voice.languages == ["en"]
    assert "Loud" in point(robot, ("volume", 1.0))
    robot.click(("read_aloud", False))
    assert not point(robot, "done") and not robot.find("voice")


def test_a_profile_is_read_to_on_its_own_turns_alone(robot, home):
    robot.stop_painting()
    ana = robot.services.family.add("Ana", Look(), "orange")
    robot.click("family")
    robot.wait(0.5)
    robot.click(next(c.key for c in robot.app.canvas.controls if "Change" in spoken(c.name)))
    robot.wait(0.5)
    for key in ("tab", "help"), "aloud", "save":
        robot.click(key)
    assert Family(home / "profiles").find(ana.id).read_aloud
    hear(robot)

    board, rng, turns = show(robot, staged_match("skygardens", 2)), random.Random(1), set()
    for _ in range(5):
        said, seat = " ".join([*hear(robot), point(robot, "rules")]), board.table.deciding
        assert ("Ana," in said and "Rules" in said) if seat == 0 else not said.strip(), said
        point(robot, Spot(-50, -50))
        turns.add(seat)
        board.actions.commit(*search.plan(board.match.position, "easy", rng))
    assert turns == {0, 1} and robot.find("voice")

    show(robot, staged_match("skygardens", 2, names=("Mei", "Tom")))
    assert not hear(robot) and not robot.find("voice")


def test_the_prompt_is_read_each_turn_and_its_second_line_once(aloud):
    board, said = show(aloud, staged_match("boroughs", 2, moves=2, computers=1)), []
    for _ in range(3):
        said += hear(aloud)
        board.actions.commit(*search.plan(board.match.position, "medium", random.Random(1)))
    assert said.count("Ana, choose a tile to build") > 1
    details = [each for each in said if each.startswith("Drag a tile")]
    assert details == [
        "Drag a tile into your borough. Or drag its lake to make it a lake, or invest."
    ]
    assert not any("thinking" in each or "hurry" in each for each in said)


def test_a_lesson_is_read_card_by_card_and_next_cuts_the_last_short(aloud):
    first, second = (speakable(step.say) for step in BOXES["townwright"].lesson.steps[:2])
    aloud.shell.learn("townwright")
    assert hear(aloud, 1) == [first]
    aloud.click(("lesson", "next"))
    assert hear(aloud, 1) == [second] and aloud.voice.cut_short[-1] == first


def test_a_wandering_pointer_waits_for_a_lesson_but_a_key_does_not(aloud):
    aloud.shell.learn("townwright")
    hear(aloud, 1)
    aloud.move_to("rules")
    assert not hear(aloud, 2)
    assert hear(aloud)[0].startswith("Rules.")
    aloud.click(("lesson", "next"))
    hear(aloud, 1)
    aloud.key(pygame.K_TAB)
    aloud.key(pygame.K_TAB)
    assert hear(aloud, 1)[0].startswith(speakable(aloud.stage.input.focused.name))


def test_only_what_the_pointer_rests_on_is_read_and_only_once(aloud):
    show(aloud, staged_match("boroughs", 2, moves=4))
    hear(aloud)
    for passed in "undo", "hint", "log":
        aloud.move_to(passed)
    assert point(aloud, "rules") == "Rules. The rulebook, and every piece (F1)"
    x, y = aloud.place_of("rules")
    assert not point(aloud, Spot(x + 12, y))


def test_a_paragraph_of_the_rulebook_is_read_whole(aloud):
    show(aloud, staged_match("skygardens", 2))
    aloud.click("rules")
    hear(aloud)
    notes = [s.control for s in aloud.stage.input.stops if s.control.role is Role.NOTE]
    long = next(each for each in notes if each.rect.h > 30 and each.rect.bottom < 600)
    assert point(aloud, Spot(*long.rect.center)) == speakable(long.name)


def test_a_refusal_interrupts_and_the_button_repeats_it(aloud):
    show(aloud, staged_match("skygardens", 2))
    prompt = hear(aloud, 0.5)
    aloud.click(Named("Empty space in row 3, column d"))
    refusal = "First pick up a tile on the right."
    assert hear(aloud) == [refusal] and aloud.voice.cut_short[-1] == prompt[-1]
    aloud.click("voice")
    assert hear(aloud)[0] == refusal


def test_a_hint_is_read_with_its_reason(aloud):
    show(aloud, staged_match("skygardens", 2, moves=4))
    hear(aloud)
    aloud.click("hint")
    title, why, *_ = hear(aloud)
    assert title.startswith("Hint: ") and why.endswith(".")


@pytest.mark.parametrize("key", [None, (pygame.K_F4, 0), (pygame.K_t, pygame.KMOD_CTRL)])
def test_the_button_and_its_keys_stop_and_repeat(aloud, key):
    press = (lambda: aloud.key(*key)) if key else (lambda: aloud.click("voice"))
    aloud.shell.begin(staged_match("boroughs", 2))
    assert hear(aloud, 1) == ["How to win Boroughs"] and glyph(aloud) == "hush"
    press()
    assert not hear(aloud) and aloud.voice.cut_short[-1] == "How to win Boroughs"
    assert glyph(aloud) == "speak"
    press()
    assert hear(aloud)[1] == "Each turn, buy a tile and add it to your town."


def test_muting_silences_it_until_it_is_asked_for(aloud):
    show(aloud, staged_match("skygardens", 2))
    aloud.click("mute")
    hear(aloud, 0)
    assert not point(aloud, "rules")
    aloud.click("voice")
    assert "Ana, choose a tile to build" in hear(aloud)


def test_the_journey_tells_its_story_and_the_results_their_winner(aloud):
    aloud.click("journey")
    assert speakable(aloud.services.journey.stops[0].town.story) in hear(aloud)
    match = play_medium(staged_match("skygardens", 2))
    aloud.open(match)
    said = " ".join(hear(aloud, 40))
    assert " win" in said and all(f" {score}" in said for score in match.position.scores())


def test_announcements_are_spoken_only_with_their_own_setting(aloud):
    aloud.stage.announce(Message("{name} wins!", name="Ana"))
    assert not hear(aloud)
    values = aloud.services.settings.values
    values.read_aloud, values.speak_announcements = False, True
    assert hear(aloud) == ["Announcements are spoken."]
    for words in "One", "Two":
        aloud.stage.announce(words)
    assert hear(aloud) == ["One", "Two"] and not point(aloud, "settings")
    for words in "Three", "Four":
        aloud.stage.announce(words)
    aloud.wait(0.3)
    aloud.stage.announce("Now", urgent=True)
    assert hear(aloud) == ["Three", "Now"] and aloud.voice.cut_short[-1] == "Three"


def test_with_both_settings_a_dialog_is_read_once(aloud, tmp_path):
    aloud.services.settings.values.speak_announcements = True
    hear(aloud)
    aloud.shell.open_file(tmp_path / "absent.citybox")
    said = hear(aloud)
    assert said[0] == "absent.citybox cannot be opened" and len(set(said)) == len(said) == 2


def test_the_voice_follows_the_language(aloud, monkeypatch):
    monkeypatch.setattr(catalogue, "language", lambda: languages.LANGUAGES["pl"])
    aloud.send()
    assert aloud.voice.languages == ["en", "pl"]


@pytest.mark.parametrize("lack", Lack)
def test_without_a_voice_it_says_once_what_to_install_and_plays_on(aloud, lack):
    aloud.voice.lack = lack
    aloud.wait(0.5)
    assert aloud.sees("Citybox cannot read aloud") and aloud.sees("play on")
    assert_tidy(aloud)
    aloud.click(Named("OK"))
    board = show(aloud, staged_match("skygardens", 2))
    assert board is aloud.stage.scenes[0] and not hear(aloud)
    aloud.voice.lack = None
    aloud.click("voice")
    assert hear(aloud)


@pytest.mark.parametrize(
    ("system", "lack", "remedy"),
    [
        ("linux", Lack.VOICE, "speech-dispatcher and"),
        ("linux", Lack.LANGUAGE, "Open JTalk"),
        ("win32", Lack.LANGUAGE, "Time & language"),
        ("darwin", Lack.VOICE, "Spoken Content"),
        ("darwin", Lack.LIBRARY, "prismatoid"),
    ],
)
def test_the_advice_suits_the_system(system, lack, remedy):
    assert remedy in str(advice_on(lack, system))


@pytest.mark.parametrize("game", BOXES)
def test_all_that_can_be_pointed_at_has_words_and_no_stray_signs(aloud, game):
    show(aloud, staged_match(game, 2, moves=12, names=("نور", "Zoë 🙂")))
    for control in random.Random(1).sample(aloud.app.canvas.controls, 12):
        aloud.move_to(control.key)
        aloud.wait(4, dt=2)
    said = hear(aloud)
    assert len(said) > 6 and all(re.fullmatch(r"[\w $%&’'.,:;!?()-]+", each) for each in said), said


# Secrets.


def ask_for_secret(robot, key, answer):
    offer = point(robot, key)
    robot.click("voice")
    assert "Say the secret aloud?" in hear(robot)
    robot.click(Named(answer))
    return offer, " ".join(hear(robot))


def test_goals_behind_the_curtain_are_spoken_only_after_two_requests(aloud):
    match = staged_match("boroughs", 2)
    show(aloud, match)
    goals = match.position.boroughs[0].offer
    aloud.click("curtain")
    hear(aloud)
    offer, said = ask_for_secret(aloud, Keep(goals[0]), "Keep it secret")
    assert offer.startswith("Ana’s two goals. It is a secret.") and not said
    _, said = ask_for_secret(aloud, Keep(goals[1]), "Say it")
    assert re.match(f"On the left: {goals[0].name}.*On the right: {goals[1].name}", said)
    aloud.key(pygame.K_F4)
    assert not any(str(goal.name) in each for each in hear(aloud) for goal in goals)


def test_a_secret_breaks_off_when_the_next_person_is_called(aloud):
    match = staged_match("boroughs", 2)
    show(aloud, match)
    keep = Keep(match.position.boroughs[0].offer[0])
    aloud.click("curtain")
    point(aloud, keep)
    aloud.key(pygame.K_F4)
    aloud.wait(0.5)
    aloud.click(Named("Say it"))
    secret = hear(aloud, 1)[-1]
    assert secret.startswith("On the left")
    aloud.click(keep)
    assert hear(aloud, 1) == ["Grandpa, take the mouse"] and aloud.voice.cut_short[-1] == secret


def test_a_hint_behind_the_curtain_names_no_goal(aloud):
    aloud.services.settings.values.speak_announcements = True
    match = staged_match("boroughs", 2)
    board = show(aloud, match)
    click(aloud, "curtain", "hint")
    said = " ".join([*hear(aloud), point(aloud, Spot(*board.places.prompt.move(-200, -10).center))])
    assert "Your hint is marked" in said and "Hint. It is a secret." in said
    assert not re.search("|".join(secrets_of(match)), said)


def test_hidden_money_and_a_limit_can_be_asked_for(aloud):
    match = seated(hidden_money=True)
    match.position.companies[0].cash = 137
    show(aloud, match)
    hear(aloud)
    assert ask_for_secret(aloud, (PEEK, 0), "Say it")[1] == "$137"
    click(aloud, 5, "limit")
    aloud.type("119")
    assert "119" not in point(aloud, "amount") + point(aloud, "cancel")
    assert ask_for_secret(aloud, "amount", "Say it")[1] == "$119"


def secrets_of(match):
    position = match.position
    if match.save.game == "boroughs":
        return [str(goal.name) for each in position.boroughs for goal in each.offer]
    return [r"\b7\d\d\d\b"]  # No price comes near, and any sum that is left stays in the 7000s.


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["boroughs", "powerlines"])
def test_no_secret_is_spoken_unasked(aloud, game, seed, at_length):
    robot, rng = aloud, random.Random(seed)
    robot.services.settings.values.speak_announcements = True
    if game == "boroughs":
        match = staged_match(game, 3, seed, moves=2 * seed)
    else:
        match = seated(phase=[Phase.AUCTION, Phase.BUILD][seed], hidden_money=True)
        for company in match.position.companies:
            company.cash = 7900
    match.save.undid_reveal = True
    board, secrets = show(robot, match), "|".join(secrets_of(match))
    offers = 0

    def anywhere():
        canvas = robot.app.canvas
        among = [canvas.secrets, canvas.labels, canvas.controls][rng.randrange(3)]
        return Spot(*rng.choice(among or canvas.controls).rect.center)

    def hold():
        if held := [each.key for each in robot.app.canvas.controls if each.held_down]:
            robot.press(rng.choice(held))
            for _ in range(2):
                robot.move_to(anywhere())
                robot.wait(4, dt=2)
            robot.release()

    def choose():
        keys = [each for each in ("curtain", "hint", "plan", "limit", "aloud") if robot.find(each)]
        robot.click(rng.choice([*keys, ("player", rng.randrange(3))]))

    def move_on():
        # The end of a game makes every secret public.
        position = match.position
        if board.table.deciding is not None and position.round < 4 and not position.is_last_round:
            board.actions.commit(*search.plan(match.position, "easy", rng)[:1])

    def browse():
        key = rng.choice([pygame.K_TAB, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN])
        robot.key(key, rng.choice([0, pygame.KMOD_CTRL]) if key == pygame.K_DOWN else 0)

    def on_board(act):
        return lambda: act() if robot.stage.top is board else robot.key(pygame.K_ESCAPE)

    acts = [
        *[lambda: robot.move_to(anywhere())] * 4,
        *[browse, on_board(choose)] * 2,
        hold,
        on_board(move_on),
        on_board(lambda: robot.key(pygame.K_z, pygame.KMOD_CTRL)),
        lambda: robot.key(pygame.K_F4),
        lambda: robot.key(
            rng.choice([pygame.K_F5, pygame.K_F6, pygame.K_F7, pygame.K_F8, pygame.K_F9])
        ),
    ]
    for _ in range(1500 if at_length else 70):
        rng.choice(acts)()
        robot.wait(rng.choice([3, 12]), dt=1.5)
        said = " ".join(hear(robot, 0))
        assert not re.search(secrets, said), said
        offers += "It is a secret" in said
    assert offers, "the test must come upon a secret"
