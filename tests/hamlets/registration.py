"""A pytest plugin that registers Hamlets, so that the shared suites enrol it."""

import shutil
import tempfile
from pathlib import Path

from game import rules
from game.bots.registry import STRATEGIES
from game.rules.registry import RULE_SETS
from game.scenes.boards.registry import BOXES
from game.ui.draw import assets
from tests.hamlets.board import BOX
from tests.hamlets.bots import STRATEGY
from tests.hamlets.rules import RULE_SET, HamletsPosition


def pytest_configure(config):
    # The line that a game adds to each of the three registries.
    RULE_SETS["hamlets"] = RULE_SET
    STRATEGIES[HamletsPosition] = STRATEGY
    BOXES["hamlets"] = BOX
    rules.GAMES = tuple(RULE_SETS)

    # Its rulebook, which must not lie among those that are shipped.
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    assets.RULEBOOKS = shutil.copytree(assets.RULEBOOKS, Path(folder.name) / "rules")
    shutil.copy(Path(__file__).with_name("hamlets.md"), assets.RULEBOOKS)
