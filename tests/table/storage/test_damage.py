"""However a stored file is damaged, it opens or says why not, and what it held is kept."""

import json
import re
import shutil
from datetime import date
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import rules
from game.rules.ruleset import SetupError
from game.table.save import SaveError
from game.table.storage import store
from game.table.storage.settings import Settings, SettingsFile
from game.ui.access.controls import Role

FIXTURES = Path(__file__).parents[2] / "fixtures"

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
values = scalars | st.lists(scalars, max_size=2) | st.dictionaries(st.text(max_size=3), scalars)


@st.composite
def with_bytes_changed(draw, content):
    start = draw(st.integers(0, len(content)))
    end = start + draw(st.integers(0, 12) | st.just(len(content)))
    return content[:start] + draw(st.binary(max_size=4)) + content[end:]


@st.composite
def with_a_value_changed(draw, content):
    """Still JSON, so that the damage reaches the rules."""
    whole = holder = json.loads(content)
    while True:
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 5))):
            break
        holder = holder[key]
    siblings = list(holder.values() if isinstance(holder, dict) else holder)
    if draw(st.integers(0, 4)):
        holder[key] = draw(values | st.sampled_from(siblings))
    else:
        del holder[key]
    return json.dumps(whole).encode()


@st.composite
def with_a_word_changed(draw, content):
    """One number or quoted name gives way to another, or to something odd."""
    words = list(re.finditer(rb'"[^"]*"|\d+', content))
    odd = [b"nan", b"inf", b"-1", b"1e308", b"0.5", b"true", b'""', b"[]", b"{}", b"9" * 400]
    old, new = draw(st.sampled_from(words)), draw(st.sampled_from(words))[0]
    return content[: old.start()] + draw(st.sampled_from([new, *odd])) + content[old.end() :]


def name_of(fixture):
    return fixture.relative_to(FIXTURES).as_posix()


def shake(sound, target, check, at_length, most=2000):
    content = sound.read_bytes()
    finely = with_a_word_changed if sound.suffix == ".toml" else with_a_value_changed

    @settings(max_examples=most if at_length else most // 50, derandomize=True, deadline=None)
    @given(with_bytes_changed(content) | finely(content))
    def try_one(damaged):
        target.write_bytes(damaged)
        check(target)
        assert target.read_bytes() == damaged

    try_one()


@pytest.mark.parametrize("sound", sorted(FIXTURES.rglob("*.citybox")), ids=name_of)
def test_a_mutated_save_opens_or_names_its_cause(sound, tmp_path, at_length):
    def check(path):
        try:
            position = store.load(path).position
        except SaveError as error:
            assert 10 < len(str(error)) < 600
        else:
            assert bool(position.legal_moves()) == (position.to_move is not None)

    shake(sound, tmp_path / "damaged.citybox", check, at_length)


@pytest.mark.parametrize("sound", sorted(FIXTURES.rglob("settings.json")), ids=name_of)
def test_mutated_settings_open_or_give_the_defaults(sound, tmp_path, at_length):
    def check(path):
        opened = SettingsFile(path)
        assert opened.complaint is None or opened.values == Settings()

    shake(sound, tmp_path / "settings.json", check, at_length)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("{", "truncated"),
        ('{"text_scale": 9}', "text_scale"),
        ('{"format": 3, "volume": "loud"}', "newer version"),
        ('{"x":' + "[" * 100_000, "nested"),
        (" " * 1_000_001, "over 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable_settings_say_why_once_and_are_left_alone(tmp_path, content, cause):
    path = tmp_path / "settings.json"
    path.write_text(content)
    first = SettingsFile(path)
    assert first.values == Settings()
    assert cause in str(first.complaint)
    first.values.volume = 0.35
    first.write()
    second = SettingsFile(path)
    assert (second.values.volume, second.complaint) == (0.35, None)
    assert path.read_text() == content


def test_a_mutated_map_opens_or_names_its_cause(tmp_path, at_length):
    def check(path):
        try:
            position = rules.start("powerlines", 2, seed=1, options={"map": str(path)})
        except SetupError as error:
            assert 10 < len(str(error)) < 600
        else:
            assert position.legal_moves()

    shake(FIXTURES / "format-1" / "two-rivers.toml", tmp_path / "map.toml", check, at_length)


def test_a_mutated_draft_opens_or_is_set_aside(robot, tmp_path, at_length):
    sound = next((FIXTURES / "drafts-2").glob("*.json"))
    own = robot.services.own_files
    shutil.copytree(sound.parent, own.drafts)
    robot.stop_painting()

    def check(damaged):
        shutil.copy(damaged, path := own.drafts / sound.name)
        robot.shell.maps()
        robot.wait(2, dt=1)
        if robot.find(("edit", sound.stem)):
            robot.click(("edit", sound.stem))
            assert robot.stage.top.draft.id == sound.stem
        elif not robot.sees("A draft cannot be read"):
            assert json.loads(damaged.read_bytes())["saved"] is True, "which is never listed"
        (kept,) = own.drafts.glob(f"{path.name}*")
        assert kept.read_bytes() == damaged.read_bytes()
        kept.unlink()

    shake(sound, tmp_path / "damaged.json", check, at_length)


@pytest.mark.parametrize("folder", ["profiles", "records", "daily"])
def test_a_mutated_profile_record_or_par_is_shown_or_set_aside(folder, robot, home, at_length):
    shutil.copytree(FIXTURES / "format-2", home, dirs_exist_ok=True)
    shutil.copytree(FIXTURES / "daily-2", home / "daily")
    sound = Path(shutil.copy(next((home / folder).glob("*.json")), home.parent))
    robot.stop_painting()

    def visit_every_page():
        robot.services.dailies._pars.clear()  # As at a new start.
        robot.shell.records()
        robot.send()
        for tab in [c.key for c in robot.app.canvas.controls if c.role is Role.TAB]:
            robot.click(tab)
        day = partial(robot.shell.daily, "townwright", date(2026, 12, 30))
        for page in (robot.shell.journey, partial(robot.shell.set_up, "townwright"), day):
            page()
            robot.send()

    def check(damaged):
        shutil.copy(damaged, path := home / folder / sound.name)
        visit_every_page()
        kept = {each: each.read_bytes() for each in path.parent.glob(f"{path.name}*")}
        assert damaged.read_bytes() in kept.values()
        for each in kept:
            each.unlink()

    shake(sound, home / "damaged.json", check, at_length, most=500)
