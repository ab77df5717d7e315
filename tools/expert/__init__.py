"""Trains the Expert and measures it: `python -m tools.expert --help`."""
