"""All that the game says. None of it needs a window."""
