"""Today's deal: a game and a day, the result to beat, and the family's table."""

from game.scenes.menus.daily.scene import DailyPage

__all__ = ["DailyPage"]
