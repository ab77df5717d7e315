"""A player's files: saves, settings and their own maps."""
