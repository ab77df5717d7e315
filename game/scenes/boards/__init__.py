"""The table that all games share, and one package for each game's board."""
