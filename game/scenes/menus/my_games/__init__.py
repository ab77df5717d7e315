"""My games: every saved game, to filter, resume, review, rename, delete or find on disk."""

from game.scenes.menus.my_games.scene import MyGames

__all__ = ["MyGames"]
