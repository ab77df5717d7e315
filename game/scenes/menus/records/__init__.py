"""Records: how each person has done, game by game, and the badges that they have earned."""
