"""Citybox: city-building board games for a family and one mouse.

Programs may rely on the names in `game.rules.__all__` and `game.bots.__all__`, as docs/api.md
describes them. Everything else in this package is internal and may change in any release.
"""

__version__ = "0.2.0"
