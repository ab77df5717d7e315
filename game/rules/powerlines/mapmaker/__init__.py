"""Makes a whole map from a seed: first the land, then the cities, and last their links.

A seed makes the same map on every machine. All chance comes from `Dice`, and all geometry from
`plane`.
"""

from game.rules.powerlines.mapmaker.maker import surprise
from game.rules.powerlines.mapmaker.names import fresh_name
from game.rules.powerlines.mapmaker.neighbours import neighbourly_links

__all__ = ["fresh_name", "neighbourly_links", "surprise"]
