"""What a release stored opens whole, for good. The fixtures are that release's own files."""

import contextlib
import hashlib
import json
import shutil
from pathlib import Path

import pytest

from game.bots import characters
from game.rules import codes, registry
from game.table import save as saves
from game.table.match import Match
from game.table.storage import store
from game.table.storage.settings import SettingsFile
from game.table.storage.stored import encode
from tools.robot import Robot

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")


@pytest.mark.parametrize(
    ("folder", "digest"),
    [(FORMAT_1, "c4f56d92dd6c188b"), (FORMAT_2, "cb19862a20bdf08b")],
    ids=["1", "2"],
)
def test_the_fixtures_are_as_they_were_released(folder, digest):
    """If this fails, restore the files. A change that they no longer fit needs a migration."""
    content = "".join(path.read_text("utf-8") for path in sorted(folder.rglob("*.*")))
    assert hashlib.sha256(content.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("path", sorted(FORMAT_1.glob("*.citybox")), ids=lambda path: path.stem)
def test_saves_of_format_1_open_whole(path):
    match, stored = store.load(path), json.loads(path.read_bytes())
    assert [list(played.step.moves) for played in match.history] == [
        s["moves"] for s in stored["steps"]
    ]
    assert [seat.name for seat in match.seats] == [seat["name"] for seat in stored["seats"]]
    assert bool(match.redoable()) == bool(stored["undone"])
    assert (match.position.to_move is None) == ("unfinished" not in path.stem)
    assert match.save.setup.edition == 1
    written = json.loads(saves.encode(match.save))
    assert written["format"] == 2
    for seat, before in zip(written.pop("seats"), stored.pop("seats"), strict=True):
        assert seat.items() >= before.items()
        assert seat["character"] == (characters.called(seat["name"]) if seat["level"] else None)
    assert (written | {"format": 1}).items() >= stored.items()
    assert Match(saves.decode(saves.encode(match.save))).position == match.position


def test_a_kill_at_any_point_of_the_migration_loses_nothing(tmp_path, monkeypatch):
    """Each file is replaced whole, so the moments between replacements are all that differ."""
    source = FORMAT_1 / "boroughs-unfinished.citybox"
    original, replace = store.load(source), Path.replace
    for survived in range(4):
        home = tmp_path / str(survived)
        (home / "saves").mkdir(parents=True)
        path = Path(shutil.copy(source, home / "saves" / f"{original.save.id}.citybox"))
        shutil.copy(FORMAT_1 / "settings.json", home)
        replacements = iter(range(survived))

        def replace_or_die(self, target, replacements=replacements):
            if next(replacements, None) is None:
                raise KeyboardInterrupt
            return replace(self, target)

        with monkeypatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
            patch.setattr(Path, "replace", replace_or_die)
            folder = store.Store(home / "saves")
            folder.attend(folder.open(path).match)
            SettingsFile(home / "settings.json").write()
        formats = [
            json.loads(each.read_bytes())["format"] for each in (path, home / "settings.json")
        ]
        assert formats == [1 + (survived >= 2), 1 + (survived >= 3)]
        opened = store.Store(home / "saves").open(path)
        assert (opened.match.position, opened.recovered) == (original.position, False)
        assert opened.match.seats == original.seats
        settings = SettingsFile(home / "settings.json").values
        assert settings == SettingsFile(FORMAT_1 / "settings.json").values


def test_settings_of_format_1_open_whole():
    values = SettingsFile(FORMAT_1 / "settings.json").values
    assert (values.volume, values.text_scale, values.reduce_motion) == (0.35, 1.25, True)
    assert [seat.name for seat in values.lineups["boroughs"].seats] == ["Zoë", ""]
    assert (values.tips, values.tips_seen) == (False, {"boroughs: red line"})
    assert values.window == (100, 80, 1280, 650)
    assert values.lineups["powerlines"].options["map"] == "baltic"


def test_a_map_of_format_1_can_be_played():
    setup = registry.prepare("powerlines", 2, 1, {"map": str(FORMAT_1 / "two-rivers.toml")})
    assert setup.options["map"]["name"] == "Two Rivers"
    assert registry.start(setup).legal_moves()


def assert_holds(written, path):
    """All that a file says is still said. A later release may add fields, and raise the format."""

    def compare(new, old):
        if isinstance(old, dict):
            for key in old.keys() - {"format"}:
                compare(new[key], old[key])
        elif isinstance(old, list):
            for pair in zip(new, old, strict=True):
                compare(*pair)
        else:
            assert new == old

    compare(json.loads(written), json.loads(path.read_bytes()))


@pytest.mark.parametrize("path", sorted(FORMAT_2.glob("saves/*")), ids=lambda path: path.stem)
def test_saves_of_format_2_open_whole(path):
    match = store.load(path)
    assert_holds(saves.encode(match.save), path)
    assert (match.position.to_move is None) == ("unfinished" not in path.stem)
    setup = match.save.setup
    assert any(setup.hands)
    recipe = codes.read(match.save.code, registry.RULE_SETS)
    assert registry.follow(recipe, setup.hands).deal == setup.deal


def test_a_folder_of_format_2_opens_whole(home):
    shutil.copytree(FORMAT_2, home)
    # With its save gone, the finished game can come only from its record.
    (home / "saves" / "townwright-finished.citybox").unlink()
    robot = Robot(home)
    assert robot.find(("play", "boroughs"))
    services = robot.services
    (pip,), (record,) = services.family.members, services.logbook.careers.records
    assert_holds(encode(services.settings.values), FORMAT_2 / "settings.json")
    assert_holds(encode(pip), *FORMAT_2.glob("profiles/*"))
    assert_holds(encode(record), *FORMAT_2.glob("records/*"))
    best = services.logbook.careers.of(pip.id).best
    assert (best.score, best.won, best.helped, best.feats) == (22, True, True, ["comeback"])
    robot.close()


def test_a_save_of_edition_2_ends_as_it_did():
    match = store.load(FORMAT_1.with_name("edition-2") / "skygardens-finished.citybox")
    assert (match.save.edition, match.position.scores()) == (2, [55, 78])
