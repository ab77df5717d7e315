"""What a release stored opens whole, for good. The fixtures are that release's own files."""

import hashlib
import json
from pathlib import Path

import pytest

from game.rules import registry
from game.table import save as saves
from game.table.storage import store
from game.table.storage.settings import SettingsFile

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1"


def test_the_fixtures_are_as_they_were_released():
    """If this fails, restore the files. A change that they no longer fit needs a migration."""
    content = "".join(path.read_text("utf-8") for path in sorted(FORMAT_1.iterdir()))
    assert hashlib.sha256(content.encode()).hexdigest().startswith("c4f56d92dd6c188b")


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
    assert json.loads(saves.encode(match.save)) == stored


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
