"""The set-up screen: who sits at the table, and which game they play."""

from game.scenes.menus.setup.scene import SetUp

__all__ = ["SetUp"]
